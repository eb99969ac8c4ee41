//! Input that belongs to no one element.

mod keyboard;
mod paste;
mod pictures;
mod presses;
mod replay;
mod touch_by_ear;

use fifteen_engine::Action;
use leptos::prelude::SetValue;
use web_sys::{Event, PointerEvent};

pub(crate) use self::pictures::Pictures;
use crate::link::Link;
use crate::{dom, host, sounds};

pub(crate) fn listen(link: Link) {
    for input in ["keydown", "pointerdown", "pointerup", "click"] {
        dom::intercept(input, move |event: Event| {
            link.input_ms.set_value(event.time_stamp())
        });
    }
    let note = move |by_touch| {
        if link.peek(|view| view.platform.by_touch != by_touch) {
            link.send(Action::ByTouch(by_touch));
        }
    };
    dom::intercept("pointerup", move |event: PointerEvent| {
        note(event.pointer_type() == "touch")
    });
    // A phone's keys on the screen come only in a text field.
    dom::intercept("keydown", move |_: Event| {
        if !dom::focus_is_in("textarea") {
            note(false);
        }
    });
    for gesture in ["touchend", "mouseup", "keydown"] {
        dom::intercept(gesture, move |_: Event| {
            if link.settings().plays_sounds() {
                sounds::unlock();
            }
            if link.settings().has_a_voice() {
                host::unlock_speech();
            }
        });
    }
    presses::listen(link);
    keyboard::listen(link);
    paste::listen(link);
    touch_by_ear::listen(link);
    // A text field keeps its menu, for Copy and Paste.
    dom::intercept("contextmenu", |event: Event| {
        if dom::target(&event)
            .and_then(|element| dom::closest(&element, "textarea"))
            .is_none()
        {
            event.prevent_default();
        }
    });
}
