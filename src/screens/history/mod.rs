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

pub(super) use self::data::screen as data;
use crate::link::Link;
use crate::reactive::{Memo, memo, memo_with_last};
use crate::widgets::button::Button;
use crate::widgets::page::Page;
use crate::widgets::redraw::redraw_on;
use crate::widgets::tabs::tabs;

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
    let tab = memo(move || history.read().tab() as usize);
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
            {tabs(m::HISTORY, TABS.map(|(tab, label)| (label, Action::Page(PageAction::Tab(tab)))).into(), tab, panel)}
        </Page>
    };
    Some(page.into_any())
}

/// One tab's view, which stands still as another takes its place.
fn part<T>(history: Memo<HistoryView>, first: T, own: fn(HistoryView) -> Option<T>) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    memo_with_last(Box::new(move |last| {
        own(history.get()).unwrap_or_else(|| last.unwrap_or(&first).clone())
    }))
}

fn days(shown: Memo<DaysView>) -> AnyView {
    let (calendar, plot) = (
        memo(move || shown.read().calendar.clone()),
        memo(move || shown.read().plot.clone()),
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
