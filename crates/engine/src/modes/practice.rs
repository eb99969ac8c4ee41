//! Practice from a position of a game under review. It takes the place of a pasted board.

use fifteen_core::{Help, Puzzle};
use fifteen_messages::{Message, Phrase, m};

use super::mode::Mode;
use super::pasted::SLOT;
use super::rules::Rules;
use crate::effects::Now;
use crate::model::{GameId, Origin, Record, Summary};
use crate::voice::names;

pub(super) struct Practice;

/// `help` is all that has been seen for the game that it comes from.
pub(crate) fn from_position(position: Puzzle, game: &Record, help: Help, now: &Now) -> Record {
    Record {
        help,
        helped: (!help.is_none()).then(|| now.utc()),
        ..Record::new(
            GameId(now.entropy),
            Origin::Practice,
            position,
            game.goal_name,
        )
    }
}

impl Mode for Practice {
    fn rules(&self) -> Rules {
        Rules {
            studied: false,
            ..Rules::usual(SLOT)
        }
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::SORT_PRACTICE
    }

    fn family(&self) -> Phrase {
        m::PRACTICE
    }

    fn listed(&self, game: &Summary) -> Message {
        m::ListedPractice {
            board: names::size_and_goal(game.size, game.goal_name),
        }
        .into()
    }
}
