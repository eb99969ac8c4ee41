//! The card of a win, or of a loss on time.

use fifteen_engine::effects::{Destination, Sendable};
use fifteen_engine::game::Phase;
use fifteen_engine::{Action, PlayAction, Screen, Slot, Stars, View};
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::bars::comparison;
use crate::widgets::button::{Button, buttons};
use crate::widgets::icon::Icon;
use crate::widgets::redraw::redraw_on;
use crate::widgets::stars::{meter, stars};

pub(super) fn card() -> AnyView {
    let link = Link::get();
    let ending = link.game(|game| (game.id, game.has_rival, std::mem::discriminant(&game.phase)));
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
            {buttons("", vec![(m::FINISH_UNTIMED, Action::Play(PlayAction::FinishUntimed)), (m::PLAY_AGAIN, Action::PlayAgain)])}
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
            next_board,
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
            {next_board.map(|text| view! { <p class="muted next-board">{text}</p> })}
        })
    };
    let ways_on = match link.peek(|view| view.game.gentle && !view.game.has_rival) {
        true => view! {
            <div class="buttons primary">
                <Button kind="primary" icon=Icon::Play label=m::NEXT on_press=link.sender(Action::PlayAgain) />
                <Button icon=Icon::Restart label=m::AGAIN on_press=link.sender(Action::Restart) />
            </div>
        }
        .into_any(),
        false => {
            let [first, second] = link.peek(ways_on);
            view! { {comparison()}{meter()}{buttons("primary", first)}{buttons("", second)} }.into_any()
        }
    };
    view! { <section id="result" class="card" aria-label=say(m::RESULT)>{words}{ways_on}</section> }
        .into_any()
}

fn ways_on(view: &View) -> [Vec<(Phrase, Action)>; 2] {
    if view.game.slot == Slot::Drill {
        return [
            vec![(m::NEXT, Action::PlayAgain), (m::AGAIN, Action::Restart)],
            vec![(m::WATCH_SHORTEST, Action::Watch)],
        ];
    }
    let game = &view.game;
    let mut rest = vec![
        (m::REVIEW, Action::Open(Screen::Review(game.id))),
        (m::TRY_FOR_FEWER, Action::Restart),
    ];
    rest.extend(game.has_rival.then_some((m::WATCH_BOTH, Action::Watch)));
    rest.extend((game.slot == Slot::Free).then_some((m::PLAY_AGAIN, Action::PlayAgain)));
    rest.extend(view.platform.has_share_sheet.then_some((
        m::COPY,
        Action::Send(Sendable::Result, Destination::Clipboard),
    )));
    let mut challenge = (
        m::CHALLENGE_A_FRIEND,
        Action::Send(Sendable::Challenge(game.id), Destination::ShareSheet),
    );
    if game.has_rival {
        rest.push(std::mem::replace(
            &mut challenge,
            (
                m::SEND_REPLY,
                Action::Send(Sendable::Reply(game.id), Destination::ShareSheet),
            ),
        ));
    }
    [
        vec![
            (
                m::SHARE,
                Action::Send(Sendable::Result, Destination::ShareSheet),
            ),
            challenge,
        ],
        rest,
    ]
}
