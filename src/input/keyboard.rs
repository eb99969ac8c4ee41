//! Sends each key to the engine's table of keys, a menu or the page's reader.

use fifteen_engine::keys::{KeyPress, Keyboard, Place};
use fifteen_engine::{Action, Screen};
use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::link::Link;
use crate::widgets::menu;
use crate::{dom, voice};

pub(super) fn listen(link: Link) {
    dom::intercept("keydown", move |_: KeyboardEvent| {
        if link.settings().by_ear() {
            link.send(Action::Hush);
        }
    });

    let keyboard = StoredValue::new(Keyboard::default());
    let space_was_taken = StoredValue::new(false);
    window_event_listener(ev::keydown, move |event| {
        if event.default_prevented() || event.is_composing() {
            return;
        }
        let (key, code, place) = (event.key(), event.code(), place(link));
        let press = press(&event, &key, &code);
        let action = keyboard.write_value().press(press, place, &link.settings());
        let on_a_page = matches!(place, Place::Elsewhere | Place::Guide { .. });
        let taken = match action {
            Some(action) => {
                link.send(action);
                key != "Control"
            }
            None if on_a_page && !press.ctrl && !press.alt => {
                menu::steer(&key) || link.settings().by_ear() && read_on(&key, link)
            }
            None => false,
        };
        if key == " " {
            space_was_taken.set_value(taken);
        }
        // Keys scroll what has focus, and a page's title stands outside the part that scrolls. By ear
        // that part would be named by all of its text, and reading on scrolls it.
        if !taken && scrolls(&key) && dom::focus_is_in(".page-top") && !link.settings().by_ear() {
            dom::focus_any(&[".page-body"]);
        }
        if !taken && !on_a_page {
            scroll_the_cards(&key);
        }
        if taken
            || reloads(press)
            || matches!(place, Place::Board | Place::Stopwatch { beside: false }) && scrolls(&key)
        {
            event.prevent_default();
        }
    });
    // A button is pressed when Space comes up, and some browsers do so whatever became of its way down.
    window_event_listener(ev::keyup, move |event| {
        if event.key() == " " && space_was_taken.get_value() {
            event.prevent_default();
        }
    });
}

/// Up and Down move through a page a paragraph or a control at a time.
fn read_on(key: &str, link: Link) -> bool {
    let reads = matches!(key, "ArrowDown" | "ArrowUp");
    if reads {
        voice::read_on(dom::focused(), key == "ArrowDown", false, link);
    }
    reads
}

/// Beside the board the arrows are the tiles', so these keys reach what a card has no room for.
fn scroll_the_cards(key: &str) {
    let pages = match key {
        "PageUp" => -0.8,
        "PageDown" => 0.8,
        _ => return,
    };
    for part in dom::find(".game")
        .iter()
        .flat_map(|game| dom::find_all(game, ".panel, .panel .text"))
    {
        part.scroll_by_with_x_and_y(0.0, pages * f64::from(part.client_height()));
    }
}

fn place(link: Link) -> Place {
    let beside = dom::focus_is_in("button") && !dom::focus_is_in(".cells");
    if dom::focus_is_in("textarea") {
        Place::TextField
    } else if link.peek(|view| view.stack.top().1 == Screen::GuideMe) {
        Place::Guide { on_button: beside }
    } else if dom::focus_is_in("input") || !link.peek(|view| view.stack.is_on_board()) {
        Place::Elsewhere
    } else if link.peek(|view| view.game.stopwatch.is_some()) {
        Place::Stopwatch { beside }
    } else if beside {
        Place::BesideBoard
    } else {
        Place::Board
    }
}

/// Whether a key is meant to be pressed again and again.
pub(super) fn repeats(event: &KeyboardEvent, link: Link) -> bool {
    let (key, code) = (event.key(), event.code());
    let action =
        Keyboard::default().press(press(event, &key, &code), place(link), &link.settings());
    action.is_none_or(|action| action.repeats())
}

fn press<'a>(event: &KeyboardEvent, key: &'a str, code: &'a str) -> KeyPress<'a> {
    KeyPress {
        key,
        code,
        ctrl: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    }
}

fn reloads(press: KeyPress<'_>) -> bool {
    press.key == "F5" || press.ctrl && !press.alt && press.code == "KeyR"
}

fn scrolls(key: &str) -> bool {
    matches!(key, "PageUp" | "PageDown" | "Home" | "End") || key.starts_with("Arrow")
}
