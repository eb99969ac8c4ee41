//! The card of a win, or of a loss.

use fifteen_engine::play::{CardView, NoteView, Phase};
use fifteen_engine::{Section, Stars};
use fifteen_messages::m;
use leptos::prelude::*;

use super::standing::squares;
use crate::link::{Link, say};
use crate::widgets::bars::comparison;
use crate::widgets::controls::{choice_row, controls, rows};
use crate::widgets::redraw::redraw_on;
use crate::widgets::stars::stars;

pub(super) fn card() -> AnyView {
    let link = Link::get();
    let ending = link.game(|game| (game.id, std::mem::discriminant(&game.phase)));
    redraw_on(ending, move |_| {
        match link.peek(|view| view.game.phase.clone()) {
            Phase::Playing => ().into_any(),
            Phase::Lost(words) => lost(words),
            Phase::Solved { .. } => won(link),
        }
    })
}

fn lost([headline, detail]: [String; 2]) -> AnyView {
    view! {
        <section id="lost" class="card" aria-label=say(m::RESULT)>
            <div class="text"><h2>{headline}</h2><p class="muted">{detail}</p></div>
            {controls("buttons", &[Section::Result])}
        </section>
    }
    .into_any()
}

fn won(link: Link) -> AnyView {
    let card = link.game(|game| game.card().cloned());
    let words = move |CardView {
                          headline,
                          stars: earned,
                          details,
                          ..
                      }| {
        let is_bare = details.is_empty();
        // The praise has a line of its own. Others break between phrases rather than inside one.
        let phrase = |(index, text)| view! { {(index > 1).then_some(" · ")}<span class="unbroken">{text}</span> };
        let earned = earned.map(|earned| view! { <div class="earned" role="img" aria-label=say(earned)>{stars(earned.count, Stars::MOST)}</div> });
        view! {
            {earned}
            <h2>{headline}</h2>
            <p class="muted details" hidden=is_bare>{details.into_iter().enumerate().map(phrase).collect_view()}</p>
        }
    };
    let note = |NoteView {
                    title,
                    paragraphs,
                    choice,
                }| {
        view! {
            <section id="note" class="card" aria-labelledby="note-title">
                // It is the first to give up its room, and so to scroll.
                <div class="text" tabindex="0">
                    <h2 id="note-title">{title}</h2>
                    {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
                </div>
                {choice.map(choice_row)}
            </section>
        }
    };
    let (noted, onward) = (
        link.game(|game| game.card()?.note.clone()),
        link.game(|game| {
            game.card()
                .map(|card| (card.rows.clone(), card.onward.clone()))
        }),
    );
    let footer = link.text(|view| view.game.card()?.footer.clone());
    view! {
        <section id="result" class="card" aria-label=say(m::RESULT)>
            <div class="text">{move || card.get().map(words)}{comparison()}{squares()}</div>
            {controls("buttons primary", &[Section::Main, Section::BesideMain])}
            {controls("buttons", &[Section::Result])}
            {controls("in-corner", &[Section::Corner])}
        </section>
        {move || noted.get().map(note)}
        {redraw_on(onward, |onward| onward.map(|(all, onward)| (rows(all), onward.map(choice_row))).into_any())}
        {move || footer.get().map(|text| view! { <p class="muted next-board">{text}</p> })}
    }
    .into_any()
}
