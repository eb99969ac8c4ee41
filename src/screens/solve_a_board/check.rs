//! Is this your board?

use fifteen_core::{Board, Cell};
use fifteen_engine::{Action, CheckAction, PageAction, PageView, Screen, names};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::memo;
use crate::widgets::button::Button;
use crate::widgets::cells::PageCells;
use crate::widgets::marks::Marks;
use crate::widgets::page::Page;
use crate::widgets::tiles::{Tiles, Tray};

pub(crate) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let check = link.page(|page| match page {
        PageView::Check(check) => Some((**check).clone()),
        _ => None,
    })?;
    let send = move |action| link.send(Action::Page(PageAction::Check(action)));
    let (size, is_pieces) = check.with_untracked(|it| (it.board.size(), it.is_pieces));
    // The board and its goal, of which one is large.
    let board = move |is_large: bool| -> Board {
        let check = check.read();
        if check.shows_goal == is_large {
            check.goal.clone()
        } else {
            check.board.clone()
        }
    };
    let tiles = move |is_large: bool| {
        let marks = Signal::derive(move || {
            let check = check.read();
            Marks {
                scanned: Some(check.board.clone()),
                ringed: check.unsure.clone(),
                selected: check.selected.filter(|_| is_large),
                ..Marks::default()
            }
        });
        view! { <Tiles board=Signal::derive(move || board(is_large)) marks /> }
    };
    let name = Callback::new(move |cell: Cell| {
        let (check, board) = (check.read(), board(true));
        let is_unsure = board
            .tile_at(cell)
            .is_some_and(|tile| check.unsure.contains(&tile));
        let states = [
            (is_unsure, m::STATE_UNSURE),
            (check.selected == Some(cell), m::STATE_SELECTED),
        ];
        let states = states
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, state)| state.into());
        Message::series([names::cell(&board, cell)].into_iter().chain(states))
    });
    let other = move || {
        link.say(
            if check.read().shows_goal {
                m::CHECK_STANDS
            } else {
                m::CHECK_ENDS
            }
            .into(),
        )
    };
    let swap = memo(move || check.read().swap);
    let mend = move |(tile, other_tile)| {
        let mend = move || {
            send(CheckAction::Mend);
            dom::focus_any(&["#verdict"]);
        };
        view! { <Button label=m::SwapTiles { tile, other_tile } on_press=mend /> }
    };
    let (more, on_more) = match is_pieces {
        true => (
            m::ADD_FINISHED_PICTURE,
            Action::Open(Screen::FinishedPicture),
        ),
        false => (
            m::CHECK_MORE,
            Action::Page(PageAction::Check(CheckAction::More)),
        ),
    };
    let page = view! {
        <Page title=m::IS_THIS_YOUR_BOARD class="split check">
            <div class="picture">
                <Tray size>
                    {tiles(true)}
                    <PageCells label=m::BOARD_AS_READ size name on_click=Callback::new(move |(cell, _)| send(CheckAction::Press(cell))) />
                </Tray>
            </div>
            <div class="beside">
                <p class="centred">
                    {say(m::CHECK_ADVICE)}
                    <span class="muted" hidden=move || check.read().unsure.is_empty()>{say(m::CHECK_RINGED)}</span>
                </p>
                <button id="verdict" class="row" on:click=move |_| send(CheckAction::Turn)>
                    <span class="small" aria-hidden="true"><Tray size>{tiles(false)}</Tray></span>
                    <span class="words"><b>{other}</b><span class="muted">{move || check.read().verdict.clone()}</span></span>
                </button>
                {move || check.read().note.clone().map(|note| view! { <p id="note" class="muted centred">{note}</p> })}
                {move || swap.get().map(mend)}
                <Button kind="quiet" label=more on_press=link.sender(on_more) />
                <div class="buttons foot">
                    <Button label=m::CROP_AGAIN on_press=link.sender(Action::Back) />
                    <Button kind="primary" label=m::GUIDE_ME off=Signal::derive(move || !check.read().can_guide) on_press=move || send(CheckAction::GuideMe) />
                </div>
            </div>
        </Page>
    };
    Some(page.into_any())
}
