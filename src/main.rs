//! The front end of Daily Fifteen. It draws the engine's `View` and turns input into `Action`s.
//! It holds no rules: only what has focus.
#![expect(
    unreachable_pub,
    reason = "Leptos makes the props of every component `pub`"
)]

mod app;
mod dom;
mod host;
mod input;
mod levels;
mod link;
mod own_pictures;
mod photo;
mod reactive;
mod scan;
mod screens;
mod sounds;
mod voice;
mod widgets;

use std::cell::OnceCell;
use std::rc::Rc;

use input::Pictures;
use link::Link;

fn main() {
    console_error_panic_hook::set_once();
    let started: Rc<OnceCell<(Link, Pictures)>> = Rc::default();
    let shared = Rc::clone(&started);
    host::watch(
        move |view| match started.get() {
            Some((link, _)) => link.show(view),
            None => {
                let link = Link::new(view);
                started.get_or_init(|| (link, app::start(link)));
                host::drawn();
            }
        },
        move |file| {
            if let Some((_, pictures)) = shared.get() {
                pictures.take(file);
            }
        },
    );
}
