//! The player's photo, and the choice of a picture for any game.

mod photo;

use fifteen_engine::{Action, Picture, Setting, Turn};
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;

pub(super) use self::photo::screen as photo;
use crate::link::Link;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::tiles::whole_picture;

pub(super) fn for_tiles() -> AnyView {
    let link = Link::get();
    let item = |(place, &(picture, title)): (usize, &(Picture, Phrase))| {
        let choose = move || {
            link.send(Action::Change(Setting::Picture, Turn::To(place)));
            link.send(Action::Back);
        };
        let is_there = picture != Picture::Photo || link.peek(|view| view.photo_id.is_some());
        is_there.then(|| {
            Item::new(title, choose)
                .picture(whole_picture(picture))
                .class("framed")
        })
    };
    let items = Picture::ALL.iter().enumerate().filter_map(item).collect();
    let usual = link.settings().picture.title().into();
    view! { <Page title=m::SETTING_PICTURE class="gallery"><Menu name=m::SETTING_PICTURE items usual /></Page> }.into_any()
}
