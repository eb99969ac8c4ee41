//! Taking the dailies to another device, or into the installed site.

use fifteen_engine::PageView;
use fifteen_engine::pages::other_device::OtherDeviceView;
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;

use crate::host;
use crate::link::{Link, say};
use crate::reactive::Memo;
use crate::widgets::button::Button;
use crate::widgets::controls::page_controls;
use crate::widgets::page::Page;

/// The light squares that a reader needs round a code.
const MARGIN: usize = 4;

fn state() -> Option<Memo<OtherDeviceView>> {
    Link::get().page(|page| match page {
        PageView::OtherDevice(page) => Some((**page).clone()),
        _ => None,
    })
}

fn paragraph(words: Phrase) -> AnyView {
    view! { <p>{say(words)}</p> }.into_any()
}

pub(super) fn screen() -> Option<AnyView> {
    let state = state()?;
    let page = view! {
        <Page title=m::OTHER_DEVICE class="other-device">
            {move || Some(state.get().code).filter(|rows| !rows.is_empty()).map(|rows| code(&rows))}
            <p id="carried">{move || state.get().about}</p>
            {move || page_controls(state.get().controls)}
            {paragraph(m::OTHER_DEVICE_HOW)}
            {paragraph(m::OTHER_DEVICE_PRIVATE)}
        </Page>
    };
    Some(page.into_any())
}

fn code(rows: &str) -> AnyView {
    let mut path = String::new();
    for (y, row) in (MARGIN..).zip(rows.lines()) {
        for (x, _) in row.match_indices('#') {
            path += &format!("M{} {y}h1v1h-1z", x + MARGIN);
        }
    }
    let side = rows.lines().count() + 2 * MARGIN;
    view! {
        <div class="qr-code unless-asking" role="img" aria-label=say(m::QR_CODE) prop:style=format!("--squares: {side}px")>
            <svg viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
        </div>
    }
    .into_any()
}

pub(super) fn install() -> Option<AnyView> {
    let state = state()?;
    let install = match host::can_install() {
        true => view! { <Button label=m::INSTALL_NOW on_press=host::install /> }.into_any(),
        false => paragraph(m::INSTALL_HOW),
    };
    let page = view! {
        <Page title=m::INSTALL>
            {paragraph(m::INSTALL_WHY)}
            <div class="card">{paragraph(m::INSTALL_FIRST)}{move || page_controls(state.get().controls)}</div>
            <div class="card">{paragraph(m::INSTALL_SECOND)}{install}</div>
            <div class="card">{paragraph(m::INSTALL_THIRD)}</div>
        </Page>
    };
    Some(page.into_any())
}
