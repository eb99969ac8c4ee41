//! Your data: sending it to another device, export, import and deletion.

use fifteen_engine::effects::Keeping;
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::{Action, Screen};
use fifteen_messages::m;
use leptos::html::Div;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::effect;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;

pub(crate) fn screen() -> AnyView {
    let link = Link::get();
    let platform = link.peek(|view| view.platform);
    let import = |with_settings| Action::Import { with_settings };
    let choices = [
        (
            m::OTHER_DEVICE,
            m::OTHER_DEVICE_DESCRIPTION,
            Action::Open(Screen::OtherDevice),
            true,
        ),
        (
            m::INSTALL,
            m::INSTALL_OFFER,
            Action::Open(Screen::Install),
            platform.keeping == Keeping::AtRisk,
        ),
        (m::EXPORT, m::EXPORT_DESCRIPTION, Action::Export, true),
        (
            m::EXPORT_TO_FILE,
            m::EXPORT_TO_FILE_DESCRIPTION,
            Action::ExportToFile,
            platform.has_share_sheet,
        ),
        (m::IMPORT, m::IMPORT_DESCRIPTION, import(false), true),
        (
            m::IMPORT_WITH_SETTINGS,
            m::IMPORT_WITH_SETTINGS_DESCRIPTION,
            import(true),
            true,
        ),
        (m::DELETE, m::DELETE_DESCRIPTION, Action::Erase, true),
    ];
    let items = choices
        .into_iter()
        .filter(|(.., is_offered)| *is_offered)
        .map(|(label, detail, action, _)| Item::new(label, link.sender(action)).detail(detail))
        .collect();
    let outcome = link.watch(|view| view.transfer.clone());
    let card = NodeRef::<Div>::new();
    effect(move || {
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
