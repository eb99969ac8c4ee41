//! Watch: one way through a board, or two side by side.

use fifteen_engine::PageView;
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::Link;
use crate::widgets::marks::Marks;
use crate::widgets::page::Page;
use crate::widgets::player::player;
use crate::widgets::tiles::Picture;

pub(super) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let watch = link.page(|page| match page {
        PageView::Watch(watch) => Some((**watch).clone()),
        _ => None,
    })?;
    let track = move |index: usize| {
        let board = Signal::derive(move || watch.read().tracks[index].board.clone());
        let marks = Signal::derive(move || {
            let (watch, board) = (watch.read(), board.get());
            Marks {
                homes: Some(watch.goal.clone()),
                route: watch.tracks[index].route.clone(),
                solved: board == watch.goal,
                cell_names: watch.sentence.is_some(),
                ..Marks::default()
            }
        });
        view! { <div><Picture label=m::THE_BOARD board marks /><p>{move || watch.read().tracks[index].caption.clone()}</p></div> }
    };
    let page = view! {
        <Page title=m::WATCH>
            <div class="tracks">{(0..watch.read_untracked().tracks.len()).map(track).collect_view()}</div>
            {player(())}
            {move || watch.get().sentence.map(|sentence| view! { <p id="sentence" class="card">{sentence}</p> })}
        </Page>
    };
    Some(page.into_any())
}
