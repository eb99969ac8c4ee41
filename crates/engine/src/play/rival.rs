//! A friend's solve, beside the game that answers it.

use fifteen_core::{Challenge, Game};
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Stage, splits};

use crate::model::Record;
use crate::player::{Player, Track};

pub(super) struct Rival {
    challenge: Challenge,
    method: Method,
    theirs: Vec<(Stage, usize)>,
    /// The player's, so far.
    ours: Vec<(Stage, usize)>,
}

impl Rival {
    /// A code that is not of this board is passed over.
    pub(super) fn of(record: &Record, game: &Game, method: Method) -> Option<Self> {
        let challenge = Challenge::find(record.rival.as_ref()?).ok()?;
        let friends = challenge.solve().game();
        (friends.start() == game.start()).then(|| Self {
            theirs: splits(friends, method),
            ours: splits(game, method),
            challenge: challenge.clone(),
            method,
        })
    }

    pub(super) const fn count(&self) -> usize {
        self.challenge.solve().game().count()
    }

    /// Says whether a stage has just ended.
    pub(super) fn follow(&mut self, game: &Game) -> bool {
        let before = std::mem::replace(&mut self.ours, splits(game, self.method));
        self.ours.len() > before.len()
    }

    pub(super) fn outcome(&self, game: &Game) -> Message {
        outcome(game.count(), self.count())
    }

    /// The standing of the friend's finish.
    pub(super) fn declaration(&self) -> Message {
        self.caveats().unwrap_or(m::FRIEND_UNAIDED.into())
    }

    /// The same, if it had anything to declare.
    pub(super) fn caveats(&self) -> Option<Message> {
        let (link, facts) = (
            &self.challenge,
            Message::series(self.challenge.help().facts()),
        );
        let caveats = [
            (!link.help().is_none()).then(|| m::FriendHelped { facts }.into()),
            link.is_replay().then(|| m::FRIEND_REPLAY.into()),
            link.is_overtime().then(|| m::FRIEND_OVERTIME.into()),
        ];
        caveats.into_iter().flatten().reduce(Message::then)
    }

    /// What to compare now: the whole game once it is won, and until then the latest stage.
    pub(super) fn comparison(&self, game: &Game) -> (Message, Vec<(Message, usize)>) {
        let both = |ours, theirs| vec![(m::COLUMN_YOU.into(), ours), (m::FRIEND.into(), theirs)];
        let moves = |splits: &[(Stage, usize)], stage: usize| {
            splits[stage].1 - stage.checked_sub(1).map_or(0, |before| splits[before].1)
        };
        // A stage that came out by itself has nothing to compare.
        match (0..self.ours.len()).rfind(|at| moves(&self.ours, *at) > 0) {
            _ if game.is_solved() => (self.declaration(), both(game.count(), self.count())),
            Some(at) => (
                m::MovesForStage {
                    stage: self.ours[at].0.into(),
                }
                .into(),
                both(moves(&self.ours, at), moves(&self.theirs, at)),
            ),
            None => (self.declaration(), Vec::new()),
        }
    }

    pub(super) fn beside(&self, game: &Game) -> Player {
        let track = |name, game: &Game| Track::new(name, game.start(), &game.slides());
        Player::new(
            track(m::COLUMN_YOU, game),
            Some(track(m::FRIEND, self.challenge.solve().game())),
        )
    }
}

/// Who won, for the player who took the first count.
pub(super) fn outcome(ours: usize, theirs: usize) -> Message {
    match ours.abs_diff(theirs) {
        0 => m::A_TIE.into(),
        moves if ours < theirs => m::YouWin { moves }.into(),
        moves => m::FriendWins { moves }.into(),
    }
}
