//! The daily reminder: its time, and a switch or an entry for a calendar.

use fifteen_engine::{Action, Setting, names};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use super::settings::item;
use crate::link::Link;
use crate::widgets::menu::{Item, Menu};
use crate::widgets::page::Page;
use crate::widgets::stepper::stepper;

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
    let items = vec![
        item(Setting::ReminderHour, link).class("stepped"),
        item(Setting::ReminderMinute, link).class("stepped"),
        match can_remind {
            true => item(Setting::Reminder, link),
            false => {
                Item::new(m::ADD_TO_CALENDAR, link.sender(Action::SaveReminder)).class("opens")
            }
        },
    ];
    let steps = move |setting, labels| {
        stepper(labels, [false; 2].into(), move |turn| {
            link.send(Action::Change(setting, turn))
        })
    };
    view! {
        <Page title=m::REMINDER>
            <div class="steppers">
                <Menu name=m::REMINDER items attr:aria-describedby="reminder" />
                {steps(Setting::ReminderHour, [m::HOUR_EARLIER, m::HOUR_LATER])}
                {steps(Setting::ReminderMinute, [m::MINUTES_EARLIER, m::MINUTES_LATER])}
            </div>
            <p id="reminder">{about}</p>
        </Page>
    }
    .into_any()
}
