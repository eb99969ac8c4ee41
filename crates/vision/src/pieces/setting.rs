//! How a piece stands out from the rest of its board. Subjects are seldom at a picture's border, sky
//! is seldom at its bottom, and a colour that is everywhere is no sign of a neighbour.

use super::colour::Colour;
use super::look::{Faces, Look};
use crate::numeric::{mean, median};

/// Colours within about this squared distance count as one.
const SAME_COLOUR: f32 = 100.0;

pub(super) struct Setting {
    looks: Vec<Look<3>>,
    /// The colour of every block of every cell.
    blocks: Vec<Colour>,
    usual_colour: Colour,
    usual_contrast: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// The piece's colour less the board's usual one.
    pub(super) colour: Colour,
    /// The piece's contrast over the board's usual one, as squares.
    pub(super) contrast: f32,
}

impl Setting {
    pub(super) fn new(faces: &Faces) -> Self {
        let looks: Vec<Look<3>> = faces.looks();
        let blocks: Vec<Colour> = looks.iter().flat_map(Look::blocks).collect();
        let usual = |channel: usize| median(blocks.iter().map(|block| block.0[channel]));
        Self {
            usual_colour: Colour([0, 1, 2].map(usual)),
            usual_contrast: median(looks.iter().map(Look::contrast)),
            looks,
            blocks,
        }
    }

    pub(super) fn standing(&self, cell: usize) -> Standing {
        let look = &self.looks[cell];
        Standing {
            colour: look.colour - self.usual_colour,
            contrast: (look.contrast() + 1.0) / (self.usual_contrast + 1.0),
        }
    }

    /// The share of the board that has about this colour.
    pub(super) fn share_of(&self, colour: Colour) -> f32 {
        let likeness = |&block: &Colour| SAME_COLOUR / (SAME_COLOUR + (block - colour).squared());
        mean(self.blocks.iter().map(likeness))
    }
}
