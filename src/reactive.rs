//! Memos and effects whose closures are boxed, so that the download has Leptos's code for them once
//! for each type, and not for each use.

use leptos::prelude::*;

pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(
    work: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    memo_with_last(Box::new(move |_| work()))
}

/// Works a value out, given the last.
type Work<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

#[inline(never)]
pub(crate) fn memo_with_last<T: PartialEq + Send + Sync + 'static>(work: Work<T>) -> Memo<T> {
    Memo::new(work)
}

pub(crate) fn effect(work: impl FnMut() + 'static) {
    Effect::new(Box::new(work) as Box<dyn FnMut()>);
}
