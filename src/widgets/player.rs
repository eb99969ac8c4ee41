//! The one set of controls for moves that are being shown.

use std::time::Duration;

use fifteen_engine::{Action, Icon, PlayerAction};
use fifteen_messages::m;
use leptos::prelude::*;

use super::button::Button;
use super::label::Label;
use crate::link::{Link, say};
use crate::reactive::effect;

/// The engine has no timer, so the window beats time for it.
pub(crate) fn beat(link: Link) {
    let wait = link.watch(|view| Some((view.player?.beat_ms?, view.player?.at)));
    effect(move || {
        let (pause, beat) = (wait.get(), link.sender(Action::Player(PlayerAction::Beat)));
        let timer = pause.and_then(|(ms, _)| {
            set_timeout_with_handle(beat, Duration::from_millis(ms.into())).ok()
        });
        on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
    });
}

/// Pause comes first, where a small screen shows it. `more` stands in the row of its buttons.
pub(crate) fn player(more: impl IntoView + 'static) -> AnyView {
    let link = Link::get();
    let state = link.watch(|view| view.player);
    let send = move |action| link.send(Action::Player(action));
    let toggle = Label::live(move || {
        if state.get().is_some_and(|it| it.playing) {
            m::PAUSE
        } else {
            m::PLAY
        }
        .into()
    });
    let pace = Label::live(move || state.get().map_or(m::SPEED_NORMAL, |it| it.pace).into());
    view! {
        <div class="buttons player">
            <Button label=toggle on_press=move || send(PlayerAction::PlayOrPause) />
            <Button label=pace attr:data-repeats on_press=move || send(PlayerAction::Pace) />
            {more}
        </div>
        {scrubber()}
    }
    .into_any()
}

/// A slider through the moves, between a step back and a step on.
pub(crate) fn scrubber() -> AnyView {
    let link = Link::get();
    let send = move |action| link.send(Action::Player(action));
    let place = link.watch(|view| view.player.map_or((0, 0), |it| (it.at, it.length)));
    // Keys step from where the engine is, which the slider may not have caught up with.
    let step_by_key = move |event: web_sys::KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        event.prevent_default();
        send(PlayerAction::Step(by));
    };
    view! {
        <div class="scrubber" data-repeats on:keydown=step_by_key>
            <Button kind="round" icon=Icon::Back label=m::PREVIOUS_MOVE on_press=move || send(PlayerAction::Step(-1)) />
            <input
                type="range"
                aria-label=say(m::MOVE_SLIDER)
                min="0"
                max=move || place.get().1
                aria-valuetext=move || place.with(|&(number, total)| say(m::NumberOfTotal { number, total }))
                prop:value=move || place.get().0
                on:input=move |event| send(PlayerAction::GoTo(event_target_value(&event).parse().unwrap_or(0)))
            />
            <Button kind="round" icon=Icon::Forward label=m::NEXT_MOVE on_press=move || send(PlayerAction::Step(1)) />
        </div>
    }
    .into_any()
}
