//! History: its tabs of days, games and records, and Your data.

mod calendar;
mod data;
mod games;
mod plot;
mod records;

use fifteen_engine::pages::history::{DaysView, Figure, HistoryView};
use fifteen_engine::{Action, PageAction, PageView, Screen, Tab};
use fifteen_messages::{Phrase, m};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

pub(super) use self::data::screen as data;
use crate::dom;
use crate::link::{Link, say};
use crate::widgets::button::Button;
use crate::widgets::page::Page;
use crate::widgets::redraw::redraw_on;

/// In the order of their type.
const TABS: [(Tab, Phrase); 3] = [
    (Tab::Days, m::TAB_DAYS),
    (Tab::Games, m::TAB_GAMES),
    (Tab::Records, m::RECORDS),
];

pub(super) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let history = link.page(|page| match page {
        PageView::History(history) => Some((**history).clone()),
        _ => None,
    })?;
    let tab = Memo::new(move |_| history.read().tab());
    let panel = redraw_on(tab, move |_| match history.get_untracked() {
        HistoryView::Days(first) => days(part(history, *first, |it| match it {
            HistoryView::Days(days) => Some(*days),
            _ => None,
        })),
        HistoryView::Games(first) => games::tab(part(history, first, |it| match it {
            HistoryView::Games(games) => Some(games),
            _ => None,
        })),
        HistoryView::Records(first) => records::tab(part(history, first, |it| match it {
            HistoryView::Records(records) => Some(records),
            _ => None,
        })),
    });
    let end =
        view! { <Button kind="quiet" label=m::YOUR_DATA on_press=link.opener(Screen::YourData) /> }
            .into_any();
    let page = view! {
        <Page title=m::HISTORY class="wide history" end>
            {tabs(tab, link)}
            <div role="tabpanel" aria-labelledby=move || format!("tab-{}", tab.get() as usize)>{panel}</div>
        </Page>
    };
    Some(page.into_any())
}

/// One tab's view, which stands still as another takes its place.
fn part<T>(history: Memo<HistoryView>, first: T, own: fn(HistoryView) -> Option<T>) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last| own(history.get()).unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

fn tabs(open: Memo<Tab>, link: Link) -> AnyView {
    let choose = move |at: usize| link.send(Action::Page(PageAction::Tab(TABS[at].0)));
    let draw = move |(at, (tab, label)): (usize, (Tab, Phrase))| {
        let steer = move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowRight" => (at + 1) % TABS.len(),
                "ArrowLeft" => (at + TABS.len() - 1) % TABS.len(),
                _ => return,
            };
            event.prevent_default();
            choose(next);
            // It is named as it takes focus, by when it must be the one selected.
            link.when_idle(move || dom::focus_any(&[&format!("#tab-{next}")]));
        };
        view! {
            <button role="tab" id=format!("tab-{at}") aria-selected=move || (open.get() == tab).to_string() on:click=move |_| choose(at) on:keydown=steer>
                {say(label)}
            </button>
        }
    };
    view! { <div role="tablist" aria-label=say(m::HISTORY)>{TABS.into_iter().enumerate().map(draw).collect_view()}</div> }.into_any()
}

fn days(shown: Memo<DaysView>) -> AnyView {
    let (calendar, plot) = (
        Memo::new(move |_| shown.read().calendar.clone()),
        Memo::new(move |_| shown.read().plot.clone()),
    );
    let total = |Figure { label, value }| view! { <p><b translate="no">{value}</b>" "<span class="muted">{label}</span></p> };
    view! {
        <div class="columns calendar">
            <div>
                <div class="card totals">{move || shown.get().totals.into_iter().map(total).collect_view()}</div>
                {calendar::month(calendar)}
            </div>
            <div>{calendar::selected_day(calendar)}{plot::card(plot)}</div>
        </div>
    }
    .into_any()
}
