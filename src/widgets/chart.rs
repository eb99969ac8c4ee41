//! A line through some points, with a dashed one beside it. Whatever holds it puts it into words.

use std::fmt::Write;

use fifteen_engine::pages::Chart;
use leptos::prelude::*;

pub(crate) fn chart(
    Chart {
        points,
        top,
        scale,
        ends,
        legend,
    }: Chart,
) -> AnyView {
    let [first, last] = [points.first(), points.last()].map(|it| it.map_or(0, |point| point.0));
    let y = |height: u32| 10_000 - 10_000 * i64::from(height) / i64::from(top.max(1));
    let [mut line, mut dashes, mut dots] = <[String; 3]>::default();
    for (along, height, beside) in points {
        let x = (10_000 * (along - first))
            .checked_div(last - first)
            .unwrap_or(5_000);
        let pen = |path: &str| if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(line, "{}{x} {}", pen(&line), y(height));
        let _ = match beside.map(y) {
            Some(y) if first == last => write!(dashes, "M0 {y}H1e4"),
            Some(y) => write!(dashes, "{}{x} {y}", pen(&dashes)),
            None => Ok(()),
        };
        // A dot is a round-ended stroke of almost no length: a circle would stretch with the plot.
        let _ = write!(dots, "M{x} {}h1", y(height));
    }
    let texts = |texts: Vec<String>| {
        texts
            .into_iter()
            .map(|text| view! { <span>{text}</span> })
            .collect_view()
    };
    view! {
        <div class="chart" aria-hidden="true">
            <div class="scale">{texts(scale.into())}</div>
            <svg viewBox="0 0 10000 10000" preserveAspectRatio="none">
                <path class="rules" d="M0 0H1e4M0 5e3H1e4M0 1e4H1e4" />
                <path class="par" d=dashes />
                <path class="line" d=line />
                <path class="dots" d=dots />
            </svg>
            <div class="dates">{texts(ends)}<span class="par">{legend}</span></div>
        </div>
    }
    .into_any()
}
