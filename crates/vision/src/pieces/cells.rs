//! A board's cells, each read inwards from any of its sides.

use fifteen_core::{Direction, Size};
use image::{GenericImageView, RgbImage};

use super::borders::Borders;
use super::colour::Colour;
use crate::Corners;
use crate::cut::Cut;

/// A cell's side in pixels. Finer detail than this does not carry across a gap.
pub(super) const SIDE: usize = 96;

/// Cells are named by their index in reading order.
pub(super) struct Cells {
    pub(super) size: Size,
    pixels: Vec<Colour>,
}

impl Cells {
    /// The cells within these corners, or within better ones nearby, and how strong their borders are.
    pub(super) fn aligned(picture: &RgbImage, corners: Corners, size: Size) -> (Self, f32) {
        let cells = Self::new(picture, corners, size);
        let borders = Borders::new(&cells);
        let mended = (borders.mend(corners)).map(|corners| Self::new(picture, corners, size));
        (mended.unwrap_or(cells), borders.strength())
    }

    fn new(picture: &RgbImage, corners: Corners, size: Size) -> Self {
        let cut = Cut::new(picture, corners, size, SIDE as u32);
        let mut pixels = Vec::with_capacity(size.area() * SIDE * SIDE);
        for cell in size.cells() {
            pixels.extend((cut.cell(cell).pixels()).map(|(_, _, pixel)| Colour::from(pixel)));
        }
        Self { size, pixels }
    }

    /// Row by row.
    pub(super) fn pixels(&self, cell: usize) -> &[Colour] {
        &self.pixels[cell * SIDE * SIDE..][..SIDE * SIDE]
    }

    fn at(&self, cell: usize, x: usize, y: usize) -> Colour {
        self.pixels[(cell * SIDE + y) * SIDE + x]
    }

    /// The pixels at this depth from one side of a cell, from the left or from the top.
    pub(super) fn line(&self, cell: usize, side: Direction, depth: usize) -> [Colour; SIDE] {
        let far = SIDE - 1 - depth;
        std::array::from_fn(|along| match side {
            Direction::Up => self.at(cell, along, depth),
            Direction::Down => self.at(cell, along, far),
            Direction::Left => self.at(cell, depth, along),
            Direction::Right => self.at(cell, far, along),
        })
    }
}
