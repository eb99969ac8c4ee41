//! A button with a label.

use fifteen_engine::Action;
use fifteen_messages::m;
use leptos::prelude::*;

use super::icon;
use super::label::Label;
use crate::link::Link;
use fifteen_engine::Icon;

/// A button that is `off` stays focusable, so that focus is never lost when one turns off under it.
#[component]
pub(crate) fn Button(
    #[prop(into)] label: Label,
    #[prop(into)] on_press: Callback<()>,
    /// `primary`, `quiet`, `tool` or `round`. With none it is plain.
    #[prop(optional)]
    kind: &'static str,
    #[prop(default = None, into)] icon: Option<Icon>,
    #[prop(optional, into)] off: Signal<bool>,
) -> impl IntoView {
    let link = Link::get();
    let press = move |_| {
        if !off.get_untracked() {
            on_press.run(());
        } else if link.settings().by_ear() {
            link.narrate(m::PRESSED_UNAVAILABLE);
        }
    };
    view! {
        <button class=format!("button {kind}") aria-disabled=move || off.get().then_some("true") on:click=press>
            {icon.map(icon::draw)}
            <span class:unseen=kind == "round">{label.0}</span>
        </button>
    }
    .into_any()
}

/// A row of buttons of one kind, each of which sends an action.
pub(crate) fn buttons(kind: &'static str, choices: Vec<(impl Into<Label>, Action)>) -> AnyView {
    let link = Link::get();
    let button =
        |(label, action): (_, Action)| view! { <Button kind label on_press=link.sender(action) /> };
    view! { <div class=format!("buttons {kind}")>{choices.into_iter().map(button).collect_view()}</div> }.into_any()
}
