//! Something to say, in no language yet.

use chrono::NaiveDate;
use fifteen_core::{Cell, Tile};
use serde::{Deserialize, Serialize};

/// A message with no arguments, which can stand in a constant table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Phrase(pub(crate) u16);

/// A whole sentence or label with its arguments, or one such argument. It prints as its English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Worded(u16, Vec<Message>),
    Text(String),
    Number(usize),
    Hundredths(u64),
    Flag(bool),
    Date(NaiveDate),
    Cell(Cell),
    Joined(Join, Vec<Message>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Join {
    And,
    Or,
    Nor,
    Series,
    Sentences,
}

impl Message {
    #[inline(never)]
    pub(crate) fn with<const N: usize>(place: u16, arguments: [Self; N]) -> Self {
        Self(Kind::Worded(place, arguments.into()))
    }

    /// Text that is already worded, or that is the same in every language.
    pub fn text(text: impl Into<String>) -> Self {
        Self(Kind::Text(text.into()))
    }

    /// A number to two decimal places.
    pub fn decimal(number: f64) -> Self {
        Self(Kind::Hundredths((number * 100.0).round() as u64))
    }

    /// `1, 2 and 3`.
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Join::And, items)
    }

    /// `1, 2 or 3`.
    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Join::Or, items)
    }

    /// The same after a negative, where some languages have another word.
    pub fn none(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Join::Nor, items)
    }

    /// `88 moves, par 42, with the tutor`. All but the first take their `inline` form.
    pub fn series(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Join::Series, items)
    }

    /// One after another. A label among them is given a full stop.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Join::Sentences, items)
    }

    /// A label as a sentence.
    pub fn sentence(label: impl Into<Self>) -> Self {
        Self::sentences([label.into()])
    }

    /// This as a sentence, and another after it.
    #[must_use]
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::sentences([self, next.into()])
    }

    /// The cells that it names, in order.
    pub fn cells(&self) -> Vec<Cell> {
        match &self.0 {
            Kind::Cell(cell) => vec![*cell],
            Kind::Worded(_, parts) | Kind::Joined(_, parts) => {
                parts.iter().flat_map(Self::cells).collect()
            }
            _ => Vec::new(),
        }
    }

    fn joined(join: Join, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into).collect();
        Self(Kind::Joined(join, items))
    }
}

impl From<Phrase> for Message {
    #[inline(never)]
    fn from(Phrase(place): Phrase) -> Self {
        Self::with(place, [])
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<Tile> for Message {
    fn from(tile: Tile) -> Self {
        usize::from(tile.number()).into()
    }
}

macro_rules! arguments {
    ($($type:ty => $kind:ident),+) => {$(
        impl From<$type> for Message {
            fn from(value: $type) -> Self {
                Self(Kind::$kind(value))
            }
        }
    )+};
}

arguments!(String => Text, usize => Number, bool => Flag, NaiveDate => Date, Cell => Cell);
