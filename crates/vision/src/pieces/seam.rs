//! What two edges have in common, stretch by stretch, in the terms that the network weighs.
//!
//! A change here needs new weights.

use std::array::from_fn;

use super::colour::Colour;
use super::edge::{Edge, SAMPLES, STRETCHES, Stretch};
use super::numeric::mean;

pub(super) const MEASURES: usize = 36;

pub(super) type Seam = [[f32; MEASURES]; STRETCHES];

/// The same whichever edge comes first.
pub(super) fn seam(first: &Edge, second: &Edge) -> Seam {
    let pair = |at: usize| (&first.stretches[at], &second.stretches[at]);
    let steps: [[Colour; SAMPLES]; STRETCHES] =
        from_fn(|at| difference(&pair(at).0.lines[0], &pair(at).1.lines[0]));
    // Uneven light shifts a whole edge alike.
    let light: Colour = mean(steps.into_iter().flatten());
    let [clean, outer] = [0, 1].map(|line| first.depths[line] + second.depths[line]);
    from_fn(|at| {
        let (a, b) = pair(at);
        let step: Colour = mean(steps[at]);
        let outer_steps = difference(&a.lines[1], &b.lines[1]);
        let outer_step: Colour = mean(outer_steps);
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
        ];
        let mut measures = [0.0; MEASURES];
        measures[..22].copy_from_slice(&squares.map(compress));
        measures[22..26].copy_from_slice(&least.map(compress));
        measures[26..30].copy_from_slice(&most.map(compress));
        measures[30..].copy_from_slice(&plain);
        measures
    })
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
