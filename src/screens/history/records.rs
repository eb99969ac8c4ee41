//! The tab of records and habits.

use fifteen_engine::pages::history::{Figure, Habits, Pending, RecordTable, RecordsView};
use fifteen_engine::{Action, Row, Screen};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::say;
use crate::reactive::Memo;
use crate::widgets::controls::row;

pub(super) fn tab(shown: Memo<RecordsView>) -> AnyView {
    let bests = row(Row {
        label: say(m::BESTS_IN_SPEED),
        detail: String::new(),
        action: Action::Open(Screen::Bests),
    });
    view! {
        <div class="columns">
            <div id="records">{move || tables(shown.get().records)}</div>
            <div>{bests}{move || shown.get().habits.map(habits)}</div>
        </div>
    }
    .into_any()
}

fn tables(records: Pending<Vec<RecordTable>>) -> AnyView {
    let note = |words: String| {
        view! { <section class="card"><h2>{say(m::RECORDS)}</h2><p class="muted">{words}</p></section> }
            .into_any()
    };
    match records {
        Pending::Waiting => note(say(m::RECORDS_PENDING)),
        Pending::Failed(cause) => note(cause),
        Pending::Ready(tables) if tables.is_empty() => note(say(m::NO_RECORDS)),
        Pending::Ready(tables) => view! {
            {tables.into_iter().map(table).collect_view()}
            <p class="muted">{say(m::RECORDS_EXPLAINED)}</p>
        }
        .into_any(),
    }
}

fn habits(Habits { sentence, tables }: Habits) -> AnyView {
    view! {
        <section id="habits" class="card"><h2>{say(m::HABITS)}</h2><p>{sentence}</p></section>
        {tables.into_iter().map(table).collect_view()}
    }
    .into_any()
}

fn table(RecordTable { title, figures }: RecordTable) -> AnyView {
    let row =
        |Figure { label, value }| view! { <tr><th scope="row">{label}</th><td>{value}</td></tr> };
    let name = title.clone();
    view! {
        <section class="card">
            <h2>{title}</h2>
            <table aria-label=name><tbody>{figures.into_iter().map(row).collect_view()}</tbody></table>
        </section>
    }
    .into_any()
}
