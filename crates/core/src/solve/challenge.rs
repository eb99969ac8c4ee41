//! A solve that one player sends to another.

use chrono::NaiveDate;

use super::code::{self, ChallengeError, Format};
use super::format1::{self, Terms};
use super::score::Score;
use super::timed::Solve;
use crate::{Help, daily_puzzle};

/// A whole solve in a link of format 1. It holds no name, id or zone. A [`Score`] declares more of a
/// finish, and can leave the moves out.
///
/// ```
/// use fifteen_core::{Board, Challenge, Size, read_solve};
///
/// let solve = read_solve("ULU", None, &Board::ordered(Size::FIFTEEN))?;
/// let link = Challenge::new(solve).link(Some("https://example.org/"));
///
/// let received = Challenge::find(&format!("Beat this: “{link}”."))?;
/// assert_eq!(received.solve().game().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Challenge {
    pub(super) solve: Solve,
    terms: Terms,
}

impl Challenge {
    /// A challenge on a solve's own board, with no help declared.
    pub fn new(solve: Solve) -> Self {
        let terms = Terms::default();
        Self { solve, terms }
    }

    /// A challenge on a date's daily, or `None` if the solve is of another puzzle.
    pub fn daily(date: NaiveDate, solve: Solve) -> Option<Self> {
        let mut challenge = Self::new(solve);
        challenge.terms.date = Some(date);
        (*challenge.solve.game().start() == daily_puzzle(date)).then_some(challenge)
    }

    /// Declares the help used.
    pub fn with_help(mut self, help: Help) -> Self {
        self.terms.help = help;
        self
    }

    /// Makes it the reply to a challenge of this many moves.
    pub fn answering(mut self, count: u32) -> Self {
        self.terms.answers = Some(count);
        self
    }

    /// Reads the challenge in a link, a bare code or a whole message, and replays it to its goal.
    /// Of several links it takes the first.
    ///
    /// # Errors
    /// As [`Score::find`], and if the link holds no moves.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        let score = Score::find(text)?;
        let (
            date,
            Score {
                solve,
                help,
                answers,
                ..
            },
        ) = (score.date(), score);
        let solve = solve.ok_or(ChallengeError::NoMoves)?;
        Ok(Self {
            solve,
            terms: Terms {
                date,
                help,
                answers,
            },
        })
    }

    /// The sender's solve.
    pub const fn solve(&self) -> &Solve {
        &self.solve
    }

    /// The date, if the board is a daily.
    pub const fn date(&self) -> Option<NaiveDate> {
        self.terms.date
    }

    /// The help that the sender declared.
    pub const fn help(&self) -> Help {
        self.terms.help
    }

    /// The count that it answers, if it is a reply.
    pub const fn answers(&self) -> Option<u32> {
        self.terms.answers
    }

    /// The bare code: letters and digits only.
    ///
    /// The time of the whole solve is always exact. The others are rounded down, to 10 ms or a
    /// higher power of ten, only where exact ones would make the link too long.
    pub fn code(&self) -> String {
        code::wrap(Format::First, &format1::write(&self.solve, self.terms))
    }

    /// `SITE#c=CODE`, less any fragment that the site's address had. With no site, it is
    /// `dailyfifteen://c/CODE`.
    pub fn link(&self, site: Option<&str>) -> String {
        code::link(site, "c", &self.code())
    }
}
