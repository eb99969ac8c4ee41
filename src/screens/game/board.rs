//! The game's board, and keeping focus on its cursor.

use fifteen_core::{Cell, Notation};

use fifteen_engine::{Colours, PlayAction, View, names};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::dom;
use crate::link::Link;
use crate::reactive::effect;
use crate::widgets::cells::{Cells, focus_cell};
use crate::widgets::marks::{Marks, arrow_of};
use crate::widgets::surface::{Feel, Surface};

pub(super) fn board() -> AnyView {
    let link = Link::get();
    let size = link.peek(|view| view.game.board.size());
    let (board, cursor) = (
        link.game(|game| game.board.clone()),
        link.game(|game| game.cursor),
    );
    let is_hidden = link.game(|game| game.is_hidden);
    let name =
        Callback::new(move |cell| names::cell_as_shown(&board.read(), cell, is_hidden.get()));

    // Focus that follows the cursor must not be reported back: the cursor may have moved on.
    let following = StoredValue::new(false);
    let follow = move |cell: Cell| {
        if let (Some(grid), None) = (dom::find(".game .cells"), following.try_set_value(true)) {
            focus_cell(&grid, size, cell);
            following.set_value(false);
        }
    };
    let on_focus = Callback::new(move |cell| {
        if !following.get_value() {
            link.play(PlayAction::Point(cell));
        }
    });
    let on_board = link.watch(|view| view.stack.is_on_board());
    let steered = link.game(|game| game.cursor_keys);
    Effect::new(move |before: Option<u32>| {
        let (cell, keys) = (cursor.get(), steered.get());
        if on_board.get_untracked()
            && (dom::focus_is_in(".game .cells") || before.is_some_and(|before| keys > before))
        {
            follow(cell);
        }
        keys
    });
    // Where the cursor is in use, focus comes to it whenever it is nowhere: when the board comes on
    // show, and when a card takes its buttons away.
    let drawn = link.watch(|view| view.number);
    effect(move || {
        drawn.get();
        if on_board.get() {
            link.when_idle(move || {
                let (cell, wanted) = link.peek(|view| (view.game.cursor, view.game.cursor_in_use));
                if wanted
                    && !on_board.is_disposed()
                    && on_board.get_untracked()
                    && !dom::focus_is_in("main, header")
                {
                    follow(cell);
                    if dom::focus_is_in("main") {
                        link.play(PlayAction::NameCursor);
                    }
                }
            });
        }
    });

    let feel = link.watch(|view| {
        let settings = view.in_force();
        Feel {
            pushes_lines: settings.push_line,
            hovers: settings.hover,
            traces: settings.hover && view.game.stopwatch.is_some(),
            awaits_grip: Some(view.game.id).filter(|_| view.game.awaits_grip),
        }
    });
    let surface = Surface::new(
        board.into(),
        feel.into(),
        Callback::new(move |action| link.play(action)),
    );
    let on_click = Callback::new(move |(cell, event)| surface.click(cell, &event));
    surface.draw(
        link.watch(marks).into(),
        view! { <Cells label=m::BOARD size name cursor on_focus on_click /> }.into_any(),
    )
}

fn marks(view: &View) -> Marks {
    let (game, lesson) = (&view.game, view.game.lesson.as_ref());
    let taught = lesson.and_then(|lesson| game.board.find(lesson.tile?));
    let pointed = game.hint.as_ref().and_then(|hint| hint.cell).or(taught);
    Marks {
        homes: (!game.is_hidden).then(|| game.homes.clone()),
        movable: game.movable.clone(),
        pointed,
        target: lesson.and_then(|lesson| {
            lesson
                .target
                .filter(|target| Some(*target) != taught)
                .zip(lesson.tile)
        }),
        named: lesson
            .map(|lesson| lesson.named.clone())
            .unwrap_or_default(),
        arrow: arrow_of(&game.board, game.arrow),
        ringed: Vec::new(),
        scanned: None,
        bare: false,
        finished: game.finished.clone(),
        glowing: game.glowing.clone(),
        dimmed: game.dimmed.clone(),
        refused: game.refused,
        held: Vec::new(),
        picture: game.picture,
        selected: game.selected,
        locked: lesson
            .map(|lesson| lesson.locked.clone())
            .unwrap_or_default(),
        route: game
            .playback
            .as_ref()
            .map(|playback| &playback.route)
            .or(lesson.map(|lesson| &lesson.route))
            .cloned()
            .unwrap_or_default(),
        cell_names: lesson.is_some() && view.settings.notation == Notation::Letters,
        colours: if game.counted {
            view.in_force().colours
        } else {
            Colours::Plain
        },
        solved: game.board == game.goal && !game.is_hidden,
        is_hidden: game.is_hidden,
    }
}
