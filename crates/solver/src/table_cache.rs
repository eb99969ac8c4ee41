//! Keeps tables between searches, half-built ones too, and lets threads share the building.

use std::sync::{Arc, Mutex, OnceLock, TryLockError};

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

/// What a cache may use while it adds a table.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// Past this, the tables unused for longest are dropped.
    pub(crate) bytes: usize,
    /// How many tables threads may build at the same time.
    pub(crate) at_once: usize,
}

impl Room {
    /// For tables whose building takes no memory to speak of.
    pub(crate) const fn of(bytes: usize) -> Self {
        Self {
            bytes,
            at_once: usize::MAX,
        }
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

    /// The tables for these keys. `begin` starts one that is missing, given its place in `keys`.
    pub(crate) fn all(
        &self,
        keys: &[B::Key],
        room: Room,
        begin: impl Fn(usize) -> Result<B, Halt>,
        meter: &mut Meter,
    ) -> Result<Vec<Arc<B::Table>>, Halt> {
        let slots: Vec<_> = keys.iter().map(|key| self.slot(key, room)).collect();
        loop {
            if let Some(tables) = slots.iter().map(|slot| slot.table.get().cloned()).collect() {
                return Ok(tables);
            }
            let missing = (0..slots.len()).filter(|&at| slots[at].table.get().is_none());
            let mut tries = missing
                .take(room.at_once)
                .map(|at| slots[at].work(|| begin(at)));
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

    fn slot(&self, key: &B::Key, room: Room) -> Arc<Slot<B>> {
        let mut slots = locked(&self.slots);
        let slot = match slots.iter().rposition(|slot| slot.key == *key) {
            Some(at) => slots.remove(at),
            None => {
                let mut bytes = B::bytes(key);
                let overflows = |slot: &Arc<Slot<B>>| {
                    bytes += B::bytes(&slot.key);
                    bytes > room.bytes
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
        let (cache, built) = (TableCache::default(), RefCell::new(String::new()));
        for key in "abcadacb".chars() {
            let begin = |_| {
                built.borrow_mut().push(key);
                Ok(Third)
            };
            cache
                .all(&[key], Room::of(3), begin, &mut Meter::new(&mut |_| false))
                .unwrap();
        }
        assert_eq!(built.into_inner(), "abcdb");
    }
}
