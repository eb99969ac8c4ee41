//! Memos and effects whose closures and values are boxed, so that the download has Leptos's code
//! for them once, and not for each use.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;

use leptos::prelude::*;

type Value = Box<dyn Any + Send + Sync>;

/// Given the last value, works out the next unless that is the same.
type Change = dyn Fn(Option<&Value>) -> Option<Value> + Send + Sync;

/// A value that is worked out from signals, and wakes its readers only when it changes.
pub(crate) struct Memo<T> {
    boxed: leptos::prelude::Memo<Value>,
    holds: PhantomData<fn() -> T>,
}

/// A memo's value, on loan.
pub(crate) struct Reading<T> {
    guard: Guard,
    holds: PhantomData<fn() -> T>,
}

type Guard = <leptos::prelude::Memo<Value> as Read>::Value;

pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(
    work: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    memo_with_last(Box::new(move |_| work()))
}

/// Works a value out, given the last.
type Work<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

#[inline(never)]
pub(crate) fn memo_with_last<T: PartialEq + Send + Sync + 'static>(work: Work<T>) -> Memo<T> {
    let change = move |last: Option<&Value>| {
        let last = last.map(unboxed);
        let next = work(last);
        (last != Some(&next)).then(|| Box::new(next) as Value)
    };
    Memo {
        boxed: boxed_memo(Box::new(change)),
        holds: PhantomData,
    }
}

#[inline(never)]
fn boxed_memo(change: Box<Change>) -> leptos::prelude::Memo<Value> {
    leptos::prelude::Memo::new_owning(move |last| match change(last.as_ref()) {
        Some(next) => (next, true),
        None => (last.expect("the first value is a change"), false),
    })
}

fn unboxed<T: 'static>(value: &Value) -> &T {
    value.downcast_ref().expect("a memo holds its own type")
}

impl<T: 'static> Memo<T> {
    pub(crate) fn read(self) -> Reading<T> {
        self.boxed.track();
        self.read_untracked()
    }

    pub(crate) fn read_untracked(self) -> Reading<T> {
        Reading {
            guard: self.boxed.read_untracked(),
            holds: PhantomData,
        }
    }

    pub(crate) fn is_disposed(self) -> bool {
        self.boxed.try_read_untracked().is_none()
    }

    pub(crate) fn with<U>(self, part: impl FnOnce(&T) -> U) -> U {
        part(&self.read())
    }

    pub(crate) fn with_untracked<U>(self, part: impl FnOnce(&T) -> U) -> U {
        part(&self.read_untracked())
    }
}

impl<T: Clone + 'static> Memo<T> {
    pub(crate) fn get(self) -> T {
        self.read().clone()
    }

    pub(crate) fn get_untracked(self) -> T {
        self.read_untracked().clone()
    }

    /// As a text, an attribute or a class that follows it.
    pub(crate) fn live(self) -> impl Fn() -> T + Copy {
        move || self.get()
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}

impl<T: 'static> Deref for Reading<T> {
    type Target = T;

    fn deref(&self) -> &T {
        unboxed(&self.guard)
    }
}

impl<T: Clone + Send + Sync + 'static> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(memo.live())
    }
}

pub(crate) fn effect(work: impl FnMut() + 'static) {
    Effect::new(Box::new(work) as Box<dyn FnMut()>);
}
