//! Drawing from nothing.

use leptos::either::Either;
use leptos::prelude::*;

use crate::reactive::Memo;

/// Draws new elements whenever the key changes. Leptos would otherwise patch the old ones, and
/// they would keep their focus, their scroll and their transitions.
pub(crate) fn redraw_on<K>(
    key: Memo<K>,
    draw: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    K: Clone + Send + Sync + 'static,
{
    by_turns(Box::new(move || {
        let key = key.get();
        untrack(|| draw(key))
    }))
}

/// Leptos never patches one side of an `Either` into the other.
fn by_turns(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut is_left = false;
    let turn = move || {
        is_left = !is_left;
        if is_left {
            Either::Left(draw())
        } else {
            Either::Right(draw())
        }
    };
    turn.into_any()
}
