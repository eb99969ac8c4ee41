//! Trains the networks that find and read a tile's number, on boards that it draws.
//!
//! `scripts/train-digits` fetches the fonts and runs it. It never opens the held-back fonts.
//!
//! ```text
//! train locator|reader STEPS FILE
//! ```

// The networks are private to the library and the painter to the benchmark, so their source is
// built into this program too.
#[path = "../../benches/reading/scenes/numbered/fonts.rs"]
mod fonts;
#[expect(dead_code, reason = "only the library runs finished weights")]
#[path = "../../src/numbers/network.rs"]
mod network;
#[expect(dead_code, reason = "a window needs only the median")]
#[path = "../../src/numeric.rs"]
mod numeric;
#[path = "../../benches/reading/scenes/numbered/paint.rs"]
mod paint;
#[path = "../../benches/reading/scenes/numbered/style.rs"]
mod style;
#[path = "../../benches/reading/scenes/numbered/texture.rs"]
mod texture;
#[path = "../../src/numbers/window.rs"]
mod window;

mod learner;
mod lesson;
mod matrix;
mod specimen;

use std::collections::VecDeque;
use std::error::Error;
use std::{env, fs};

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::learner::Learner;
use crate::lesson::Lesson;
use crate::network::{LOCATOR, READER};
use crate::specimen::Specimen;

const SEED: u64 = 15;
const LESSONS_A_STEP: usize = 64;
/// Drawing costs more than learning, so lessons come from a stock of boards, and each step renews one.
const STOCK: usize = 600;
/// The rate of learning falls from this to nothing.
const FIRST_RATE: f32 = 0.03;
const REPORTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, steps, file] = &arguments[..] else {
        return Err("give locator|reader STEPS FILE".into());
    };
    let (shape, lesson): (_, fn(&mut Random, &Specimen) -> Lesson) = match name.as_str() {
        "locator" => (LOCATOR, Lesson::in_locating),
        "reader" => (READER, Lesson::in_reading),
        _ => return Err("the networks are locator and reader".into()),
    };
    let steps: usize = steps.parse()?;

    let rng = &mut Random::seed_from_u64(SEED);
    let mut learner = Learner::new(rng, &shape, LESSONS_A_STEP);
    let mut stock: VecDeque<_> = (0..STOCK).map(|_| Specimen::random(rng)).collect();
    let (mut loss, period) = (0.0, steps.div_ceil(REPORTS));
    for step in 0..steps {
        stock.pop_front();
        stock.push_back(Specimen::random(rng));
        let lessons = [(); LESSONS_A_STEP].map(|()| {
            let specimen = &stock[rng.random_range(0..STOCK)];
            lesson(rng, specimen)
        });
        loss += learner.learn(&lessons, FIRST_RATE * (1.0 - step as f32 / steps as f32));
        if (step + 1) % period == 0 {
            println!(
                "{name}: step {} of {steps}, loss {:.4}",
                step + 1,
                loss / period as f32
            );
            loss = 0.0;
        }
    }
    Ok(fs::write(file, learner.bytes())?)
}
