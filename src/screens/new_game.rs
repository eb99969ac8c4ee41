//! New game's three menus: difficulty, board and game type.

use fifteen_core::{NamedGoal, Size};
use fifteen_engine::{Action, Difficulty, Recipe, Start, Turn};
use fifteen_messages::{Message, Phrase, goal_description, m};
use leptos::prelude::*;

use crate::link::Link;
use crate::widgets::menu::{Chosen, Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::stepper::stepper;
use crate::widgets::tiles::thumbnail;
use fifteen_engine::Screen;

const SQUARES: [(usize, Phrase); 3] = [(4, m::PUZZLE_15), (5, m::PUZZLE_24), (3, m::PUZZLE_8)];

pub(super) fn difficulty() -> AnyView {
    let (link, usual) = (
        Link::get(),
        Link::get().settings().recipe.difficulty.title().into(),
    );
    let item = |level: Difficulty| {
        Item::new(level.title(), move || link.open(Screen::BoardSize(level)))
            .detail(level.description())
    };
    let items = Difficulty::ALL.map(item).into();
    view! { <Page title=m::DIFFICULTY><Menu name=m::DIFFICULTY items usual /></Page> }.into_any()
}

pub(super) fn board_size(difficulty: Difficulty) -> AnyView {
    let (link, last) = (Link::get(), Link::get().settings().recipe.size);
    let (mut items, mut usual) = (Vec::new(), Message::from(m::OTHER));
    for (size, detail) in SQUARES
        .into_iter()
        .filter_map(|(side, detail)| Some((Size::new(side, side).ok()?, detail)))
    {
        items.push(
            Item::new(size, move || link.open(Screen::GameType(difficulty, size))).detail(detail),
        );
        if size == last {
            usual = size.into();
        }
    }
    items.push(
        Item::new(m::OTHER, move || link.open(Screen::OtherSize(difficulty)))
            .detail(m::OTHER_DESCRIPTION),
    );
    view! { <Page title=m::BOARD><Menu name=m::BOARD items usual /></Page> }.into_any()
}

pub(super) fn other_size(difficulty: Difficulty) -> AnyView {
    let link = Link::get();
    size_menu(m::OTHER_SIZE, move |size| {
        link.open(Screen::GameType(difficulty, size))
    })
}

pub(super) fn game_type(difficulty: Difficulty, size: Size) -> AnyView {
    let (link, usual) = (Link::get(), Link::get().settings().recipe.goal);
    goal_menu(m::GAME_TYPE, size, usual, move |goal| {
        link.send(Action::Begin(Start::Free(Recipe {
            difficulty,
            size,
            goal,
        })))
    })
}

/// A menu of a width and a height.
pub(super) fn size_menu(name: Phrase, on_choose: impl Fn(Size) + Send + Sync + 'static) -> AnyView {
    let (link, chosen) = (Link::get(), Chosen::get());
    let last = chosen
        .size
        .get_value()
        .unwrap_or(link.settings().recipe.size);
    let side = |label: Phrase, steps: [Phrase; 2], length: u8| {
        let length = RwSignal::new(length);
        let turn = move |turn: Turn| {
            let turned = match (turn, length.get_untracked()) {
                (Turn::Next, Size::MAX_SIDE) => Size::MIN_SIDE,
                (Turn::Previous, Size::MIN_SIDE) => Size::MAX_SIDE,
                (Turn::Next, length) => length + 1,
                (_, length) => length - 1,
            };
            length.set(turned);
            link.narrate(Message::sentence(m::LabelAndValue {
                label: label.into(),
                value: usize::from(turned).into(),
            }));
        };
        let ends =
            Signal::derive(move || [Size::MIN_SIDE, Size::MAX_SIDE].map(|end| length.get() == end));
        let item = Item::adjustable(
            label,
            Signal::derive(move || usize::from(length.get()).into()),
            turn,
        );
        (length, item.class("stepped"), stepper(steps, ends, turn))
    };
    let (width, width_item, across) = side(m::WIDTH, [m::NARROWER, m::WIDER], last.width());
    let (height, height_item, down) = side(m::HEIGHT, [m::SHORTER, m::TALLER], last.height());
    let next = Item::new(m::NEXT, move || {
        if let Ok(size) = Size::new(width.get_untracked().into(), height.get_untracked().into()) {
            chosen.size.set_value(Some(size));
            on_choose(size);
        }
    });
    view! {
        <Page title=name>
            <div class="steppers">
                <Menu name items=vec![width_item, height_item, next.class("opens")] />
                {across}
                {down}
            </div>
        </Page>
    }
    .into_any()
}

/// A menu of the goals that there are at a size.
pub(super) fn goal_menu(
    name: Phrase,
    size: Size,
    usual: NamedGoal,
    on_choose: impl Fn(NamedGoal) + Copy + Send + Sync + 'static,
) -> AnyView {
    let item = |goal: NamedGoal| {
        Some(
            Item::new(goal, move || on_choose(goal))
                .detail(goal_description(goal))
                .picture(thumbnail(&goal.board(size)?)),
        )
    };
    let items = NamedGoal::offered(size)
        .into_iter()
        .filter_map(item)
        .collect();
    view! { <Page title=name><Menu name items usual=usual.into() /></Page> }.into_any()
}
