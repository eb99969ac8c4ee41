//! Making a move, and saying what came of it.

use std::ops::Range;

use fifteen_core::{Board, Cell, Direction, Notation, SlideError};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::Stage;

use super::attempt::Attempt;
use super::cursor::Sight;
use super::on_show::{OnShow, Press, is_finished};
use crate::effects::Sound;
use crate::model::{GameId, Settings};
use crate::output::Output;
use crate::results::Context;
use crate::voice::names;

impl OnShow {
    /// A move of the player's own, which takes over from any playback.
    pub(super) fn player_moves(&mut self, press: Press, context: Context<'_>, out: &mut Output) {
        if self.make(press, context, out) {
            self.playback = None;
        }
    }

    /// Says whether the board changed.
    pub(super) fn make(&mut self, press: Press, context: Context<'_>, out: &mut Output) -> bool {
        if let Some(why) = self.why_locked() {
            out.sound = Some(Sound::Refusal);
            out.say(why);
            return false;
        }
        let Context { now, settings, .. } = context;
        let before = self.attempt.game().board().clone();
        let stages = self.stages_finished(context);
        let made = self.attempt.make(now, |game| match press {
            Press::At(cell) if settings.push_line => game.push(cell),
            Press::At(cell) => game.press(cell),
            Press::Slide(direction) => game.slide(direction),
            Press::Undo => game.undo(),
        });
        if let Err(error) = made {
            out.sound = Some(Sound::Refusal);
            out.say(refusal(error, press, self.sight(), settings));
            let shaken = match press {
                Press::At(cell) => Some(cell),
                Press::Slide(direction) => before.source(direction.opposite()),
                Press::Undo => None,
            };
            self.refused =
                shaken.map(|cell| (cell, self.refused.map_or(0, |(_, count)| count + 1)));
            return false;
        }

        (self.awaits_grip, self.has_followed) = (false, false);
        if self.attempt.rules().stopwatch {
            self.attempt
                .record
                .session
                .get_or_insert(context.results.progress.open_session());
        }
        let board = self.attempt.game().board().clone();
        let Some(direction) = board.blank().direction_to(before.blank()) else {
            return true;
        };
        let tiles = board.blank().distance(before.blank());
        let landed = board
            .size()
            .step(board.blank(), direction)
            .unwrap_or(before.blank());
        self.cursor.follow(landed);
        self.refused = None;
        for _ in 0..tiles {
            self.hints.follow(direction);
            if let Some(lesson) = &mut self.lesson {
                lesson.follow(direction);
            }
        }

        out.sound = Some(Sound::Slide);
        if press == Press::Undo {
            out.say(m::UNDONE);
        }
        if self.attempt.is_blind() {
            let cell = board.blank();
            out.say(match tiles {
                1 => Message::from(m::SlidUnseen { direction, cell }),
                count => m::SlidSeveral {
                    count,
                    direction,
                    cell,
                }
                .into(),
            });
        } else if self.attempt.game().is_solved() || self.mode.is_done(&board) {
            self.end_board(context, out);
        } else {
            out.say(slid(&board, landed, direction, tiles));
            self.say_progress(&before, settings.notation, out);
            self.mark_stages(stages..self.stages_finished(context), context, out);
            if let Some(counts) = self
                .rival
                .as_mut()
                .and_then(|rival| rival.follow(self.attempt.game(), context.results))
            {
                out.say(counts);
            }
            self.guidance().into_iter().for_each(|next| out.say(next));
            if self.stuck.follow(self.attempt.game().position(), tiles) {
                out.say(m::STUCK_ALOUD);
            }
        }
        self.attempt.save(out);
        true
    }

    /// Against the stopwatch, nothing is worked out between moves.
    fn stages_finished(&self, context: Context<'_>) -> usize {
        match self.attempt.rules().stopwatch || !self.attempt.rules().staged {
            true => 0,
            false => self.attempt.scorecard(self.method(context)).finished(),
        }
    }

    /// Gives the stages that a move has finished their moment.
    fn mark_stages(&mut self, stages: Range<usize>, context: Context<'_>, out: &mut Output) {
        if stages.is_empty() {
            return;
        }
        let card = self.attempt.scorecard(self.method(context));
        self.glowing = stages.clone().flat_map(|stage| card.tiles(stage)).collect();
        out.sound = Some(Sound::Stage);
        // A row has been told as a line, and a lesson has words of its own.
        for &stage in &card.stages()[stages] {
            if matches!(stage, Stage::Column(_)) && self.lesson.is_none() {
                out.say(m::TutorFinishesStage {
                    stage: stage.into(),
                });
            }
        }
    }

    fn say_progress(&mut self, before: &Board, notation: Notation, out: &mut Output) {
        if let Some(lesson) = &mut self.lesson {
            return lesson.say_if_new(out);
        }
        let (board, homes) = (self.attempt.game().board(), self.homes());
        for row in 0..board.size().height() {
            if is_finished(board, homes, row) && !is_finished(before, homes, row) {
                out.say(m::LineFinished {
                    line: notation.line(row),
                });
            }
        }
    }

    /// The player takes the board that they cannot see to be solved.
    pub(super) fn call_it_done(&mut self, context: Context<'_>, out: &mut Output) {
        if self.attempt.game().is_solved() {
            self.win(context, out);
        } else {
            self.attempt.record.missed = true;
            out.sound = Some(Sound::Refusal);
            out.say(Message::sentences(self.mode.loss(&self.scene(context))));
        }
        self.attempt.save(out);
    }

    /// It wins the game, unless another board follows. That one is on show at once.
    fn end_board(&mut self, context: Context<'_>, out: &mut Output) {
        let (Some(size), Context { now, settings, .. }) = (self.attempt.next_size(), context)
        else {
            return self.win(context, out);
        };
        let record = &mut self.attempt.record;
        let puzzle = self.mode.following(record, size, now);
        let next = record.go_on(GameId(now.entropy), puzzle, now.utc());
        out.say(Message::sentence(names::time_aloud(record.played_ms)));
        out.sound = Some(Sound::Stage);
        self.attempt.save(out);
        *self = Self {
            is_up_to_date: true,
            awaits_grip: true,
            has_followed: true,
            ..Self::new(Attempt::of(next), settings)
        };
    }

    pub(super) fn sight(&self) -> Sight<'_> {
        Sight::of(&self.attempt)
    }

    fn win(&mut self, context: Context<'_>, out: &mut Output) {
        (self.attempt.record.finished, self.just_won) = (Some(context.now.utc()), true);
        self.drop_help();
        self.glowing.clear();
        self.mode.win(&self.scene(context), out);
        out.sound = Some(Sound::Win);
    }

    /// The cells that a press would slide.
    pub(super) fn movable(&self, settings: &Settings) -> Vec<Cell> {
        let board = self.attempt.game().board();
        let reaches = |cell: &Cell| {
            cell.direction_to(board.blank()).is_some()
                && (settings.push_line || cell.distance(board.blank()) == 1)
        };
        board
            .size()
            .cells()
            .filter(|cell| !self.attempt.is_locked() && reaches(cell))
            .collect()
    }

    pub(super) fn refuse_if_locked(&self, out: &mut Output) -> bool {
        self.why_locked().map(|why| out.refuse(why)).is_some()
    }

    pub(super) fn why_locked(&self) -> Option<Phrase> {
        if self.attempt.is_out_of_time() {
            Some(m::TIME_UP_LOCKED)
        } else if self.attempt.record.missed {
            Some(m::TRY_IS_OVER)
        } else if self.attempt.game().is_solved() && !self.attempt.hides_tiles() {
            Some(m::BOARD_IS_SOLVED)
        } else {
            self.attempt.is_won().then_some(m::DRILL_IS_DONE)
        }
    }
}

fn slid(board: &Board, cell: Cell, direction: Direction, count: usize) -> Message {
    match board.tile_at(cell) {
        Some(tile) if count == 1 => m::Slid {
            tile,
            direction,
            cell,
        }
        .into(),
        _ => m::SlidSeveral {
            count,
            direction,
            cell: board.blank(),
        }
        .into(),
    }
}

fn refusal(error: SlideError, press: Press, sight: Sight<'_>, settings: &Settings) -> Message {
    let (SlideError::OutOfReach, Press::At(cell)) = (error, press) else {
        return error.into();
    };
    match sight.board.tile_at(cell) {
        Some(_) if sight.is_hidden => m::HIDDEN_OUT_OF_REACH.into(),
        Some(tile) => m::TileOutOfReach {
            tile,
            in_line: settings.push_line,
        }
        .into(),
        None => m::THAT_IS_THE_BLANK.into(),
    }
}
