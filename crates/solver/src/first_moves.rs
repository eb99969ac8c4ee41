//! Every move that begins a shortest solution.

use std::time::Duration;

use fifteen_core::{Direction, Puzzle};

use crate::metric::Metric;
use crate::{Plan, Solution, Solver, Watcher};

impl Solver {
    /// The direction of every move that begins a shortest solution, given one that is `proved` in
    /// the plan's metric. `None` if it is not proved, or if the watcher stops the search.
    ///
    /// ```
    /// use fifteen_solver::fifteen_core::{Direction, Puzzle};
    /// use fifteen_solver::{Plan, Solver};
    ///
    /// let puzzle = Puzzle::new("0 3/2 1".parse()?, "1 2/3 0".parse()?)?;
    /// let (solver, never) = (Solver::new(), &mut |_| false);
    /// let proved = solver.auto(&puzzle, never);
    /// let first = solver.first_moves(&puzzle, &proved, Plan::default(), never);
    /// assert_eq!(first, Some(vec![Direction::Up, Direction::Left]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn first_moves(
        &self,
        puzzle: &Puzzle,
        proved: &Solution,
        plan: Plan,
        watcher: &mut dyn Watcher,
    ) -> Option<Vec<Direction>> {
        let fewest = proved.shortest.then_some(proved.lower_bound)?;
        let mut first_moves = Vec::new();
        for way in Direction::ALL {
            let (mut after, mut back) = (puzzle.clone(), Vec::new());
            let mut begins = proved.moves.first() == Some(&way);
            // A push of any length will do.
            while !begins
                && (back.is_empty() || plan.metric == Metric::Push)
                && after.slide(way).is_some()
            {
                back.push(way.opposite());
                let team = self.team_knowing(
                    &after,
                    plan,
                    &[&back, &proved.moves[..]].concat(),
                    fewest.saturating_sub(1),
                );
                let verdict = &mut Verdict {
                    watcher,
                    fewest,
                    is_nearer: None,
                };
                team.work(verdict);
                begins = verdict.is_nearer?;
            }
            first_moves.extend(begins.then_some(way));
        }
        Some(first_moves)
    }
}

/// Stops the search of a neighbour once it is known whether that is nearer the goal.
struct Verdict<'a> {
    watcher: &'a mut dyn Watcher,
    fewest: usize,
    is_nearer: Option<bool>,
}

impl Watcher for Verdict<'_> {
    fn should_stop(&mut self, nodes: u64) -> bool {
        self.is_nearer.is_some() || self.watcher.should_stop(nodes)
    }

    fn improved(&mut self, best: &Solution) {
        let is_nearer = best.lower_bound < self.fewest;
        self.is_nearer = (best.shortest || !is_nearer).then_some(is_nearer);
    }

    fn time_left(&mut self) -> Option<Duration> {
        self.watcher.time_left()
    }
}
