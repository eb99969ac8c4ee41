//! Format 2: a score, and perhaps its solve.

use super::bits::{Reader, Writer};
use super::code::{self, ChallengeError, Format};
use super::fields::{self, COUNT_ORDER, STAGE_ORDER, STAGES_ORDER, optional};
use super::score::{Score, StageOrder};
use super::{format1, scan};
use crate::daily_puzzle;

/// The longest code of a daily with no name and no presses.
const LONGEST_DAILY: usize = 24;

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
            score.count > 0 && !score.puzzle.is_solved() && score.date.is_none_or(fields::is_a_day)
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
        code::link(site, "c", &self.code())
    }
}

fn write(score: &Score, stages: Option<(StageOrder, &[u32])>) -> String {
    let mut bits = Writer::default();
    bits.flag(score.date.is_some());
    match score.date {
        Some(date) => fields::write_date(&mut bits, date),
        None => fields::write_puzzle(&mut bits, &score.puzzle),
    }
    fields::write_text(&mut bits, score.name.as_deref());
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
    let date = optional(bits, fields::read_date)?;
    let puzzle = date
        .map(daily_puzzle)
        .or_else(|| fields::read_puzzle(bits))?;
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
