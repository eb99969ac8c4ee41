//! The calendar: a month of days, and the selected day's games.

use chrono::{Datelike, NaiveDate};
use fifteen_engine::pages::history::Calendar;
use fifteen_engine::results::{DayCell, Mark};
use fifteen_engine::{Action, CalendarAction, PageAction};
use fifteen_messages::m;
use leptos::html::Button as ButtonElement;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::games;
use crate::dom;
use crate::link::{Link, advise, say};
use crate::reactive::{Memo, memo};
use crate::widgets::button::Button;
use crate::widgets::controls::choice_row;
use crate::widgets::days::look;
use crate::widgets::stars::stars;
use fifteen_engine::Icon;

fn send(link: Link, action: CalendarAction) {
    link.send(Action::Page(PageAction::Calendar(action)));
}

pub(super) fn month(calendar: Memo<Calendar>) -> AnyView {
    let link = Link::get();
    let step = move |by| move || send(link, CalendarAction::StepMonths(by));
    let is_last_month = Signal::derive(move || !calendar.read().has_next_month);
    let month = memo(move || calendar.read().month.clone());
    view! {
        <div class="card month">
            <div class="titled" data-repeats>
                <Button kind="round" icon=Icon::Back label=m::PREVIOUS_MONTH on_press=step(-1) />
                <h2 id="month">{month.live()}</h2>
                <Button kind="round" icon=Icon::Forward label=m::NEXT_MONTH off=is_last_month on_press=step(1) />
            </div>
            {days(calendar)}
            <div id="calendar-keys" hidden>{advise(m::CALENDAR_KEYS).live()}</div>
        </div>
    }
    .into_any()
}

/// The grid is one tab stop, and its keys move the selection.
fn days(calendar: Memo<Calendar>) -> impl IntoView {
    let link = Link::get();
    let steer = move |event: KeyboardEvent| {
        let action = match event.key().as_str() {
            "ArrowLeft" => CalendarAction::StepDays(-1),
            "ArrowRight" => CalendarAction::StepDays(1),
            "ArrowUp" => CalendarAction::StepDays(-7),
            "ArrowDown" => CalendarAction::StepDays(7),
            "PageUp" => CalendarAction::StepMonths(if event.shift_key() { -12 } else { -1 }),
            "PageDown" => CalendarAction::StepMonths(if event.shift_key() { 12 } else { 1 }),
            "Home" | "End" => CalendarAction::Select(calendar.read_untracked().today),
            _ => return,
        };
        event.prevent_default();
        send(link, action);
    };
    let shown = memo(move || {
        calendar.with(|calendar| (calendar.weeks.clone(), calendar.selected, calendar.today))
    });
    let weeks = move || {
        let (weeks, selected, today) = shown.get();
        let take_focus = dom::focus_is_in(".days");
        let cell = move |day: Option<(DayCell, String)>| {
            let is_selected = day.as_ref().is_some_and(|(day, _)| day.date == selected);
            view! {
                <div role="gridcell" aria-selected=is_selected.then_some("true")>
                    {day.map(|day| day_button(day, today, is_selected, take_focus))}
                </div>
            }
        };
        weeks
            .into_iter()
            .map(|week| view! { <div role="row">{week.into_iter().map(cell).collect_view()}</div> })
            .collect_view()
    };
    view! {
        <div class="weekdays" aria-hidden="true">{calendar.get_untracked().weekdays.map(|name| view! { <span>{name}</span> })}</div>
        <div class="days" role="grid" aria-labelledby="month" aria-describedby="calendar-keys" on:keydown=steer>{weeks}</div>
    }
}

fn day_button(
    (day, label): (DayCell, String),
    today: NaiveDate,
    is_selected: bool,
    take_focus: bool,
) -> impl IntoView {
    let link = Link::get();
    let (class, note) = look(&day);
    let DayCell {
        date,
        mark,
        stars: earned,
        ..
    } = day;
    let button = NodeRef::<ButtonElement>::new();
    if is_selected && take_focus {
        button.on_load(|button| dom::focus(&button));
    }
    // A press from the keyboard has no count of clicks. It may come before earlier arrows are drawn.
    let press = move |event: MouseEvent| {
        if is_selected && event.detail() == 0 {
            link.when_idle(|| dom::focus_any(&["#day button"]));
        } else if mark != Mark::Future {
            send(link, CalendarAction::Select(date));
        }
    };
    view! {
        <button
            class=class
            translate="no"
            aria-label=label
            aria-current=(date == today).then_some("date")
            aria-disabled=(mark == Mark::Future).then_some("true")
            tabindex=if is_selected { "0" } else { "-1" }
            node_ref=button
            on:click=press
        >
            <span>{date.day()}</span>
            " "
            <b>{note}</b>
            {stars(earned, earned)}
        </button>
    }
}

pub(super) fn selected_day(calendar: Memo<Calendar>) -> impl IntoView {
    let link = Link::get();
    let open = memo(move || calendar.read().open);
    let finished = memo(move || calendar.read().games.clone());
    let extra = memo(move || calendar.read().extra.clone());
    let play = move || link.send(Action::OpenDay(calendar.read_untracked().selected));
    view! {
        <section id="day" class="card" aria-labelledby="day-title">
            <div class="titled">
                <div>
                    <h2 id="day-title">{move || calendar.read().title.clone()}</h2>
                    <p class="muted">{move || say(calendar.read().result)}</p>
                </div>
                {move || open.get().map(|label| view! { <Button kind="primary" label on_press=play /> })}
            </div>
            {move || games::lines(finished.get())}
        </section>
        {move || extra.get().map(choice_row)}
    }
}
