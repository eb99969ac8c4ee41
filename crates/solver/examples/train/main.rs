//! Trains the weights that guide the beam search, on boards that it makes up.
//!
//! ```text
//! cargo run --release -p fifteen-solver --example train -- FILE WIDTH STEPS RATE [large]
//! ```
//!
//! The search is its own teacher. It solves a board, and in each of its levels the board that led
//! to the answer is made to rank better than the others. A run goes on from the weights in `FILE`,
//! or from Manhattan distance if there is no such file, and writes them back. With `large`, it
//! studies only shuffled boards of the largest sizes.

// The search is private to the library, so its source is built into this program too.
#![allow(dead_code, unreachable_pub)]
#[path = "../../src/beam/mod.rs"]
mod beam;
#[path = "../../src/grid.rs"]
mod grid;
#[path = "../../src/memory.rs"]
mod memory;
#[path = "../../src/position.rs"]
mod position;
#[path = "../../src/solution.rs"]
mod solution;
#[path = "../../src/watch.rs"]
mod watch;

mod learner;

use std::error::Error;
use std::{env, fs, io};

use fifteen_core::Size;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::beam::weights::{SINGLES, Sharing, decode};
use crate::grid::{Grid, NO_CELL};
use crate::learner::{Learner, TEMPERATURE};
use crate::position::Position;

/// How many levels of search are studied for each step of the weights.
const LEVELS_A_STEP: usize = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<String> = env::args().skip(1).collect();
    let is_large = arguments.pop_if(|last| last == "large").is_some();
    let [file, width, steps, rate] = &arguments[..] else {
        return Err("give FILE WIDTH STEPS RATE, such as: weights.bin 32 2000 0.5".into());
    };
    let width = usize::from(width.parse::<std::num::NonZero<u16>>()?.get());
    let (steps, rate): (u32, f32) = (steps.parse()?, rate.parse()?);
    let sharing = Sharing::new();
    let count = SINGLES + 2 * sharing.count;
    let weights = match fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => manhattan(count),
        bytes => decode(&bytes?),
    };
    if weights.len() != count {
        return Err(format!("{file} does not hold {count} weights").into());
    }

    let mut learner = Learner::new(&weights, sharing);
    let random = &mut Random::seed_from_u64((width as u64) << 32 | u64::from(steps));
    let (mut boards, mut solved, mut slides, mut distances) = (0, 0, 0, 0);
    for step in 1..=steps {
        let (weights, mut levels) = (learner.unfolded(), 0);
        while levels < LEVELS_A_STEP {
            let board = board(is_large, random);
            let best = learner.study(&board, &weights, width, random);
            levels += best.depth + 1;
            boards += 1;
            if best.is_goal() {
                let (grid, start) = board;
                let distance = |tile| grid.distance(tile, start.cell_of(tile));
                distances += grid.tiles().map(distance).sum::<u32>();
                (solved, slides) = (solved + 1, slides + best.depth);
            }
        }
        learner.step(rate * (1.0 - (step - 1) as f32 / steps as f32));
        if step % steps.div_ceil(10) == 0 {
            let ratio = slides as f64 / f64::from(distances);
            println!(
                "step {step}: {solved} of {boards} solved, in {ratio:.3} times Manhattan distance"
            );
            (boards, solved, slides, distances) = (0, 0, 0, 0);
        }
    }
    let bytes = learner.rounded().into_iter().flat_map(i16::to_le_bytes);
    Ok(fs::write(file, bytes.collect::<Vec<u8>>())?)
}

/// Weights that know only how far each tile is from home, and mind a long way a little more.
fn manhattan(count: usize) -> Vec<i16> {
    let mut weights = vec![0; count];
    for (near, far) in (0..9).flat_map(|near| (0..10).map(move |far| (near, far))) {
        let slides = (near + far) as f32 + 0.07 * (near * near + far * far) as f32;
        weights[near * 19 + far] = (slides * TEMPERATURE * 0.7) as i16;
    }
    weights
}

/// A board of any size and goal, but most often of those that people play and cannot prove.
fn board(is_large: bool, random: &mut Random) -> (Grid, Position) {
    let (width, height) = match random.random_range(0..20) {
        0..5 if is_large => (random.random_range(8..=10), 9),
        _ if is_large => (10, 10),
        0 => (4, 4),
        1..5 => (5, 5),
        5..11 => (6, 6),
        11..17 => (7, 7),
        _ => (random.random_range(2..=10), random.random_range(4..=10)),
    };
    let size = Size::new(width, height).expect("the sides are from 2 to 10");
    let area = size.area() as u8;
    let anywhere = random.random_ratio(1, if is_large { 2 } else { 4 });
    let grid = Grid::new(
        size,
        if anywhere {
            random.random_range(0..area)
        } else {
            0
        },
    );
    let mut position = Position::new(&grid.cells().collect::<Vec<u8>>(), grid.blank_home);
    // From a light scramble to one that is as good as a shuffle.
    let mixing = if is_large {
        7.0
    } else {
        random.random_range(1.0_f32..5.0)
    };
    let mut slides = (f32::from(area) * mixing.exp()) as u32;
    let mut back = NO_CELL;
    while slides > 0 || position.is_solved() {
        let cell = grid.steps(position.blank())[random.random_range(0..4)];
        if cell != NO_CELL && cell != back {
            (back, slides) = (position.blank(), slides.saturating_sub(1));
            position.slide(cell);
        }
    }
    (grid, position)
}
