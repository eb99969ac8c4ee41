//! Moves day by day, against par.

use fifteen_engine::pages::Chart;

use fifteen_engine::pages::history::{Plot, Point};
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::say;
use crate::reactive::Memo;
use crate::widgets::chart::chart;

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

fn picture(plot: &Plot) -> Option<AnyView> {
    let (first, last, top) = (plot.points.first()?, plot.points.last()?, plot.top);
    let point = |it: &Point| ((it.to - first.to).num_days(), it.moves, Some(it.par));
    let dates = [first.from, last.to]
        .into_iter()
        .skip(usize::from(first.to == last.to));
    Some(chart(Chart {
        points: plot.points.iter().map(point).collect(),
        top,
        scale: [top, top / 2, 0].map(|moves| moves.to_string()),
        ends: dates.map(|date| say(m::DateShort { date })).collect(),
        legend: say(m::PAR_LABEL),
    }))
}
