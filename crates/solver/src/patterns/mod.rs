//! Pattern databases.
//!
//! The tiles are split into groups. A group's table holds the fewest slides *of its own tiles* that
//! bring them home, from wherever they are. Every slide moves a tile of one group only, so the sum
//! over the groups is never too high. In pushes, a table holds the fewest pushes that bring its
//! tiles and the blank home, whatever becomes of the rest, and no solution can take fewer.

mod block;
mod catalogue;
mod covers;
mod groups;
mod layout;
mod library;
mod lookup;
mod order_set;
mod orders;
mod pattern;
mod plain;
mod symmetry;
mod zero_aware;
mod zero_aware_table;

pub(crate) use catalogue::Catalogue;
pub(crate) use library::Library;

pub(crate) use orders::MOST_TILES;
pub(crate) use pattern::{EDGES, Group, edge};
pub(crate) use plain::{Plain, PlainBuilder};
pub(crate) use zero_aware::ZeroAware;
pub(crate) use zero_aware_table::{Reader, Reading};
