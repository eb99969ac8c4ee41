//! The main menu.

use fifteen_core::Board;
use fifteen_engine::pages::MenuView;
use fifteen_engine::{Action, Choice, Screen};
use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::controls::item;
use crate::widgets::days::week;
use crate::widgets::marks::Marks;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::redraw::redraw_on;
use crate::widgets::tiles::{Tiles, Tray};
use fifteen_engine::Icon;

const PAGES: [(Phrase, Screen); 5] = [
    (m::HISTORY, Screen::History),
    (m::PASTE_A_CHALLENGE, Screen::PasteChallenge),
    (m::SOLVE_A_BOARD, Screen::SolveABoard),
    (m::HOW_TO_PLAY, Screen::HowToPlay),
    (m::KEYS, Screen::Keys),
];

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    let shown = link.while_on_show(|view| (view.menu.clone(), view.choices.clone()));
    let menu = redraw_on(shown, move |(card, choices)| {
        card.map(|card| menu(&card, choices, link)).into_any()
    });
    view! { <Page title=m::APP_NAME class="main-menu">{menu}</Page> }.into_any()
}

fn menu(view: &MenuView, choices: Vec<Choice>, link: Link) -> AnyView {
    let daily = Item::new(m::DAILY_PUZZLE, link.sender(Action::OpenToday));
    let mut items = vec![
        daily
            .detail(Message::text(&view.words))
            .picture(card(view))
            .class("daily"),
    ];
    items.push(item(view.extra.clone()));
    items.extend(choices.into_iter().map(item));
    let friends = Item::new(m::FRIENDS, link.opener(Screen::Friends));
    items.push(match &view.friends {
        Some(played) => friends.value(Signal::stored(Message::text(played))),
        None => friends,
    });
    items.extend(PAGES.map(|(label, screen)| Item::new(label, link.opener(screen))));
    items.push(
        Item::new(m::SETTINGS, link.opener(Screen::Settings))
            .icon(Icon::Sliders)
            .class("in-corner"),
    );
    if link.peek(|view| view.platform.can_exit) {
        items.push(Item::new(m::EXIT, link.sender(Action::Exit)));
    }
    view! { <Menu name=m::MAIN_MENU items /> }.into_any()
}

fn card(view: &MenuView) -> AnyView {
    let (board, size) = (view.board.clone(), view.board.size());
    let movable = size
        .cells()
        .filter(|cell| cell.distance(board.blank()) == 1)
        .collect();
    let marks = Marks {
        homes: Some(Board::ordered(size)),
        movable,
        ..Marks::default()
    };
    view! {
        <span class="today"><Tray size><Tiles board marks /></Tray></span>
        <span class="about-today">
            <span>{view.date.clone()}</span>
            <b>{say(m::DAILY_PUZZLE)}</b>
            <span>{view.streak.clone()}</span>
        </span>
        {week(&view.week)}
    }
    .into_any()
}
