//! Giving help, and declaring it: hints, the solution and the tutor.

use fifteen_core::{Board, Cell, Direction, Variant};
use fifteen_messages::{Message, m};

use super::hints::Want;
use super::lesson::Lesson;
use super::on_show::{OnShow, Press, is_finished};
use super::playback::{Playback, Source};
use crate::actions::PlayerAction;
use crate::output::Output;
use crate::player::Player;
use crate::results::Context;

impl OnShow {
    pub(super) fn hint(&mut self, context: Context<'_>, out: &mut Output) {
        self.playback = None;
        let (game, method) = (self.attempt.game(), self.method(context));
        if let Some(step) = self.lesson.as_ref().and_then(Lesson::step) {
            let rest = m::HintLeftInStep {
                moves: step.moves.len(),
            };
            if let Some(&direction) = step.moves.first() {
                self.give_hint(direction, Some(rest.into()), context, out);
            }
        } else if let Some(direction) = self.guided_slide() {
            self.give_hint(direction, None, context, out);
        } else if self
            .mode
            .hints_are_shortest(game, context.settings.shortest_hints)
        {
            self.hints.ask(Want::Hint, game, out);
        } else if let Some(step) = self.hints.tidy_step(game, method) {
            let purpose = step.tile.map(|tile| m::HintPurpose { tile }.into());
            self.give_hint(step.moves[0], purpose, context, out);
        }
    }

    /// A mode's guide shows its way, unless other help shows another.
    fn guided_slide(&self) -> Option<Direction> {
        let is_free = !self.attempt.is_locked() && self.lesson.is_none() && self.playback.is_none();
        self.mode
            .guide()
            .and(self.hints.next_slide())
            .filter(|_| is_free)
    }

    /// The same in words.
    pub(super) fn guidance(&self) -> Option<Message> {
        Some(slide_in_words(self.attempt.game().board(), self.guided_slide()?)?.1)
    }

    pub(super) fn arrow_to_draw(&self) -> Option<Direction> {
        let blank = self.attempt.game().board().blank();
        let hinted = self
            .hints
            .given
            .as_ref()
            .and_then(|(cell, _)| cell.as_ref()?.direction_to(blank));
        let taught = self.lesson.as_ref().and_then(Lesson::next_slide);
        hinted
            .or(taught)
            .or(self.guided_slide())
            .filter(|_| self.playback.is_none())
    }

    /// Keeps a lesson in the game's method for as long as Teach me is on. To read a step is help.
    pub(super) fn settle_lesson(&mut self, context: Context<'_>, out: &mut Output) {
        if !self.attempt.record.tutor_on || self.attempt.is_locked() {
            return;
        }
        let method = self.method(context);
        if self
            .lesson
            .as_ref()
            .is_none_or(|lesson| lesson.method != method)
        {
            self.lesson = Some(Lesson::new(self.attempt.game().position(), method));
            (self.playback, self.hints.given) = (None, None);
            self.stuck.close();
            self.attempt
                .declare(|help| help.tutor = true, context.now, out);
        }
    }

    pub(crate) fn show_solution(&mut self, out: &mut Output) {
        self.drop_help();
        self.hints.ask(Want::Solution, self.attempt.game(), out);
    }

    /// Gives the hint or the solution that was asked for, if its way is now known.
    pub(super) fn deliver_help(&mut self, context: Context<'_>, out: &mut Output) {
        let Some((want, route)) = self.hints.take_ready() else {
            return;
        };
        let (route, slides) = (route.clone(), Vec::from_iter(route.slides()));
        let Some(&direction) = slides.first() else {
            return;
        };
        if want == Want::Solution {
            out.say(m::ShowingSolution { moves: route.len() });
            let from = self.attempt.game().position();
            self.playback = Some(Playback::new(Source::Solution, from, &slides, context));
            return self
                .attempt
                .declare(|help| help.solution = true, context.now, out);
        }
        if let Some(hint) = self
            .mode
            .hint(&self.scene(context), route.len(), route.is_shortest())
        {
            // At the start, par is always in reach: to be told so is no help.
            if self.attempt.game().count() == 0 {
                out.say(&hint);
                self.hints.given = Some((None, hint));
                return;
            }
            return self.give(None, hint, context, out);
        }
        let (moves, position) = (route.len(), self.attempt.game().position());
        let (left, breaks) = match route.is_shortest() {
            true => (
                Message::from(m::HintLeft { moves }),
                m::HINT_SHORTEST_BREAKS,
            ),
            false => (m::HintLeftAtMost { moves }.into(), m::HINT_BREAKS),
        };
        let rest = match breaks_a_finished_row(position.board(), position.goal(), direction) {
            true => left.then(breaks),
            false => left,
        };
        self.give_hint(direction, Some(rest), context, out);
    }

    fn give_hint(
        &mut self,
        direction: Direction,
        rest: Option<Message>,
        context: Context<'_>,
        out: &mut Output,
    ) {
        let Some((cell, slide)) = slide_in_words(self.attempt.game().board(), direction) else {
            return;
        };
        let rest = rest.filter(|_| self.attempt.rules().counted);
        let hint = Message::sentences([slide].into_iter().chain(rest));
        self.give(Some(cell), hint, context, out);
    }

    /// A hint counts once for the board as it stands.
    fn give(&mut self, cell: Option<Cell>, hint: Message, context: Context<'_>, out: &mut Output) {
        out.say(&hint);
        self.hints.given = Some((cell, hint));
        if !std::mem::replace(&mut self.attempt.record.hinted, true) {
            self.attempt.declare(
                |help| help.hints = help.hints.saturating_add(1),
                context.now,
                out,
            );
        }
    }

    pub(super) fn teach(&mut self, on: bool, context: Context<'_>, out: &mut Output) {
        self.drop_help();
        self.attempt.record.tutor_on = on;
        self.settle_lesson(context, out);
        match &mut self.lesson {
            Some(lesson) => lesson.say_if_new(out),
            None => out.say(m::TUTOR_OFF),
        }
        self.attempt.save(out);
    }

    pub(super) fn show_me(&mut self, context: Context<'_>, out: &mut Output) {
        if let Some(step) = self.lesson.as_ref().and_then(Lesson::step) {
            let ways = Message::series(step.moves.iter().map(|slide| slide.opposite()));
            out.say(m::BlankGoes { ways });
            self.hints.given = None;
            let from = self.attempt.game().position();
            self.playback = Some(Playback::new(Source::Lesson, from, &step.moves, context));
        }
    }

    pub(crate) fn player(&self) -> Option<&Player> {
        Some(&self.playback.as_ref()?.player)
    }

    /// The board follows the player of moves: on by slides, and back by undos. Only the last is said.
    pub(crate) fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        let Some(Playback { player, .. }) = &mut self.playback else {
            return;
        };
        let from = player.track().at();
        player.steer(action, context, out);
        let (to, slides) = (player.track().at(), player.track().slides());
        let presses: Vec<Press> = match slides.get(from..to) {
            Some(slides) => slides.iter().copied().map(Press::Slide).collect(),
            // A slide that took one of the player's back has left nothing to undo.
            None if self.attempt.game().variant() == Variant::FreeUndo => slides[to..from]
                .iter()
                .rev()
                .map(|slide| Press::Slide(slide.opposite()))
                .collect(),
            None => vec![Press::Undo; from - to],
        };
        if to == slides.len() {
            self.playback = None;
        }
        for press in presses {
            out.sentences.clear();
            self.make(press, context, out);
        }
    }

    /// The arrangement that home marks follow.
    pub(super) fn homes(&self) -> &Board {
        self.lesson
            .as_ref()
            .map_or(self.attempt.game().start().goal(), Lesson::homes)
    }
}

/// With the cell of its tile.
fn slide_in_words(board: &Board, direction: Direction) -> Option<(Cell, Message)> {
    let cell = board.source(direction)?;
    let tile = board.tile_at(cell)?;
    Some((
        cell,
        m::HintSlide {
            tile,
            direction,
            cell,
        }
        .into(),
    ))
}

fn breaks_a_finished_row(board: &Board, goal: &Board, direction: Direction) -> bool {
    board
        .source(direction)
        .is_some_and(|cell| is_finished(board, goal, cell.row))
}
