//! The picture puzzle's steps, and the choice of a picture for any game.

mod photo;

use fifteen_core::Size;
use fifteen_engine::game::NextPicture;
use fifteen_engine::{Action, Picture, PictureStep, Screen, Setting, Turn, names};
use fifteen_messages::{Message, Phrase, m};
use leptos::prelude::*;

pub(super) use self::photo::screen as photo;
use crate::link::Link;
use crate::widgets::icon::Icon;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::tiles::whole_picture;

/// A step's size, and how hard it is.
fn about(step: usize) -> Option<Message> {
    let PictureStep { side, effort, .. } = *PictureStep::ALL.get(step)?;
    Some(names::size_and_sort(Size::new(side, side).ok()?, effort))
}

pub(super) fn steps() -> AnyView {
    let link = Link::get();
    let item = |step: usize, photo: bool, label: Option<Phrase>| {
        let picture = if photo {
            Picture::Photo
        } else {
            PictureStep::ALL.get(step)?.picture
        };
        let item = Item::new(
            label.unwrap_or(picture.title()),
            link.sender(Action::Picture { step, photo }),
        );
        let detail = Message::series(
            label
                .map(|_| picture.title().into())
                .into_iter()
                .chain(about(step)),
        );
        Some(
            item.detail(detail)
                .picture(whole_picture(picture))
                .class("framed"),
        )
    };
    let NextPicture { step, photo } = link.peek(|view| view.next_picture);
    let next = item(step, photo, Some(m::PLAY_BOARD));
    let mut items = Vec::from_iter(next.map(|item| item.class("lead").end(Icon::Play.draw())));
    items.push(
        Item::new(m::YOUR_OWN_PHOTO, link.opener(Screen::Photo))
            .icon(Icon::Image)
            .class("alone"),
    );
    items.extend((0..PictureStep::ALL.len()).filter_map(|step| item(step, false, None)));
    view! { <Page title=m::PICTURE_PUZZLE class="gallery"><Menu name=m::PICTURE_PUZZLE items /></Page> }.into_any()
}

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
