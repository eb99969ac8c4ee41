//! The daily reminder: its time, and a switch or an entry for a calendar.

use fifteen_engine::{Action, Setting, names};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use super::settings::{item, stepped};
use crate::link::Link;
use crate::widgets::menu::Item;
use crate::widgets::page::Page;

pub(super) fn screen() -> AnyView {
    let link = Link::get();
    let can_remind = link.peek(|view| view.platform.can_remind);
    let about = link.text(|view| {
        let clock = names::time_of_day(view.settings.reminder_time());
        Some(view.words().say(match view.platform.can_remind {
            true => Message::from(m::ReminderExplained { clock }),
            false => m::EntryExplained { clock }.into(),
        }))
    });
    let last = match can_remind {
        true => item(Setting::Reminder, link),
        false => Item::new(m::ADD_TO_CALENDAR, link.sender(Action::SaveReminder)).class("opens"),
    };
    let settings = [
        (Setting::ReminderHour, [m::HOUR_EARLIER, m::HOUR_LATER]),
        (
            Setting::ReminderMinute,
            [m::MINUTES_EARLIER, m::MINUTES_LATER],
        ),
    ];
    let menu = stepped(m::REMINDER, &settings, last);
    view! { <Page title=m::REMINDER>{menu}<p id="about-steppers">{about.live()}</p></Page> }
        .into_any()
}
