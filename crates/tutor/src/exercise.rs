//! Part of a solve, to practise.

use fifteen_core::{Board, Game, Moves, Puzzle, Tile};
use serde::{Deserialize, Serialize};

use crate::chart::until;
use crate::coach::shortest_to;
use crate::course::Course;
use crate::drill::Seat;
use crate::method::Method;
use crate::plan::lesson_slides;
use crate::scorecard::Scorecard;
use crate::stage::{Span, Stage};

/// A board on which to bring home the first tiles in a method's order.
///
/// ```
/// use fifteen_core::{Board, Puzzle};
/// use fifteen_tutor::{Exercise, Method};
///
/// let board: Board = "4 2 3/7 5 1/0 8 6".parse()?;
/// let puzzle = Puzzle::new(board.clone(), Board::ordered(board.size()))?;
/// let ways = Exercise::new(&puzzle, Method::Rows, 1).ways(|| false);
/// assert_eq!((ways.best.len(), ways.shortest), (9, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Exercise {
    start: Puzzle,
    method: Method,
    /// Of all the tiles.
    order: Vec<Seat>,
    tiles: usize,
}

/// Two ways through an [`Exercise`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ways {
    /// The start of the [`lesson`](crate::lesson) from its board.
    pub tutor: Moves,
    /// The shortest way found, which is no longer.
    pub best: Moves,
    /// Whether it is proved that no way is shorter than [`best`](Self::best).
    pub shortest: bool,
}

impl Exercise {
    /// To bring home so many tiles, those that are home already included. With more than there
    /// are, it is to reach the goal.
    pub fn new(start: &Puzzle, method: Method, tiles: usize) -> Self {
        let order = Course::new(start.goal(), method).seats().collect();
        Self {
            start: start.clone(),
            method,
            order,
            tiles,
        }
    }

    /// To finish the last stage of a span, and all before it.
    pub fn through(start: &Puzzle, method: Method, span: Span) -> Self {
        let course = Course::new(start.goal(), method);
        let (Span::One { stage: last } | Span::Two { last, .. } | Span::Several { last, .. }) =
            span;
        let tiles = match course.stages.iter().position(|stage| *stage == last) {
            Some(at) if at + 1 < course.stages.len() => {
                (0..=at).flat_map(|stage| course.seats_of(stage)).count()
            }
            _ => start.size().area(),
        };
        Self::new(start, method, tiles)
    }

    /// Its board and the goal.
    pub const fn start(&self) -> &Puzzle {
        &self.start
    }

    /// The method whose order it follows.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The number to give [`new`](Self::new) for this exercise.
    pub const fn tiles(&self) -> usize {
        self.tiles
    }

    /// Every tile, in the method's order.
    pub fn order(&self) -> impl Iterator<Item = Tile> {
        self.order.iter().map(|seat| seat.tile)
    }

    /// The goal finishes any exercise.
    pub fn is_done(&self, board: &Board) -> bool {
        let seats = self.order.get(..self.tiles);
        board == self.start.goal()
            || seats.is_some_and(|seats| seats.iter().all(|seat| seat.is_taken(board)))
    }

    /// `should_stop` is as for [`coach`](crate::coach).
    pub fn ways(&self, mut should_stop: impl FnMut() -> bool) -> Ways {
        let (course, board) = (
            Course::new(self.start.goal(), self.method),
            self.start.board(),
        );
        let tutor = match self.is_done(board) {
            true => Vec::new(),
            false => until(board, lesson_slides(&course, board), |it| self.is_done(it)),
        };
        let (best, shortest) =
            shortest_to(&course, board, self.tiles, tutor.clone(), &mut should_stop);
        Ways {
            tutor: tutor.into(),
            best: until(board, best, |it| self.is_done(it)).into(),
            shortest,
        }
    }
}

/// The stages that a game has finished, in order, each with the count at which it first was.
///
/// ```
/// use fifteen_core::{Board, Size, read_solve};
/// use fifteen_tutor::{Method, Stage, splits};
///
/// let solve = read_solve("ULU", None, &Board::ordered(Size::FIFTEEN))?;
/// assert_eq!(splits(solve.game(), Method::Rows)[..2], [(Stage::Row(1), 0), (Stage::Row(2), 1)]);
/// # Ok::<(), fifteen_core::ReadSolveError>(())
/// ```
pub fn splits(game: &Game, method: Method) -> Vec<(Stage, usize)> {
    let card = Scorecard::of(game, method);
    let ends = card.moves().take(card.finished()).scan(0, |count, moves| {
        *count += moves;
        Some(*count)
    });
    card.stages().iter().copied().zip(ends).collect()
}
