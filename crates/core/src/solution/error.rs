//! Why text does not solve a board.

use std::fmt;

use super::Mover;
use crate::{Direction, MovesError, Size, Tile};

/// Why text does not solve a board, and at which move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct SolutionError {
    /// The move's place among the single slides, from 1. With no moves at all, 0.
    pub number: usize,
    /// How many moves are written, if all can be read.
    pub length: Option<usize>,
    /// What is wrong with that move.
    pub fault: Fault,
    /// The other mover, if the text is a solution when it names that one's ways.
    pub solves_as: Option<Mover>,
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It cannot be read.
    Text(MovesError),
    /// The blank is at the edge, so that this mover cannot go this way.
    Edge(Mover, Direction),
    /// A board of this size has no tile of this number.
    NoSuchTile(u16, Size),
    /// This tile is not beside the blank.
    OutOfReach(Tile),
    /// This tile is beside the blank, but cannot slide this way.
    WrongWay(Tile, Direction),
    /// It is the last, and does not leave the goal.
    Unfinished,
    /// With no board given, it cannot be undone from the goal of this size.
    NoStart(Size),
}

impl SolutionError {
    pub(crate) const fn new(number: usize, length: Option<usize>, fault: Fault) -> Self {
        Self {
            number,
            length,
            fault,
            solves_as: None,
        }
    }
}

impl fmt::Display for SolutionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        let mut cannot = |why: fmt::Arguments| write!(f, "move {number} cannot be made: {why}");
        match &self.fault {
            Fault::Edge(Mover::Tile, way) => cannot(format_args!("no tile can slide {way}")),
            Fault::Edge(Mover::Blank, way) => cannot(format_args!("the blank cannot go {way}")),
            Fault::NoSuchTile(tile, size) => {
                cannot(format_args!("a {size} board has no tile {tile}"))
            }
            Fault::OutOfReach(tile) => cannot(format_args!("tile {tile} is not beside the blank")),
            Fault::WrongWay(tile, way) => cannot(format_args!("tile {tile} cannot slide {way}")),
            Fault::Text(cause) => write!(f, "move {number} cannot be read: {cause}"),
            Fault::Unfinished if number == 0 => {
                f.write_str("there are no moves, and the board is not solved")
            }
            Fault::Unfinished => write!(
                f,
                "the moves do not end on the goal: they stop after move {number}"
            ),
            Fault::NoStart(size) => write!(
                f,
                "these moves cannot end on the {size} goal, from which move {number} cannot be undone: give their board"
            ),
        }
    }
}
