//! A game and its record, kept in step.

use chrono::{DateTime, FixedOffset, SubsecRound, Utc};
use fifteen_core::{Game, Help, LogError, SlideError};

use super::bookmarks::Slot;
use super::drill::Drill;
use super::record::{GameId, Kind, Record, both_helps, goal_name};
use super::stars::Par;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    record: Record,
    game: Game,
    drill: Option<Box<Drill>>,
    /// The help as it stood when it was last dated.
    dated_help: Help,
}

impl Attempt {
    /// `record` must have no slides.
    pub(crate) fn begin(record: Record) -> Self {
        Self {
            game: Game::new(record.puzzle.clone()),
            drill: None,
            dated_help: record.help,
            record,
        }
    }

    pub(crate) fn of_drill(drill: Drill, id: GameId) -> Self {
        let start = drill.exercise.start();
        let record = Record::new(id, Kind::Drill, start.clone(), goal_name(start.goal()));
        Self {
            drill: Some(drill.into()),
            ..Self::begin(record)
        }
    }

    pub(crate) fn resume(record: Record) -> Result<Self, LogError> {
        Ok(Self {
            game: record.game()?,
            drill: None,
            dated_help: record.help,
            record,
        })
    }

    pub(super) fn with_drill(self, drill: Option<Drill>) -> Self {
        Self {
            drill: drill.map(Box::new),
            ..self
        }
    }

    /// The same board from its start. The help used stays declared.
    pub(crate) fn next(&self, id: GameId) -> Self {
        if let Some(drill) = self.drill() {
            let last_time = self
                .is_won()
                .then_some(self.game.count())
                .or(drill.last_time);
            return Self::of_drill(
                Drill {
                    last_time,
                    ..drill.clone()
                },
                id,
            );
        }
        let last = &self.record;
        // A challenge is for moves, and its retry can be left and come back to.
        let kind = if last.kind == Kind::Speed && last.rival.is_some() {
            Kind::Pasted
        } else {
            last.kind
        };
        Self::begin(Record {
            date: last.date,
            difficulty: last.difficulty,
            help: last.help,
            step: last.step,
            photo: last.photo,
            rival: last.rival.clone(),
            attempt: last.attempt.saturating_add(1),
            replay: last.replay || self.game.is_solved(),
            ..Record::new(id, kind, last.puzzle.clone(), last.goal_name)
        })
    }

    /// Takes on what came of another attempt at this board, so that going back hides none of it.
    pub(crate) fn follow(&mut self, other: &Record) {
        if !self.game.is_solved() {
            self.take_on(other.help);
            self.record.replay |= other.finished.is_some();
        }
    }

    pub(crate) fn take_on(&mut self, other: Help) {
        self.record.help = both_helps(self.record.help, other);
    }

    /// Dates any help that has been had since the last call, and says whether there was any.
    pub(crate) fn date_help(&mut self, now: DateTime<Utc>) -> bool {
        let has_grown =
            std::mem::replace(&mut self.dated_help, self.record.help) != self.record.help;
        if has_grown {
            self.record.helped = Some(now.trunc_subsecs(3));
        }
        has_grown
    }

    /// Comes back after this many attempts at its board, and so is no longer a first attempt.
    pub(crate) fn come_after(&mut self, attempts: u32) {
        self.record.attempt = self.record.attempt.max(attempts.saturating_add(1));
    }

    pub(crate) const fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) const fn id(&self) -> GameId {
        self.record.id
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn drill(&self) -> Option<&Drill> {
        self.drill.as_deref()
    }

    /// A drill is won before its board is solved.
    pub(crate) fn is_won(&self) -> bool {
        self.game.is_solved()
            || self
                .drill()
                .is_some_and(|drill| drill.exercise.is_done(self.game.board()))
    }

    pub(crate) const fn slot(&self) -> Slot {
        Slot::of(&self.record)
    }

    pub(crate) const fn is_untouched(&self) -> bool {
        self.game.count() == 0
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_untouched() && !self.is_won()
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.is_won() || self.is_out_of_time()
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.time_left_ms() == Some(0) && !self.game.is_solved()
    }

    pub(crate) fn time_left_ms(&self) -> Option<u64> {
        let deadline = self
            .record
            .difficulty
            .deadline_ms()
            .filter(|_| !self.record.overtime)?;
        Some(deadline.saturating_sub(self.record.played_ms))
    }

    /// Whether it came with moves and no time at all. Timing only the rest would set a false record.
    const fn is_untimed(&self) -> bool {
        self.record.played_ms == 0 && self.record.times.is_empty() && self.game.count() > 1
    }

    /// Adds time to a game whose clock is running, and says whether it was.
    pub(crate) fn spend(&mut self, ms: u64) -> bool {
        let running = ms > 0
            && !self.is_untouched()
            && !self.is_locked()
            && !self.is_untimed()
            && self.slot() != Slot::Speed;
        if running {
            let ms = ms.min(self.time_left_ms().unwrap_or(ms));
            self.record.played_ms = self.record.played_ms.saturating_add(ms);
        }
        running
    }

    /// Makes a press, and writes down when it was made and when the game began or ended.
    pub(crate) fn make(
        &mut self,
        wall: DateTime<FixedOffset>,
        zone: Option<&str>,
        press: impl FnOnce(&mut Game) -> Result<(), SlideError>,
    ) -> Result<(), SlideError> {
        press(&mut self.game)?;
        let record = &mut self.record;
        if record.slides.is_empty() || !record.times.is_empty() {
            record.times.push(record.played_ms);
        }
        record.slides = self.game.log();
        record.hinted = false;
        record.help.tutor |= record.tutor_on;
        if record.started.is_none() {
            record.started = Some(wall.trunc_subsecs(3));
            record.zone = zone.map(str::to_owned);
        }
        if self.game.is_solved() {
            record.finished = Some(wall.to_utc().trunc_subsecs(3));
        }
        Ok(())
    }

    /// Counts a hint, unless one has been counted for the board as it stands.
    pub(crate) fn count_hint(&mut self) {
        if !std::mem::replace(&mut self.record.hinted, true) {
            self.record.help.hints = self.record.help.hints.saturating_add(1);
        }
    }

    pub(crate) const fn declare_solution(&mut self) {
        self.record.help.solution = true;
    }

    pub(crate) const fn set_tutor_on(&mut self, on: bool) {
        self.record.tutor_on = on;
    }

    pub(crate) fn set_rival(&mut self, code: String) {
        self.record.rival = Some(code);
    }

    /// For a game that is timed by its input, and not by the engine's clock.
    pub(crate) fn played_until(&mut self, ms: u64) {
        if self.is_under_way() {
            self.record.played_ms = self.record.played_ms.max(ms);
        }
    }

    pub(crate) const fn keep_par(&mut self, par: Par) {
        self.record.par = Some(par);
    }

    pub(crate) const fn mark_replay(&mut self) {
        self.record.replay = true;
    }

    pub(crate) const fn go_untimed(&mut self) {
        self.record.overtime = true;
    }

    pub(crate) const fn set_abandoned(&mut self, abandoned: bool) {
        self.record.abandoned = abandoned;
    }
}
