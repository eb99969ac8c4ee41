//! The length of lessons, and the time that the tutor takes on the move path.
//!
//! Fails if Rows or Fringe averages more moves than its target on 4×4 or 5×5.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use fifteen_core::{Board, Direction, Game, Notation, Puzzle, Size, scramble};
use fifteen_tutor::{Method, Tutor, coach, lesson};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Each side, and how many boards are measured.
const LENGTHS: [(usize, u64); 4] = [(3, 1000), (4, 1000), (5, 1000), (10, 20)];
/// The most moves that a method may average on a side.
const TARGETS: [(Method, usize, f64); 4] = [
    (Method::Rows, 4, 95.0),
    (Method::Rows, 5, 210.0),
    (Method::Fringe, 4, 85.0),
    (Method::Fringe, 5, 190.0),
];
/// Each side, and how many games are timed.
const TIMES: [(usize, u64); 3] = [(4, 200), (5, 100), (10, 3)];
const CALLS: [&str; 3] = ["new", "follow", "step"];
/// The same games are played this often, and each call's fastest time counts, which leaves out
/// most pauses that other programs cause.
const RUNS: usize = 5;

fn puzzles(side: usize, count: u64) -> impl Iterator<Item = Puzzle> {
    let goal = Board::ordered(Size::new(side, side).expect("a side from 2 to 10"));
    (0..count).map(move |seed| scramble(&goal, seed))
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    times.push(start.elapsed());
    result
}

/// Prints the mean lengths, and says whether they meet their targets.
fn lengths() -> bool {
    println!("size   method   boards  mean moves  longest  mean steps");
    let mut met = true;
    for (side, count) in LENGTHS {
        for &method in Method::ALL {
            let (mut moves, mut longest, mut steps) = (0, 0, 0);
            for puzzle in puzzles(side, count) {
                let lesson = lesson(&puzzle, method, Notation::Letters);
                let length: usize = lesson.iter().map(|step| step.moves.len()).sum();
                moves += length;
                longest = longest.max(length);
                steps += lesson.len();
            }
            let [mean, steps] = [moves, steps].map(|total| total as f64 / count as f64);
            let (size, name) = (format!("{side}x{side}"), format!("{method:?}"));
            println!("{size:<6} {name:<8} {count:>6} {mean:>11.1} {longest:>8} {steps:>11.1}");
            let missed = |it: &&(Method, usize, f64)| (it.0, it.1) == (method, side) && mean > it.2;
            if let Some((.., target)) = TARGETS.iter().find(missed) {
                println!("that is over the target of {target}");
                met = false;
            }
        }
    }
    met
}

/// Times each of [`CALLS`] for a learner who slides at random one time in five, so that the tutor
/// often plans afresh.
fn time_games(method: Method, side: usize, count: u64) -> [Vec<Duration>; 3] {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let [mut new, mut follow, mut step] = [const { Vec::new() }; 3];
    for puzzle in puzzles(side, count) {
        let mut tutor = timed(&mut new, || Tutor::new(&puzzle, method));
        let mut game = Game::new(puzzle);
        while let Some(advice) = timed(&mut step, || tutor.step(Notation::Letters)) {
            let direction = match random.random_range(0..20) {
                slip @ 0..4 => Direction::ALL[slip],
                _ => advice.moves[0],
            };
            if game.slide(direction).is_ok() {
                timed(&mut follow, || tutor.follow(direction));
            }
        }
    }
    [new, follow, step]
}

fn times(method: Method) {
    println!("\n{method:?}\nsize   call      calls  mean ms  worst ms");
    for (side, count) in TIMES {
        let runs: Vec<_> = (0..RUNS).map(|_| time_games(method, side, count)).collect();
        for (kind, call) in CALLS.into_iter().enumerate() {
            let (size, calls) = (format!("{side}x{side}"), runs[0][kind].len());
            let fastest = |index: usize| runs.iter().map(|run| run[kind][index]).min();
            let times = (0..calls)
                .filter_map(fastest)
                .map(|time| time.as_secs_f64() * 1000.0);
            let mean = times.clone().sum::<f64>() / calls as f64;
            let worst = times.fold(0.0, f64::max);
            println!("{size:<6} {call:<7} {calls:>7} {mean:>8.3} {worst:>9.3}");
        }
    }
}

/// A lesson padded to about so many moves with slides there and back, spread over all its stages.
fn long_game(side: usize, moves: usize) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let puzzle = puzzles(side, 1).next().expect("one board");
    let steps = lesson(&puzzle, Method::Rows, Notation::Letters);
    let (mut game, mut back) = (Game::new(puzzle), steps[0].moves[0]);
    let mut left: usize = steps.iter().map(|step| step.moves.len()).sum();
    for &direction in steps.iter().flat_map(|step| step.moves.iter()) {
        for _ in 0..moves.saturating_sub(game.count() + left) / left / 2 {
            let slip = Direction::ALL[random.random_range(0..4)];
            let mut ahead = game.position().clone();
            let slip = match ahead.slide(slip) {
                Some(_) if !ahead.is_solved() => slip,
                _ => back,
            };
            for way in [slip, slip.opposite()] {
                game.slide(way).expect("a slide and its way back");
            }
        }
        game.slide(direction).expect("the lesson's slide");
        (left, back) = (left - 1, direction.opposite());
    }
    game
}

fn fastest_ms<T>(work: impl Fn() -> T) -> f64 {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        timed(&mut times, &work);
    }
    times.iter().min().expect("a run").as_secs_f64() * 1000.0
}

/// Times the coach's whole search on games that follow Rows, and sets its ways beside the tutor's.
fn searches() {
    println!("\nsize   games  mean ms  worst ms  stages  proved  tutor moves  best moves");
    for (side, count) in [(4, 20), (5, 3), (10, 1)] {
        let (mut times, mut stages) = (Vec::new(), Vec::new());
        for puzzle in puzzles(side, count) {
            let (mut tutor, mut game) = (Tutor::new(&puzzle, Method::Rows), Game::new(puzzle));
            while let Some(&direction) = tutor.next_slides().first() {
                game.slide(direction).expect("the tutor's slide");
                tutor.follow(direction);
            }
            stages.extend(timed(&mut times, || coach(&game, Method::Rows, || false)).stages);
        }
        let mean = times.iter().sum::<Duration>().as_millis() / u128::from(count);
        let worst = times.iter().max().expect("a game").as_millis();
        let (all, proved) = (stages.len(), stages.iter().filter(|it| it.shortest).count());
        let tutor: usize = stages.iter().map(|it| it.tutor.len()).sum();
        let best: usize = stages.iter().map(|it| it.best.len()).sum();
        let size = format!("{side}x{side}");
        println!(
            "{size:<6} {count:>5} {mean:>8} {worst:>9} {all:>7} {proved:>7} {tutor:>12} {best:>11}"
        );
    }
}

/// Times the coach's advice with no search for the shortest ways.
fn long_games() {
    println!("\nsize    moves  advice ms");
    for side in [4, 10] {
        for moves in [2_000, 20_000, 200_000] {
            let game = long_game(side, moves);
            let advice = fastest_ms(|| coach(&game, Method::Rows, || true));
            let size = format!("{side}x{side}");
            println!("{size:<6} {:>6} {advice:>10.1}", game.count());
        }
    }
}

fn main() -> ExitCode {
    let met = lengths();
    Method::ALL.iter().copied().for_each(times);
    long_games();
    searches();
    if met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
