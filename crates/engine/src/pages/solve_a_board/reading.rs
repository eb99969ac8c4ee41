//! A board as it was read: its goal, whether it can reach it, and how.

use fifteen_core::{Board, NamedGoal, Note, Puzzle, Tile, Verdict, check};
use fifteen_messages::{Message, advice, m};
use serde::{Deserialize, Serialize};

use super::solving::{Solving, SolvingView};
use crate::effects::job::{Lane, Way};
use crate::model::{GameId, Kind, Record};
use crate::pages::page::Around;
use crate::results::Context;
use crate::voice::names;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadAction {
    Goal(NamedGoal),
    /// Swaps the two tiles that make an unsolvable board solvable.
    Mend,
    Solve,
    SolveLonger,
    Stop,
    GoTo(usize),
    Step(isize),
    Play,
}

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
}

pub(in crate::pages) struct Reading {
    board: Board,
    goal: Board,
    goal_name: Option<NamedGoal>,
    laid_out: bool,
    notes: Vec<Message>,
    solving: Option<Solving>,
}

impl Reading {
    /// Its goal is the usual one, unless the player has given one as a board.
    pub(super) fn new(
        board: Board,
        notes: Vec<Note>,
        laid_out: bool,
        around: &mut Around<'_>,
    ) -> Self {
        let mut reading = Self {
            goal: Board::ordered(board.size()),
            goal_name: Some(NamedGoal::Rows),
            board,
            laid_out,
            notes: notes.into_iter().map(Message::from).collect(),
            solving: None,
        };
        match &around.memory.own_goal {
            Some(goal) if goal.size() == reading.board.size() => {
                (reading.goal, reading.goal_name) = (goal.clone(), None)
            }
            Some(goal) => reading
                .notes
                .push(m::OwnGoalMisfit { size: goal.size() }.into()),
            None => {}
        }
        reading.say_all(around);
        reading
    }

    /// Returns the game that the action begins, if it begins one.
    pub(super) fn apply(&mut self, action: ReadAction, around: &mut Around<'_>) -> Option<Record> {
        let now = around.context.now;
        match action {
            ReadAction::Goal(goal) => {
                (self.goal, self.goal_name) = (goal.board(self.board.size())?, Some(goal));
                self.forget_solution(around);
                around.out.say(self.summary(&self.verdict()?));
            }
            ReadAction::Mend => {
                let (first, second) = self.verdict()?.swap?;
                self.board
                    .swap(self.board.find(first)?, self.board.find(second)?);
                self.notes = vec![
                    m::TilesSwapped {
                        tile: first,
                        other_tile: second,
                    }
                    .into(),
                ];
                self.say_all(around);
            }
            ReadAction::Solve => self.solving = Some(Solving::new(self.puzzle()?, now, around.out)),
            ReadAction::SolveLonger => self.solving.as_mut()?.search_longer(now, around.out),
            ReadAction::Stop => drop(self.solving.take_if(|solving| !solving.stop(around.out))),
            ReadAction::GoTo(at) => self.solving.as_mut()?.go(|_| at, around.out),
            ReadAction::Step(by) => self
                .solving
                .as_mut()?
                .go(|at| at.saturating_add_signed(by), around.out),
            ReadAction::Play => {
                let puzzle = self.puzzle().filter(|puzzle| !puzzle.is_solved())?;
                let mut record =
                    Record::new(GameId(now.entropy), Kind::Pasted, puzzle, self.goal_name);
                record.help.solution = around.memory.solutions_seen.contains(&record.puzzle);
                return Some(record);
            }
        }
        self.note_if_seen(around);
        None
    }

    pub(super) fn found(&mut self, way: &Way, around: &mut Around<'_>) {
        if let Some(solving) = &mut self.solving {
            solving.found(way, around.out);
        }
        self.note_if_seen(around);
    }

    pub(super) fn moves(&self) -> Option<String> {
        self.solving.as_ref()?.moves()
    }

    pub(super) fn view(&self, context: Context<'_>) -> ReadView {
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
        }
    }

    fn note_if_seen(&self, around: &mut Around<'_>) {
        if self.solving.as_ref().is_some_and(Solving::is_on_show) {
            around.memory.solutions_seen.extend(self.puzzle());
        }
    }

    fn forget_solution(&mut self, around: &mut Around<'_>) {
        self.solving = None;
        around.out.cancel(Lane::Solve);
    }

    fn say_all(&self, around: &mut Around<'_>) {
        let verdict = self.verdict().map(|verdict| self.summary(&verdict));
        let lines = names::board(&self.board, around.context.settings.notation);
        for sentence in verdict.iter().chain(&self.notes).chain([&lines]) {
            around.out.say(sentence);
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

    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.board.clone(), self.goal.clone()).ok()
    }
}
