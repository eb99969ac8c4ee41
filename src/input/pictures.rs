//! A picture that is pasted, dropped, opened or taken. The page on show decides what it is for.

use fifteen_engine::{Action, Screen};
use fifteen_messages::m;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::link::Link;
use crate::photo::{self, Draft};
use crate::scan::Scanning;
use crate::{dom, host};

#[derive(Clone, Copy)]
pub(crate) struct Pictures {
    link: Link,
    photo: Draft,
    scanning: Scanning,
}

impl Pictures {
    pub(crate) fn get() -> Self {
        Self {
            link: Link::get(),
            photo: expect_context(),
            scanning: expect_context(),
        }
    }

    /// Lets the player choose one or, on a phone, take one.
    pub(crate) fn choose(self, by_camera: bool) {
        spawn_local(async move {
            if let Ok(Some(file)) = dom::choose_file("image/*", by_camera).await {
                self.take(file);
            }
        });
    }

    /// For a paste that brought neither text nor a file.
    pub(super) fn take_copied(self) {
        spawn_local(async move {
            match host::copied_picture().await {
                Some(file) => self.take(file),
                None => self
                    .link
                    .send(Action::Refuse(self.link.say(m::NOTHING_TO_PASTE.into()))),
            }
        });
    }

    pub(crate) fn take(self, file: File) {
        spawn_local(async move {
            let page = |view: &fifteen_engine::View| view.stack.on_show()[0].1;
            match (photo::open(&file).await, self.link.peek(page)) {
                (Err(why), _) => self.link.send(Action::Refuse(self.link.say(why))),
                (Ok(image), Screen::Photo) => self.photo.hold(image, self.link),
                (Ok(_), Screen::FinishedPicture) => self.scanning.take_finished(file),
                (Ok(_), _) => self.scanning.take_board(file),
            }
        });
    }
}
