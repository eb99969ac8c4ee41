//! A solve that one player sends to another.

use chrono::NaiveDate;

use super::body::{self, Terms};
use super::code::{self, APP_MARK, ChallengeError, SITE_MARK};
use super::timed::Solve;
use crate::{Help, daily_puzzle};

/// A solve for a friend to beat, which travels whole in a link. It holds no name, id or zone.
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

    /// Declares whether the sender had solved the board before.
    pub fn with_replay(mut self, replay: bool) -> Self {
        self.terms.replay = replay;
        self
    }

    /// Declares whether the sender finished after their deadline.
    pub fn with_overtime(mut self, overtime: bool) -> Self {
        self.terms.overtime = overtime;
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
    /// If there is none, or it is cut short, altered, in a newer format or too long.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        let (format, text) = code::find_body(text)?;
        let (solve, terms) = body::read(format, &text).ok_or(ChallengeError::Altered)?;
        Ok(Self { solve, terms })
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

    /// Whether the sender had solved the board before.
    pub const fn is_replay(&self) -> bool {
        self.terms.replay
    }

    /// Whether the sender finished after their deadline.
    pub const fn is_overtime(&self) -> bool {
        self.terms.overtime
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
        code::wrap(self.terms.format(), &body::write(&self.solve, self.terms))
    }

    /// `SITE#c=CODE`, less any fragment that the site's address had. With no site, it is
    /// `dailyfifteen://c/CODE`.
    pub fn link(&self, site: Option<&str>) -> String {
        match site.and_then(|site| site.split('#').next()) {
            None | Some("") => [APP_MARK, &self.code()].concat(),
            Some(site) => [site, SITE_MARK, &self.code()].concat(),
        }
    }
}
