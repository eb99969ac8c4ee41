//! The buttons under the board, and the sheet that More opens.

use fifteen_engine::effects::{Destination, Sendable};
use fifteen_engine::game::{Phase, SpeedAction};
use fifteen_engine::{Action, PlayAction, Question, Screen, Setting, Slot, Turn, View};
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::button::Button;
use crate::widgets::icon::Icon;
use crate::widgets::menu::{Item, Menu};

pub(super) fn toolbar() -> AnyView {
    let link = Link::get();
    let locked = link.game(|game| game.phase != Phase::Playing);
    let plays = |action| link.sender(Action::Play(action));
    view! {
        <div class="toolbar">
            <Button kind="tool" icon=Icon::Undo label=m::UNDO attr:data-repeats off=link.game(|game| !game.can_undo) on_press=plays(PlayAction::Undo) />
            <Button kind="tool" icon=Icon::Hint label=m::HINT off=locked on_press=plays(PlayAction::Hint) />
            <Button kind="tool" icon=Icon::Teach label=m::TEACH_ME off=locked on_press=plays(PlayAction::Teach(true)) />
            <Button kind="tool" icon=Icon::More label=m::MORE on_press=link.opener(Screen::More) />
        </div>
    }
    .into_any()
}

pub(super) fn more() -> AnyView {
    let link = Link::get();
    let item = |(label, icon, action): (Phrase, Icon, Action)| {
        let choose = move || {
            link.send(Action::Close(Screen::More));
            link.send(action.clone());
            if action == Action::Open(Screen::Goal) && link.settings().by_ear() {
                link.send(Action::Ask(Question::Goal));
            }
        };
        Item::new(label, choose).icon(icon)
    };
    let items = link.peek(choices).into_iter().map(item).collect();
    let close = move |_| link.send(Action::Close(Screen::More));
    view! {
        <div class="shade" on:click=close />
        <div class="sheet" role="dialog" aria-label=say(m::MORE)>
            <Menu name=m::MORE items />
            <Button label=m::BACK_TO_BOARD on_press=link.sender(Action::Close(Screen::More)) />
        </div>
    }
    .into_any()
}

fn choices(view: &View) -> Vec<(Phrase, Icon, Action)> {
    let game = &view.game;
    if view.speed.is_some() {
        let solved = (game.board == game.goal).then_some((
            m::CHALLENGE_A_FRIEND,
            Icon::Share,
            Action::Send(Sendable::Challenge(game.id), Destination::ShareSheet),
        ));
        let always = [
            (
                m::COPY_SCRAMBLE,
                Icon::Copy,
                Action::Send(Sendable::Scramble, Destination::Clipboard),
            ),
            (
                m::PASTE_SCRAMBLE,
                Icon::Paste,
                Action::Open(Screen::PasteScramble),
            ),
            (
                m::EXPORT_SESSION,
                Icon::Share,
                Action::Speed(SpeedAction::ExportSession),
            ),
            (m::NEW_SESSION, Icon::Plus, Action::NewSession),
            (
                m::SPEED_SETTINGS,
                Icon::Sliders,
                Action::Open(Screen::SpeedSettings),
            ),
            (
                m::QUESTIONS,
                Icon::Question,
                Action::Open(Screen::Questions),
            ),
        ];
        return solved.into_iter().chain(always).collect();
    }
    let has_line = !game.gentle && game.slot != Slot::Drill;
    let all = [
        (
            has_line,
            m::SHARE,
            Icon::Share,
            Action::Send(Sendable::Result, Destination::ShareSheet),
        ),
        (
            has_line && view.platform.has_share_sheet,
            m::COPY,
            Icon::Copy,
            Action::Send(Sendable::Result, Destination::Clipboard),
        ),
        (true, m::RESTART, Icon::Restart, Action::Restart),
        (true, m::GOAL, Icon::Flag, Action::Open(Screen::Goal)),
        (
            game.phase == Phase::Playing && game.slot != Slot::Drill,
            m::SOLUTION,
            Icon::Play,
            Action::ShowSolution,
        ),
        (
            game.picture.is_some(),
            m::SETTING_NUMBERS,
            Icon::Image,
            Action::Change(Setting::Numbers, Turn::Next),
        ),
        (
            true,
            m::QUESTIONS,
            Icon::Question,
            Action::Open(Screen::Questions),
        ),
    ];
    all.into_iter()
        .filter_map(|(offered, label, icon, action)| offered.then_some((label, icon, action)))
        .collect()
}
