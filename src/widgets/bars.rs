//! Counts set beside each other.

use fifteen_engine::play::Comparison;
use leptos::prelude::*;

use crate::link::Link;

/// The comparison of the game on show, if it has one.
pub(crate) fn comparison() -> AnyView {
    let comparison = Link::get().game(|game| game.comparison.clone());
    let draw = |Comparison { title, counts }| {
        let most = counts
            .iter()
            .map(|(_, count)| *count)
            .max()
            .unwrap_or(0)
            .max(1);
        let bar = |(name, count): (String, usize)| {
            view! { <p><span>{name}</span>" "<i><i style:width=format!("{}%", 100 * count / most) /></i><b translate="no">{count}</b></p> }
        };
        view! { <div class="bars">{title.map(|title| view! { <h3>{title}</h3> })}{counts.into_iter().map(bar).collect_view()}</div> }
    };
    (move || comparison.get().map(draw)).into_any()
}
