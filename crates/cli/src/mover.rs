//! The `--moves` flag.

use fifteen_core::{Direction, Mover};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Whose {
    /// U means that a tile goes up
    Tile,
    /// U means that the blank goes up, as in many courses
    Blank,
}

impl Whose {
    /// What it calls a slide.
    pub(crate) fn way(self, tile_goes: Direction) -> Direction {
        match self {
            Self::Tile => tile_goes,
            Self::Blank => tile_goes.opposite(),
        }
    }
}

impl From<Whose> for Mover {
    fn from(whose: Whose) -> Self {
        match whose {
            Whose::Tile => Self::Tile,
            Whose::Blank => Self::Blank,
        }
    }
}

/// The flag that chooses a mover.
pub(crate) const fn flag(mover: Mover) -> &'static str {
    match mover {
        Mover::Tile => "--moves tile",
        Mover::Blank => "--moves blank",
    }
}
