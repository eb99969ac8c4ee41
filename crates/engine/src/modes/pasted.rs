//! A board that the player brought, or that came with a link.

use fifteen_core::{NamedGoal, Puzzle};
use fifteen_messages::{Message, Phrase, m};

use super::mode::Mode;
use super::rules::Rules;
use crate::effects::Now;
use crate::model::{GameId, Origin, Record, Slot, Summary};
use crate::voice::names;

pub(super) const SLOT: Slot = Slot::named("pasted");

pub(super) struct Pasted;

pub(crate) fn brought(puzzle: Puzzle, goal_name: Option<NamedGoal>, now: &Now) -> Record {
    Record::new(GameId(now.entropy), Origin::Pasted, puzzle, goal_name)
}

impl Mode for Pasted {
    fn rules(&self) -> Rules {
        Rules::usual(SLOT)
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::SORT_PASTED
    }

    fn listed(&self, game: &Summary) -> Message {
        m::ListedPasted {
            board: names::size_and_goal(game.size, game.goal_name),
        }
        .into()
    }
}
