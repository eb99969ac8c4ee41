//! From a picture: the ways to give one, and its corners and size where those were not found.

use fifteen_core::Size;
use fifteen_engine::Icon;
use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::dom;
use crate::input::Pictures;
use crate::link::{Link, say};
use crate::scan::{Corners, Scanning};
use crate::widgets::button::Button;
use crate::widgets::page::Page;

const CORNERS: [Phrase; 4] = [
    m::CORNER_TOP_LEFT,
    m::CORNER_TOP_RIGHT,
    m::CORNER_BOTTOM_RIGHT,
    m::CORNER_BOTTOM_LEFT,
];
/// Where they stand until a board is found or one of them is moved.
const UNPLACED: Corners = [0.1, 0.1, 0.9, 0.1, 0.9, 0.9, 0.1, 0.9];
/// How far a key moves one.
const STEP: f32 = 0.01;

/// A button that opens a picture and, where there is a camera to hand, one that takes it.
pub(crate) fn picture_buttons(kind: &'static str, label: Phrase) -> AnyView {
    let pictures = Pictures::get();
    let camera = dom::matches_media("(pointer: coarse)")
        .then(|| view! { <Button label=m::TAKE_A_PHOTO on_press=move || pictures.choose(true) /> });
    view! { <div class="buttons"><Button kind icon=Icon::Image label on_press=move || pictures.choose(false) />{camera}</div> }.into_any()
}

pub(crate) fn finished_picture() -> AnyView {
    view! {
        <Page title=m::FINISHED_PICTURE>
            <p>{say(m::FINISHED_PICTURE_ADVICE)}</p>
            {picture_buttons("primary", m::OPEN_A_PICTURE)}
        </Page>
    }
    .into_any()
}

pub(crate) fn screen() -> AnyView {
    let (link, scanning) = (Link::get(), expect_context::<Scanning>());
    let state = scanning.state;
    let status = move || link.say(state.read().status.unwrap_or(m::SCAN_ADVICE).into());
    let is_first_reading =
        move || state.with(|it| it.status == Some(m::SCAN_READING) && it.corners.is_none());
    let outline = move || {
        let corners = state.read().corners.unwrap_or(UNPLACED);
        corners
            .map(|part| ((part * 1000.0) as i32).to_string())
            .join(" ")
    };
    let side = move |which: usize, label: Phrase| {
        let value = move || {
            link.say(match state.read().sides[which] {
                ..Size::MIN_SIDE => m::SIDE_AUTOMATIC.into(),
                side => Message::from(usize::from(side)),
            })
        };
        view! {
            <label class="scrubber side">
                <span>{say(label)}<span class="muted">{value}</span></span>
                <input type="range" min=Size::MIN_SIDE - 1 max=Size::MAX_SIDE aria-label=say(label) aria-valuetext=value
                    prop:value=move || state.read().sides[which]
                    on:input=move |event| state.write().sides[which] = event_target_value(&event).parse().unwrap_or(0)
                />
            </label>
        }
    };
    view! {
        <Page title=m::FROM_A_PICTURE class="scan" start="#scan-status">
            <p id="scan-status" class="centred">{status}</p>
            <div class="corners" class:waiting=is_first_reading>
                <img alt=say(m::YOUR_PICTURE) decoding="async" draggable="false" src=move || state.read().address.clone() />
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true"><polygon points=outline /></svg>
                {(0..CORNERS.len()).map(|at| corner(at, scanning)).collect_view()}
            </div>
            {side(0, m::SCAN_COLUMNS)}
            {side(1, m::SCAN_ROWS)}
            <Button kind="primary" label=m::READ_BOARD on_press=move || scanning.read() />
            {picture_buttons("", m::NEW_PICTURE)}
        </Page>
    }
    .into_any()
}

fn corner(at: usize, Scanning { state, .. }: Scanning) -> AnyView {
    let link = Link::get();
    let place = move || {
        let corners = state.read().corners.unwrap_or(UNPLACED);
        [corners[2 * at], corners[2 * at + 1]]
    };
    let put = move |to: [f32; 2]| {
        let mut state = state.write();
        state.corners.get_or_insert(UNPLACED)[2 * at..][..2]
            .copy_from_slice(&to.map(|part| part.clamp(0.0, 1.0)));
    };
    let name = move || {
        let [column, row] = place().map(|part| (part * 100.0).round() as usize);
        Message::from(m::CornerPlace {
            label: CORNERS[at].into(),
            column,
            row,
        })
    };
    let grab = |event: PointerEvent| {
        let _ = dom::target(&event).map(|it| it.set_pointer_capture(event.pointer_id()));
    };
    let drag = move |event: PointerEvent| {
        let is_held =
            dom::target(&event).is_some_and(|it| it.has_pointer_capture(event.pointer_id()));
        if let Some(picture) = dom::find(".corners").filter(|_| is_held) {
            let room = picture.get_bounding_client_rect();
            let across = (f64::from(event.client_x()) - room.left()) / room.width();
            let down = (f64::from(event.client_y()) - room.top()) / room.height();
            put([across as f32, down as f32]);
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let [across, down] = untrack(place);
        put(match event.key().as_str() {
            "ArrowLeft" => [across - STEP, down],
            "ArrowRight" => [across + STEP, down],
            "ArrowUp" => [across, down - STEP],
            "ArrowDown" => [across, down + STEP],
            _ => return,
        });
        event.prevent_default();
        link.announce(untrack(name));
    };
    let style = move || {
        let [across, down] = place().map(|part| (part * 1000.0) as i32);
        format!("--x: {across}; --y: {down};")
    };
    view! { <button data-repeats aria-label=move || link.say(name()) prop:style=style on:pointerdown=grab on:pointermove=drag on:keydown=nudge /> }.into_any()
}
