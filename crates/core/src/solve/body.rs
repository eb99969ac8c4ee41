//! The body of a challenge. Links in format 1 are in people's chats, so that never changes.

use chrono::{Datelike, NaiveDate};

use super::bits::{Reader, Writer};
use super::code::{Format, LONGEST_BODY, OVERHEAD, SITE_MARK};
use super::timed::Solve;
use crate::moves::runs;
use crate::{Board, Direction, Game, Help, Puzzle, Size, daily_puzzle};

/// The room for the body of a daily of so many presses, in a link of 400 characters to a site whose
/// address has 60. Longer games get room in proportion.
const ROOM: usize = 400 - 60 - SITE_MARK.len() - OVERHEAD;
const PRESSES_IN_ROOM: usize = 120;

/// The Exp-Golomb orders of a count of moves or presses, and of a solve's milliseconds.
const COUNT_ORDER: u32 = 7;
const TOTAL_ORDER: u32 = 17;

/// What a challenge says about its solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) date: Option<NaiveDate>,
    pub(super) help: Help,
    pub(super) answers: Option<u32>,
    pub(super) replay: bool,
    pub(super) overtime: bool,
}

impl Terms {
    /// The earliest that can hold them, which the most friends' apps can read.
    pub(super) const fn format(self) -> Format {
        match self.replay || self.overtime {
            false => Format::First,
            true => Format::Second,
        }
    }
}

pub(super) fn write(solve: &Solve, terms: Terms) -> String {
    let mut bits = Writer::default();
    let mut room = ROOM;
    if terms.format() == Format::Second {
        bits.flag(terms.replay);
        bits.flag(terms.overtime);
    }
    bits.flag(terms.date.is_some());
    if let Some(date) = terms.date {
        bits.fixed(date.num_days_from_ce().cast_unsigned().into(), 32);
    } else {
        write_puzzle(&mut bits, solve.game().start());
        room += bits.text().len();
    }
    bits.number(terms.help.hints.into(), 0);
    bits.flag(terms.help.tutor);
    bits.flag(terms.help.solution);
    bits.flag(terms.answers.is_some());
    if let Some(count) = terms.answers {
        bits.number(count.into(), COUNT_ORDER);
    }
    write_presses(&mut bits, &solve.game().log());
    bits.flag(solve.times().is_some());
    let Some((&total, times)) = solve.times().and_then(<[u64]>::split_last) else {
        return bits.text();
    };
    bits.number(total, TOTAL_ORDER);
    room += (times.len() + 1).saturating_sub(PRESSES_IN_ROOM) * ROOM / PRESSES_IN_ROOM;
    // In the coarsest unit a time takes a bit or so, which always fits.
    let mut text = String::new();
    for power in 0..=u64::MAX.ilog10() {
        let mut bits = bits.clone();
        write_times(&mut bits, times, power);
        text = bits.text();
        if text.len() <= room.min(LONGEST_BODY) {
            break;
        }
    }
    text
}

/// The solve and the terms in a body, if its presses replay to its goal.
pub(super) fn read(format: Format, body: &str) -> Option<(Solve, Terms)> {
    let bits = &mut Reader::new(body);
    let (replay, overtime) = match format {
        Format::First => (false, false),
        Format::Second => (bits.flag()?, bits.flag()?),
    };
    let date = optional(bits, |bits| {
        NaiveDate::from_num_days_from_ce_opt(bits.fixed::<u32>(32)?.cast_signed())
    })?;
    let start = date.map(daily_puzzle).or_else(|| read_puzzle(bits))?;
    let help = Help {
        hints: bits.number(0)?,
        tutor: bits.flag()?,
        solution: bits.flag()?,
    };
    let answers = optional(bits, |bits| bits.number(COUNT_ORDER))?;
    let presses = bits.number(COUNT_ORDER)?;
    let game = Game::from_log(start, &read_presses(bits, presses)?).ok()?;
    let times = optional(bits, |bits| read_times(bits, presses))?;
    let solve = Solve::new(game, times).ok().filter(|_| bits.is_spent())?;
    Some((
        solve,
        Terms {
            date,
            help,
            answers,
            replay,
            overtime,
        },
    ))
}

/// A flag, and a value if it is set.
fn optional<T>(bits: &mut Reader, read: impl Fn(&mut Reader) -> Option<T>) -> Option<Option<T>> {
    if bits.flag()? {
        read(bits).map(Some)
    } else {
        Some(None)
    }
}

fn cell_width(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

fn write_puzzle(bits: &mut Writer, puzzle: &Puzzle) {
    let size = puzzle.size();
    let write_board = |bits: &mut Writer, board: &Board| {
        for &number in board.numbers() {
            bits.fixed(number.into(), cell_width(size));
        }
    };
    bits.fixed(size.width().into(), 4);
    bits.fixed(size.height().into(), 4);
    write_board(bits, puzzle.board());
    let has_own_goal = *puzzle.goal() != Board::ordered(size);
    bits.flag(has_own_goal);
    if has_own_goal {
        write_board(bits, puzzle.goal());
    }
}

fn read_puzzle(bits: &mut Reader) -> Option<Puzzle> {
    let size = Size::new(bits.fixed(4)?, bits.fixed(4)?).ok()?;
    let read_board = |bits: &mut Reader| {
        let numbers = size.cells().map(|_| bits.fixed(cell_width(size)));
        Board::new(size, &numbers.collect::<Option<Vec<u8>>>()?).ok()
    };
    let board = read_board(bits)?;
    let goal = optional(bits, read_board)?;
    Puzzle::new(board, goal.unwrap_or_else(|| Board::ordered(size))).ok()
}

fn write_presses(bits: &mut Writer, log: &str) {
    let has_undos = log.contains(|letter: char| letter.is_ascii_lowercase());
    let has_pushes = log.contains(|letter: char| letter.is_ascii_digit());
    bits.number(runs(log).count() as u64, COUNT_ORDER);
    bits.flag(has_undos);
    bits.flag(has_pushes);
    for (letter, direction, tiles) in runs(log).flatten() {
        bits.fixed(direction as u128, 2);
        if has_undos {
            bits.flag(letter.is_ascii_lowercase());
        }
        if has_pushes {
            bits.number(u64::from(tiles) - 1, 0);
        }
    }
}

fn read_presses(bits: &mut Reader, count: usize) -> Option<String> {
    let (has_undos, has_pushes) = (bits.flag()?, bits.flag()?);
    let mut log = String::new();
    for _ in 0..count {
        let letter = Direction::ALL[bits.fixed::<usize>(2)?].letter();
        let is_undo = has_undos && bits.flag()?;
        log.push(if is_undo {
            letter.to_ascii_lowercase()
        } else {
            letter
        });
        if has_pushes {
            log.push(char::from_digit(u32::from(bits.number::<u8>(0)?) + 1, 10)?);
        }
    }
    Some(log)
}

/// The gaps between times in units of a power of ten, in the order that makes them shortest.
fn write_times(bits: &mut Writer, times: &[u64], power: u32) {
    let gaps = times.iter().scan(0, |before, time| {
        let units = time / 10_u64.pow(power);
        Some(units - std::mem::replace(before, units))
    });
    let gaps: Vec<u64> = gaps.collect();
    let cost = |&order: &u32| {
        gaps.iter()
            .map(|&gap| Writer::cost(gap, order))
            .sum::<u32>()
    };
    let order = (0..16).min_by_key(cost).unwrap_or(0);
    bits.number(power.into(), 0);
    bits.fixed(order.into(), 4);
    for gap in gaps {
        bits.number(gap, order);
    }
}

fn read_times(bits: &mut Reader, presses: usize) -> Option<Vec<u64>> {
    let total = bits.number(TOTAL_ORDER)?;
    let unit = 10_u64.checked_pow(bits.number(0)?)?;
    let order = bits.fixed(4)?;
    let (mut times, mut time) = (Vec::new(), 0_u64);
    for _ in 1..presses {
        time = time.checked_add(unit.checked_mul(bits.number(order)?)?)?;
        times.push(time);
    }
    times.push(total);
    Some(times)
}
