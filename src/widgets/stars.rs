//! Stars.

use leptos::prelude::*;

/// So many stars, then empty ones up to `of`. Whatever holds them says how many.
pub(crate) fn stars(count: usize, of: usize) -> AnyView {
    let star = |at| view! { <i class=if at < count { "star" } else { "star unearned" } /> };
    view! { <span class="stars">{(0..of).map(star).collect_view()}</span> }.into_any()
}
