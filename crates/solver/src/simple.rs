//! Provers that need no tables. They settle a board that is near its goal, at any size.

use crate::estimate::fewest_pushes;
use crate::metric::{Metric, slides};
use crate::position::{Path, Position};
use crate::standing::Standing;
use crate::watch::{Halt, Meter};

/// A proof that can be put down and taken up again.
pub(crate) trait Simple {
    /// Works for about so many nodes, or until there is a proof.
    fn work(&mut self, nodes: u64, standing: &Standing, meter: &mut Meter) -> Result<(), Halt>;

    /// About how many nodes its proof would take.
    fn forecast(&self, standing: &Standing) -> f64;
}

/// Iterative deepening in pushes.
#[derive(Default)]
pub(crate) struct PushDeepening {
    bound: u32,
    /// The boards on the path, each with the cells that its blank has yet to try.
    path: Vec<(Position, Vec<u8>)>,
    nodes: u64,
}

impl PushDeepening {
    /// About the least by which its nodes multiply when its bound goes up by one.
    const GROWTH: f64 = 3.0;

    /// Tries one push, steps back, or begins the next round.
    fn advance(&mut self, standing: &Standing) {
        let (grid, depth) = (&standing.frame.grid, self.path.len() as u32);
        let Some((board, untried)) = self.path.last_mut() else {
            let start = &standing.frame.start;
            self.bound = standing.floor();
            return self
                .path
                .push((start.clone(), Metric::Push.moves(grid, start.blank(), None)));
        };
        let Some(to) = untried.pop() else {
            self.path.pop();
            if self.path.is_empty() {
                standing.raise(self.bound + 1);
            }
            return;
        };
        let (from, mut next) = (board.blank(), board.clone());
        slides(grid, from, to)
            .into_iter()
            .for_each(|cell| next.slide(cell));
        let left = fewest_pushes(grid, &next);
        if left == 0 {
            let blanks =
                Vec::from_iter(self.path.iter().map(|(board, _)| board.blank()).chain([to]));
            standing.offer(Path::from_iter(
                blanks
                    .windows(2)
                    .flat_map(|pair| slides(grid, pair[0], pair[1])),
            ));
        } else if depth + left <= self.bound {
            self.path
                .push((next, Metric::Push.moves(grid, to, Some(from))));
        }
    }
}

impl Simple for PushDeepening {
    fn work(&mut self, nodes: u64, standing: &Standing, meter: &mut Meter) -> Result<(), Halt> {
        for _ in (0..nodes).take_while(|_| !standing.is_proved()) {
            self.advance(standing);
            self.nodes += 1;
            meter.count(1)?;
        }
        meter.poll()
    }

    fn forecast(&self, standing: &Standing) -> f64 {
        self.nodes as f64 * Self::GROWTH.powf(standing.to_beat().saturating_sub(self.bound).into())
    }
}
