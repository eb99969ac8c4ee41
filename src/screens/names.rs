//! Asking for a name: the player's, a friend's or a session's.

use fifteen_core::Score;
use fifteen_engine::{Action, PageAction, PageView, Row, TableAction, Who};
use fifteen_messages::{Message, Phrase, m};
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::link::{Link, say};
use crate::widgets::button::Button;
use crate::widgets::controls::rows;
use crate::widgets::page::Page;

pub(super) fn own() -> AnyView {
    let name = Link::get().peek(|view| view.name.clone());
    page(
        m::YOUR_NAME,
        say(m::YOUR_NAME_LABEL),
        name,
        Vec::new(),
        Callback::new(Action::SetName),
    )
}

pub(super) fn session() -> AnyView {
    let name = Link::get().peek(|view| Some(view.game.stopwatch.as_ref()?.session.name.clone()));
    let action = Callback::new(|name| Action::Page(PageAction::Table(TableAction::Rename(name))));
    page(
        m::SESSION_NAME,
        say(m::SESSION_NAME),
        name.unwrap_or_default(),
        Vec::new(),
        action,
    )
}

pub(super) fn friend() -> Option<AnyView> {
    let naming = Link::get().peek(|view| match &view.stack.page {
        Some(PageView::Naming(naming)) => Some((**naming).clone()),
        _ => None,
    })?;
    let (question, name, others) = (
        naming.question.clone(),
        naming.name.clone(),
        naming.others.clone(),
    );
    let action = Callback::new(move |name| naming.action(Who::Friend(name)));
    Some(page(m::FRIENDS_NAME, question, name, others, action))
}

/// Its field is a text area of one line, since the keys, the voice and touch by ear know no other kind.
fn page(
    title: Phrase,
    label: String,
    name: String,
    others: Vec<Row>,
    action: Callback<String, Action>,
) -> AnyView {
    let (link, field) = (Link::get(), NodeRef::<Textarea>::new());
    field.on_load(|field| field.select());
    let save = move || {
        field
            .get_untracked()
            .into_iter()
            .for_each(|field| link.send(action.run(field.value())))
    };
    let on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            save();
        }
    };
    let limit = Message::from(m::NameLimit {
        limit: Score::LONGEST_NAME,
    });
    view! {
        <Page title start="#name" class="friends">
            <label for="name">{label}</label>
            <textarea id="name" rows="1" spellcheck="false" enterkeyhint="done" aria-describedby="limit" node_ref=field on:keydown=on_enter>{name}</textarea>
            <p id="limit" class="muted">{say(limit)}</p>
            <Button kind="primary" label=m::SAVE_NAME on_press=save />
            <div class="rows">{rows(others)}</div>
        </Page>
    }
    .into_any()
}
