//! What a mode may read of the game on show.

use fifteen_core::{Game, Moves, Puzzle, Size};
use fifteen_messages::{Message, m};

use super::rules::Rules;
use crate::effects::Now;
use crate::model::{GameId, Origin, Par, Record, Stars, Summary, goal_name};
use crate::results::{Context, Square, Standing};

pub(crate) struct Scene<'a> {
    pub(crate) record: &'a Record,
    pub(crate) game: &'a Game,
    pub(crate) rules: &'a Rules,
    /// The size of each of its boards.
    pub(crate) boards: &'a [Size],
    pub(crate) par: Option<Par>,
    /// Once it is won, the way that par was found by.
    pub(crate) shortest: Option<Moves>,
    /// Who wins, if it answers a friend's challenge.
    pub(crate) outcome: Option<Message>,
    /// Whether that friend sent their moves too.
    pub(crate) has_friends_solve: bool,
    pub(crate) squares: Vec<Square>,
    pub(crate) context: Context<'a>,
}

impl Scene<'_> {
    pub(crate) fn summary(&self) -> Summary {
        Summary {
            par: self.par,
            ..self.record.into()
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing::of(&self.summary())
    }

    /// `None` until par is known, and in a game that is not rated.
    pub(crate) fn stars_on_offer(&self) -> Option<Message> {
        let [fewest, moves] = self
            .par?
            .limits(self.record.puzzle.size(), self.game.variant());
        Some(match self.standing().most_stars? {
            Stars::MOST => m::StarsOnOffer { fewest, moves }.into(),
            0 => m::STARS_WITH_SOLUTION.into(),
            _ => m::StarsWithHelp { moves }.into(),
        })
    }

    /// `Board 2 of 5`, in a run.
    pub(crate) fn place(&self) -> Option<Message> {
        let (number, total) = (self.record.earlier.len() + 1, self.boards.len());
        (total > 1).then(|| m::BoardOfTotal { number, total }.into())
    }

    pub(crate) const fn is_won(&self) -> bool {
        self.record.finished.is_some()
    }
}

/// A game on a board that the app has just chosen, and may well choose again.
pub(super) fn deal(origin: Origin, puzzle: Puzzle, now: &Now) -> Record {
    let name = goal_name(puzzle.goal());
    Record {
        dealt: Some(now.utc()),
        ..Record::new(GameId(now.entropy), origin, puzzle, name)
    }
}
