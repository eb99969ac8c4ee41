//! One friend beside the player.

use fifteen_engine::PageView;
use fifteen_engine::pages::friends::FriendView;
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::Memo;
use crate::widgets::controls::rows;
use crate::widgets::page::Page;

pub(crate) fn screen() -> Option<AnyView> {
    let friend: Memo<FriendView> = Link::get().page(|page| match page {
        PageView::Friend(friend) => Some((**friend).clone()),
        _ => None,
    })?;
    let stage = |(name, counts): (String, [Option<u32>; 2])| {
        let is_best = |count: Option<u32>| {
            counts
                .iter()
                .all(|other| other.is_some() && count <= *other)
                && counts[0] != counts[1]
        };
        let cell = |count: Option<u32>| view! { <td class=is_best(count).then_some("best")>{count.map_or("·".to_owned(), |count| count.to_string())}</td> };
        view! { <tr><th scope="row">{name}</th>{Vec::from(counts.map(cell))}</tr> }
    };
    let day = move || {
        let FriendView {
            name,
            record,
            day,
            notes,
            stages,
            ..
        } = friend.get();
        let has_none = stages.is_empty();
        view! {
            <p id="record">{record}</p>
            <div id="stages" class="card">
                <h2 hidden=has_none>{day}</h2>
                <table hidden=has_none>
                    <thead><tr><th scope="col">{say(m::STAGES)}</th><th scope="col">{say(m::COLUMN_YOU)}</th><th scope="col" translate="no">{name}</th></tr></thead>
                    <tbody>{stages.into_iter().map(stage).collect_view()}</tbody>
                </table>
                {notes.into_iter().map(|note| view! { <p class="muted">{note}</p> }).collect_view()}
            </div>
        }
    };
    let others = move || {
        let FriendView { days, changes, .. } = friend.get();
        Vec::from([days, changes].map(|all| view! { <div class="rows">{rows(all)}</div> }))
    };
    let page = view! {
        <Page title=Message::text(friend.get_untracked().name) class="friends">
            {day}
            {others}
        </Page>
    };
    Some(page.into_any())
}
