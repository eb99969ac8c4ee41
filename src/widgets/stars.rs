//! Stars, and the meter that shows how a count stands for them.

use fifteen_engine::play::MeterView;
use fifteen_engine::{Action, Question, Stars};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};

/// So many stars, then empty ones up to `of`. Whatever holds them says how many.
pub(crate) fn stars(count: usize, of: usize) -> AnyView {
    let star = |at| view! { <i class=if at < count { "star" } else { "star unearned" } /> };
    view! { <span class="stars">{(0..of).map(star).collect_view()}</span> }.into_any()
}

/// The meter of the game on show, if it has one.
pub(crate) fn meter() -> AnyView {
    let link = Link::get();
    let scale = link.game(|game| {
        game.meter.as_ref().map(|meter| MeterView {
            words: String::new(),
            ..*meter
        })
    });
    let words = link.text(|view| view.game.meter.as_ref().map(|meter| meter.words.clone()));
    let count = link.game(|game| game.count);
    let draw = move |MeterView {
                         par,
                         limits: [three, two],
                         most_stars,
                         ..
                     }| {
        let along = move |moves: usize| {
            format!(
                "{}%",
                (moves.saturating_mul(100) / two.saturating_add(two - three)).min(100)
            )
        };
        let mark = |moves, label: AnyView| view! { <span style:left=along(moves)>{label}</span> };
        let limit = |moves: usize, count: usize| {
            mark(
                moves,
                view! { {moves}" "{stars(count.min(most_stars), count)} }.into_any(),
            )
        };
        let label = say(if par.proved {
            m::PAR_LABEL
        } else {
            m::BEST_KNOWN_LABEL
        });
        view! {
            <div class="meter" role="img" aria-label=words on:click=move |_| link.send(Action::Ask(Question::Par))>
                <i style:width=move || along(count.get()) />
                {mark(par.moves, view! { {label}" "<b id="par">{par.moves}</b> }.into_any())}
                {limit(three, Stars::MOST)}
                {limit(two, 2)}
            </div>
        }
    };
    (move || scale.get().map(draw)).into_any()
}
