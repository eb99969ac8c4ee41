//! Moves day by day, against par.

use std::fmt::Write;

use fifteen_engine::pages::history::{Plot, Point};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::say;

pub(super) fn card(plot: Memo<Plot>) -> impl IntoView {
    let as_text = RwSignal::new(false);
    let line = |point: Point| view! { <li>{point.words}</li> };
    view! {
        <section class="card" aria-labelledby="by-day">
            <div class="titled"><h2 id="by-day">{say(m::MOVES_BY_DAY)}</h2>{move || plot.get().progress.map(|text| view! { <p id="progress" class="muted">{text}</p> })}</div>
            {move || plot.with(picture)}
            <p id="plot-summary" class="muted">{move || plot.read().summary.clone()}</p>
            <button
                class="button quiet"
                hidden=move || plot.read().points.is_empty()
                aria-expanded=move || as_text.get().to_string()
                on:click=move |_| as_text.update(|shown| *shown = !*shown)
            >{say(m::PLOT_AS_TEXT)}</button>
            <ol class="points" hidden=move || !as_text.get()>{move || plot.get().points.into_iter().rev().map(line).collect_view()}</ol>
        </section>
    }
}

fn picture(plot: &Plot) -> Option<impl IntoView + use<>> {
    let (first, last, top) = (plot.points.first()?, plot.points.last()?, plot.top);
    let span = (last.to - first.to).num_days();
    let [mut line, mut pars, mut dots] = <[String; 3]>::default();
    for point in &plot.points {
        let x = (10_000 * (point.to - first.to).num_days())
            .checked_div(span)
            .unwrap_or(5_000);
        let [y, par] = [point.moves, point.par]
            .map(|moves| 10_000 - 10_000 * i64::from(moves) / i64::from(top.max(1)));
        let pen = if line.is_empty() { 'M' } else { 'L' };
        let _ = write!(line, "{pen}{x} {y}");
        let _ = match span {
            0 => write!(pars, "M0 {par}H1e4"),
            _ => write!(pars, "{pen}{x} {par}"),
        };
        // A dot is a round-ended stroke of almost no length: a circle would stretch with the plot.
        let _ = write!(dots, "M{x} {y}h1");
    }
    let dates = if span == 0 {
        vec![last.to]
    } else {
        vec![first.from, last.to]
    };
    let date = |date: chrono::NaiveDate| view! { <span>{say(m::DateShort { date })}</span> };
    Some(view! {
        <div class="by-day" aria-hidden="true">
            <div class="scale"><span>{top}</span><span>{top / 2}</span><span>0</span></div>
            <svg viewBox="0 0 10000 10000" preserveAspectRatio="none">
                <path class="rules" d="M0 0H1e4M0 5e3H1e4M0 1e4H1e4" />
                <path class="par" d=pars />
                <path class="line" d=line />
                <path class="dots" d=dots />
            </svg>
            <div class="dates">{dates.into_iter().map(date).collect_view()}<span class="par">{say(m::PAR_LABEL)}</span></div>
        </div>
    })
}
