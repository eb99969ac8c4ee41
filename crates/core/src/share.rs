//! The share line: one plain line that reads well aloud and never tells where a tile is.

use std::fmt;
use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::Size;

/// The help used in a game. Undo is not help.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub struct Help {
    /// How many hints were given.
    pub hints: u32,
    /// Whether the tutor showed any step.
    pub tutor: bool,
    /// Whether the solution was shown.
    pub solution: bool,
}

impl Help {
    /// Whether there was no help at all.
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// The help as a share line declares it, such as `3 hints` and `with the tutor`.
    pub fn facts(self) -> Vec<ShareFact> {
        let hints = (self.hints > 0).then_some(ShareFact::Hints(self.hints));
        let tutor = self.tutor.then_some(ShareFact::Tutor);
        let solution = self.solution.then_some(ShareFact::Solution);
        [hints, tutor, solution].into_iter().flatten().collect()
    }
}

/// One thing that a share line says of a game. It prints as its English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShareFact {
    /// It is not solved yet.
    InProgress,
    /// It is not solved, and its deadline has passed.
    OutOfTime,
    /// It was solved in this many moves.
    Solved(usize),
    /// It took this long.
    Time(Duration),
    /// The fewest moves that it can be solved in.
    Par(usize),
    /// This many hints were given.
    Hints(u32),
    /// The tutor was on.
    Tutor,
    /// The solution was shown.
    Solution,
    /// The board had been solved before.
    Replay,
    /// It was solved after its deadline had passed.
    Overtime,
    /// It began from the middle of another game.
    Practice,
}

impl fmt::Display for ShareFact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InProgress => f.write_str("in progress"),
            Self::OutOfTime => f.write_str("out of time"),
            Self::Solved(moves) => write!(f, "solved in {}", counted(moves, "move")),
            Self::Time(time) => write!(f, "time {}.{:03}", clock_text(time), time.subsec_millis()),
            Self::Par(par) => write!(f, "par {par}"),
            Self::Hints(hints) => f.write_str(&counted(hints as usize, "hint")),
            Self::Tutor => f.write_str("with the tutor"),
            Self::Solution => f.write_str("solution shown"),
            Self::Replay => f.write_str("replay"),
            Self::Overtime => f.write_str("after the deadline"),
            Self::Practice => f.write_str("practice"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Daily(NaiveDate),
    Other {
        size: Size,
        goal: String,
        time: Duration,
    },
}

/// The line that a player pastes to a friend. Until it is [`solved`](Self::solved) it says only
/// "in progress".
///
/// ```
/// # use fifteen_core::ShareLine;
/// let line = ShareLine::daily("2026-12-25".parse()?);
/// assert_eq!(line.to_string(), "Daily Fifteen 2026-12-25: in progress");
/// assert_eq!(
///     line.solved(88).par(Some(42)).to_string(),
///     "Daily Fifteen 2026-12-25: solved in 88 moves, par 42"
/// );
/// # Ok::<(), chrono::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ShareLine {
    subject: Subject,
    moves: Option<usize>,
    par: Option<usize>,
    help: Help,
    replay: bool,
    out_of_time: bool,
    practice: bool,
}

impl ShareLine {
    /// The line for a date's daily.
    pub fn daily(date: NaiveDate) -> Self {
        Self::about(Subject::Daily(date))
    }

    /// The line for any other game, which names its size, goal and time.
    pub fn other(size: Size, goal: &str, time: Duration) -> Self {
        Self::about(Subject::Other {
            size,
            goal: goal.to_owned(),
            time,
        })
    }

    fn about(subject: Subject) -> Self {
        Self {
            subject,
            moves: None,
            par: None,
            help: Help::default(),
            replay: false,
            out_of_time: false,
            practice: false,
        }
    }

    /// Declares the game solved in this many moves.
    pub fn solved(self, moves: usize) -> Self {
        Self {
            moves: Some(moves),
            ..self
        }
    }

    /// Adds par. Give it only once it is proved.
    pub fn par(self, par: Option<usize>) -> Self {
        Self { par, ..self }
    }

    /// Declares the help used.
    pub fn help(self, help: Help) -> Self {
        Self { help, ..self }
    }

    /// Declares whether the board had been solved before.
    pub fn replay(self, replay: bool) -> Self {
        Self { replay, ..self }
    }

    /// Declares whether the deadline has passed. Until the game is solved, the line then says
    /// "out of time" in place of "in progress", and once it is solved "after the deadline".
    pub fn out_of_time(self, out_of_time: bool) -> Self {
        Self {
            out_of_time,
            ..self
        }
    }

    /// Declares whether the game began from the middle of another.
    pub fn practice(self, practice: bool) -> Self {
        Self { practice, ..self }
    }

    /// All that follows the line's colon, as data, to word in another language.
    pub fn facts(&self) -> Vec<ShareFact> {
        let mut facts = Vec::new();
        match self.moves {
            Some(moves) => {
                facts.push(ShareFact::Solved(moves));
                if let Subject::Other { time, .. } = self.subject {
                    facts.push(ShareFact::Time(time));
                }
                facts.extend(self.par.map(ShareFact::Par));
                facts.extend(self.help.facts());
                facts.extend(self.replay.then_some(ShareFact::Replay));
                facts.extend(self.out_of_time.then_some(ShareFact::Overtime));
            }
            None if self.out_of_time => facts.push(ShareFact::OutOfTime),
            None => facts.push(ShareFact::InProgress),
        }
        facts.extend(self.practice.then_some(ShareFact::Practice));
        facts
    }
}

impl fmt::Display for ShareLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Daily(date) => write!(f, "Daily Fifteen {date}: ")?,
            Subject::Other { size, goal, .. } => {
                write!(
                    f,
                    "Daily Fifteen {} by {}, {goal}: ",
                    size.width(),
                    size.height()
                )?;
            }
        }
        let facts: Vec<String> = self.facts().iter().map(ShareFact::to_string).collect();
        f.write_str(&facts.join(", "))
    }
}

/// A time as a clock shows it, in whole seconds: `4:07` or `1:02:03`.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
