//! The frame of every screen but the board.

use fifteen_engine::Action;
use fifteen_messages::m;
use leptos::html::H1;
use leptos::prelude::*;

use super::button::Button;
use super::label::Label;
use super::messages::{Caption, Notices};
use super::question::{Question, asked};
use crate::dom;
use crate::link::Link;
use fifteen_engine::Icon;

/// Focus starts on what `start` selects, or else on its title, unless it holds a menu, which takes
/// focus itself. The class `self-focusing` marks a page that moves focus on once it has loaded.
#[component]
pub(crate) fn Page(
    #[prop(into)] title: Label,
    #[prop(optional)] class: &'static str,
    #[prop(default = "main h1")] start: &'static str,
    /// What stands at the far end of the title's line.
    #[prop(optional)]
    end: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let link = Link::get();
    let heading = NodeRef::<H1>::new();
    heading.on_load(move |_| {
        if dom::find("[role=menu]").is_none() {
            dom::focus_any(&[start, "main h1"]);
        }
    });
    let back = link.peek(|view| view.stack.can_go_back());
    let asked = asked(link);
    view! {
        <main class=format!("page {class}")>
            <div class="page-top">
                {back.then(|| view! { <Button kind="round" icon=Icon::Back label=m::BACK on_press=link.sender(Action::Back) /> })}
                <h1 node_ref=heading>{title.0}</h1>
                {end}
            </div>
            <div class="page-body" class:asking=move || asked.get().is_some()>
                <Notices />
                <Question />
                {children()}
            </div>
            <Caption />
        </main>
    }
    .into_any()
}
