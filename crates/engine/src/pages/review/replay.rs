//! The game under review. It opens at once, and jobs bring its stages and its distances.

use fifteen_core::{Board, Help, Puzzle};
use fifteen_messages::{Message, m};
use fifteen_tutor::{Coaching, Method, Scorecard};
use serde::{Deserialize, Serialize};

use super::advice::{Advice, Findings};
use super::plot::Plot;
use crate::actions::{PageAction, PlayerAction, ReviewAction};
use crate::effects::job::{Answer, Job, is_provable};
use crate::model::{Record, Seen, both_helps};
use crate::modes;
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::play::costliest;
use crate::player::{Player, Track};
use crate::results::Context;
use crate::voice::names;

const LIMIT_MS: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewView {
    pub name: String,
    pub board: Board,
    pub goal: Board,
    /// The move on show, in words.
    pub caption: String,
    /// The time played until then, if the game was timed.
    pub time: Option<String>,
    /// `None` until it has been worked out.
    pub advice: Option<Advice>,
    /// `None` on a board too large for proofs.
    pub plot: Option<Plot>,
}

pub(in crate::pages) struct ReviewPage {
    record: Record,
    /// All the help that has been seen for its board.
    seen: Help,
    player: Player,
    method: Method,
    /// The count at which the stage that it was opened at began.
    opened_at: Option<usize>,
    coaching: Option<Coaching>,
    /// At the start and after each move. It is `None` until it is proved.
    distances: Vec<Option<usize>>,
    /// How many of them have been searched for, on a board small enough for that.
    searched: Option<usize>,
    _jobs: Vec<Running>,
}

impl ReviewPage {
    pub(in crate::pages) fn new(
        record: Record,
        seen: Help,
        stage: Option<usize>,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Self> {
        let game = record.game().ok()?;
        let (start, moves, limit_ms) = (record.puzzle.clone(), game.slides(), LIMIT_MS);
        let method = modes::of(&record).method(&game, context.settings.method);
        let times = record.solve().and_then(|solve| solve.slide_times());
        let opened_at = stage.map(|stage| beginning_of(stage, &Scorecard::of(&game, method)));
        let mut track = Track::new(m::THE_GAME, &start, &moves).timed(times);
        track.go_to(opened_at.unwrap_or(0));
        let player = Player::new(track, None);
        let (distances, searched) = (
            vec![None; moves.len() + 1],
            is_provable(start.size()).then_some(0),
        );
        let coach = Job::Coach {
            start: start.clone(),
            moves: moves.clone(),
            method,
            limit_ms,
        };
        let jobs = [coach].into_iter().chain(searched.map(|_| Job::Distances {
            start,
            moves,
            limit_ms,
        }));
        let _jobs = jobs.map(|job| out.start(job, Self::found)).collect();
        Some(Self {
            record,
            seen,
            player,
            method,
            opened_at,
            coaching: None,
            distances,
            searched,
            _jobs,
        })
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> ReviewView {
        let game = self.player.track();
        ReviewView {
            name: context.say(modes::of(&self.record).name(&self.record, context.now.today())),
            board: game.board().clone(),
            goal: self.record.puzzle.goal().clone(),
            caption: context.say(self.caption()),
            time: game
                .time_at(game.at())
                .map(|ms| context.say(names::time(ms))),
            advice: self
                .findings()
                .map(|findings| findings.advice(self.opened_at, context)),
            plot: self
                .searched
                .map(|searched| Plot::new(&self.distances, searched, context.words())),
        }
    }

    fn findings(&self) -> Option<Findings<'_>> {
        Some(Findings {
            coaching: self.coaching.as_ref()?,
            game: self.player.track(),
            method: self.method,
        })
    }

    fn to_watch(&self, action: &PageAction) -> Option<(Player, Option<Seen>)> {
        match *action {
            PageAction::Review(ReviewAction::WatchMoment(index)) => self.findings()?.moment(index),
            PageAction::Review(ReviewAction::WatchWay { stage, way }) => {
                self.findings()?.way(stage, way)
            }
            _ => None,
        }
    }

    fn found(&mut self, answer: Answer, _context: Context<'_>, _out: &mut Output) {
        match answer {
            Answer::Coaching { coaching, .. } => self.coaching = Some(coaching),
            Answer::Distances { from, distances } => {
                for (known, found) in self.distances.iter_mut().skip(from).zip(distances) {
                    *known = found.or(*known);
                }
                self.searched = Some(self.distances.len().saturating_sub(from));
            }
            _ => {}
        }
    }

    fn caption(&self) -> Message {
        let game = self.player.track();
        match self.distances[game.at()] {
            Some(0) => game.caption().then(m::SOLVED),
            Some(distance) => game.caption().then(m::ReplayDistance { distance }),
            None => game.caption(),
        }
    }
}

/// A stage that came out by itself belongs with the one that did it.
fn beginning_of(stage: usize, card: &Scorecard) -> usize {
    let played = Vec::from_iter(card.moves().take(stage + 1).filter(|moves| *moves > 0));
    played.iter().rev().skip(1).sum()
}

impl Page for ReviewPage {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let position = self.player.track().position();
        let game = match action {
            PageAction::Review(ReviewAction::TryFromHere) if position.is_solved() => {
                out.refuse(m::TRY_FROM_SOLVED);
                return None;
            }
            PageAction::Review(ReviewAction::TryFromHere) => {
                modes::from_position(position.clone(), &self.record, self.seen, context.now)
            }
            PageAction::Review(ReviewAction::TryStretch) => {
                let findings = self.findings()?;
                let stage = costliest(findings.coaching).next()?;
                modes::stretch(
                    &findings.position(&stage.board)?,
                    self.method,
                    stage.span,
                    stage.played.len(),
                    context.now,
                )
            }
            _ => {
                let (player, seen) = self.to_watch(&action)?;
                // It is help with the game, and with a drill from the board where it begins.
                if let Some(seen) = seen {
                    let mut boards = vec![&self.record.puzzle, player.track().position()];
                    boards.dedup();
                    boards.into_iter().for_each(|board| out.saw(board, seen));
                    self.seen = both_helps(self.seen, seen.into());
                }
                return Some(Next::Open(Opening::Watch(player)));
            }
        };
        Some(Next::Play(game.into()))
    }

    fn solution_shown_by(&self, action: &PageAction) -> Option<Puzzle> {
        (self.to_watch(action)?.1 == Some(Seen::Solution)).then(|| self.record.puzzle.clone())
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.player)
    }

    fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        if self.player.steer(action, context, out) {
            out.say(self.caption());
        }
    }
}
