//! The fields that several formats have. Links are in people's chats, so none ever changes.

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::bits::{Reader, Writer};
use super::code::{LONGEST_BODY, OVERHEAD, SITE_MARK};
use super::timed::Solve;
use crate::moves::runs;
use crate::{Board, Direction, Game, Help, Puzzle, Size};

/// The room for the body of a daily of so many presses, in a link of 400 characters to a site whose
/// address has 60. Longer games get room in proportion.
const ROOM: usize = 400 - 60 - SITE_MARK.len() - OVERHEAD;
const PRESSES_IN_ROOM: usize = 120;

/// The Exp-Golomb orders of a count of moves or presses, and of a solve's milliseconds.
pub(super) const COUNT_ORDER: u32 = 7;
pub(super) const TOTAL_ORDER: u32 = 17;
/// Those of a date, of how many stages there are, of a stage's moves and of a text's bytes.
const DATE_ORDER: u32 = 12;
pub(super) const STAGES_ORDER: u32 = 2;
pub(super) const STAGE_ORDER: u32 = 5;
const TEXT_ORDER: u32 = 3;
/// The bits of a width or a height.
pub(super) const SIDE_BITS: u32 = 4;

/// Dates are counted from here, so that those of the years around it are short.
const EPOCH: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).expect("it is a date");

/// A flag, and a value if it is set.
pub(super) fn optional<T>(
    bits: &mut Reader,
    read: impl Fn(&mut Reader) -> Option<T>,
) -> Option<Option<T>> {
    if bits.flag()? {
        read(bits).map(Some)
    } else {
        Some(None)
    }
}

pub(super) fn is_a_day(date: NaiveDate) -> bool {
    (1..=9999).contains(&date.year())
}

pub(super) fn write_date(bits: &mut Writer, date: NaiveDate) {
    bits.signed((date - EPOCH).num_days(), DATE_ORDER);
}

pub(super) fn read_date(bits: &mut Reader) -> Option<NaiveDate> {
    let days = TimeDelta::try_days(bits.signed(DATE_ORDER)?)?;
    EPOCH.checked_add_signed(days).filter(|it| is_a_day(*it))
}

pub(super) fn write_text(bits: &mut Writer, text: Option<&str>) {
    bits.flag(text.is_some());
    if let Some(text) = text {
        bits.number(text.len() as u64, TEXT_ORDER);
        text.bytes().for_each(|byte| bits.fixed(byte.into(), 8));
    }
}

pub(super) fn read_text(bits: &mut Reader) -> Option<Option<String>> {
    optional(bits, |bits| {
        let bytes = (0..bits.number::<u32>(TEXT_ORDER)?).map(|_| bits.fixed(8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    })
}

pub(super) fn write_help(bits: &mut Writer, help: Help) {
    bits.number(help.hints.into(), 0);
    bits.flag(help.tutor);
    bits.flag(help.solution);
}

pub(super) fn read_help(bits: &mut Reader) -> Option<Help> {
    Some(Help {
        hints: bits.number(0)?,
        tutor: bits.flag()?,
        solution: bits.flag()?,
    })
}

/// Ends a body with a solve's presses and times. It gets so many `more` characters than a daily's.
pub(super) fn end_with_solve(mut bits: Writer, solve: &Solve, more: usize) -> String {
    write_presses(&mut bits, &solve.game().log());
    bits.flag(solve.times().is_some());
    let Some((&total, times)) = solve.times().and_then(<[u64]>::split_last) else {
        return bits.text();
    };
    bits.number(total, TOTAL_ORDER);
    let room =
        ROOM + more + (times.len() + 1).saturating_sub(PRESSES_IN_ROOM) * ROOM / PRESSES_IN_ROOM;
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

/// Only presses that replay to the goal are one.
pub(super) fn read_solve(bits: &mut Reader, start: Puzzle) -> Option<Solve> {
    let (game, times) = read_game(bits, start)?;
    Solve::new(game, times).ok()
}

/// With the time of each press, if it has them.
pub(super) fn read_game(bits: &mut Reader, start: Puzzle) -> Option<(Game, Option<Vec<u64>>)> {
    let presses = bits.number(COUNT_ORDER)?;
    let game = Game::from_log(start, &read_presses(bits, presses)?).ok()?;
    Some((game, optional(bits, |bits| read_times(bits, presses))?))
}

fn cell_width(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

pub(super) fn write_puzzle(bits: &mut Writer, puzzle: &Puzzle) {
    let size = puzzle.size();
    let write_board = |bits: &mut Writer, board: &Board| {
        for &number in board.numbers() {
            bits.fixed(number.into(), cell_width(size));
        }
    };
    bits.fixed(size.width().into(), SIDE_BITS);
    bits.fixed(size.height().into(), SIDE_BITS);
    write_board(bits, puzzle.board());
    let has_own_goal = *puzzle.goal() != Board::ordered(size);
    bits.flag(has_own_goal);
    if has_own_goal {
        write_board(bits, puzzle.goal());
    }
}

pub(super) fn read_puzzle(bits: &mut Reader) -> Option<Puzzle> {
    read_puzzle_of_width(bits.fixed(SIDE_BITS)?, bits)
}

pub(super) fn read_puzzle_of_width(width: u8, bits: &mut Reader) -> Option<Puzzle> {
    let size = Size::new(width.into(), bits.fixed(SIDE_BITS)?).ok()?;
    let read_board = |bits: &mut Reader| {
        let numbers = size.cells().map(|_| bits.fixed(cell_width(size)));
        Board::new(size, &numbers.collect::<Option<Vec<u8>>>()?).ok()
    };
    let board = read_board(bits)?;
    let goal = optional(bits, read_board)?;
    Puzzle::new(board, goal.unwrap_or_else(|| Board::ordered(size))).ok()
}

pub(super) fn write_presses(bits: &mut Writer, log: &str) {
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
pub(super) fn write_times(bits: &mut Writer, times: &[u64], power: u32) {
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
