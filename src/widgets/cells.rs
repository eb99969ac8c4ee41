//! A board as it is pressed and heard: a grid of buttons that stay put while tiles move under them.

use fifteen_core::{Cell, Direction, Size};
use fifteen_engine::View;
use fifteen_messages::{Message, Phrase};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::memo;

/// The grid is one tab stop: the cursor's cell.
#[component]
pub(crate) fn Cells(
    label: Phrase,
    size: Size,
    name: Callback<Cell, Message>,
    #[prop(into)] cursor: Signal<Cell>,
    on_focus: Callback<Cell>,
    on_click: Callback<(Cell, MouseEvent)>,
) -> impl IntoView {
    let words = Link::get().watch(View::words);
    let cell = move |cell: Cell| {
        let name = memo(move || words.get().say(name.run(cell)));
        let has_cursor = memo(move || cursor.get() == cell);
        view! {
            <div role="gridcell">
                <button
                    aria-label=name.live()
                    tabindex=move || if has_cursor.get() { "0" } else { "-1" }
                    on:focusin=move |_| on_focus.run(cell)
                    on:click=move |event| on_click.run((cell, event))
                />
            </div>
        }
    };
    let row = move |row| view! { <div role="row">{(0..size.width()).map(|column| cell(Cell::new(row, column))).collect_view()}</div> };
    view! { <div class="cells" role="grid" aria-label=say(label)>{(0..size.height()).map(row).collect_view()}</div> }.into_any()
}

/// A grid on a page, with a cursor of its own. Past its top or bottom the arrows go on through the page.
#[component]
pub(crate) fn PageCells(
    label: Phrase,
    size: Size,
    name: Callback<Cell, Message>,
    on_click: Callback<(Cell, MouseEvent)>,
) -> impl IntoView {
    let cursor = RwSignal::new(Cell::new(0, 0));
    let step = move |event: KeyboardEvent| {
        let direction = Direction::ALL
            .into_iter()
            .find(|way| event.key().eq_ignore_ascii_case(&format!("arrow{way}")));
        let next = direction.and_then(|direction| size.step(cursor.get_untracked(), direction));
        if let Some((next, grid)) =
            next.zip(dom::target(&event).and_then(|cell| dom::closest(&cell, ".cells")))
        {
            event.prevent_default();
            focus_cell(&grid, size, next);
        }
    };
    let on_focus = Callback::new(move |cell| cursor.set(cell));
    view! { <Cells label size name cursor on_focus on_click on:keydown=step /> }
}

pub(crate) fn focus_cell(grid: &Element, size: Size, cell: Cell) {
    if let Some(button) = dom::find_all(grid, "button").get(size.index(cell)) {
        dom::focus(button);
    }
}
