//! A table of friends.

use fifteen_engine::results::PlaceView;
use fifteen_engine::{Action, Who};
use fifteen_messages::m;
use leptos::prelude::*;

use super::stars::stars;
use crate::link::{Link, say};

/// How many colours the styles have for a friend's letter.
const COLOURS: u32 = 6;

/// `action` is what pressing a row does.
pub(crate) fn places(rows: Vec<PlaceView>, action: fn(&PlaceView) -> Action) -> AnyView {
    let link = Link::get();
    let has_extras = rows.iter().any(|row| row.extra.is_some());
    let draw = move |row: PlaceView| {
        let (action, is_you) = (action(&row), row.who == Who::You);
        let letter = match row.who {
            Who::Unnamed(_) => "?".to_owned(),
            _ => row
                .name
                .chars()
                .find(|letter| letter.is_alphanumeric())
                .map(String::from)
                .unwrap_or_default(),
        };
        let colour = row.name.chars().map(u32::from).sum::<u32>() % COLOURS;
        let is_a_sum = row.place.is_some() && row.date.is_none();
        let earned = match row.stars {
            count @ 1.. if is_a_sum => (stars(1, 1), count).into_any(),
            count => stars(count, count),
        };
        let extra = has_extras.then(|| view! { " "<span class="extra"><small>{say(m::EXTRA)}</small>" "<b translate="no">{row.extra.unwrap_or("–".into())}</b></span> });
        view! {
            <button class=if is_you { "place you" } else { "place" } aria-label=row.words on:click=move |_| link.send(action.clone())>
                <i data-place=row.place />
                <i class=format!("letter colour-{colour}") data-letter=letter />
                <span class="words"><b translate="no">{row.name}</b>" "<span class="muted">{row.detail}</span></span>
                " "<span class="won" translate="no">{earned}</span>" "<b translate="no">{row.count}</b>
                {extra}
            </button>
        }
    };
    view! { <div class="card places">{rows.into_iter().map(draw).collect_view()}</div> }.into_any()
}
