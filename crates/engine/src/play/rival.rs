//! A friend's finish, beside the game that answers it.

use fifteen_core::{Game, Score, ShareFact, StageOrder, Variant, isolated_name};
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Scorecard};

use crate::model::{Entry, Par, Record, Who};
use crate::player::{Player, Track};
use crate::results::{Results, is_same_finish};
use crate::voice::names;

pub(super) struct Rival {
    score: Score,
    /// Their moves in each stage, if those are known.
    theirs: Vec<usize>,
    /// The player's game, cut into the same stages.
    ours: Scorecard,
}

/// A method that cuts a game as a link has.
pub(crate) fn method_of(score: &Score) -> Option<Method> {
    score.stages().map(|(order, _)| match order {
        StageOrder::Rows => Method::Rows,
        StageOrder::Fringe => Method::Fringe,
    })
}

impl Rival {
    /// A code that is not of this board is passed over.
    pub(super) fn of(record: &Record, game: &Game, method: Method) -> Option<Self> {
        let score = Score::find(record.rival.as_ref()?)
            .ok()
            .filter(|it| it.puzzle() == game.start())?;
        let ours = Scorecard::of(game, method_of(&score).unwrap_or(method));
        let theirs = match (score.stages(), score.solve()) {
            // A line that can shrink has no stages.
            _ if game.variant() == Variant::FreeUndo => Vec::new(),
            (Some((_, moves)), _) if moves.len() == ours.stages().len() => {
                moves.iter().map(|it| *it as usize).collect()
            }
            (_, Some(solve)) => Scorecard::of(solve.game(), ours.method()).moves().collect(),
            _ => Vec::new(),
        };
        Some(Self {
            score,
            theirs,
            ours,
        })
    }

    pub(super) const fn count(&self) -> usize {
        self.score.count() as usize
    }

    /// Where par is the task, a friend will often have made it.
    pub(super) fn task(&self, par: Option<Par>) -> Message {
        let moves = self.count();
        match self.score.variant() == Variant::FreeUndo
            && par == Some(Par::proved(self.score.count()))
        {
            true => m::MatchMoves { moves }.into(),
            false => m::BeatMoves { moves }.into(),
        }
    }

    /// The name that the player knows them by, if they have one.
    fn name(&self, results: &Results) -> Option<Message> {
        let friends = results.friends();
        let kept = self.score.dated().and_then(|date| {
            let is_it = |entry: &&Entry| {
                entry.score.name() == self.score.name() && is_same_finish(&entry.score, &self.score)
            };
            Some(friends.owner(friends.on(date).iter().find(is_it)?))
        });
        match kept.or_else(|| Some(friends.signer(self.score.name()?)))? {
            who @ Who::Friend(_) => Some(who.name()),
            Who::You | Who::Removed(_) | Who::Unnamed(_) => {
                self.score.name().map(|name| isolated_name(name).into())
            }
        }
    }

    pub(super) fn took(&self, results: &Results) -> Message {
        let count = self.count();
        self.name(results)
            .map_or(m::FriendTook { count }.into(), |name| {
                m::NamedTook { name, count }.into()
            })
    }

    fn both(&self, ours: usize, theirs: usize, results: &Results) -> Vec<(Message, usize)> {
        vec![
            (m::COLUMN_YOU.into(), ours),
            (self.name(results).unwrap_or(m::FRIEND.into()), theirs),
        ]
    }

    pub(super) const fn can_be_watched(&self) -> bool {
        self.score.solve().is_some()
    }

    /// Gives both counts, if a stage has just ended.
    pub(super) fn follow(&mut self, game: &Game, results: &Results) -> Option<Message> {
        let before = self.ours.finished();
        self.ours.follow(game);
        let (title, counts) = self
            .latest_stage(results)
            .filter(|_| self.ours.finished() > before)?;
        Some(title.then(names::counts(&counts)))
    }

    pub(super) fn outcome(&self, game: &Game, results: &Results) -> Message {
        match (
            self.name(results),
            game.count().saturating_sub(self.count()),
        ) {
            (Some(name), moves @ 1..) => m::NamedWins { name, moves }.into(),
            _ => outcome(game.count(), self.count()),
        }
    }

    /// The standing of the friend's finish.
    pub(super) fn declaration(&self, results: &Results) -> Message {
        let unaided = self.name(results).map_or(m::FRIEND_UNAIDED.into(), |name| {
            m::NamedUnaided { name }.into()
        });
        self.caveats(results).unwrap_or(unaided)
    }

    /// The same, if it had anything to declare.
    pub(super) fn caveats(&self, results: &Results) -> Option<Message> {
        let (link, mut facts) = (&self.score, self.score.help().facts());
        if let Some(label) = self.name(results) {
            facts.extend(link.is_replay().then_some(ShareFact::Replay));
            facts.extend(link.is_overtime().then_some(ShareFact::Overtime));
            let value = (!facts.is_empty()).then(|| Message::series(facts))?;
            return Some(m::LabelAndValue { label, value }.into());
        }
        let facts = Message::series(facts);
        let caveats = [
            (!link.help().is_none()).then(|| m::FriendHelped { facts }.into()),
            link.is_replay().then(|| m::FRIEND_REPLAY.into()),
            link.is_overtime().then(|| m::FRIEND_OVERTIME.into()),
        ];
        caveats.into_iter().flatten().reduce(Message::then)
    }

    /// What to compare now: the whole game once it is won, and until then the latest stage.
    pub(super) fn comparison(
        &self,
        game: &Game,
        results: &Results,
    ) -> (Message, Vec<(Message, usize)>) {
        match self.latest_stage(results) {
            _ if game.is_solved() => (
                self.declaration(results),
                self.both(game.count(), self.count(), results),
            ),
            Some(stage) => stage,
            None => (self.declaration(results), Vec::new()),
        }
    }

    /// One that came out by itself has nothing to compare.
    fn latest_stage(&self, results: &Results) -> Option<(Message, Vec<(Message, usize)>)> {
        let finished = self.ours.moves().take(self.ours.finished()).enumerate();
        let (at, moves) = finished.filter(|(_, moves)| *moves > 0).last()?;
        let title = m::MovesForStage {
            stage: self.ours.stages()[at].into(),
        };
        Some((
            title.into(),
            self.both(moves, *self.theirs.get(at)?, results),
        ))
    }

    pub(super) fn beside(&self, game: &Game) -> Option<Player> {
        let track = |name, game: &Game| Track::new(name, game.start(), &game.slides());
        Some(Player::new(
            track(m::COLUMN_YOU, game),
            Some(track(m::FRIEND, self.score.solve()?.game())),
        ))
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
