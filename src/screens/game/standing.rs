//! How the game stands: its badges, its meter, its stages, the week and friends.

use fifteen_engine::play::{MeterView, SquareView};
use fifteen_engine::results::{DayCell, Grade};
use fifteen_engine::{Action, Question, Screen};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::days;
use crate::widgets::places::places;
use crate::widgets::stars::stars;

pub(super) fn all() -> AnyView {
    let link = Link::get();
    let (badges, week) = (
        link.game(|game| game.badges.clone()),
        link.game(|game| game.week.clone()),
    );
    let friends = link.game(|game| game.friends.clone());
    let has_squares = link.game(|game| !game.squares.is_empty());
    let draw_week = |week: Vec<DayCell>| {
        (!week.is_empty()).then(|| view! { <div class="card this-week" role="img" aria-label=say(DayCell::stars_of(&week))>{days::week(&week)}</div> })
    };
    view! {
        <div class="standing">
            <p class="badges">{move || badges.get().into_iter().map(|badge| view! { <span>{badge}</span>" " }).collect_view()}</p>
            {meter(link)}
            <div class="card" hidden=move || !has_squares.get()>{squares()}</div>
            {move || draw_week(week.get())}
            {move || Some(friends.get()).filter(|rows| !rows.is_empty()).map(|rows| places(rows, |_| Action::Open(Screen::Friends)))}
        </div>
    }
    .into_any()
}

fn meter(link: Link) -> AnyView {
    let meter = link.game(|game| game.meter.clone());
    let draw = move |MeterView {
                         stars: count,
                         target,
                         percent,
                         against,
                         words,
                     }| {
        view! {
            <div class="meter" role="img" aria-label=words on:click=move |_| link.send(Action::Ask(Question::Par))>
                <span>{target}" "{stars(count, count)}</span>
                <span id="par">{against}</span>
                <i><i style:width=format!("{percent}%") /></i>
            </div>
        }
    };
    (move || meter.get().map(draw)).into_any()
}

/// A square for each stage. Once the game is won, each is a button.
pub(super) fn squares() -> AnyView {
    let link = Link::get();
    let squares = link.game(|game| game.squares.clone());
    let draw = move |SquareView {
                         label,
                         moves,
                         grade,
                         review,
                     }| {
        let class = match grade {
            Some(Grade::Green) => "green",
            Some(Grade::Yellow) => "yellow",
            Some(Grade::Orange) => "orange",
            None => "",
        };
        let count = moves.map_or("·".to_owned(), |moves| moves.to_string());
        let face = view! { <span>{label}</span>" "<b class=class translate="no">{count}</b> };
        match review {
            Some((name, action)) => view! { <button aria-label=name on:click=move |_| link.send(action.clone())>{face}</button> }.into_any(),
            None => view! { <p>{face}</p> }.into_any(),
        }
    };
    view! {
        <div class="squares" role="group" aria-label=say(m::STAGES) hidden=move || squares.read().is_empty()>
            {move || squares.get().into_iter().map(draw).collect_view()}
        </div>
    }
    .into_any()
}
