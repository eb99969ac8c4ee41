//! Learns from a finished search which boards of each level should have ranked best.

use rand::RngExt;

use crate::Random;
use crate::beam::guide::{Guide, Slide, Spots, Term, singles};
use crate::beam::weights::{SINGLES, Sharing, Weights};
use crate::beam::{Beam, Found};
use crate::grid::Grid;
use crate::position::Position;
use crate::watch::Meter;

/// A board that scores this much less than another is *e* times as likely to lead to the answer.
pub(crate) const TEMPERATURE: f32 = 32.0;

/// How many boards of each level are drawn to stand for all that lost.
const RIVALS: usize = 3;

/// How many slides a search goes on without meeting a better board.
const PATIENCE: usize = 24;

/// A search that stalls says little of its last so many levels.
const UNSETTLED: usize = 10;

/// Weights, and the state of their descent by Adam (Kingma and Ba, 2015).
pub(crate) struct Learner {
    sharing: Sharing,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    /// Running means of the gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Learner {
    pub(crate) fn new(weights: &[i16], sharing: Sharing) -> Self {
        Self {
            sharing,
            weights: weights.iter().map(|&weight| weight.into()).collect(),
            gradient: vec![0.0; weights.len()],
            moments: vec![(0.0, 0.0); weights.len()],
            steps: 0,
        }
    }

    pub(crate) fn rounded(&self) -> Vec<i16> {
        self.weights
            .iter()
            .map(|weight| weight.round() as i16)
            .collect()
    }

    pub(crate) fn unfolded(&self) -> Weights {
        Weights::unfold(&self.rounded(), &self.sharing)
    }

    /// Moves the weights the way that they have been pulled since the last step.
    pub(crate) fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.995_f32.powi(self.steps)).sqrt();
        let slopes = self.gradient.iter_mut().zip(&mut self.moments);
        for (weight, (slope, (mean, square))) in self.weights.iter_mut().zip(slopes) {
            let slope = std::mem::take(slope);
            *mean = 0.8 * *mean + 0.2 * slope;
            *square = 0.995 * *square + 0.005 * slope * slope;
            *weight += rate * *mean / (square.sqrt() + 0.5);
            // Left to fade, a mean would become a subnormal number, and those are slow.
            if mean.abs() < 1e-9 {
                (*mean, *square) = (0.0, square.max(1e-9));
            }
        }
    }

    /// Searches a board, and gathers the gradient of the cross-entropy between each level's scores
    /// and the one board of that level that led to the best.
    pub(crate) fn study(
        &mut self,
        (grid, start): &(Grid, Position),
        weights: &Weights,
        width: usize,
        random: &mut Random,
    ) -> Found {
        let guide = Guide::new(grid, weights);
        let mut beam =
            Beam::new(grid, &guide, start, width + width / 8).expect("a narrow beam has room");
        let mut pulls = vec![vec![0.0]];
        while !beam.best().is_goal() && beam.depth() < beam.best().depth + PATIENCE {
            _ = beam.advance(width, &mut Meter::new(&mut |_| false));
            pulls.push(rivals(&beam, random));
        }
        let best = beam.best();
        let settled = best
            .depth
            .saturating_sub(if best.is_goal() { 0 } else { UNSETTLED });

        // A board's score is the sum of the changes on its path, so its pull acts on all of them.
        let mut links = vec![Vec::<Link>::new(); best.depth + 2];
        let mut winner = best.at;
        for depth in (1..=best.depth).rev() {
            if depth <= settled {
                pulls[depth][winner] -= 1.0;
                let mut needed: Vec<bool> = pulls[depth].iter().map(|&pull| pull != 0.0).collect();
                for link in &links[depth + 1] {
                    needed[link.parent] = true;
                }
                for at in (0..needed.len()).filter(|&at| needed[at]) {
                    let ((parent, way), pull) = (beam.parent(depth, at), pulls[depth][at]);
                    pulls[depth - 1][parent] += pull;
                    links[depth].push(Link {
                        at,
                        parent,
                        way,
                        pull,
                    });
                }
            }
            winner = beam.parent(depth, winner).0;
        }
        self.gather(grid, &guide, start, &links[1..]);
        best
    }

    /// Replays the slides, level by level, and adds each one's pull to the weights that scored it.
    fn gather(&mut self, grid: &Grid, guide: &Guide, start: &Position, levels: &[Vec<Link>]) {
        let mut boards: Vec<(usize, u8, Spots)> = vec![(0, start.blank(), guide.spots(start))];
        let area = grid.size.area();
        let mut placed = vec![0.0; area * area];
        for links in levels {
            let replay = |link: &Link| {
                let (_, blank, mut spots) =
                    boards[boards.partition_point(|old| old.0 < link.parent)];
                let cell = grid.steps(blank)[link.way];
                let slide = Slide {
                    blank,
                    way: link.way,
                    cell,
                };
                guide.terms(&spots, slide, |sign, term| {
                    let pull = f32::from(sign) * link.pull;
                    match term {
                        Term::Single { tile, cell } => {
                            placed[usize::from(tile) * area + usize::from(cell)] += pull;
                        }
                        Term::Neighbours { view, entry } => {
                            let gradient =
                                &mut self.gradient[SINGLES + view * self.sharing.count..];
                            let [own, blank] = self.sharing.sources[entry].map(usize::from);
                            gradient[own] += pull;
                            gradient[blank] -= pull;
                        }
                    }
                });
                let tile = guide.tile_at(&spots, cell);
                guide.slide(&mut spots, tile, slide);
                (link.at, cell, spots)
            };
            boards = links.iter().map(replay).collect();
        }
        for (at, &pull) in placed.iter().enumerate().filter(|(_, pull)| **pull != 0.0) {
            let (tile, cell) = ((at / area) as u8, (at % area) as u8);
            singles(grid, tile, cell, |weight| self.gradient[weight] += pull);
        }
    }
}

/// A slide on the path to a winner or a rival.
#[derive(Clone, Copy)]
struct Link {
    at: usize,
    parent: usize,
    way: usize,
    /// How much the loss would fall if this slide scored higher.
    pull: f32,
}

/// Draws boards of the deepest level by their likelihood, and gives each board's share of the draw.
fn rivals(beam: &Beam, random: &mut Random) -> Vec<f32> {
    let least = beam.scores().min().unwrap_or_default();
    let odds = |score: i32| ((least - score) as f32 / TEMPERATURE).exp();
    let mut shares: Vec<f32> = beam.scores().map(odds).collect();
    let scale = RIVALS as f32 / shares.iter().sum::<f32>();
    let mut due: f32 = random.random();
    for share in &mut shares {
        due += *share * scale;
        let drawn = due as u32 as f32;
        (*share, due) = (drawn / RIVALS as f32, due - drawn);
    }
    shares
}
