//! How to play.

mod example;

use fifteen_engine::pages::how_to_play::{GUIDE, Passage};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{advise, say};
use crate::widgets::page::Page;

pub(super) fn screen() -> AnyView {
    let passage = |passage: &'static Passage| match passage {
        Passage::Heading(text) => view! { <h2>{say(*text)}</h2> }.into_any(),
        Passage::Text(text) => view! { <p>{advise(*text).live()}</p> }.into_any(),
        Passage::Example(example) => example::example(example).into_any(),
    };
    view! { <Page title=m::HOW_TO_PLAY class="guide">{GUIDE.iter().map(passage).collect_view()}</Page> }.into_any()
}
