//! Format 2: a score, and perhaps its solve.

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::bits::{Reader, Writer};
use super::code::{self, ChallengeError, Format};
use super::fields::{self, COUNT_ORDER, optional};
use super::format1;
use super::score::{Score, StageOrder};
use crate::daily_puzzle;

/// The longest code of a daily with no name and no presses.
const LONGEST_DAILY: usize = 24;

/// Dates are counted from here, so that those of the years around it are short.
const EPOCH: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).expect("it is a date");

/// The Exp-Golomb orders of a date, of how many stages there are, of a stage's moves and of a name's bytes.
const DATE_ORDER: u32 = 12;
const STAGES_ORDER: u32 = 2;
const STAGE_ORDER: u32 = 5;
const NAME_ORDER: u32 = 3;

impl Score {
    /// Reads the score in a link of either format, a bare code or a whole message. Of several links
    /// it takes the first. Any presses are replayed to their goal.
    ///
    /// # Errors
    /// If there is none, or it is cut short, altered, in a newer format or too long.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        let score = match code::find_body(text)? {
            (Format::First, body) => read_format1(&body),
            (Format::Second, body) => read(&body),
        };
        let can_be_played = |score: &Self| {
            score.count > 0
                && !score.puzzle.is_solved()
                && score
                    .date
                    .is_none_or(|date| (1..=9999).contains(&date.year()))
        };
        score.filter(can_be_played).ok_or(ChallengeError::Altered)
    }

    /// The bare code: letters and digits only. A daily's, with no name and no presses, has at most
    /// 24, and leaves out its stages if it must. Times are rounded as in [`Challenge::code`](crate::Challenge::code).
    pub fn code(&self) -> String {
        let code = |stages| code::wrap(Format::Second, &write(self, stages));
        let (whole, is_brief) = (
            code(self.stages()),
            self.date.is_some() && self.name.is_none() && self.solve.is_none(),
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
        code::link(site, &self.code())
    }
}

fn write(score: &Score, stages: Option<(StageOrder, &[u32])>) -> String {
    let mut bits = Writer::default();
    bits.flag(score.date.is_some());
    match score.date.map(|date| (date - EPOCH).num_days()) {
        Some(days) => {
            bits.flag(days < 0);
            bits.number(days.unsigned_abs(), DATE_ORDER);
        }
        None => fields::write_puzzle(&mut bits, &score.puzzle),
    }
    bits.flag(score.name.is_some());
    if let Some(name) = &score.name {
        bits.number(name.len() as u64, NAME_ORDER);
        name.bytes().for_each(|byte| bits.fixed(byte.into(), 8));
    }
    let more = if score.date.is_some() && score.name.is_none() {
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

fn read(body: &str) -> Option<Score> {
    let bits = &mut Reader::new(body);
    let date = optional(bits, |bits| {
        let sign = if bits.flag()? { -1 } else { 1 };
        EPOCH.checked_add_signed(TimeDelta::try_days(sign * bits.number::<i64>(DATE_ORDER)?)?)
    })?;
    let puzzle = date
        .map(daily_puzzle)
        .or_else(|| fields::read_puzzle(bits))?;
    let name = optional(bits, |bits| {
        let bytes = (0..bits.number::<u8>(NAME_ORDER)?).map(|_| bits.fixed(8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    })?;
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
        fields::read_solve(bits, puzzle.clone())
            .filter(|solve| solve.game().count() == count as usize)
    })?;
    let score = Score {
        date,
        stages,
        help,
        replay,
        overtime,
        solve,
        ..Score::new(puzzle, count)
    };
    bits.is_spent()
        .then(|| score.with_name(&name.unwrap_or_default()))
}

fn read_format1(body: &str) -> Option<Score> {
    let (solve, terms) = format1::read(body)?;
    let score = Score::new(solve.game().start().clone(), solve.game().count() as u32);
    Some(Score {
        date: terms.date,
        help: terms.help,
        answers: terms.answers,
        solve: Some(solve),
        ..score
    })
}
