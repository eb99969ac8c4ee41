//! A board as it was read: its goal, whether it can reach it, and how.

use fifteen_core::{Board, NamedGoal, Note, Puzzle, Tile, Verdict, check};
use fifteen_messages::{Message, advice, m};
use serde::{Deserialize, Serialize};

use super::solving::{Solving, SolvingView, next_slide};
use crate::actions::{Action, Control, PageAction, PlayerAction, ReadAction, Section, Sendable};
use crate::effects::Destination;
use crate::effects::job::{Job, Way};
use crate::modes;
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::player::Player;
use crate::results::Context;
use crate::voice::names;

const LIMIT_MS: u64 = 5_000;
const LONGER_LIMIT_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadView {
    pub board: Board,
    pub goal: Board,
    /// `None` for a goal that the player gave as a board.
    pub goal_name: Option<NamedGoal>,
    /// Whether the level below is its layout, less the last tile.
    pub laid_out: bool,
    /// What the reader assumed or left out.
    pub notes: Vec<String>,
    pub solvable: bool,
    /// The verdict, which names its goal.
    pub summary: String,
    pub working: Vec<String>,
    pub advice: Option<String>,
    pub swap: Option<(Tile, Tile)>,
    pub solving: Option<SolvingView>,
    /// Of the solution's moves.
    pub copy: Option<Control>,
}

pub(in crate::pages) struct Reading {
    board: Board,
    goal: Board,
    goal_name: Option<NamedGoal>,
    laid_out: bool,
    notes: Vec<Message>,
    solving: Option<Solving>,
    was_guided: bool,
}

impl Reading {
    /// Its goal is the usual one, unless the player has given one as a board.
    pub(in crate::pages) fn new(
        board: Board,
        notes: Vec<Note>,
        laid_out: bool,
        drafts: &Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Self {
        let mut reading = Self {
            goal: Board::ordered(board.size()),
            goal_name: Some(NamedGoal::Rows),
            board,
            laid_out,
            notes: notes.into_iter().map(Message::from).collect(),
            solving: None,
            was_guided: false,
        };
        match &drafts.own_goal {
            Some(goal) if goal.size() == reading.board.size() => {
                (reading.goal, reading.goal_name) = (goal.clone(), None)
            }
            Some(goal) => reading
                .notes
                .push(m::OwnGoalMisfit { size: goal.size() }.into()),
            None => {}
        }
        reading.say_all(context, out);
        reading
    }

    fn search(&mut self, limit_ms: u64, context: Context<'_>, out: &mut Output) -> Option<()> {
        let job = out.solve(vec![self.puzzle()?], limit_ms, Self::found);
        self.solving
            .get_or_insert_default()
            .search(job, limit_ms, context);
        Some(())
    }

    fn prove(&mut self, context: Context<'_>, out: &mut Output) -> Option<()> {
        let job = Job::Prove(self.puzzle()?);
        let solving = self.solving.as_mut().filter(|it| it.can_prove(context))?;
        solving.prove(out.seek(job, Self::found), context, out);
        Some(())
    }

    fn found(&mut self, way: Way, _context: Context<'_>, out: &mut Output) {
        if let Some(solving) = &mut self.solving {
            solving.found(way, out);
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> ReadView {
        let verdict = self.verdict();
        ReadView {
            board: self.board.clone(),
            goal: self.goal.clone(),
            goal_name: self.goal_name,
            laid_out: self.laid_out,
            notes: self.notes.iter().map(|note| context.say(note)).collect(),
            solvable: verdict.as_ref().is_some_and(|verdict| verdict.solvable),
            summary: verdict
                .iter()
                .map(|verdict| context.say(self.summary(verdict)))
                .collect(),
            swap: verdict.as_ref().and_then(|verdict| verdict.swap),
            advice: verdict
                .as_ref()
                .and_then(|verdict| Some(context.say(advice(verdict)?))),
            working: verdict
                .into_iter()
                .flat_map(|verdict| verdict.reasons)
                .map(|reason| context.say(reason))
                .collect(),
            solving: self.solving.as_ref().map(|solving| solving.view(context)),
            copy: self.player().map(|_| {
                Section::Main.control(
                    m::COPY_MOVES,
                    Action::Send(Sendable::Moves, Destination::Clipboard),
                )
            }),
        }
    }

    fn say_all(&self, context: Context<'_>, out: &mut Output) {
        let verdict = self.verdict().map(|verdict| self.summary(&verdict));
        let lines = names::board(&self.board, context.settings.notation);
        for sentence in verdict.iter().chain(&self.notes).chain([&lines]) {
            out.say(sentence);
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        check(&self.board, &self.goal).ok()
    }

    fn summary(&self, verdict: &Verdict) -> Message {
        let goal: Message = match self.goal_name {
            Some(goal) => m::GoalIs { goal: goal.into() }.into(),
            None => m::GOAL_IS_OWN.into(),
        };
        goal.then(verdict.finding)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.board.clone(), self.goal.clone()).ok()
    }
}

impl Page for Reading {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Read(action) = action else {
            return None;
        };
        match action {
            ReadAction::Goal(goal) => {
                (self.goal, self.goal_name, self.solving) =
                    (goal.board(self.board.size())?, Some(goal), None);
                out.say(self.summary(&self.verdict()?));
            }
            ReadAction::Mend => {
                let (tile, other_tile) = self.verdict()?.swap?;
                self.board
                    .swap(self.board.find(tile)?, self.board.find(other_tile)?);
                self.notes = vec![m::TilesSwapped { tile, other_tile }.into()];
                self.say_all(context, out);
            }
            ReadAction::Solve => self.search(LIMIT_MS, context, out)?,
            ReadAction::SolveLonger if self.solving.is_none() => {}
            ReadAction::SolveLonger => self.search(LONGER_LIMIT_MS, context, out)?,
            ReadAction::Prove => self.prove(context, out)?,
            ReadAction::Stop => drop(self.solving.take_if(|solving| !solving.stop(out))),
            ReadAction::Compare => return Some(Next::Open(Opening::Comparison(self.puzzle()?))),
            ReadAction::GuideMe => {
                let best = self.solving.as_ref().and_then(|it| it.best.as_ref());
                return Some(Next::Open(Opening::GuideMe {
                    start: self.puzzle().filter(|puzzle| !puzzle.is_solved())?,
                    best: best.map(|way| way.moves.clone()),
                    scan: None,
                    goes_on: std::mem::replace(&mut self.was_guided, true),
                }));
            }
            ReadAction::Play => {
                let puzzle = self.puzzle().filter(|puzzle| !puzzle.is_solved())?;
                return Some(Next::Play(
                    modes::brought(puzzle, self.goal_name, context.now).into(),
                ));
            }
        }
        None
    }

    fn solution_shown_by(&self, action: &PageAction) -> Option<Puzzle> {
        self.puzzle().filter(|_| {
            matches!(
                action,
                PageAction::Read(ReadAction::Solve | ReadAction::GuideMe)
            )
        })
    }

    fn cover(&mut self) {
        self.solving.iter_mut().for_each(Solving::cover);
    }

    fn player(&self) -> Option<&Player> {
        self.solving.as_ref()?.player.as_ref()
    }

    fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        if let Some(Solving {
            player: Some(player),
            ..
        }) = &mut self.solving
            && player.steer(action, context, out)
        {
            out.say(next_slide(player.track()).1);
        }
    }
}
