//! The card of a win, or of a loss on time.

use fifteen_engine::play::Phase;
use fifteen_engine::{Section, Stars};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::bars::comparison;
use crate::widgets::controls::controls;
use crate::widgets::redraw::redraw_on;
use crate::widgets::stars::{meter, stars};

pub(super) fn card() -> AnyView {
    let link = Link::get();
    let ending = link.game(|game| (game.id, std::mem::discriminant(&game.phase)));
    redraw_on(ending, move |_| {
        match link.peek(|view| view.game.phase.clone()) {
            Phase::Playing => ().into_any(),
            Phase::OutOfTime => lost(),
            Phase::Solved { .. } => won(link),
        }
    })
}

fn lost() -> AnyView {
    view! {
        <section id="out-of-time" class="card" aria-label=say(m::RESULT)>
            <h2>{say(m::TIME_IS_UP)}</h2>
            <p class="muted">{say(m::TIME_IS_UP_DETAIL)}</p>
            {controls("buttons", &[Section::Result])}
        </section>
    }
    .into_any()
}

fn won(link: Link) -> AnyView {
    let phase = link.game(|game| game.phase.clone());
    let words = move || {
        let Phase::Solved {
            headline,
            stars: earned,
            details,
            footer,
        } = phase.get()
        else {
            return None;
        };
        // A line breaks between phrases rather than inside one.
        let phrase = |(index, text)| view! { {(index > 0).then_some(" · ")}<span class="unbroken">{text}</span> };
        let earned = earned.map(|earned| view! { <div class="earned" role="img" aria-label=say(earned)>{stars(earned.count, Stars::MOST)}</div> });
        Some(view! {
            {earned}
            <h2>{headline}</h2>
            {(!details.is_empty()).then(|| view! { <p class="muted details">{details.into_iter().enumerate().map(phrase).collect_view()}</p> })}
            {footer.map(|text| view! { <p class="muted next-board">{text}</p> })}
        })
    };
    view! {
        <section id="result" class="card" aria-label=say(m::RESULT)>
            {words}
            {comparison()}
            {meter()}
            {controls("buttons primary", &[Section::Main, Section::BesideMain])}
            {controls("buttons", &[Section::Result])}
        </section>
    }
    .into_any()
}
