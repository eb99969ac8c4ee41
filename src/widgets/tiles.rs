//! A board as it is seen. Tiles keep their elements as they move, so that they can glide.

use fifteen_core::{Board, Cell, Size, Tile};
use fifteen_engine::play::Spot;
use fifteen_engine::{Colours, View, names};
use fifteen_messages::{Message, Phrase};
use leptos::prelude::*;

use super::marks::Marks;
use super::overlay;
use crate::link::Link;
use crate::reactive::memo;
use crate::{dom, photo};

/// The tray that tiles and cells lie in. It is as large as fits, and keeps its cells square.
#[component]
pub(crate) fn Tray(size: Size, children: Children) -> impl IntoView {
    view! {
        <div class="board-room" translate="no" style=("--columns", size.width().to_string()) style=("--rows", size.height().to_string())>
            <div class="board">{children()}</div>
        </div>
    }
    .into_any()
}

/// The tiles of a board whose size does not change.
#[component]
pub(crate) fn Tiles(
    #[prop(into)] board: Signal<Board>,
    #[prop(into)] marks: Signal<Marks>,
) -> impl IntoView {
    let size = board.with_untracked(Board::size);
    let tiles = (1..size.area() as u8)
        .filter_map(Tile::new)
        .map(|tile| draw_tile(tile, board, marks))
        .collect_view();
    let class = move || {
        let Marks {
            solved, picture, ..
        } = *marks.read();
        let scanned = marks.read().scanned.is_some();
        let numbered =
            scanned && !marks.read().bare || picture.is_some_and(|picture| picture.numbers);
        dom::classes(&[
            ("tiles", true),
            ("solved", solved),
            ("pictured", scanned || picture.is_some()),
            ("scanned", scanned),
            ("numbered", numbered),
            ("alike", marks.read().is_hidden),
        ])
    };
    let missing_piece = move || {
        let blank = marks.read().homes.as_ref().map(Board::blank)?;
        Some(format!("{} {}", cut(blank), place(Spot::of(blank))))
    };
    view! {
        <div class=class aria-hidden="true" style=("--picture", move || marks.read().picture.map(|picture| photo::address(picture.picture)))>
            {tiles}
            <div class="piece" prop:style=missing_piece />
            <svg
                class="overlay"
                viewBox=format!("0 0 {}00 {}00", size.width(), size.height())
                inner_html=move || overlay::markup(&board.read(), &marks.read())
            />
        </div>
    }
    .into_any()
}

/// A board to look at, or to hear line by line.
#[component]
pub(crate) fn Picture(
    label: Phrase,
    #[prop(into)] board: Signal<Board>,
    #[prop(optional, into)] marks: Signal<Marks>,
) -> impl IntoView {
    let words = Link::get().watch(View::words);
    let size = memo(move || board.with(Board::size));
    let lines = move || {
        let words = words.get();
        words.say(Message::from(label).then(names::board(&board.read(), words.notation())))
    };
    view! {
        <div class="picture" role="img" aria-label=lines>
            {move || view! { <Tray size=size.get()><Tiles board marks /></Tray> }}
        </div>
    }
    .into_any()
}

/// A picture, uncut.
pub(crate) fn whole_picture(picture: fifteen_engine::Picture) -> AnyView {
    view! { <span class="whole-picture" style=("--picture", photo::address(picture)) /> }.into_any()
}

/// A goal at the size of an icon, shaded from its first tile to its last.
pub(crate) fn thumbnail(goal: &Board) -> AnyView {
    let size = goal.size();
    let longest = size.width().max(size.height());
    let square = |&number: &u8| {
        let along = 100 * usize::from(number) / size.area();
        view! {
            <span class:blank=number == 0 class:late={along > 55} style=("--along", along.to_string())>
                {(number > 0 && longest <= 5).then_some(number)}
            </span>
        }
    };
    view! {
        <span class="thumbnail" translate="no" aria-hidden="true" style=("--columns", size.width().to_string()) style=("--longest", longest.to_string())>
            {goal.numbers().iter().map(square).collect_view()}
        </span>
    }
    .into_any()
}

/// The style that puts an element of a cell's size at a place.
pub(crate) fn place(Spot { x, y }: Spot) -> String {
    format!(
        "transform: translate({}%, {}%);",
        (x * 100.0) as i32,
        (y * 100.0) as i32
    )
}

/// The style that gives it a cell's part of the picture.
fn cut(home: Cell) -> String {
    format!("--x: {}; --y: {};", home.column, home.row)
}

fn draw_tile(tile: Tile, board: Signal<Board>, marks: Signal<Marks>) -> impl IntoView {
    let look = memo(move || look(tile, &board.read(), &marks.read()));
    view! {
        <div class=move || look.get().0 prop:style=move || look.get().1>
            <span>{tile.number()}</span>
        </div>
    }
}

/// A tile's classes and its style.
fn look(tile: Tile, board: &Board, marks: &Marks) -> (String, String) {
    let cell = board.find(tile).unwrap_or(board.blank());
    let home = marks.homes.as_ref().and_then(|homes| homes.find(tile));
    let pictured = marks
        .scanned
        .as_ref()
        .and_then(|scanned| scanned.find(tile));
    let held = marks.held.iter().find(|(held, _)| *held == tile);
    let refusals = marks.refused.filter(|(refused, _)| *refused == cell);
    let hue = hue(tile, marks);
    let classes = dom::classes(&[
        ("tile", true),
        ("movable", marks.movable.contains(&cell)),
        ("home", home == Some(cell)),
        ("finished", marks.finished.contains(&cell)),
        ("glowing", marks.glowing.contains(&tile)),
        ("pointed", marks.pointed == Some(cell)),
        ("selected", marks.selected == Some(cell)),
        ("ringed", marks.ringed.contains(&tile)),
        ("locked", marks.locked.contains(&tile)),
        ("dimmed", marks.dimmed.contains(&tile)),
        ("coloured", hue.is_some()),
        ("held", held.is_some()),
        // A change of class is what starts the shake again.
        ("refused", refusals.is_some()),
        ("again", refusals.is_some_and(|(_, count)| count % 2 == 1)),
    ]);
    let along = 100 * usize::from(tile.number()) / board.size().area();
    let place = place(held.map_or(Spot::of(cell), |(_, spot)| *spot));
    (
        classes,
        format!(
            "{place} {} --hue: {}; --along: {along};",
            cut(pictured.or(home).unwrap_or(cell)),
            hue.unwrap_or(0)
        ),
    )
}

/// Tiles that belong in one row, or in one fringe (a row and a column together), share a hue.
fn hue(tile: Tile, marks: &Marks) -> Option<u32> {
    let homes = marks.homes.as_ref()?;
    let (home, size) = (homes.find(tile)?, homes.size());
    let (band, bands) = match marks.colours {
        Colours::Plain | Colours::Picture => return None,
        Colours::Rows => (home.row, size.height()),
        Colours::Fringe => (home.row.min(home.column), size.height().min(size.width())),
    };
    Some(5 + u32::from(band) * 330 / u32::from(bands))
}
