//! Pasting links, or a scramble.

use fifteen_engine::{Action, Start};
use fifteen_messages::{Phrase, m};
use leptos::html::Textarea;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::button::Button;
use crate::widgets::page::Page;

pub(super) fn challenge() -> AnyView {
    page(
        m::PASTE_A_CHALLENGE,
        m::PASTE_CHALLENGE_LABEL,
        Action::OpenLink,
        "links",
    )
}

pub(super) fn scramble() -> AnyView {
    page(
        m::PASTE_SCRAMBLE,
        m::PASTE_SCRAMBLE_LABEL,
        |text| Action::Begin(Start::Scramble(Some(text))),
        "",
    )
}

fn page(
    title: Phrase,
    label: Phrase,
    action: fn(String) -> Action,
    class: &'static str,
) -> AnyView {
    let (link, field) = (Link::get(), NodeRef::<Textarea>::new());
    let open = move || {
        field
            .get_untracked()
            .into_iter()
            .for_each(|field| link.send(action(field.value())))
    };
    view! {
        <Page title class start="#pasted">
            <label for="pasted">{say(label)}</label>
            <textarea id="pasted" rows="5" spellcheck="false" autocapitalize="off" node_ref=field />
            <Button kind="primary" label=m::OPEN_PASTED on_press=open />
        </Page>
    }
    .into_any()
}
