//! The two buttons that lie over a menu's line, for a finger to turn its value either way.

use fifteen_engine::{Icon, Turn};
use fifteen_messages::Phrase;
use leptos::prelude::*;

use super::button::Button;

/// `ends` is whether each way can go no further.
pub(crate) fn stepper(
    [less, more]: [Phrase; 2],
    ends: Signal<[bool; 2]>,
    turn: impl Fn(Turn) + Copy + Send + Sync + 'static,
) -> AnyView {
    let step = |at: usize, label, icon, way| {
        view! { <Button kind="round" icon label off=Signal::derive(move || ends.get()[at]) on_press=move || turn(way) /> }
    };
    view! {
        <div class="stepper" data-repeats>
            {step(0, less, Icon::Minus, Turn::Previous)}
            {step(1, more, Icon::Plus, Turn::Next)}
        </div>
    }
    .into_any()
}
