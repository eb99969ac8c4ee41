//! What the coach has made of the latest games, and the drills that came of them.

use std::cmp::Reverse;

use chrono::{DateTime, Days, NaiveDate, Utc};
use fifteen_core::{Puzzle, Size};
use fifteen_tutor::message::{Cause, Habit};
use fifteen_tutor::{Method, Span};
use serde::{Deserialize, Serialize};

use super::order::PutInOrder;
use super::record::GameId;

/// How many games are remembered whole. Of an older one only its drills are: a cleared one too, so
/// that an old export cannot bring it back.
const GAMES: usize = 30;
/// No drill is ever dropped, so none is added while this many wait.
const MOST_WAITING: usize = 60;
/// A drill that is failed comes back after 1, 2, 4 and then this many days.
const LONGEST_WAIT: u64 = 8;

/// The latest game is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Notebook(Vec<Study>);

/// One game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub(crate) game: GameId,
    pub(crate) finished: DateTime<Utc>,
    pub(crate) size: Size,
    /// Each with the player's moves and the tutor's.
    pub(crate) stages: Vec<(Span, u32, u32)>,
    pub(crate) habits: Vec<Habit>,
    pub(crate) drills: Vec<Stretch>,
}

/// A costly part of a game, to play again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stretch {
    pub(crate) puzzle: Puzzle,
    pub(crate) method: Method,
    pub(crate) span: Span,
    /// The player's moves at the last try, and the tutor's.
    pub(crate) moves: u32,
    pub(crate) tutor: u32,
    pub(crate) tries: u32,
    /// With none, it has been cleared.
    pub(crate) due: Option<NaiveDate>,
}

impl Notebook {
    /// The outcome depends on nothing but the set of studies. Of two copies of a drill, the one that
    /// has come further is kept.
    pub(crate) fn of(studies: impl IntoIterator<Item = Study>) -> Self {
        let mut studies = Vec::from_iter(studies);
        // A merge can rename a game, but not its lineage.
        let game = |study: &Study| (study.finished, study.game.lineage());
        let notes = |study: &Study| text((&study.stages, &study.habits, study.game, study.size));
        studies.order_with(|a, b| game(b).cmp(&game(a)).then_with(|| notes(a).cmp(&notes(b))));
        studies.dedup_by(|copy, kept| {
            let is_copy = game(copy) == game(kept);
            if is_copy {
                kept.drills.append(&mut copy.drills);
            }
            is_copy
        });
        for (place, study) in studies.iter_mut().enumerate() {
            let order =
                |drill: &Stretch| (text(&drill.puzzle), Reverse(drill.progress()), text(drill));
            study.drills.order_by(order);
            study
                .drills
                .dedup_by(|copy, kept| copy.puzzle == kept.puzzle);
            if place >= GAMES {
                (study.stages, study.habits) = Default::default();
            }
        }
        let older = studies.split_off(GAMES.min(studies.len()));
        studies.extend(older.into_iter().filter(|study| !study.drills.is_empty()));
        Self(studies)
    }

    /// Of the games that are remembered whole.
    pub(crate) fn studies(&self) -> &[Study] {
        &self.0[..GAMES.min(self.0.len())]
    }

    pub(crate) fn study_of(&self, game: GameId, finished: DateTime<Utc>) -> Option<&Study> {
        let is_it =
            |study: &&Study| (study.finished, study.game.lineage()) == (finished, game.lineage());
        self.0.iter().find(is_it)
    }

    /// Whether a game is missing, and late enough to be kept.
    pub(crate) fn lacks(&self, game: GameId, finished: DateTime<Utc>) -> bool {
        self.study_of(game, finished).is_none()
            && self
                .0
                .get(GAMES - 1)
                .is_none_or(|oldest| oldest.finished < finished)
    }

    /// With a game that has just been studied.
    pub(crate) fn with(&self, mut study: Study) -> Self {
        let waiting = self.drills().filter(|drill| drill.due.is_some()).count();
        study.drills.truncate(MOST_WAITING.saturating_sub(waiting));
        self.merged(Self(vec![study]))
    }

    pub(crate) fn merged(&self, other: Self) -> Self {
        Self::of(self.0.iter().cloned().chain(other.0))
    }

    pub(crate) fn drills(&self) -> impl Iterator<Item = &Stretch> {
        self.0.iter().flat_map(|study| &study.drills)
    }

    pub(crate) fn due(&self, today: NaiveDate) -> impl Iterator<Item = &Stretch> {
        self.drills()
            .filter(move |drill| drill.due.is_some_and(|due| due <= today))
    }

    /// Takes in a try at the drill on a board, if there is one.
    pub(crate) fn tried(&mut self, puzzle: &Puzzle, moves: u32, unaided: bool, today: NaiveDate) {
        let drills = self.0.iter_mut().flat_map(|study| &mut study.drills);
        for drill in drills.filter(|drill| drill.puzzle == *puzzle && drill.due.is_some()) {
            if unaided && moves <= drill.tutor {
                drill.due = None;
            } else if drill.due <= Some(today) {
                // A miss before it is due puts it off no further.
                let wait = Days::new(2_u64.saturating_pow(drill.tries).min(LONGEST_WAIT));
                (drill.due, drill.tries) =
                    (today.checked_add_days(wait), drill.tries.saturating_add(1));
            }
            drill.moves = moves;
        }
    }
}

impl Study {
    /// A longer game says little about how its player thinks.
    pub(crate) const MOST_MOVES: u32 = 5_000;

    /// The moves that a cause cost in these games.
    pub(crate) fn cost(studies: &[&Self], cause: Cause) -> usize {
        let habits = studies
            .iter()
            .flat_map(|study| &study.habits)
            .filter(|habit| habit.cause == cause);
        habits.fold(0, |sum, habit| sum.saturating_add(habit.moves))
    }

    /// The cause that cost them most, if any cost a move.
    pub(crate) fn worst_habit(studies: &[&Self]) -> Option<Cause> {
        let worst = Cause::ALL
            .iter()
            .copied()
            .rev()
            .max_by_key(|cause| Self::cost(studies, *cause));
        worst.filter(|cause| Self::cost(studies, *cause) > 0)
    }
}

impl Stretch {
    fn progress(&self) -> impl Ord + use<> {
        (
            self.due.is_none(),
            self.tries,
            self.due,
            Reverse(self.moves),
        )
    }
}

/// An order for what has none of its own, the same on every device.
fn text(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a note is plain data")
}
