//! Keeps tables between searches, half-built ones too, and lets threads share the building.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, TryLockError};

use crate::watch::{Halt, Meter};

/// A table under construction.
pub(crate) trait Build {
    /// Names a table.
    type Key: Clone + PartialEq;
    type Table;

    /// Roughly how large the table will be.
    fn bytes(key: &Self::Key) -> usize;

    /// Works for about a millisecond, and gives the table if that finished it.
    fn step(&mut self) -> Option<Self::Table>;
}

struct Slot<B: Build> {
    key: B::Key,
    table: OnceLock<Arc<B::Table>>,
    builder: Mutex<Option<B>>,
}

impl<B: Build> Slot<B> {
    /// Takes the building one step on. False if it is done, or another thread is at it.
    fn work(&self, begin: impl FnOnce() -> Result<B, Halt>) -> Result<bool, Halt> {
        let mut place = match self.builder.try_lock() {
            Ok(place) => place,
            // The builder is taken out for each step, so a panic leaves no half-made step behind.
            Err(TryLockError::Poisoned(place)) => place.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(false),
        };
        if self.table.get().is_some() {
            return Ok(false);
        }
        let mut builder = place.take().map_or_else(begin, Ok)?;
        match builder.step() {
            Some(table) => _ = self.table.set(Arc::new(table)),
            None => *place = Some(builder),
        }
        Ok(true)
    }
}

/// The tables of one kind, with the least recently used first.
pub(crate) struct TableCache<B: Build> {
    slots: Mutex<Vec<Arc<Slot<B>>>>,
    /// Past this, the tables unused for longest are dropped.
    bytes: usize,
}

impl<B: Build> TableCache<B> {
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            slots: Mutex::default(),
            bytes,
        }
    }

    pub(crate) fn has(&self, key: &B::Key) -> bool {
        let slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        slots
            .iter()
            .any(|slot| slot.key == *key && slot.table.get().is_some())
    }

    /// The tables for these keys. `begin` starts one that is missing, given its place in `keys`.
    /// Threads build up to `at_once` of them at the same time.
    pub(crate) fn all(
        &self,
        keys: &[B::Key],
        at_once: usize,
        begin: impl Fn(usize) -> Result<B, Halt>,
        meter: &mut Meter,
    ) -> Result<Vec<Arc<B::Table>>, Halt> {
        let slots: Vec<_> = keys.iter().map(|key| self.slot(key)).collect();
        loop {
            if let Some(tables) = slots.iter().map(|slot| slot.table.get().cloned()).collect() {
                return Ok(tables);
            }
            let missing = (0..slots.len()).filter(|&at| slots[at].table.get().is_none());
            let mut tries = missing.take(at_once).map(|at| slots[at].work(|| begin(at)));
            // Blocking on another thread's table would leave this thread's watcher unheard.
            if tries
                .find(|worked| *worked != Ok(false))
                .transpose()?
                .is_none()
            {
                std::thread::yield_now();
            }
            meter.poll()?;
        }
    }

    fn slot(&self, key: &B::Key) -> Arc<Slot<B>> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = match slots.iter().rposition(|slot| slot.key == *key) {
            Some(at) => slots.remove(at),
            None => {
                let mut bytes = B::bytes(key);
                let overflows = |slot: &Arc<Slot<B>>| {
                    bytes += B::bytes(&slot.key);
                    bytes > self.bytes
                };
                if let Some(last) = slots.iter().rposition(overflows) {
                    slots.drain(..=last);
                }
                Arc::new(Slot {
                    key: key.clone(),
                    table: OnceLock::new(),
                    builder: Mutex::new(None),
                })
            }
        };
        slots.push(slot.clone());
        slot
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// A table that takes a third of the cache.
    struct Third;

    impl Build for Third {
        type Key = char;
        type Table = ();

        fn bytes(_: &char) -> usize {
            1
        }

        fn step(&mut self) -> Option<()> {
            Some(())
        }
    }

    #[test]
    fn a_full_cache_drops_the_table_unused_for_longest() {
        let (cache, built) = (TableCache::new(3), RefCell::new(String::new()));
        for key in "abcadacb".chars() {
            let begin = |_| {
                built.borrow_mut().push(key);
                Ok(Third)
            };
            cache
                .all(&[key], 1, begin, &mut Meter::new(&mut |_| false))
                .unwrap();
        }
        assert_eq!(built.into_inner(), "abcdb");
    }
}
