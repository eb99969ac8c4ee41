//! Has the coach look over finished games, one at a time and beside play, for the notebook.

use fifteen_core::Puzzle;
use fifteen_tutor::{Coaching, Method, StageReport};

use crate::effects::job::{Answer, Job};
use crate::effects::{Change, Query};
use crate::model::{GameId, Record, Stretch, Study, Summary};
use crate::modes;
use crate::output::{Output, Running};
use crate::results::Context;

/// How many of the latest dailies are studied, if they were played elsewhere or before.
const DAILIES: usize = 10;
const DRILLS_A_GAME: usize = 2;
/// A stretch is worth playing again if the tutor is this many moves shorter.
const WORTH_A_DRILL: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Studies {
    waiting: Vec<GameId>,
    /// No game is taken up twice, even if it could not be read.
    taken_up: Vec<GameId>,
    /// From the read of a game until its job has ended.
    is_busy: bool,
    job: Option<Running>,
}

impl Studies {
    pub(super) fn want(&mut self, game: &Summary, context: Context<'_>, out: &mut Output) {
        let is_own = modes::of_listed(game.origin).rules().studied && !game.help.solution;
        let is_lacking = game
            .finished
            .is_some_and(|finished| context.results.notebook().lacks(game.id, finished));
        if is_own
            && is_lacking
            && game.moves <= Study::MOST_MOVES
            && !self.taken_up.contains(&game.id)
        {
            self.taken_up.push(game.id);
            self.waiting.push(game.id);
            self.go_on(out);
        }
    }

    pub(crate) fn want_the_latest_dailies(&mut self, context: Context<'_>, out: &mut Output) {
        let solves = context
            .results
            .days()
            .iter()
            .rev()
            .filter_map(|day| day.solve());
        solves
            .take(DAILIES)
            .for_each(|game| self.want(game, context, out));
    }

    fn go_on(&mut self, out: &mut Output) {
        if !self.is_busy
            && let Some(id) = self.waiting.pop()
        {
            self.is_busy = true;
            out.read(
                Query::Game(id),
                move |studies: &mut Self, stored, context, out| {
                    let record = stored.into_iter().find(|game| game.id == id);
                    studies.job =
                        record.and_then(|record| coach(record, context.settings.method, out));
                    studies.is_busy = studies.job.is_some();
                    studies.go_on(out);
                },
            );
        }
    }
}

fn coach(record: Record, method: Method, out: &mut Output) -> Option<Running> {
    let (start, moves) = (record.puzzle.clone(), record.game().ok()?.slides());
    let job = Job::Coach {
        start,
        moves,
        method,
        limit_ms: 0,
    };
    Some(
        out.start(job, move |studies: &mut Studies, answer, context, out| {
            if let Answer::Coaching { coaching, .. } = answer
                && let Some(study) = study(&record, method, &coaching, context)
            {
                out.save(Change::Notebook(context.results.notebook().with(study)));
            }
            studies.is_busy = false;
            studies.go_on(out);
        }),
    )
}

/// The stretches that are worth playing again, the costliest first.
pub(crate) fn costliest(coaching: &Coaching) -> impl Iterator<Item = &StageReport> {
    let cost = |stage: &&StageReport| {
        stage
            .habits
            .iter()
            .map(|habit| habit.moves)
            .sum::<usize>()
            .min(stage.played.len().saturating_sub(stage.tutor.len()))
    };
    let mut left: Vec<&StageReport> = coaching
        .stages
        .iter()
        .filter(|stage| cost(stage) >= WORTH_A_DRILL)
        .collect();
    std::iter::from_fn(move || {
        let worst = (0..left.len()).rev().max_by_key(|at| cost(&left[*at]))?;
        Some(left.remove(worst))
    })
}

fn study(
    record: &Record,
    method: Method,
    coaching: &Coaching,
    context: Context<'_>,
) -> Option<Study> {
    let finished = record.finished?;
    let due = finished
        .with_timezone(context.now.wall.offset())
        .date_naive()
        .succ_opt();
    let counts = |stage: &StageReport| {
        (
            stage.span,
            stage.played.len() as u32,
            stage.tutor.len() as u32,
        )
    };
    let drill = |stage: &StageReport| {
        let (puzzle, (span, moves, tutor)) = (
            Puzzle::new(stage.board.clone(), record.puzzle.goal().clone()).ok()?,
            counts(stage),
        );
        // A board that is played twice has the same first stretch.
        let is_new = context
            .results
            .notebook()
            .drills()
            .all(|drill| drill.puzzle != puzzle);
        is_new.then_some(Stretch {
            puzzle,
            method,
            span,
            moves,
            tutor,
            tries: 0,
            due,
        })
    };
    Some(Study {
        game: record.id,
        finished,
        size: record.puzzle.size(),
        stages: coaching.stages.iter().map(counts).collect(),
        habits: coaching.habits.clone(),
        drills: costliest(coaching)
            .take(DRILLS_A_GAME)
            .filter_map(drill)
            .collect(),
    })
}
