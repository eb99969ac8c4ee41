//! Your data: export, import and deletion.

use fifteen_engine::Action;
use fifteen_engine::pages::history::Outcome;
use fifteen_messages::{Phrase, m};
use leptos::html::Div;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;

const CHOICES: [(Phrase, Phrase, Action); 4] = [
    (m::EXPORT, m::EXPORT_DESCRIPTION, Action::Export),
    (
        m::IMPORT,
        m::IMPORT_DESCRIPTION,
        Action::Import {
            with_settings: false,
        },
    ),
    (
        m::IMPORT_WITH_SETTINGS,
        m::IMPORT_WITH_SETTINGS_DESCRIPTION,
        Action::Import {
            with_settings: true,
        },
    ),
    (m::DELETE, m::DELETE_DESCRIPTION, Action::Erase),
];

pub(crate) fn screen() -> AnyView {
    let link = Link::get();
    let items = CHOICES
        .map(|(label, detail, action)| Item::new(label, link.sender(action)).detail(detail))
        .into();
    let outcome = link.watch(|view| view.transfer.clone());
    let card = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some((card, _)) = card.get().zip(outcome.get()) {
            card.scroll_into_view_with_bool(false);
        }
    });
    view! {
        <Page title=m::YOUR_DATA>
            <p class="muted unless-asking">{say(m::DATA_STAYS)}</p>
            <Menu name=m::YOUR_DATA items />
            <div node_ref=card>{move || outcome.get().map(ending)}</div>
        </Page>
    }
    .into_any()
}

fn ending(outcome: Outcome) -> impl IntoView {
    let (class, words, percent) = match outcome {
        Outcome::Working(words, percent) => ("card", words, percent),
        Outcome::Done(words) => ("card", words, None),
        Outcome::Failed(words) => ("notice", words, None),
    };
    let bar = percent
        .map(|percent| view! { <progress aria-label=say(m::IMPORT) max="100" value=percent /> });
    view! { <div id="outcome" class=class><p>{words}</p>{bar}</div> }
}
