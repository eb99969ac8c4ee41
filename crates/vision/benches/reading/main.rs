//! Measures how many boards are read whole, and prints a table in Markdown. `scripts/bench-reading`
//! fetches what it needs and runs it.
//!
//! - `--tuning` draws on the fonts, pictures and seeds that the reader was tuned on, not the held-back ones.
//! - `--only WORDS` runs the rows whose names have these words.
//! - `--sample N` takes only the first N pictures of each row.
//! - `--keep FOLDER` saves each picture there, named by its verdict, with its board and its goal.

mod rows;
mod scenes;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use fifteen_vision::{Hints, read};
use rand::{RngExt, SeedableRng};

use rows::{Draw, Row, Trial};
use scenes::jpeg;
use verdict::Verdict;

const QUALITY: std::ops::RangeInclusive<u8> = 60..=90;

struct Options {
    held_back: bool,
    only: String,
    sample: usize,
    keep: Option<PathBuf>,
}

impl Options {
    fn from_arguments() -> Self {
        let value = |flag| env::args().skip_while(|argument| argument != flag).nth(1);
        Self {
            held_back: env::args().all(|argument| argument != "--tuning"),
            only: value("--only").unwrap_or_default(),
            sample: value("--sample").map_or(usize::MAX, |count| count.parse().expect("a count")),
            keep: value("--keep").map(PathBuf::from),
        }
    }
}

fn main() -> ExitCode {
    let options = Options::from_arguments();
    let half = if options.held_back {
        "Held back"
    } else {
        "Tuned on"
    };
    println!(
        "| {half}, as JPEG | Pictures | Right | Target | Not found | Wrong | Wrong and not ringed | Median ms | Slowest ms |"
    );
    println!("| --- |{}", " ---: |".repeat(8));
    let mut status = ExitCode::SUCCESS;
    for (number, row) in (0..).zip(rows::rows()) {
        if row.name.contains(&options.only) && !measure(number, &row, &options) {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Prints a row, and says whether it meets its target.
fn measure(number: u64, row: &Row, options: &Options) -> bool {
    let count = row.count.min(options.sample);
    let (verdicts, mut times): (Vec<Verdict>, Vec<Duration>) = (0..count)
        .map(|index| attempt(number, row, index, options))
        .unzip();
    times.sort();
    let [right, not_found, ringed, not_ringed] = [
        Verdict::Right,
        Verdict::NotFound,
        Verdict::Ringed,
        Verdict::NotRinged,
    ]
    .map(|verdict| verdicts.iter().filter(|&&given| given == verdict).count());
    let [median, slowest] =
        [times.get(count / 2), times.last()].map(|time| time.map_or(0, Duration::as_millis));
    println!(
        "| {} | {count} | {:.1}% | {} | {not_found} | {} | {not_ringed} | {median} | {slowest} |",
        row.name,
        100.0 * right as f64 / count as f64,
        row.target
            .map(|target| format!("{target}%"))
            .unwrap_or_default(),
        ringed + not_ringed,
    );
    row.target
        .is_none_or(|target| 100 * right >= target * count)
}

fn attempt(number: u64, row: &Row, index: usize, options: &Options) -> (Verdict, Duration) {
    let held_back = options.held_back;
    let seed = u64::from(held_back) << 48 | number << 32 | index as u64;
    let mut draw = Draw {
        random: SeedableRng::seed_from_u64(seed),
        held_back,
        index,
    };
    let mut trial = (row.trial)(&mut draw);
    trial.picture = jpeg::saved(&trial.picture, draw.random.random_range(QUALITY));
    let hints = Hints {
        corners: trial.marks,
        finished: trial.finished.as_ref(),
        ..Hints::default()
    };

    let start = Instant::now();
    let reading = read(&trial.picture, hints);
    let time = start.elapsed();

    let verdict = Verdict::of(&trial, reading.as_ref().ok().map(|reading| &reading.tiles));
    if let Some(folder) = &options.keep {
        keep(
            &trial,
            &folder.join(format!("{number:02}-{index:03}-{verdict:?}")),
        );
    }
    (verdict, time)
}

fn keep(trial: &Trial, stem: &Path) {
    let unwritable = "the folder can be written to";
    trial
        .picture
        .save(stem.with_extension("png"))
        .expect(unwritable);
    if let Some(finished) = &trial.finished {
        finished
            .save(stem.with_extension("finished.png"))
            .expect(unwritable);
    }
    if let Some((drawn, _)) = &trial.truth {
        let answer = format!("{}\n{}\n", drawn.board, drawn.goal);
        fs::write(stem.with_extension("txt"), answer).expect(unwritable);
    }
}
