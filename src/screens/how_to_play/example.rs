//! A small board in the guide, which can be played.

use fifteen_core::Board;
use fifteen_engine::pages::how_to_play::Example;
use fifteen_engine::{PlayAction, names};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::memo;
use crate::widgets::button::Button;
use crate::widgets::cells::PageCells;
use crate::widgets::marks::Marks;
use crate::widgets::surface::{Feel, Surface};

pub(super) fn example(example: &'static Example) -> Option<impl IntoView> {
    let link = Link::get();
    let start = example.begin()?;
    let size = start.board().size();
    let trial = RwSignal::new(start);
    let board = memo(move || trial.read().board().clone());
    let marks = Signal::derive(move || {
        let trial = trial.read();
        Marks {
            homes: Some(Board::ordered(size)),
            movable: trial.movable(),
            solved: trial.is_solved(),
            ..Marks::default()
        }
    });
    let name = Callback::new(move |cell| names::cell(&board.read(), cell));
    let play = move |action| match action {
        PlayAction::Press(cell) => link.narrate(trial.write().press(cell)),
        PlayAction::Swipe(_, direction) => link.narrate(trial.write().slide(direction)),
        _ => {}
    };
    let surface = Surface::new(board.into(), Feel::default().into(), Callback::new(play));
    let on_click = Callback::new(move |(cell, event)| surface.click(cell, &event));
    let cells = view! { <PageCells label=example.name size name on_click /> }.into_any();
    let reset = move || {
        trial.write().reset();
        link.narrate(names::board(
            trial.read_untracked().board(),
            link.settings().notation,
        ));
    };
    Some(view! {
        <div class="card example">
            <div class="picture">{surface.draw(marks, cells)}</div>
            <div>
                <p>{move || say(trial.read().caption())}</p>
                <Button kind="quiet" label=m::START_AGAIN on_press=reset />
            </div>
        </div>
    })
}
