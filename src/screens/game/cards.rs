//! The cards about the game itself: the tutor's offer, its picture and its goal.

use fifteen_core::Board;
use fifteen_engine::{Action, Screen, Section};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::Memo;
use crate::widgets::button::Button;
use crate::widgets::controls::controls;
use crate::widgets::marks::Marks;
use crate::widgets::tiles::{Picture, thumbnail, whole_picture};

pub(super) fn stuck() -> AnyView {
    let offered =
        Link::get().game(|game| game.controls.iter().any(|it| it.section == Section::Stuck));
    let card = || view! { <div id="stuck" class="card"><p class="text">{say(m::STUCK)}</p>{controls("buttons quiet", &[Section::Stuck])}</div> };
    (move || offered.get().then(|| untrack(card))).into_any()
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

/// Any goal but the usual one, where there is room to spare. The tip and Goal have it in words.
pub(super) fn odd_goal() -> AnyView {
    let goal = Link::get().game(|game| {
        let is_odd = game.goal != Board::ordered(game.goal.size());
        (is_odd && game.picture.is_none() && !game.movable.is_empty()).then(|| game.goal.clone())
    });
    (move || {
        goal.get()
            .map(|goal| view! { <div class="model spare">{thumbnail(&goal)}</div> })
    })
    .into_any()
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
                    <p class="text">{description.live()}</p>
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
