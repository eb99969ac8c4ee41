//! Practice: the stretches that wait, and a drill for each skill.

use fifteen_engine::{Action, Skill};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::link::Link;
use crate::widgets::icon::Icon;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::redraw::redraw_on;

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    let menu = redraw_on(link.while_on_show(|view| view.drills_due), move |count| {
        let waiting: Message = if count == 0 {
            m::NO_DRILLS_DUE.into()
        } else {
            m::DrillsDue { count }.into()
        };
        let own = Item::new(m::OWN_STRETCHES, link.sender(Action::Drill(None))).detail(waiting);
        let mut items = vec![if count == 0 {
            own
        } else {
            own.class("lead").end(Icon::Play.draw())
        }];
        items.extend(Skill::ALL.map(|skill| {
            let item = Item::new(skill.words().0, link.sender(Action::Drill(Some(skill))));
            item.detail(skill.words().1)
                .under((skill == Skill::ALL[0]).then_some(m::SKILLS))
        }));
        view! { <Menu name=m::PRACTICE items /> }.into_any()
    });
    view! { <Page title=m::PRACTICE>{menu}</Page> }.into_any()
}
