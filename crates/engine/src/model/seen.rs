//! What the player has seen of a board, and how a game comes to answer for it.
//!
//! Help that is had in a stored game is in its record. Any other is a record of its own, with no
//! moves, so it is saved, exported and merged as games are.

use chrono::{DateTime, Utc};
use fifteen_core::{Help, Puzzle};

use super::origin::Origin;
use super::record::{GameId, Record};
use super::summary::Summary;

/// A way through a board that has been shown outside a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Tutor,
    Solution,
}

impl From<Seen> for Help {
    fn from(seen: Seen) -> Self {
        let mut help = Self::default();
        (help.tutor, help.solution) = (seen == Seen::Tutor, seen == Seen::Solution);
        help
    }
}

/// The help of someone who has had each of these.
pub(crate) fn both_helps(mut help: Help, other: Help) -> Help {
    help.hints = help.hints.max(other.hints);
    help.tutor |= other.tutor;
    help.solution |= other.solution;
    help
}

impl Record {
    pub(crate) fn sighting(id: GameId, puzzle: Puzzle, help: Help, at: DateTime<Utc>) -> Self {
        Self {
            help,
            helped: Some(at),
            ..Self::new(id, Origin::Seen, puzzle, None)
        }
    }

    pub(crate) fn is_sighting(&self) -> bool {
        self.origin == Origin::Seen
    }

    pub(crate) fn is_own_finish(&self) -> bool {
        Summary::from(self).is_own_finish()
    }

    /// Takes in what another record at its board shows the player to have seen since this was dealt.
    /// A moment that is not known is before any deal.
    pub(crate) fn answer_for(&mut self, other: &Self) {
        if !other.help.is_none() && other.helped >= self.dealt {
            self.take_help(other.help, other.helped);
        }
        self.replay |= other.finished.is_some() && other.finished >= self.dealt;
        let begun = other.started.map(|at| at.to_utc());
        if self.is_untouched() && begun.is_some() && begun >= self.dealt {
            self.come_after(other.attempt);
        }
    }

    /// A finish that is stored already keeps its day.
    pub(crate) fn take_help(&mut self, help: Help, at: Option<DateTime<Utc>>) {
        let was_own = self.is_own_finish();
        self.help = both_helps(self.help, help);
        self.helped = self.helped.max(at);
        self.keeps_day = was_own && self.help.solution;
    }

    /// Comes after so many attempts at its board, and so is no longer a first attempt.
    pub(crate) fn come_after(&mut self, attempts: u32) {
        self.attempt = self.attempt.max(attempts.saturating_add(1));
    }
}
