//! A menu of the games that the engine offers.

use fifteen_messages::Phrase;
use leptos::prelude::*;

use crate::link::Link;
use crate::widgets::controls::item;
use crate::widgets::menu::Menu;
use crate::widgets::page::Page;
use crate::widgets::redraw::redraw_on;

pub(super) fn screen(title: Phrase, class: &'static str) -> AnyView {
    let choices = Link::get().while_on_show(|view| view.choices.clone());
    let menu = redraw_on(choices, move |choices| {
        view! { <Menu name=title items=choices.into_iter().map(item).collect() /> }.into_any()
    });
    view! { <Page title class>{menu}</Page> }.into_any()
}
