//! Days, as the calendar and the week draw them.

use fifteen_engine::results::{DayCell, Mark};
use fifteen_messages::m;
use leptos::prelude::*;

use super::stars::stars;
use crate::link::say;

/// A day's class, and what is written in it.
pub(crate) fn look(day: &DayCell) -> (&'static str, Option<String>) {
    let figure = day.moves.map(|moves| moves.to_string());
    match day.mark {
        Mark::Future => ("future", None),
        Mark::Unplayed => ("unplayed", None),
        Mark::Begun => ("begun", Some("…".to_owned())),
        Mark::Solved => ("counts", figure),
        Mark::SolvedLater => ("later", figure),
        Mark::SolutionShown => ("shown", Some("–".to_owned())),
    }
}

/// Whatever holds it puts it into words.
pub(crate) fn week(days: &[DayCell]) -> AnyView {
    let day = |day: &DayCell| {
        let (class, note) = look(day);
        view! { <span><b class=class translate="no">{note}{stars(day.stars, day.stars)}</b>{say(m::WeekdayShort { date: day.date })}</span> }
    };
    view! { <span class="week">{days.iter().map(day).collect_view()}</span> }.into_any()
}
