//! Choosing a board for Fewest moves.

use fifteen_engine::Setting;
use fifteen_engine::modes::fewest_as_set;
use fifteen_messages::m;
use leptos::prelude::*;

use super::settings::stepped;
use crate::link::{Link, say};
use crate::widgets::menu::Item;
use crate::widgets::page::Page;

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    let settings = [
        (Setting::FewestWidth, [m::NARROWER, m::WIDER]),
        (Setting::FewestHeight, [m::SHORTER, m::TALLER]),
        (Setting::FewestPar, [m::LOWER_PAR, m::HIGHER_PAR]),
    ];
    let begin = move || link.when_idle(move || link.send(fewest_as_set(&link.settings())));
    let menu = stepped(
        m::FEWEST,
        &settings,
        Item::new(m::PLAY_BOARD, begin).class("opens"),
    );
    view! { <Page title=m::FEWEST>{menu}<p id="about-steppers">{say(m::FEWEST_ADVICE)}</p></Page> }
        .into_any()
}
