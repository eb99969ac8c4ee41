//! Format 2: a score, and perhaps its solve.

use std::time::Duration;

use super::bits::{Reader, Writer};
use super::code::{self, ChallengeError, Format};
use super::fields::{self, COUNT_ORDER, STAGE_ORDER, STAGES_ORDER, TOTAL_ORDER, optional};
use super::score::{Score, StageOrder};
use super::{format1, scan};
use crate::{Dated, Variant};

/// The longest code of a daily with no name and no presses.
const LONGEST_DAILY: usize = 24;
/// No board is this narrow, so these stand where a width would, for what is played in another way.
const EXTRA: u8 = 0;
const FEWEST_MOVES: u8 = 1;

impl Score {
    /// Reads the score in a link of either format, a bare code or a whole message. Of several links
    /// it takes the first. Any presses are replayed to their goal.
    ///
    /// # Errors
    /// If there is none, or it is cut short, altered, in a newer format or too long.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        Self::of_code(&scan::first_challenge(text)?)
    }

    pub(super) fn of_code(code: &str) -> Result<Self, ChallengeError> {
        let score = match code::unwrap(code) {
            Some((Format::First, body)) => read_format1(body),
            Some((Format::Second, body)) => read(body),
            Some((Format::Dailies, _)) | None => None,
        };
        let can_be_played = |score: &Self| {
            score.count > 0
                && !score.puzzle.is_solved()
                && score.date().is_none_or(fields::is_a_day)
        };
        score.filter(can_be_played).ok_or(ChallengeError::Altered)
    }

    /// The bare code: letters and digits only. A daily's, with no name and no presses, has at most
    /// 24, and leaves out its stages if it must. Times are rounded as in [`Challenge::code`](crate::Challenge::code).
    pub fn code(&self) -> String {
        let code = |stages| code::wrap(Format::Second, &write(self, stages));
        let (whole, is_brief) = (
            code(self.stages()),
            self.date().is_some() && self.name.is_none() && self.solve.is_none(),
        );
        if is_brief && whole.len() > LONGEST_DAILY {
            code(None)
        } else {
            whole
        }
    }

    /// `SITE#c=CODE`, less any fragment that the site's address had. With no site, it is
    /// `dailyfifteen://c/CODE`.
    pub fn link(&self, site: Option<&str>) -> String {
        code::link(site, "c", &self.code())
    }
}

fn write(score: &Score, stages: Option<(StageOrder, &[u32])>) -> String {
    let mut bits = Writer::default();
    write_board(&mut bits, score);
    fields::write_text(&mut bits, score.name.as_deref());
    let more = if score.dated.is_some() && score.name.is_none() {
        0
    } else {
        bits.text().len()
    };
    fields::write_help(&mut bits, score.help);
    bits.flag(score.replay);
    bits.flag(score.overtime);
    bits.number(
        stages.map_or(0, |(_, moves)| moves.len() as u64),
        STAGES_ORDER,
    );
    match stages.filter(|(_, moves)| !moves.is_empty()) {
        Some((order, moves)) => {
            bits.flag(order == StageOrder::Fringe);
            moves
                .iter()
                .for_each(|moves| bits.number((*moves).into(), STAGE_ORDER));
        }
        None => bits.number(score.count.into(), COUNT_ORDER),
    }
    bits.flag(score.solve.is_some());
    match &score.solve {
        Some(solve) => fields::end_with_solve(bits, solve, more),
        None => bits.text(),
    }
}

fn write_board(bits: &mut Writer, score: &Score) {
    bits.flag(score.date().is_some());
    match score.dated {
        Some(Dated::Daily(date)) => fields::write_date(bits, date),
        Some(Dated::Extra(date)) => {
            bits.fixed(EXTRA.into(), fields::SIDE_BITS);
            fields::write_date(bits, date);
            bits.flag(score.time.is_some());
            if let Some(time) = score.time {
                bits.number(time.as_millis().min(u32::MAX.into()) as u64, TOTAL_ORDER);
            }
        }
        None => {
            if score.variant == Variant::FreeUndo {
                bits.fixed(FEWEST_MOVES.into(), fields::SIDE_BITS);
            }
            fields::write_puzzle(bits, &score.puzzle);
        }
    }
}

/// A score with no count yet.
fn read_board(bits: &mut Reader) -> Option<Score> {
    if bits.flag()? {
        return Some(Score::daily(fields::read_date(bits)?, 0));
    }
    Some(match bits.fixed(fields::SIDE_BITS)? {
        EXTRA => {
            let (date, ms) = (
                fields::read_date(bits)?,
                optional(bits, |bits| bits.number::<u32>(TOTAL_ORDER))?,
            );
            Score::extra(date, 0, ms.map(|ms| Duration::from_millis(ms.into())))
        }
        FEWEST_MOVES => Score::fewest_moves(fields::read_puzzle(bits)?, 0),
        width => Score::new(fields::read_puzzle_of_width(width, bits)?, 0),
    })
}

fn read(body: &str) -> Option<Score> {
    let bits = &mut Reader::new(body);
    let board = read_board(bits)?;
    let name = fields::read_text(bits)?;
    let (help, replay, overtime) = (fields::read_help(bits)?, bits.flag()?, bits.flag()?);
    let (count, stages) = match bits.number::<u8>(STAGES_ORDER)? {
        0 => (bits.number(COUNT_ORDER)?, None),
        stages => {
            let order = if bits.flag()? {
                StageOrder::Fringe
            } else {
                StageOrder::Rows
            };
            let moves: Vec<u32> = (0..stages)
                .map(|_| bits.number(STAGE_ORDER))
                .collect::<Option<_>>()?;
            (
                moves.iter().copied().try_fold(0, u32::checked_add)?,
                Some((order, moves)),
            )
        }
    };
    let solve = optional(bits, |bits| {
        fields::read_solve(bits, board.puzzle.clone())
            .filter(|solve| solve.game().count() == count as usize)
    })?;
    let score = Score {
        count,
        stages,
        help,
        replay,
        overtime,
        solve,
        ..board
    };
    bits.is_spent()
        .then(|| score.with_name(&name.unwrap_or_default()))
}

fn read_format1(body: &str) -> Option<Score> {
    let (solve, terms) = format1::read(body)?;
    let score = Score::new(solve.game().start().clone(), solve.game().count() as u32);
    Some(Score {
        dated: terms.date.map(Dated::Daily),
        help: terms.help,
        answers: terms.answers,
        solve: Some(solve),
        ..score
    })
}
