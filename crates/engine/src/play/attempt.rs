//! A game and its record, kept in step under its mode's rules.

use std::cell::{RefCell, RefMut};

use chrono::SubsecRound;
use fifteen_core::{Game, Help, Puzzle, Size, SlideError, Variant};
use fifteen_tutor::{Method, Scorecard};

use crate::effects::{Change, Now};
use crate::model::{GameId, Par, Record, Slot};
use crate::modes::{self, Rules, Scene};
use crate::output::Output;
use crate::results::Context;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    /// Only [`make`](Self::make) changes its slides.
    pub(super) record: Record,
    game: Game,
    rules: Rules,
    boards: Vec<Size>,
    /// A cache.
    scorecard: RefCell<Option<Scorecard>>,
}

impl Attempt {
    pub(super) fn of(record: Record) -> Self {
        let mode = modes::of(&record);
        Self {
            game: record.game().expect("a record is replayed as it is read"),
            rules: mode.rules(),
            boards: mode.boards(record.size()),
            record,
            scorecard: RefCell::default(),
        }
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

    pub(crate) const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) const fn slot(&self) -> &Slot {
        &self.rules.slot
    }

    pub(super) fn scorecard(&self, method: Method) -> RefMut<'_, Scorecard> {
        RefMut::map(self.scorecard.borrow_mut(), |kept| {
            kept.take_if(|card| card.method() != method);
            let card = kept.get_or_insert_with(|| Scorecard::of(&self.game, method));
            card.follow(&self.game);
            card
        })
    }

    pub(super) fn scene<'a>(&'a self, par: Option<Par>, context: Context<'a>) -> Scene<'a> {
        Scene {
            record: &self.record,
            game: &self.game,
            rules: &self.rules,
            boards: &self.boards,
            par,
            shortest: None,
            outcome: None,
            has_friends_solve: false,
            squares: Vec::new(),
            context,
        }
    }

    pub(super) const fn is_won(&self) -> bool {
        self.record.finished.is_some()
    }

    pub(super) const fn is_untouched(&self) -> bool {
        self.record.is_untouched()
    }

    pub(crate) const fn is_under_way(&self) -> bool {
        self.record.is_under_way()
    }

    /// One key does not throw away the boards of a run that are solved.
    pub(crate) const fn can_be_reset(&self) -> bool {
        self.is_under_way() && self.record.earlier.is_empty()
    }

    pub(super) fn is_locked(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    pub(super) fn is_lost(&self) -> bool {
        self.record.missed || self.is_out_of_time()
    }

    /// Whether both are tries at one thing, though a relay may have gone on to another board.
    pub(super) fn is_a_try_at(&self, other: &Self) -> bool {
        let dated = |it: &Self| it.record.origin.dated();
        self.game.start() == other.game.start()
            || dated(self).is_some() && dated(self) == dated(other)
    }

    pub(super) fn is_blind(&self) -> bool {
        self.game.variant() == Variant::Blind
    }

    pub(super) fn hides_tiles(&self) -> bool {
        self.record.hides_tiles()
    }

    /// The size of the board that follows this one, in a run.
    pub(super) fn next_size(&self) -> Option<Size> {
        self.boards.get(self.record.earlier.len() + 1).copied()
    }

    /// On all of its boards so far.
    pub(super) fn count(&self) -> usize {
        self.record
            .earlier
            .iter()
            .fold(self.game.count(), |sum, split| {
                sum.saturating_add(split.moves as usize)
            })
    }

    pub(super) fn played_ms(&self) -> u64 {
        self.record.played_ms + self.record.earlier_ms()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.time_left_ms() == Some(0) && !self.is_won()
    }

    pub(super) fn time_left_ms(&self) -> Option<u64> {
        let deadline = self
            .record
            .difficulty
            .deadline_ms()
            .filter(|_| !self.record.overtime)?;
        Some(deadline.saturating_sub(self.record.played_ms))
    }

    /// Adds time in sight to a game whose clock is running, and says whether it was.
    pub(super) fn spend(&mut self, ms: u64) -> bool {
        // If it came with moves and no time at all, timing only the rest would set a false record.
        let is_untimed =
            self.record.played_ms == 0 && self.record.times.is_empty() && self.game.count() > 1;
        let running = ms > 0
            && self.is_under_way()
            && !self.is_locked()
            && !is_untimed
            && !self.rules.stopwatch;
        if running {
            let ms = ms.min(self.time_left_ms().unwrap_or(ms));
            self.record.played_ms = self.record.played_ms.saturating_add(ms);
        }
        running
    }

    /// Makes a press, and writes down when it was made and when the game began.
    pub(super) fn make(
        &mut self,
        now: &Now,
        press: impl FnOnce(&mut Game) -> Result<(), SlideError>,
    ) -> Result<(), SlideError> {
        press(&mut self.game)?;
        let record = &mut self.record;
        if record.slides.is_empty() || !record.times.is_empty() {
            record.times.push(record.played_ms);
        }
        record.slides = self.game.log();
        record.hinted = false;
        if record.started.is_none() {
            record.started = Some(now.wall.trunc_subsecs(3));
            record.zone.clone_from(&now.zone);
        }
        Ok(())
    }

    pub(super) fn declare(&mut self, more: impl FnOnce(&mut Help), now: &Now, out: &mut Output) {
        let before = self.record.help;
        more(&mut self.record.help);
        if self.record.help != before {
            self.record.helped = Some(now.utc());
            out.saw(&self.record.puzzle, self.record.help);
            self.save(out);
        }
    }

    /// Whether its own record is enough to keep this help for this board. It is not if it may not stay
    /// in the history, nor for a solution, whose own moment a merge needs.
    pub(super) fn holds(&self, board: &Puzzle, help: Help) -> bool {
        let stays = self.rules.in_history && !self.is_untouched();
        stays
            && !help.solution
            && (&self.record.puzzle, self.record.help) == (board, help)
            && !self.is_won()
    }

    pub(super) fn save(&self, out: &mut Output) {
        match self.slot() {
            Slot::Named(name) if !self.rules.in_history => {
                out.save(Change::Unlisted(
                    name.to_string(),
                    self.record.clone().into(),
                ));
            }
            // A scramble that is only looked at leaves no trace.
            _ if self.rules.stopwatch && self.is_untouched() => {}
            _ => out.save(self.record.clone().into()),
        }
    }
}
