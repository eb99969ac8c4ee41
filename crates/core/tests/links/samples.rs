//! Games and codes to test with.

use fifteen_core::{Direction, Game, Help, NamedGoal, Puzzle, Size};
use proptest::prelude::*;

pub(crate) fn help(hints: u32, tutor: bool, solution: bool) -> Help {
    let mut help = Help::default();
    (help.hints, help.tutor, help.solution) = (hints, tutor, solution);
    help
}

/// A code with a true length and checksum around any body, worked out as docs/links.md gives them.
pub(crate) fn sealed(format: char, body: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let digits = |number: usize, count: u32| -> String {
        let digit = |place| alphabet[number / 62_usize.pow(place) % 62];
        (0..count).rev().map(digit).collect()
    };
    let hash = body.bytes().fold(2_166_136_261_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
    });
    let length = match (format, body.len()) {
        ('1' | 'R', length) => digits(length, 3),
        (_, length @ ..61) => digits(length, 1),
        (_, length) => format!("z{}", digits(length, 3)),
    };
    format!("{format}{length}{body}{}", digits(hash as usize, 6))
}

/// Solved games at any size and goal, with pushes and undos, made by playing a walk backwards.
pub(crate) fn games() -> impl Strategy<Value = Game> {
    let walk = prop::collection::vec((0..4_usize, 1..10_usize, 0..8_u8), 1..60);
    (2..=10_usize, 2..=10_usize, 0..25_usize, walk).prop_filter_map(
        "the walk must leave the goal, and not return",
        |(width, height, goal, walk)| {
            let goal = NamedGoal::all()
                .nth(goal)?
                .board(Size::new(width, height).ok()?)?;
            let (mut puzzle, mut log) = (Puzzle::solved(goal), String::new());
            for (way, reach, undone) in walk {
                let way = Direction::ALL[way];
                let tiles = (0..reach).map_while(|_| puzzle.slide(way)).count();
                let press = format!("{}{tiles}", way.opposite().letter());
                let undo = format!("{}{tiles}{press}", way.letter().to_ascii_lowercase());
                let again = if undone == 0 && !log.is_empty() {
                    &undo
                } else {
                    ""
                };
                if tiles > 0 {
                    log = format!("{press}{again}{log}");
                }
            }
            Game::from_log(puzzle, &log)
                .ok()
                .filter(|game| game.count() > 0)
        },
    )
}

/// Times with gaps of up to so many bits.
pub(crate) fn times(presses: usize, bits: u32, draws: &[u64]) -> Vec<u64> {
    let times = draws.iter().cycle().scan(0_u64, |time, draw| {
        Some(std::mem::replace(
            time,
            time.saturating_add(draw >> (64 - bits)),
        ))
    });
    times.take(presses).collect()
}
