//! What is on offer for the game on show: its mode's controls, and those that any game can have.

use fifteen_messages::m;

use super::attempt::Attempt;
use super::on_show::OnShow;
use super::playback::Source;
use crate::actions::{Action, Control, Icon, PlayAction, Screen, Section, controls};
use crate::model::{Setting, Turn};
use crate::results::Context;

impl OnShow {
    /// `displaced` is the game that this one displaced, while it can be brought back.
    pub(super) fn controls(
        &self,
        displaced: Option<&Attempt>,
        context: Context<'_>,
    ) -> Vec<Control> {
        use Action::Play;
        let (attempt, locked) = (&self.attempt, self.why_locked());
        let scene = self.scene(context);
        let mut controls = self.mode.controls(&scene);
        self.mode.amend(&mut controls, &scene);
        controls.retain(|control| control.action != Action::ShowSolution || locked.is_none());
        let questions = controls
            .iter()
            .position(|it| it.action == Action::Open(Screen::Questions));
        if let Some(at) = questions.filter(|_| self.picture(context).is_some()) {
            let numbers = Action::Change(Setting::Numbers, Turn::Next);
            controls.insert(
                at,
                Section::More
                    .control(m::SETTING_NUMBERS, numbers)
                    .with_icon(Icon::Image),
            );
        }

        let shown = self.playback.as_ref().map(|playback| playback.source);
        let is_restart = displaced.is_some_and(|it| it.is_a_try_at(attempt));
        let bring_back = if is_restart {
            m::UNDO_RESTART
        } else {
            m::UNDO_NEW_GAME
        };
        controls.extend(controls! {
            Result m::FINISH_UNTIMED => Play(PlayAction::FinishUntimed), if attempt.is_out_of_time();
            Result m::PLAY_AGAIN => Action::PlayAgain, if attempt.is_out_of_time();
            Stuck m::STUCK_YES => Play(PlayAction::Teach(true)), if self.stuck.is_offering();
            Stuck m::STUCK_NO => Play(PlayAction::DeclineTutor), if self.stuck.is_offering();
            Lesson m::SHOW_ME => Play(PlayAction::ShowMe), if self.lesson.is_some();
            Lesson m::STOP => Play(PlayAction::Teach(false)), if self.lesson.is_some();
            Solution m::STOP => Play(PlayAction::StopShowing), if shown == Some(Source::Solution);
            Offer bring_back => Action::BringBack, if displaced.is_some();
            Key m::PLAY_AGAIN => Action::PlayAgain;
        });

        for control in &mut controls {
            control.off = control.off.or(match control.action {
                // Straight after a Restart or a new game, it brings the last game back.
                Play(PlayAction::Undo) if attempt.is_untouched() && displaced.is_some() => None,
                Play(PlayAction::Undo) => {
                    locked.or((!attempt.game().can_undo()).then_some(m::NOTHING_TO_UNDO))
                }
                Play(PlayAction::Hint | PlayAction::Teach(true)) => locked,
                Play(PlayAction::ShowMe) => shown.map(|_| m::PRESSED_UNAVAILABLE),
                Action::Restart => attempt.is_untouched().then_some(m::ALREADY_AT_START),
                _ => None,
            });
        }
        controls
    }
}
