//! Giving the app a board: in a picture, as text, from a file, or a tile at a time.

use fifteen_core::{Cell, Size};
use fifteen_engine::play::Spot;
use fifteen_engine::{Action, EntryAction, LayoutAction, PageAction, PageView, Screen};
use fifteen_messages::m;
use leptos::prelude::*;

use super::scan::picture_buttons;
use crate::link::{Link, say};
use crate::screens::new_game::size_menu;
use crate::widgets::button::Button;
use crate::widgets::cells::PageCells;
use crate::widgets::page::Page;
use crate::widgets::tiles::{Picture, Tray, place};

const fn lay(action: LayoutAction) -> Action {
    Action::Page(PageAction::Layout(action))
}

pub(crate) fn by_text() -> Option<AnyView> {
    let link = Link::get();
    let state = link.page(|page| match page {
        PageView::Entry(entry) => Some((**entry).clone()),
        _ => None,
    })?;
    let does = move |action| link.sender(Action::Page(PageAction::Entry(action)));
    let own_goal = move |goal| {
        view! {
            <div class="card goal">
                <Picture label=m::YOUR_GOAL board=goal />
                <div>
                    <p>{say(m::YOUR_GOAL_DETAIL)}</p>
                    <Button kind="quiet" label=m::USE_USUAL_GOAL on_press=does(EntryAction::OwnGoal(None)) />
                </div>
            </div>
        }
    };
    let page = view! {
        <Page title=m::SOLVE_A_BOARD>
            {move || state.get().own_goal.map(own_goal)}
            {move || state.get().can_go_on.then(|| view! { <Button label=m::CONTINUE_GUIDE on_press=does(EntryAction::GoOn) /> })}
            <div class="card">
                <p>{say(m::SCAN_INVITATION)}</p>
                {picture_buttons("primary", m::FROM_A_PICTURE)}
                <p class="muted">{say(m::SCAN_STAYS)}</p>
            </div>
            <label for="board-text">{say(m::ENTRY_LABEL)}</label>
            <textarea
                id="board-text"
                rows="6"
                spellcheck="false"
                autocapitalize="off"
                placeholder=say(m::ENTRY_EXAMPLE)
                prop:value=state.get_untracked().text
                on:input=move |event| does(EntryAction::Typed(event_target_value(&event)))()
            />
            {move || state.get().error.map(|error| view! { <p id="refusal" class="notice">{error}</p> })}
            <Button label=m::READ_BOARD on_press=does(EntryAction::Read) />
            <div class="buttons">
                <Button label=m::OPEN_FILE on_press=does(EntryAction::OpenFile) />
                <Button label=m::LAY_OUT on_press=link.opener(Screen::LayoutSize) />
            </div>
        </Page>
    };
    Some(page.into_any())
}

pub(crate) fn layout_size() -> AnyView {
    let link = Link::get();
    size_menu(m::SIZE_OF_BOARD, move |size| {
        link.open(Screen::Layout(size))
    })
}

pub(crate) fn by_hand(size: Size) -> Option<AnyView> {
    let link = Link::get();
    let placed = link.page(|page| match page {
        PageView::Layout(layout) => Some(layout.placed.clone()),
        _ => None,
    })?;
    let name = Callback::new(move |cell: Cell| {
        match placed.read().iter().position(|taken| *taken == cell) {
            Some(index) => m::CellWithTile {
                cell,
                number: index + 1,
            }
            .into(),
            None => m::CellWithNothing { cell }.into(),
        }
    });
    let tile = |(index, cell): (usize, Cell)| view! { <div class="tile" prop:style=place(Spot::of(cell))><span>{index + 1}</span></div> };
    let page = view! {
        <Page title=m::SOLVE_A_BOARD>
            <p id="placing" class="centred">{move || say(m::LayoutNext { number: placed.read().len() + 1 })}</p>
            <div class="picture laying-out">
                <Tray size>
                    <div class="tiles" aria-hidden="true">{move || placed.get().into_iter().enumerate().map(tile).collect_view()}</div>
                    <PageCells label=m::LAYOUT size name on_click=Callback::new(move |(cell, _)| link.send(lay(LayoutAction::Place(cell)))) />
                </Tray>
            </div>
            <div class="buttons">
                <Button label=m::TAKE_BACK attr:data-repeats on_press=link.sender(lay(LayoutAction::TakeBack)) />
                <Button label=m::CANCEL on_press=link.sender(lay(LayoutAction::Cancel)) />
            </div>
        </Page>
    };
    Some(page.into_any())
}
