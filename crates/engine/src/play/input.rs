//! What each input means for the game on show.

use fifteen_core::Direction;
use fifteen_messages::m;

use super::cursor::Sight;
use super::on_show::{OnShow, Press};
use crate::actions::PlayAction;
use crate::model::Arrows;
use crate::output::Output;
use crate::results::Context;

impl OnShow {
    pub(super) fn apply(&mut self, action: PlayAction, context: Context<'_>, out: &mut Output) {
        let sight @ Sight { board, .. } = Sight::of(&self.attempt);
        match action {
            // A stray key must not take the arrows for the cursor while the clock runs.
            PlayAction::Select | PlayAction::JumpToBlank
                if self.attempt.rules().stopwatch
                    && !self.cursor.has_the_arrows(context.settings) => {}
            PlayAction::Grip(id) => self.awaits_grip &= id != self.attempt.id(),
            PlayAction::Hover(_) | PlayAction::Swipe(..) if self.awaits_grip => {}
            PlayAction::Press(cell) => {
                self.cursor.place(cell, board);
                self.player_moves(Press::At(cell), context, out);
            }
            PlayAction::PressAtCursor => {
                self.player_moves(Press::At(self.cursor.cell()), context, out)
            }
            PlayAction::Hover(cell) => {
                if context.settings.hover && self.movable(context.settings).contains(&cell) {
                    self.player_moves(Press::At(cell), context, out);
                }
            }
            PlayAction::Swipe(cell, direction) => {
                let pushes = context.settings.push_line
                    && cell.direction_to(board.blank()) == Some(direction);
                self.player_moves(
                    if pushes {
                        Press::At(cell)
                    } else {
                        Press::Slide(direction)
                    },
                    context,
                    out,
                );
            }
            PlayAction::Arrow(direction) => self.arrow(direction, context, out),
            PlayAction::Undo => self.player_moves(Press::Undo, context, out),
            PlayAction::Done => self.call_it_done(context, out),
            PlayAction::FinishUntimed => {
                self.attempt.record.overtime = true;
                self.attempt.save(out);
                out.say(m::UNTIMED_NOW);
            }

            PlayAction::Point(cell) => self.cursor.point(cell, sight, out),
            PlayAction::NameCursor => self.cursor.point(self.cursor.cell(), sight, out),
            PlayAction::JumpToBlank => self.cursor.jump_to_blank(sight, out),
            PlayAction::Select => {
                if !self.refuse_if_locked(out) {
                    self.cursor.select(sight, out);
                }
            }
            PlayAction::SlideSelected => {
                if !self.refuse_if_locked(out)
                    && let Some(cell) = self
                        .cursor
                        .selection_to_slide(self.attempt.game().board(), out)
                {
                    self.player_moves(Press::At(cell), context, out);
                }
            }

            PlayAction::Hint => self.hint(context, out),
            PlayAction::DeclineTutor => self.stuck.close(),
            PlayAction::Teach(on) => self.teach(on, context, out),
            PlayAction::ShowMe => self.show_me(context, out),
            PlayAction::StopShowing => {
                self.playback = None;
                out.say(m::STOPPED);
            }
        }
    }

    fn arrow(&mut self, direction: Direction, context: Context<'_>, out: &mut Output) {
        if self.cursor.has_the_arrows(context.settings) {
            self.cursor.step(direction, Sight::of(&self.attempt), out);
        } else {
            let moves_blank = context.settings.arrows == Arrows::Blank;
            let direction = if moves_blank {
                direction.opposite()
            } else {
                direction
            };
            self.player_moves(Press::Slide(direction), context, out);
        }
    }
}
