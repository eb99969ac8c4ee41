//! The extra's column in the tables of Friends. It has no say in anyone's place.

use std::time::Duration;

use chrono::NaiveDate;
use fifteen_core::{Dated, clock_text};
use fifteen_messages::{Message, m};

use crate::model::Who;
use crate::results::{Context, Finish, PlaceView};
use crate::voice::names;

/// Those who have played only the extra come after the rest.
pub(super) fn add_day(rows: &mut Vec<PlaceView>, date: NaiveDate, context: Context<'_>) {
    for finish in context.results.day_table(Dated::Extra(date)) {
        let at = rows
            .iter()
            .position(|row| row.who == finish.who)
            .unwrap_or_else(|| {
                rows.push(PlaceView {
                    date: Some(date),
                    ..PlaceView::new(None, &finish.who, None, 0, Vec::new(), context)
                });
                rows.len() - 1
            });
        let (row, words) = (&mut rows[at], names::labelled(m::EXTRA, finish.result()));
        let time = finish.ms.map(|ms| match ms {
            ..60_000 => context.say(Message::decimal(ms as f64 / 1e3)),
            _ => clock_text(Duration::from_millis(ms)),
        });
        // The column has room only for a figure.
        if !finish.facts().is_empty() {
            row.detail = context.say(Message::series([Message::text(&row.detail), words.clone()]));
        }
        fill(
            row,
            time.unwrap_or(finish.count.to_string()),
            words,
            context,
        );
    }
}

fn of_the_week(context: Context<'_>) -> impl Iterator<Item = Finish<'_>> {
    context
        .week()
        .into_iter()
        .flat_map(move |date| context.results.day_table(Dated::Extra(date)))
}

/// Each of someone's in the week, in words.
pub(super) fn played_by(who: &Who, context: Context<'_>) -> Vec<String> {
    let words =
        |it: Finish<'_>| context.say(names::labelled(m::ExtraOn { date: it.date }, it.result()));
    of_the_week(context)
        .filter(|it| it.who == *who)
        .map(words)
        .collect()
}

/// How many of the week's each has solved. Again, those who have played no daily come last.
pub(super) fn add_week(rows: &mut Vec<PlaceView>, context: Context<'_>) {
    let solvers = Vec::from_iter(
        of_the_week(context)
            .filter(Finish::is_solved)
            .map(|it| it.who),
    );
    for who in &solvers {
        if matches!(who, Who::You | Who::Friend(_)) && rows.iter().all(|row| row.who != *who) {
            rows.push(PlaceView::new(None, who, None, 0, Vec::new(), context));
        }
    }
    for row in rows {
        let days = solvers.iter().filter(|who| **who == row.who).count();
        if days > 0 {
            fill(
                row,
                format!("{days}/7"),
                names::labelled(m::EXTRA, m::DaysOfSeven { days }),
                context,
            );
        }
    }
}

fn fill(row: &mut PlaceView, figure: String, words: Message, context: Context<'_>) {
    row.words = context.say(Message::text(&row.words).then(words));
    row.extra = Some(figure);
}
