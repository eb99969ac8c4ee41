//! Compare searches: a bar for each, which fills in as it runs.

use fifteen_engine::PageView;
use fifteen_messages::m;
use leptos::prelude::*;

use crate::link::{Link, say};
use crate::reactive::memo;
use crate::widgets::page::Page;

pub(crate) fn screen() -> Option<AnyView> {
    let comparison = Link::get().page(|page| match page {
        PageView::Comparison(comparison) => Some((**comparison).clone()),
        _ => None,
    })?;
    let line = move |search: usize| {
        let bar = memo(move || comparison.read().bars[search].clone());
        view! {
            <li class:at-limit=move || bar.read().at_limit>
                <b>{bar.get_untracked().name}</b>
                <div class="bar" aria-hidden="true"><i style:width=move || format!("{}%", bar.read().percent) /></div>
                <span class="muted">{move || bar.get().text}</span>
            </li>
        }
    };
    let page = view! {
        <Page title=m::COMPARE_SEARCHES>
            <p id="comparison">{move || comparison.read().summary.clone()}</p>
            <ol class="card searches" tabindex="0" aria-label=say(m::THE_SEARCHES)>{(0..comparison.read_untracked().bars.len()).map(line).collect_view()}</ol>
            <p class="muted">{say(m::COMPARISON_EXPLAINED)}</p>
        </Page>
    };
    Some(page.into_any())
}
