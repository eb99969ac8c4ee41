//! What the app has to tell the player, on whichever screen is open.

use fifteen_engine::Action;
use fifteen_engine::effects::Destination;
use fifteen_engine::voice::Notice;
use fifteen_messages::m;
use leptos::html::{Div, Textarea};
use leptos::prelude::*;

use super::button::Button;
use crate::host;
use crate::link::{Link, advise, say};

/// What was last said. Assistive technology has the same words from the status element.
#[component]
pub(crate) fn Caption() -> impl IntoView {
    let link = Link::get();
    let caption = link.watch(|view| view.narration.caption.clone());
    let by_ear = link.watch(|view| view.settings.by_ear());
    view! {
        <div class="card caption" aria-hidden="true" hidden=move || !by_ear.get() && caption.with(Option::is_none)>
            <div class="overline" hidden=move || !by_ear.get()>{advise(m::PLAYING_BY_EAR).live()}</div>
            <div id="caption">{caption.live()}</div>
        </div>
    }
    .into_any()
}

/// Troubles that stay on show, a download, and text that the clipboard refused.
#[component]
pub(crate) fn Notices() -> impl IntoView {
    let link = Link::get();
    let notices = link.watch(|view| view.notices.clone());
    let uncopied = link.watch(|view| view.uncopied.clone());
    let dismiss = move || view! { <Button kind="quiet" label=m::DISMISS on_press=move || link.send(Action::Dismiss) /> };
    let notice = move |Notice { text, dismissible }| view! { <div class="notice"><p class="text">{text}</p>{dismissible.then(dismiss)}</div> };
    let by_hand = move |text: String| {
        let field = NodeRef::<Textarea>::new();
        field.on_load(|field| {
            crate::dom::focus(&field);
            field.select();
        });
        view! {
            <div class="notice">
                <label for="uncopied">{say(m::COPY_BY_HAND)}</label>
                <textarea id="uncopied" readonly rows="2" node_ref=field prop:value=text />
                {dismiss()}
            </div>
        }
    };
    let download = link.text(|view| view.download.clone());
    let other_ways = move |text: String| {
        let card = NodeRef::<Div>::new();
        card.on_load(|card| crate::dom::show_top(&card));
        let way = |label, to| view! { <Button label on_press=move || host::send_download(to) /> };
        let can_share = link.peek(|view| view.platform.has_share_sheet);
        view! {
            <div id="download" class="notice" node_ref=card>
                <p class="text">{text}</p>
                <div class="buttons">{can_share.then(|| way(m::SHARE_FILE, Destination::ShareSheet))}{way(m::COPY_FILE, Destination::Clipboard)}</div>
                {dismiss()}
            </div>
        }
    };
    let lost = move || {
        notice(Notice {
            text: link.say(m::GAME_STOPPED.into()),
            dismissible: false,
        })
    };
    view! {
        {move || link.stopped.get().then(lost)}
        {move || notices.get().into_iter().map(notice).collect_view()}
        {move || download.get().map(other_ways)}
        {move || uncopied.get().map(by_hand)}
    }
    .into_any()
}
