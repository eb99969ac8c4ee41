//! Holds a search to its memory limit. What counts is what is reserved, used or not.

use crate::watch::Halt;

pub(super) const USUAL_LIMIT: usize = 256 << 20;

/// What ends a search before it has a solution.
#[derive(Debug)]
pub(super) enum Limit {
    Stopped,
    /// With the bytes that it was allowed.
    Memory(usize),
}

impl From<Halt> for Limit {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped => Self::Stopped,
            // It had nothing yet but its tables.
            Halt::NoRoom => Self::Memory(0),
        }
    }
}

pub(super) struct Budget {
    limit: usize,
    held: usize,
}

impl Budget {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, held: 0 }
    }

    pub(super) fn take(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.limit - self.held {
            return Err(Limit::Memory(self.limit));
        }
        self.held += bytes;
        Ok(())
    }

    /// Lets `reserve` move a store of `old` bytes into one of `new`, for which it needs both.
    /// If the system refuses, what is held has turned out to be the limit.
    pub(super) fn grow<E>(
        &mut self,
        old: usize,
        new: usize,
        reserve: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), Limit> {
        self.take(new)?;
        reserve().map_err(|_| Limit::Memory(self.held - new))?;
        self.held -= old;
        Ok(())
    }

    pub(super) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Limit> {
        if list.len() == list.capacity() {
            let (old, more) = (size_of_val(&list[..]), list.len().max(16));
            self.grow(old, old + more * size_of::<T>(), || {
                list.try_reserve_exact(more)
            })?;
        }
        list.push(item);
        Ok(())
    }
}

/// Rows of one width, numbered from 0. It grows a block at a time, where a `Vec` would double.
pub(super) struct Rows<T> {
    width: usize,
    len: u32,
    blocks: Vec<Vec<T>>,
}

impl<T: Copy> Rows<T> {
    const A_BLOCK: u32 = 1024;

    pub(super) fn new(width: usize) -> Self {
        Self {
            width,
            len: 0,
            blocks: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> u32 {
        self.len
    }

    /// Adds a row, and gives its number.
    pub(super) fn push(&mut self, row: &[T], budget: &mut Budget) -> Result<u32, Limit> {
        let number = self.len;
        if number.is_multiple_of(Self::A_BLOCK) {
            // However high the limit, a row's number must fit.
            (number.checked_add(Self::A_BLOCK)).ok_or(Limit::Memory(budget.held))?;
            let (mut block, items) = (Vec::new(), Self::A_BLOCK as usize * self.width);
            budget.grow(0, items * size_of::<T>(), || block.try_reserve_exact(items))?;
            budget.push(&mut self.blocks, block)?;
        }
        self.blocks[(number / Self::A_BLOCK) as usize].extend_from_slice(row);
        self.len += 1;
        Ok(number)
    }

    pub(super) fn get(&self, number: u32) -> &[T] {
        let start = (number % Self::A_BLOCK) as usize * self.width;
        &self.blocks[(number / Self::A_BLOCK) as usize][start..][..self.width]
    }

    pub(super) fn get_mut(&mut self, number: u32) -> &mut [T] {
        let start = (number % Self::A_BLOCK) as usize * self.width;
        &mut self.blocks[(number / Self::A_BLOCK) as usize][start..][..self.width]
    }
}
