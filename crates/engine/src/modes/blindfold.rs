//! Blindfold: the tiles hide at the first move, and the player says when they are done.

use fifteen_core::NamedGoal;
use fifteen_messages::{Message, m};

use super::mode::Mode;
use super::rules::Rules;
use super::scene::Scene;
use crate::actions::{Action, Control, PlayAction, Section, Sendable, SessionAction, controls};
use crate::model::Record;
use crate::voice::names;

pub(super) struct Blindfold;

impl Mode for Blindfold {
    fn rules(&self) -> Rules {
        Rules::raced()
    }

    fn about(&self, _goal: Option<NamedGoal>) -> Message {
        m::BLINDFOLD.into()
    }

    /// While the tiles are hidden, nothing is on offer that would show them again.
    fn amend(&self, controls: &mut Vec<Control>, scene: &Scene<'_>) {
        controls.retain(|control| match control.action {
            Action::Play(PlayAction::Hint | PlayAction::Teach(_)) => {
                control.section == Section::Key
            }
            Action::PlayAgain
            | Action::Restart
            | Action::Session(SessionAction::Resize(_))
            | Action::Send(Sendable::Scramble, _) => !scene.record.hides_tiles(),
            _ => true,
        });
        let own = controls! {
            Toolbar[Flag] m::DONE => Action::Play(PlayAction::Done), if scene.record.hides_tiles();
            Result m::TRY_AGAIN => Action::Restart, if scene.record.missed;
        };
        controls.splice(..0, own);
    }

    fn tip(&self) -> Option<Message> {
        Some(m::BLINDFOLD_ADVICE.into())
    }

    fn loss(&self, scene: &Scene<'_>) -> [Message; 2] {
        let (board, goal) = (scene.game.board(), scene.game.start().goal());
        let count = board
            .tiles()
            .filter(|&(cell, tile)| goal.tile_at(cell) != Some(tile))
            .count();
        [m::NOT_SOLVED.into(), m::TilesAstray { count }.into()]
    }

    fn figures(&self, record: &Record) -> Option<Message> {
        Some(
            m::FactLooking {
                time: names::time_aloud(record.looked_ms),
            }
            .into(),
        )
    }
}
