//! A page that is a table, any line of which can lead somewhere.

use fifteen_engine::pages::tables::{TableLine, TableView};
use fifteen_engine::{Action, PageAction, PageView, TableAction};
use fifteen_messages::{Message, m};
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::Memo;
use crate::widgets::button::Button;
use crate::widgets::chart::chart;
use crate::widgets::controls::page_controls;
use crate::widgets::label::Label;
use crate::widgets::page::Page;

pub(super) fn screen() -> Option<AnyView> {
    let link = Link::get();
    let table: Memo<TableView> = link.page(|page| match page {
        PageView::Table(table) => Some((**table).clone()),
        _ => None,
    })?;
    let turn = move |at: usize, label, by| {
        let off = Signal::derive(move || !table.read().has_more[at]);
        view! { <Button label off on_press=link.sender(Action::Page(PageAction::Table(TableAction::Turn(by)))) /> }
    };
    let about = move || {
        let TableView {
            summary,
            chart: plot,
            ..
        } = table.get();
        view! { <div class="card">{plot.map(chart)}<p id="summary" class="muted">{summary}</p></div> }.into_any()
    };
    let page = view! {
        <Page title=Label::live(move || Message::text(&table.read().title)) class="tabled">
            {about}
            {page_controls(table.get_untracked().controls)}
            <div class="buttons" data-repeats hidden=move || table.read().has_more == [false; 2]>
                {turn(0, m::PREVIOUS_LINES, -1)}
                {turn(1, m::NEXT_LINES, 1)}
            </div>
            {move || lines(table.get())}
        </Page>
    };
    Some(page.into_any())
}

fn lines(
    TableView {
        title,
        columns,
        lines,
        ..
    }: TableView,
) -> AnyView {
    let (link, count) = (Link::get(), columns.len().to_string());
    let line = |TableLine { mut cells, action }| {
        let figures = cells.split_off(1);
        let first = cells.remove(0);
        if figures.is_empty() {
            return view! { <tr><th class="group" colspan=count.clone()>{first}</th></tr> }
                .into_any();
        }
        // A press anywhere on the line is the button's, which is so named by all of it.
        let named = columns
            .iter()
            .skip(1)
            .zip(&figures)
            .filter(|(_, value)| !value.is_empty());
        let named = named.map(|(&label, value)| {
            m::FigureInColumn {
                label: label.into(),
                value: Message::text(value),
            }
            .into()
        });
        let name = say(Message::series(
            [Message::text(&first)].into_iter().chain(named),
        ));
        let first = match action.is_some() {
            true => view! { <button aria-label=name>{first}</button> }.into_any(),
            false => first.into_any(),
        };
        let press = move |_| action.iter().for_each(|action| link.send(action.clone()));
        let figures = figures
            .into_iter()
            .map(|figure| view! { <td>{figure}</td> });
        view! { <tr on:click=press><th scope="row">{first}</th>{figures.collect_view()}</tr> }
            .into_any()
    };
    let heading = |&column| view! { <th scope="col">{say(column)}</th> };
    let is_empty = lines.is_empty();
    view! {
        <div class="card" hidden=is_empty>
            <table aria-label=title>
                <thead><tr>{columns.iter().map(heading).collect_view()}</tr></thead>
                <tbody>{lines.into_iter().map(line).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
