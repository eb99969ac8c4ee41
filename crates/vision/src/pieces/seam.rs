//! What two edges have in common, stretch by stretch, in the terms that the network weighs.
//!
//! A change here needs new weights.

use std::array::from_fn;

use super::colour::Colour;
use super::edge::{Edge, SAMPLES, STRETCHES, Stretch};
use crate::numeric::mean;

pub(super) const MEASURES: usize = 48;

pub(super) type Seam = [[f32; MEASURES]; STRETCHES];

/// The first edge is of the piece on the left, or above.
pub(super) fn seam(first: &Edge, second: &Edge) -> Seam {
    let pair = |at: usize| (&first.stretches[at], &second.stretches[at]);
    let steps: [[Colour; SAMPLES]; STRETCHES] =
        from_fn(|at| difference(&pair(at).0.lines[0], &pair(at).1.lines[0]));
    // Uneven light shifts a whole edge alike.
    let light: Colour = mean(steps.into_iter().flatten());
    let [clean, outer] = [0, 1].map(|line| first.depths[line] + second.depths[line]);
    let pieces = pieces(first, second);
    let level = f32::from(first.is_level);
    from_fn(|at| {
        let (a, b) = pair(at);
        let step: Colour = mean(steps[at]);
        let outer_steps = difference(&a.lines[1], &b.lines[1]);
        let outer_step: Colour = mean(outer_steps);
        let outer_sums: [Colour; SAMPLES] = from_fn(|at| a.lines[1][at] + b.lines[1][at]);
        let outer_sum: Colour = mean(outer_sums);
        let carried = [0, 1].map(|line| difference(&a.carried[line], &b.carried[line]));
        let foreseen = step + (a.outwards - b.outwards) * (1.0 + clean / 2.0);
        let bend = a.outwards + b.outwards;
        let deep = a.deep - b.deep;
        let beyond = outside(a, b).squared() + outside(b, a).squared();
        let squares = [
            bright(step),
            step.tint_squared(),
            mean(steps[at].map(|sample| bright(sample - step))),
            bright(outer_step),
            outer_step.tint_squared(),
            mean(outer_steps.map(|sample| bright(sample - outer_step))),
            mean(outer_sums.map(|sample| bright(sample - outer_sum))),
            256.0 * a.share * b.share,
            mean(carried[0].map(bright)),
            mean(carried[0].map(Colour::tint_squared)),
            mean(carried[1].map(bright)),
            bright(foreseen),
            foreseen.tint_squared(),
            16.0 * bright(bend),
            bright(deep),
            deep.tint_squared(),
            beyond,
            bright(step - light),
            (step - light).tint_squared(),
            bright(a.onwards - b.onwards),
            bright(a.onwards + b.onwards),
            (a.onwards - b.onwards).tint_squared(),
            (a.onwards + b.onwards).tint_squared(),
            hue_apart(a.lines[0][SAMPLES / 2], b.lines[0][SAMPLES / 2]),
        ];
        let least: [f32; 4] = from_fn(|kind| a.roughness[kind].min(b.roughness[kind]));
        let most: [f32; 4] = from_fn(|kind| a.roughness[kind].max(b.roughness[kind]));
        let plain = [
            // The two sides face opposite ways, which mirrors the sine.
            a.grain[0] * b.grain[0] - a.grain[1] * b.grain[1],
            (a.grain[0] + b.grain[0]) / 2.0,
            (a.deep + b.deep).brightness() / 255.0 - 1.0,
            f32::from(at == 0 || at == STRETCHES - 1),
            clean / 8.0 - 1.0,
            (clean - outer) / 4.0,
            level,
            level * 2.0 * (compress(a.roughness[3]) - compress(b.roughness[3])),
        ];
        let mut measures = [0.0; MEASURES];
        let mut rest = measures.as_mut_slice();
        let (squares, least, most) = (
            squares.map(compress),
            least.map(compress),
            most.map(compress),
        );
        for part in [&squares[..], &least, &most, &plain, &pieces] {
            let (here, after) = rest.split_at_mut(part.len());
            here.copy_from_slice(part);
            rest = after;
        }
        measures
    })
}

/// How the two whole pieces stand on their board. Up differs from down, but left is like right.
fn pieces(first: &Edge, second: &Edge) -> [f32; 8] {
    let (a, b) = (first.standing, second.standing);
    let [contrasts, oddities] = [
        [a, b].map(|piece| compress(16.0 * piece.contrast)),
        [a, b].map(|piece| compress(piece.colour.squared()) - 1.0),
    ];
    let upright = |colour: Colour| {
        let [brightness, blueness, redness] = colour.0;
        let sky = (brightness + blueness - redness) / 64.0;
        f32::from(first.is_level) * sky.clamp(-1.5, 1.5)
    };
    [
        compress(bright(a.colour - b.colour)),
        compress((a.colour - b.colour).tint_squared()),
        contrasts[0].min(contrasts[1]),
        contrasts[0].max(contrasts[1]),
        oddities[0].min(oddities[1]),
        oddities[0].max(oddities[1]),
        upright(a.colour),
        upright(b.colour),
    ]
}

fn difference(first: &[Colour; SAMPLES], second: &[Colour; SAMPLES]) -> [Colour; SAMPLES] {
    from_fn(|at| first[at] - second[at])
}

fn bright(colour: Colour) -> f32 {
    colour.brightness() * colour.brightness()
}

/// How far one stretch's colour lies outside all that is near the other.
fn outside(stretch: &Stretch, other: &Stretch) -> Colour {
    let [least, most] = other.range;
    let colour: Colour = mean(stretch.lines[0]);
    colour - colour.zip(least, f32::max).zip(most, f32::min)
}

/// The squared difference in tint that is left once shadow is allowed for.
fn hue_apart(first: Colour, second: Colour) -> f32 {
    let [a, b] = [first, second].map(|colour| colour.brightness() + 16.0);
    ((first * b - second * a) * (2.0 / (a + b))).tint_squared()
}

/// Roughly the logarithm of a square, from -1 for none to 2 for the most. A float's bits are a
/// logarithm already, far cheaper than `ln` and the same on every machine.
fn compress(square: f32) -> f32 {
    const ONE: i32 = 1.0_f32.to_bits() as i32;
    const DOUBLING: f32 = (1 << 23) as f32;
    ((square + 0.25).to_bits() as i32 - ONE) as f32 / (6.0 * DOUBLING) - 0.67
}
