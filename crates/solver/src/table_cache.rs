//! Keeps tables between searches, half-built ones too, and lets threads share the building.

use std::sync::{Arc, Mutex, OnceLock, TryLockError};
use std::time::Duration;

use crate::locked;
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
    /// Whether anything but the cache holds it or its table, so that dropping it would free nothing.
    fn is_used(self: &Arc<Self>) -> bool {
        Arc::strong_count(self) > 1
            || self
                .table
                .get()
                .is_some_and(|table| Arc::strong_count(table) > 1)
    }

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
}

impl<B: Build> Default for TableCache<B> {
    fn default() -> Self {
        Self {
            slots: Mutex::default(),
        }
    }
}

impl<B: Build> TableCache<B> {
    pub(crate) fn held(&self) -> usize {
        locked(&self.slots)
            .iter()
            .map(|slot| B::bytes(&slot.key))
            .sum()
    }

    pub(crate) fn has(&self, key: &B::Key) -> bool {
        locked(&self.slots)
            .iter()
            .any(|slot| slot.key == *key && slot.table.get().is_some())
    }

    /// The bytes of the tables that searches are using, but for these.
    pub(crate) fn used_beside(&self, keys: &[B::Key]) -> usize {
        let slots = locked(&self.slots);
        let others = slots
            .iter()
            .filter(|slot| slot.is_used() && !keys.contains(&slot.key));
        others.map(|slot| B::bytes(&slot.key)).sum()
    }

    /// Makes places for these keys. Past so many bytes, the tables unused for longest are dropped.
    pub(crate) fn claim(&self, keys: &[B::Key], bytes: usize) -> Claim<B> {
        let mut slots = locked(&self.slots);
        let slot = |key: &B::Key| {
            let slot = match slots.iter().rposition(|slot| slot.key == *key) {
                Some(at) => slots.remove(at),
                None => Arc::new(Slot {
                    key: key.clone(),
                    table: OnceLock::new(),
                    builder: Mutex::new(None),
                }),
            };
            slots.push(slot.clone());
            slot
        };
        let claim = Claim(keys.iter().map(slot).collect());
        let mut held: usize = slots.iter().map(|slot| B::bytes(&slot.key)).sum();
        if claim.0.iter().any(|slot| slot.table.get().is_none()) {
            slots.retain(|slot| {
                let stays = held <= bytes || slot.is_used();
                held -= if stays { 0 } else { B::bytes(&slot.key) };
                stays
            });
        }
        claim
    }
}

/// Places in a cache, for tables that may not be built yet.
pub(crate) struct Claim<B: Build>(Vec<Arc<Slot<B>>>);

impl<B: Build> Claim<B> {
    /// The tables. `begin` starts one that is missing, given its place among the keys. Threads
    /// build up to `at_once` of them at the same time.
    pub(crate) fn build(
        self,
        at_once: usize,
        begin: impl Fn(usize) -> Result<B, Halt>,
        meter: &mut Meter,
    ) -> Result<Vec<Arc<B::Table>>, Halt> {
        let slots = self.0;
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
                std::thread::sleep(Duration::from_millis(1));
            }
            meter.poll()?;
        }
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
        let (cache, built) = (TableCache::default(), RefCell::new(String::new()));
        for key in "abcadacb".chars() {
            let begin = |_| {
                built.borrow_mut().push(key);
                Ok(Third)
            };
            cache
                .claim(&[key], 3)
                .build(1, begin, &mut Meter::new(&mut |_| false))
                .unwrap();
        }
        assert_eq!(built.into_inner(), "abcdb");
    }

    #[test]
    fn a_table_in_use_is_counted_and_kept() {
        let (cache, never) = (TableCache::default(), &mut |_| false);
        let mut table = |key| {
            cache
                .claim(&[key], 1)
                .build(1, |_| Ok(Third), &mut Meter::new(never))
                .unwrap()
        };
        let used = table('a');
        drop([table('b'), table('c')]);
        drop(table('d'));
        assert_eq!(
            ['a', 'b', 'c', 'd'].map(|key| cache.has(&key)),
            [true, false, false, true]
        );
        assert_eq!(
            [cache.used_beside(&['d']), cache.used_beside(&['a'])],
            [used.len(), 0]
        );
    }
}
