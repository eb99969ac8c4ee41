//! The cards about the game itself: what is on offer, and its goal.

use fifteen_engine::game::GameView;
use fifteen_engine::{Action, PlayAction, Screen};
use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::button::{Button, buttons};
use crate::widgets::tiles::{Marks, Picture, whole_picture};

/// The warm-up, today's board, yesterday's if it is unfinished, and a game that was displaced.
pub(super) fn offers() -> AnyView {
    let offers = Link::get().game(on_offer);
    (move || {
        Some(offers.get())
            .filter(|offers| !offers.is_empty())
            .map(|offers| buttons("offer", offers))
    })
    .into_any()
}

fn on_offer(game: &GameView) -> Vec<(Phrase, Action)> {
    let offers = [
        game.warm_up_on_offer
            .then_some((m::WARM_UP, Action::WarmUp)),
        game.today_on_offer
            .then_some((m::PLAY_TODAY, Action::OpenToday)),
        game.yesterday_on_offer
            .map(|date| (m::FINISH_YESTERDAY, Action::OpenDaily(date))),
        game.bring_back.map(|label| (label, Action::BringBack)),
    ];
    offers.into_iter().flatten().collect()
}

pub(super) fn stuck() -> AnyView {
    let offered = Link::get().game(|game| game.tutor_on_offer);
    let answers = || {
        vec![
            (m::STUCK_YES, Action::Play(PlayAction::Teach(true))),
            (m::STUCK_NO, Action::Play(PlayAction::DeclineTutor)),
        ]
    };
    (move || offered.get().then(|| view! { <div id="stuck" class="card"><p>{say(m::STUCK)}</p>{buttons("quiet", answers())}</div> })).into_any()
}

/// The picture that the tiles make, while it is in pieces.
pub(super) fn picture() -> AnyView {
    let picture = Link::get().game(|game| {
        game.picture
            .filter(|_| !game.movable.is_empty())
            .map(|picture| picture.picture)
    });
    let draw = |picture: fifteen_engine::Picture| {
        let name = say(Message::from(m::WHOLE_PICTURE).then(picture.description()));
        view! { <div class="model" role="img" aria-label=name>{whole_picture(picture)}</div> }
    };
    (move || picture.get().map(draw)).into_any()
}

pub(super) fn goal(shown: Memo<bool>) -> AnyView {
    let link = Link::get();
    let (goal, description) = (
        link.game(|game| game.goal.clone()),
        link.game(|game| game.goal_description.clone()),
    );
    let marks = link.game(|game| Marks {
        homes: game.picture.map(|_| game.goal.clone()),
        picture: game.picture,
        ..Marks::default()
    });
    view! {
        <Show when=move || shown.get()>
            <section id="goal" class="card goal" role="dialog" aria-label=say(m::GOAL)>
                <Picture label=m::THE_GOAL board=goal marks />
                <div>
                    <p>{description}</p>
                    <Button kind="quiet" label=m::HIDE_GOAL on_press=link.sender(Action::Close(Screen::Goal)) />
                </div>
            </section>
        </Show>
    }
    .into_any()
}

/// One line of help, which the styles hide beside any card.
pub(super) fn tip() -> AnyView {
    let tip = Link::get().text(|view| {
        view.game
            .tip
            .clone()
            .filter(|_| !view.game.movable.is_empty())
    });
    (move || tip.get().map(|tip| view! { <p class="tip">{tip}</p> })).into_any()
}
