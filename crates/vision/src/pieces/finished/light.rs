//! Undoes the difference in light and colour between a photo of a board and the finished picture.

use fifteen_core::Size;

use crate::numeric::{mean, ramp};
use crate::pieces::colour::Colour;
use crate::pieces::look::Look;

/// No camera changes contrast by more than this factor.
const MOST_GAIN: f32 = 1.8;
/// Keeps the gain of a channel that hardly varies near 1, in squared levels.
const FAINT: f32 = 9.0;
/// Keeps a small board's few pieces from being taken for uneven light, in squared cells.
const SLOPE_DOUBT: f32 = 1.0;
/// The slope, in levels a cell, that a few wrong pairs can give, and that only light can.
const SLOPE: [f32; 2] = [0.5, 1.5];

/// The pieces, with the contrast and the colours of the homes that they are paired with.
pub(super) fn correct<const N: usize>(
    size: Size,
    pieces: &[Look<N>],
    homes: &[Look<N>],
    pairs: &[[usize; 2]],
) -> Vec<Look<N>> {
    let seen = spread(pairs.iter().map(|&[piece, _]| &pieces[piece]));
    let wanted = spread(pairs.iter().map(|&[_, home]| &homes[home]));
    let gain = wanted.zip(seen, |wanted, seen| {
        let gain = ((wanted + FAINT) / (seen + FAINT)).sqrt();
        gain.clamp(1.0 / MOST_GAIN, MOST_GAIN)
    });
    let amplify = |colour: Colour| colour.times(gain);

    // What is left is taken to change evenly across the board and down it.
    let lack = |&[piece, home]: &[usize; 2]| homes[home].colour - amplify(pieces[piece].colour);
    let offset: Colour = mean(pairs.iter().map(lack));
    let place = |piece: usize| {
        let cell = size.cell(piece);
        [(cell.column, size.width()), (cell.row, size.height())]
            .map(|(at, cells)| f32::from(at) - f32::from(cells - 1) / 2.0)
    };
    let slopes = [0, 1].map(|axis| {
        let at = |pair: &[usize; 2]| place(pair[0])[axis];
        let moment: Colour = (pairs.iter().map(|pair| (lack(pair) - offset) * at(pair))).sum();
        let squares: f32 = pairs.iter().map(|pair| at(pair) * at(pair)).sum();
        let slope = moment * (1.0 / (squares + SLOPE_DOUBT));
        slope * ramp(slope.length(), SLOPE)
    });

    let correct = |(piece, look): (usize, &Look<N>)| {
        let [x, y] = place(piece);
        Look {
            colour: amplify(look.colour) + offset + slopes[0] * x + slopes[1] * y,
            detail: look.detail.map(|row| row.map(amplify)),
        }
    };
    pieces.iter().enumerate().map(correct).collect()
}

/// Each channel's variance over all the blocks.
fn spread<'a, const N: usize>(looks: impl Iterator<Item = &'a Look<N>> + Clone) -> Colour {
    let centre: Colour = mean(looks.clone().map(|look| look.colour));
    let blocks = looks.flat_map(Look::blocks).map(|block| block - centre);
    mean(blocks.map(|block| block.times(block)))
}
