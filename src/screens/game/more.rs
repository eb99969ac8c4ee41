//! The sheet that More opens.

use fifteen_engine::{Action, Control, Question, Screen, Section};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::widgets::button::Button;
use crate::widgets::menu::{Item, Menu};

pub(super) fn sheet() -> AnyView {
    let link = Link::get();
    let item = |Control {
                    label,
                    icon,
                    action,
                    ..
                }| {
        let choose = move || {
            link.send(Action::Close(Screen::More));
            link.send(action.clone());
            if action == Action::Open(Screen::Goal) && link.settings().by_ear() {
                link.send(Action::Ask(Question::Goal));
            }
        };
        icon.into_iter().fold(Item::new(label, choose), Item::icon)
    };
    let controls = link.peek(|view| view.game.controls.clone()).into_iter();
    let items = controls
        .filter(|it| it.section == Section::More)
        .map(item)
        .collect();
    let close = move |_| link.send(Action::Close(Screen::More));
    view! {
        <div class="shade" on:click=close />
        <div class="sheet" role="dialog" aria-label=say(m::MORE)>
            <Menu name=m::MORE items />
            <Button label=m::BACK_TO_BOARD on_press=link.sender(Action::Close(Screen::More)) />
        </div>
    }
    .into_any()
}
