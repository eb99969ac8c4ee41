//! Iterative-deepening A* for any size and any estimate.

use crate::estimate::Estimate;
use crate::grid::{Grid, NO_CELL};
use crate::position::{Path, Position};
use crate::simple::Simple;
use crate::standing::Standing;
use crate::watch::{Halt, Meter};

/// About the least by which its nodes multiply when its bound goes up by two.
const GROWTH: f64 = 6.0;

/// The least length that an estimate allows. Each slide takes the blank to the other colour of a
/// chessboard, so a board's solutions are all even or all odd, and bounds go up in twos.
fn first_bound(grid: &Grid, start: &Position, estimate: u32) -> u32 {
    estimate + (estimate + grid.distance(start.blank(), grid.blank_home)) % 2
}

/// A board on the path.
struct Visit<S> {
    state: S,
    blank: u8,
    /// The neighbours that are still to be tried, a byte each from the lowest, then [`NO_CELL`]s.
    untried: u32,
}

/// A search for a shortest solution that can be put down and taken up again.
pub(crate) struct IdaStar<'a, E: Estimate> {
    grid: &'a Grid,
    estimate: &'a E,
    position: Position,
    bound: u32,
    path: Vec<Visit<E::State>>,
    nodes: u64,
}

impl<'a, E: Estimate> IdaStar<'a, E> {
    const STEPS_AN_ADVANCE: usize = 256;

    pub(crate) fn new(grid: &'a Grid, start: &Position, estimate: &'a E) -> Self {
        let state = estimate.start(start);
        let mut search = Self {
            grid,
            estimate,
            position: start.clone(),
            bound: first_bound(grid, start, E::slides(state)),
            path: Vec::new(),
            nodes: 0,
        };
        search.enter(state, NO_CELL);
        search
    }

    #[inline]
    fn enter(&mut self, state: E::State, back: u8) {
        let blank = self.position.blank();
        let mut untried = u32::from_le_bytes([NO_CELL; 4]);
        for cell in self.grid.steps(blank).into_iter().rev() {
            if cell != NO_CELL && cell != back {
                untried = untried << 8 | u32::from(cell);
            }
        }
        self.path.push(Visit {
            state,
            blank,
            untried,
        });
    }

    /// Steps back from a board with nothing left to try. From the start, raises the bound.
    #[inline]
    fn leave(&mut self, state: E::State) {
        self.path.pop();
        if let Some(parent) = self.path.last() {
            self.position.slide(parent.blank);
        } else {
            self.bound += 2;
            self.enter(state, NO_CELL);
        }
    }

    /// Does a little of the search, and gives the solution if it meets one.
    fn advance(&mut self, meter: &mut Meter) -> Result<Option<Path>, Halt> {
        for _ in 0..Self::STEPS_AN_ADVANCE {
            let depth = self.path.len() - 1;
            let Visit {
                state,
                blank,
                untried,
            } = self.path[depth];
            if E::slides(state) == 0 {
                return Ok(Some(
                    self.path[1..].iter().map(|visit| visit.blank).collect(),
                ));
            }
            let cell = untried as u8;
            if cell == NO_CELL {
                self.leave(state);
                continue;
            }
            self.path[depth].untried = untried >> 8 | u32::from(NO_CELL) << 24;
            meter.count(1)?;
            self.position.slide(cell);
            let state = self.estimate.after(&self.position, blank, state);
            if depth as u32 + E::slides(state) < self.bound {
                self.enter(state, blank);
            } else {
                self.position.slide(blank);
            }
        }
        Ok(None)
    }
}

impl<E: Estimate> Simple for IdaStar<'_, E> {
    fn work(&mut self, nodes: u64, standing: &Standing, meter: &mut Meter) -> Result<(), Halt> {
        let before = meter.nodes();
        if self.nodes == 0 {
            self.bound = self.bound.max(standing.floor());
        }
        while !standing.is_proved() && meter.nodes() - before <= nodes {
            let found = self.advance(meter)?;
            found.into_iter().for_each(|path| standing.offer(path));
            standing.raise(self.bound);
        }
        self.nodes += meter.nodes() - before;
        meter.poll()
    }

    fn forecast(&self, standing: &Standing) -> f64 {
        let rounds = standing.to_beat().saturating_sub(self.bound) / 2;
        self.nodes as f64 * GROWTH.powf(rounds.into())
    }
}
