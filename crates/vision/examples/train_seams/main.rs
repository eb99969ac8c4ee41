//! Makes the weights of the network that tells whether two pieces are neighbours.
//!
//! It learns from boards cut from the tuning half of the benchmark's pictures, and from cartoons that
//! it draws. The boards go through the reader's own code, which is why that is included here.
#![expect(
    dead_code,
    unreachable_pub,
    reason = "the included modules are written for a library"
)]

#[path = "../../src/corners.rs"]
mod corners;
#[path = "../../src/cut.rs"]
mod cut;
#[path = "../../src/homography.rs"]
mod homography;
#[path = "../../src/numeric.rs"]
mod numeric;
#[path = "../../src/warp.rs"]
mod warp;

#[path = "../../src/pieces/borders.rs"]
mod borders;
#[path = "../../src/pieces/cells.rs"]
mod cells;
#[path = "../../src/pieces/colour.rs"]
mod colour;
#[path = "../../src/pieces/edge.rs"]
mod edge;
#[path = "../../src/pieces/look.rs"]
mod look;
#[path = "../../src/pieces/network.rs"]
mod network;
#[path = "../../src/pieces/rim.rs"]
mod rim;
#[path = "../../src/pieces/seam.rs"]
mod seam;
#[path = "../../src/pieces/setting.rs"]
mod setting;

#[path = "../../benches/reading/scenes/jpeg.rs"]
mod jpeg;
#[path = "../../benches/reading/scenes/pictures/sources.rs"]
mod sources;
#[path = "../../benches/reading/scenes/pictures/style.rs"]
mod style;

mod cartoon;
mod learner;
mod lesson;

use std::{env, fs, io};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use corners::Corners;
use learner::Learner;
use lesson::Lesson;

const SEED: u64 = 15;
const LESSONS: usize = 3000;
const ROUNDS: usize = 14;
const FIRST_RATE: f32 = 0.004;

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1);
    let path = path.ok_or_else(|| io::Error::other("name the file for the weights"))?;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(SEED);
    let sources: Vec<_> = sources::tuning_half().collect();
    let mut lessons: Vec<_> = (0..LESSONS).map(|_| Lesson::new(rng, &sources)).collect();
    let mut learner = Learner::new(rng);
    for round in 0..ROUNDS {
        lessons.shuffle(rng);
        let mut loss = 0.0;
        for (done, lesson) in (round * LESSONS..).zip(&lessons) {
            let left = 1.0 - done as f32 / (ROUNDS * LESSONS) as f32;
            loss += learner.learn(lesson, FIRST_RATE * left);
        }
        eprintln!("round {round}: loss {:.4}", loss / LESSONS as f32);
    }
    fs::write(path, learner.bytes())
}
