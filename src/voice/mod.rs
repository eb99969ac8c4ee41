//! The page's part in playing by ear. Sentences about the game come from the engine. Here the page
//! names whatever takes focus, so that no screen needs code of its own to be heard.

mod naming;
mod typing;

use std::cell::RefCell;

use fifteen_engine::Ear;
use fifteen_messages::m;
use leptos::prelude::*;
use web_sys::{Element, Event, FocusEvent};

use crate::link::Link;
use crate::reactive::effect;
use crate::widgets::redraw::redraw_on;
use crate::{dom, sounds};

/// What the arrows and a finger stop on.
pub(crate) const READABLE: &str = "h1, h2, h3, p, li, tbody tr:not(:has(button)), button, input, textarea, select, summary, [role=img], [role=progressbar]";

/// A group that is named when focus comes into it.
const GROUP: &str = "[role=menu], [role=dialog], [role=grid], [role=group]";

/// The id of the setting that turns the voice on. The engine names that one itself.
pub(crate) const THE_CHOICE: &str = "ear-setting";

pub(crate) fn listen(link: Link) {
    let group: RefCell<Option<Element>> = RefCell::default();
    dom::intercept("focusin", move |event: FocusEvent| {
        let Some(element) = dom::target(&event) else {
            return;
        };
        let inside = dom::closest(&element, GROUP);
        let entered = inside
            .clone()
            .filter(|_| group.replace(inside.clone()) != inside);
        if inside.is_none() {
            group.take();
        }
        // The engine names the cells of the game, since it moves their cursor.
        if link.settings().ear == Ear::Voice && dom::closest(&element, ".game .cells").is_none() {
            link.announce(naming::describe(&element, entered.as_ref()));
        }
    });

    // The player of moves has a slider outside any label, and the engine tells where that one goes.
    dom::intercept("change", move |event: Event| {
        let slider = dom::target(&event).and_then(|it| dom::closest(&it, "label [type=range]"));
        if let Some(value) = slider.as_ref().and_then(naming::value)
            && link.settings().ear == Ear::Voice
        {
            link.announce(value);
        }
    });

    typing::listen(link);

    // A voice that has just come on says where the player is.
    let own_voice = link.watch(|view| view.settings.ear == Ear::Voice);
    Effect::new(move |was_on: Option<bool>| {
        let on = own_voice.get();
        if let Some(element) = dom::focused().filter(|element| {
            on && was_on == Some(false)
                && dom::closest(element, "main").is_some()
                && element.id() != THE_CHOICE
        }) {
            visit(&element);
        }
        on
    });
    let sound = link.watch(|view| view.narration.sound);
    effect(move || {
        if let Some((_, sound)) = sound.get() {
            sounds::play(sound);
        }
    });
}

/// Focuses an element where it stands, and has it named even if it had focus already.
pub(crate) fn visit(element: &Element) {
    if dom::focused().as_ref() != Some(element) {
        dom::focus_and_scroll(element, false);
    } else if let Ok(event) = Event::new("focusin") {
        // It fails only for an event that is already on its way.
        let _ = element.dispatch_event(&event);
    }
}

/// Goes on from an element to the next paragraph or control, or back to the last. A grid is one
/// stop, unless `every_cell`.
pub(crate) fn read_on(from: Option<Element>, forwards: bool, every_cell: bool, link: Link) {
    let passed = match every_cell {
        true => "[aria-hidden=true]",
        false => "[aria-hidden=true], [role=grid] button[tabindex='-1']",
    };
    let mut stops = dom::find(".sheet")
        .or_else(|| dom::find("main"))
        .map_or_else(Vec::new, |main| dom::find_all(&main, READABLE));
    stops.retain(|stop| Some(stop) == from.as_ref() || dom::closest(stop, passed).is_none());
    let next = match stops.iter().position(|stop| Some(stop) == from.as_ref()) {
        Some(at) if forwards => stops.get(at + 1),
        Some(at) => at.checked_sub(1).and_then(|before| stops.get(before)),
        None => stops.first(),
    };
    match next {
        Some(stop) if dom::focused().as_ref() == Some(stop) => visit(stop),
        Some(stop) => dom::focus(stop),
        None if forwards => link.narrate(m::PAGE_END),
        None => link.narrate(m::PAGE_TOP),
    }
}

/// The one status element. Its words are put in anew each time, so that a repeat is heard again.
#[component]
pub(crate) fn Status() -> impl IntoView {
    let link = Link::get();
    let status = link.watch(|view| view.narration.status.clone());
    let spoken = link.watch(|view| view.narration.spoken);
    view! {
        <div class="unseen" role="status" aria-live=move || if spoken.get() { "off" } else { "polite" }>
            {redraw_on(status, |(_, text)| view! { <span>{text}</span> }.into_any())}
        </div>
    }
}
