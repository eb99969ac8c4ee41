//! Today's table and the week's.

use fifteen_engine::pages::friends::FriendsView;
use fifteen_engine::results::PlaceView;
use fifteen_engine::{Action, FriendsAction, PageAction, PageView};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::{Memo, memo};
use crate::widgets::button::buttons;
use crate::widgets::controls::page_controls;
use crate::widgets::page::Page;
use crate::widgets::places::places;
use crate::widgets::tabs::tabs;

const fn does(action: FriendsAction) -> Action {
    Action::Page(PageAction::Friends(action))
}

pub(crate) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let friends: Memo<FriendsView> = link.page(|page| match page {
        PageView::Friends(friends) => Some((**friends).clone()),
        _ => None,
    })?;
    let open = |row: &PlaceView| does(FriendsAction::Open(row.who.clone(), row.date));
    let panel = move || {
        let FriendsView { lists, rule, .. } = friends.get();
        let mut parts = Vec::new();
        for (heading, rows) in lists {
            parts.extend(
                heading.map(|heading| view! { <h2 class="muted">{say(heading)}</h2> }.into_any()),
            );
            parts.push(places(rows, open));
        }
        parts.insert(
            parts.len().min(1),
            view! { <p id="rule" class="muted">{rule}</p> }.into_any(),
        );
        parts
    };
    let asides = move || {
        let aside = |(text, choices): (String, Vec<(String, Action)>)| {
            let choices = Vec::from_iter(
                choices
                    .into_iter()
                    .map(|(label, action)| (Message::text(label), action)),
            );
            view! { <div class="card aside"><p>{text}</p>{buttons("pairs", choices)}</div> }
        };
        // An answer takes its button away, and focus with it.
        link.when_turned(|| {
            if !dom::focus_is_in("main") {
                dom::focus_any(&[
                    ".aside + .aside p",
                    ".aside button",
                    "[role=tab][aria-selected=true]",
                ]);
            }
        });
        friends.get().asides.into_iter().map(aside).collect_view()
    };
    let all = [(m::TAB_TODAY, false), (m::TAB_WEEK, true)]
        .map(|(label, is_week)| (label, does(FriendsAction::Week(is_week))));
    let page = view! {
        <Page title=m::FRIENDS class="friends">
            {asides}
            {tabs(m::FRIENDS, all.into(), memo(move || usize::from(friends.read().is_week)), panel.into_any())}
            {move || page_controls(friends.get().controls)}
        </Page>
    };
    Some(page.into_any())
}
