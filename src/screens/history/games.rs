//! The tab of games, each to share, review or continue.

use fifteen_engine::pages::history::{Chip, GameLine, GamesList, Pending};
use fifteen_engine::{Action, Control, PageAction};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::{Memo, memo};
use crate::widgets::button::Button;
use crate::widgets::stars::stars;

pub(super) fn tab(state: Memo<Pending<GamesList>>) -> AnyView {
    let link = Link::get();
    let list = memo(move || match state.get() {
        Pending::Ready(list) => list,
        Pending::Failed(caption) => GamesList {
            caption,
            ..GamesList::default()
        },
        Pending::Waiting => GamesList {
            caption: say(m::GAMES_PENDING),
            ..GamesList::default()
        },
    });
    let turn = move |by| link.sender(Action::Page(PageAction::Games(by)));
    let is_first = Signal::derive(move || !list.read().has_newer);
    let is_last = Signal::derive(move || !list.read().has_older);
    let chip = move |Chip {
                         label,
                         is_on,
                         filter,
                     }| {
        let narrow = move |_| link.send(Action::Page(PageAction::Narrow(filter)));
        view! { <button aria-pressed=is_on.to_string() on:click=narrow>{label}</button> }
    };
    let row = move |chips: Vec<Chip>| view! { <div class="chips">{chips.into_iter().map(chip).collect_view()}</div> };
    view! {
        <div class="filters">{move || list.get().filters.into_iter().map(row).collect_view()}</div>
        <p id="games-caption" class:muted=move || !list.read().games.is_empty()>{move || list.read().caption.clone()}</p>
        <div class="buttons" data-repeats hidden=move || is_first.get() && is_last.get()>
            <Button label=m::NEWER off=is_first on_press=turn(-1) />
            <Button label=m::OLDER off=is_last on_press=turn(1) />
        </div>
        <div class="card game-lines" hidden=move || list.read().games.is_empty()>{move || lines(list.get().games)}</div>
    }
    .into_any()
}

pub(super) fn lines(games: Vec<GameLine>) -> impl IntoView {
    let link = Link::get();
    let line = move |GameLine {
                         title,
                         detail,
                         controls,
                         stars: earned,
                         note,
                         ..
                     }| {
        let button = |Control { label, action, .. }| {
            let name = say(m::LabelAndValue {
                label: label.into(),
                value: Message::series([&title, &detail].map(Message::text)),
            });
            view! { <button class="button quiet" aria-label=name on:click=move |_| link.send(action.clone())>{say(label)}</button> }
        };
        let buttons = controls.into_iter().map(button).collect_view();
        view! {
            <div class="game-line">
                <p><b>{title}" "{stars(earned, earned)}</b>" "<span class="muted">{detail}</span></p>
                <div>{buttons}</div>
                {note.map(|note| view! { <p class="muted">{say(note)}</p> })}
            </div>
        }
    };
    games.into_iter().map(line).collect_view()
}
