//! The sets of tables that a proof can move through, from the cheapest.

use fifteen_core::Size;

use crate::grid::Grid;
use crate::metric::Metric;
use crate::packed::Packed;
use crate::patterns::{Catalogue, Group, Library, MOST_TILES};

pub(super) struct Stage {
    views: Views,
    /// How far it looks for detours.
    pub(super) boards: usize,
    /// About how many times as fast as the first stage it proves a board.
    pub(super) strength: f64,
    /// The nodes that must be spent first. Until then the best answer may be far too long, and
    /// make an easy board look hard.
    pub(super) after: u64,
}

enum Views {
    /// A few splits into groups of so many tiles.
    Few(usize),
    /// Those that so many tables serve, of which a few are chosen for the board.
    Many(usize),
    Pushes,
}

impl Stage {
    pub(super) fn all(grid: &Grid, metric: Metric) -> &'static [Self] {
        const fn stage(views: Views, boards: usize, strength: f64, after: u64) -> Stage {
            Stage {
                views,
                boards,
                strength,
                after,
            }
        }
        const SMALL: usize = Size::FIFTEEN.area();
        match (grid.size.area(), metric) {
            (..=SMALL, Metric::Tile) => &const { [stage(Views::Few(MOST_TILES), 5_000, 1.0, 0)] },
            (..=SMALL, Metric::Push) => &const { [stage(Views::Pushes, 5_000, 1.0, 0)] },
            (..=Packed::MOST_CELLS, Metric::Tile) => {
                &const {
                    [
                        stage(Views::Few(4), 5_000, 1.0, 200_000),
                        stage(Views::Many(3), 50_000, 200.0, 3_000_000),
                        stage(Views::Many(10), 50_000, 550.0, 5_000_000),
                        stage(Views::Many(25), 50_000, 900.0, 5_000_000),
                    ]
                }
            }
            _ => &[],
        }
    }

    /// With as many views as the library has room for, where it has a choice.
    pub(super) fn catalogue(&self, grid: &Grid, library: &Library) -> Catalogue<Group> {
        match self.views {
            Views::Few(tiles) => Catalogue::few(grid, tiles),
            Views::Many(tables) => {
                Catalogue::many(grid, tables.min(library.capacity(grid, Metric::Tile)))
            }
            Views::Pushes => Catalogue::in_pushes(grid, library.capacity(grid, Metric::Push)),
        }
    }

    pub(super) fn chooses_views(&self) -> bool {
        matches!(self.views, Views::Many(_))
    }
}
