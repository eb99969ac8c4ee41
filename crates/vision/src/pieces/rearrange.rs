//! The changes that mend an assembly that is nearly right, and that give the rivals of one that is.
//!
//! Edges tell surely which pieces go together, and less surely where a group of them goes, so groups move as one.

use fifteen_core::Size;

use super::evidence::{Assembly, Evidence};

/// Bounds the work on a large board that is hopeless.
const MOST_ROUNDS: usize = 4;
/// A smaller gain is rounding.
const LEAST_GAIN: f32 = 0.01;
/// Exchanges of blocks up to this side.
const LARGEST_BLOCK: usize = 2;

/// Homes, each with the home whose piece it takes.
type Change = Vec<[u8; 2]>;

pub(super) struct Changes(Vec<Change>);

/// A rectangle of homes.
#[derive(Clone, Copy)]
struct Block {
    start: [usize; 2],
    extent: [usize; 2],
}

impl Changes {
    pub(super) fn new(size: Size) -> Self {
        let frame = [size.width(), size.height()].map(usize::from);
        let index = |[x, y]: [usize; 2]| (y * frame[0] + x) as u8;
        let blocks: Vec<Block> = Block::all(frame).collect();
        let mut changes = Vec::new();
        for (at, block) in blocks.iter().enumerate() {
            // A block rolls round by any amount if it spans the frame, and otherwise by one home.
            let [wide, high] = block.extent;
            let spans = wide == frame[0] || high == frame[1];
            let is_allowed = |&[x, y]: &[usize; 2]| match (x, y) {
                (0, 0) => false,
                (0, by) => spans || by == 1 || by == high - 1,
                (by, 0) => spans || by == 1 || by == wide - 1,
                _ => block.extent == frame,
            };
            for [x, y] in offsets(block.extent).filter(is_allowed) {
                let roll = |[u, v]: [usize; 2]| {
                    [[u, v], [(u + x) % wide, (v + y) % high]].map(|at| index(block.home(at)))
                };
                changes.push(offsets(block.extent).map(roll).collect());
            }

            if wide.max(high) <= LARGEST_BLOCK {
                let twins = blocks[..at]
                    .iter()
                    .filter(|other| block.can_exchange(other));
                changes.extend(twins.map(|other| {
                    let pairs = offsets(block.extent)
                        .map(|at| [index(block.home(at)), index(other.home(at))]);
                    pairs.flat_map(|[a, b]| [[a, b], [b, a]]).collect()
                }));
            }
        }
        Self(changes)
    }

    /// Makes each change that helps, until none does.
    pub(super) fn improve(&self, evidence: &Evidence, mut best: Assembly) -> Assembly {
        for _ in 0..MOST_ROUNDS {
            let before = best.score;
            for change in &self.0 {
                let changed = evidence.assemble(apply(change, &best.pieces));
                if changed.score > best.score + LEAST_GAIN {
                    best = changed;
                }
            }
            if best.score <= before {
                break;
            }
        }
        best
    }

    /// Everything one change away.
    pub(super) fn around(
        &self,
        evidence: &Evidence,
        assembly: &Assembly,
    ) -> impl Iterator<Item = Assembly> {
        (self.0.iter()).map(|change| evidence.assemble(apply(change, &assembly.pieces)))
    }
}

fn apply(change: &Change, pieces: &[usize]) -> Vec<usize> {
    let mut changed = pieces.to_vec();
    for &[home, from] in change {
        changed[usize::from(home)] = pieces[usize::from(from)];
    }
    changed
}

fn offsets([wide, high]: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
    (0..high).flat_map(move |y| (0..wide).map(move |x| [x, y]))
}

impl Block {
    fn all(frame: [usize; 2]) -> impl Iterator<Item = Self> {
        offsets(frame).flat_map(move |start| {
            offsets([frame[0] - start[0], frame[1] - start[1]]).map(move |last| Self {
                start,
                extent: last.map(|at| at + 1),
            })
        })
    }

    fn home(self, [x, y]: [usize; 2]) -> [usize; 2] {
        [self.start[0] + x, self.start[1] + y]
    }

    fn can_exchange(self, other: &Self) -> bool {
        let is_apart =
            |axis: usize| self.start[axis].abs_diff(other.start[axis]) >= self.extent[axis];
        self.extent == other.extent && (is_apart(0) || is_apart(1))
    }
}
