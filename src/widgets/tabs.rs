//! A row of tabs, and the panel of the one that is open.

use fifteen_engine::Action;
use fifteen_messages::Phrase;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::dom;
use crate::link::{Link, say};
use crate::reactive::Memo;

pub(crate) fn tabs(
    name: Phrase,
    all: Vec<(Phrase, Action)>,
    open: Memo<usize>,
    panel: AnyView,
) -> AnyView {
    let (link, count) = (Link::get(), all.len());
    let (labels, actions): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let actions = StoredValue::new(actions);
    let choose = move |at: usize| link.send(actions.read_value()[at].clone());
    let draw = move |(at, label): (usize, Phrase)| {
        let steer = move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowRight" => (at + 1) % count,
                "ArrowLeft" => (at + count - 1) % count,
                _ => return,
            };
            event.prevent_default();
            choose(next);
            // It is named as it takes focus, by when it must be the one selected.
            link.when_idle(move || dom::focus_any(&[&format!("#tab-{next}")]));
        };
        view! {
            <button role="tab" id=format!("tab-{at}") aria-selected=move || (open.get() == at).to_string() on:click=move |_| choose(at) on:keydown=steer>
                {say(label)}
            </button>
        }
    };
    view! {
        <div role="tablist" aria-label=say(name)>{labels.into_iter().enumerate().map(draw).collect_view()}</div>
        <div role="tabpanel" aria-labelledby=move || format!("tab-{}", open.get())>{panel}</div>
    }
    .into_any()
}
