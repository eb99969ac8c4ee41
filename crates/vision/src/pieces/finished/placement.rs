//! Where the homes lie in the finished picture.

use fifteen_core::Size;

use crate::pieces::look::{Look, Sums};

/// How often a climb tries every nudge, at most.
const MOST_ROUNDS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The middle of all the homes, in pixels.
    pub(super) centre: [f32; 2],
    /// A home's width and height.
    pub(super) pitch: [f32; 2],
    /// The share of a home, at each side, that its piece's face does not show.
    pub(super) inset: f32,
}

impl Placement {
    /// The whole picture, and the most of its centre that has the board's shape.
    pub(super) fn plain(picture: &Sums, size: Size, shape: f32, inset: f32) -> Vec<Self> {
        let whole = Self::whole_pitch(picture, size);
        let pitches = [whole, Self::largest_pitch(picture, size, shape)];
        let centre = picture.extent.map(|length| length as f32 / 2.0);
        Vec::from(pitches.map(|pitch| Self {
            centre,
            pitch,
            inset,
        }))
    }

    fn whole_pitch(picture: &Sums, size: Size) -> [f32; 2] {
        let cells = [size.width(), size.height()];
        [0, 1].map(|axis| picture.extent[axis] as f32 / f32::from(cells[axis]))
    }

    /// For homes whose width over their height is `shape`.
    pub(super) fn largest_pitch(picture: &Sums, size: Size, shape: f32) -> [f32; 2] {
        let [width, height] = Self::whole_pitch(picture, size);
        let height = height.min(width / shape);
        [height * shape, height]
    }

    pub(super) fn looks<const N: usize>(self, picture: &Sums, size: Size) -> Vec<Look<N>> {
        let middle = [size.width(), size.height()].map(|cells| f32::from(cells) / 2.0);
        let extent = self.pitch.map(|pitch| pitch * (1.0 - 2.0 * self.inset));
        let looks = size.cells().map(|home| {
            let place = [home.column, home.row].map(f32::from);
            let start = [0, 1].map(|axis| {
                self.centre[axis] + (place[axis] + self.inset - middle[axis]) * self.pitch[axis]
            });
            picture.look(start, extent)
        });
        looks.collect()
    }

    /// Takes each nudge, of this share of a home, that raises the score.
    pub(super) fn climb(self, stride: f32, score: impl Fn(Self) -> f32) -> Self {
        let mut best = (score(self), self);
        for _ in 0..MOST_ROUNDS {
            let before = best.0;
            for nudge in Nudge::ALL {
                let tries = [stride, -stride].map(|by| best.1.nudged(nudge, by));
                let mut tries = tries.into_iter().map(|nudged| (score(nudged), nudged));
                best = tries.find(|(score, _)| *score > best.0).unwrap_or(best);
            }
            if best.0 <= before {
                break;
            }
        }
        best.1
    }

    /// Itself, and moved by a whole home each way.
    pub(super) fn and_a_home_away(self) -> [Self; 5] {
        [(0, 0.0), (0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)]
            .map(|(axis, by)| self.nudged(Nudge::Move(axis), by))
    }

    fn nudged(mut self, nudge: Nudge, by: f32) -> Self {
        match nudge {
            Nudge::Move(axis) => self.centre[axis] += by * self.pitch[axis],
            Nudge::Stretch(axis) => self.pitch[axis] *= 1.0 + by / 3.0,
            Nudge::Inset => self.inset = (self.inset + by / 2.0).clamp(0.0, 0.3),
        }
        self
    }
}

#[derive(Clone, Copy)]
enum Nudge {
    Move(usize),
    Stretch(usize),
    Inset,
}

impl Nudge {
    const ALL: [Self; 5] = [
        Self::Move(0),
        Self::Move(1),
        Self::Stretch(0),
        Self::Stretch(1),
        Self::Inset,
    ];
}
