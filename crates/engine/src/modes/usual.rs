//! The controls that most modes have.

use fifteen_messages::m;

use super::scene::Scene;
use crate::actions::Action::{Open, Play, Send};
use crate::actions::{Action, Control, PlayAction, Screen, Section, Sendable, controls};
use crate::effects::Destination::{Clipboard, ShareSheet};

/// The tools until it is won, and from then on its `ways_on`.
pub(super) fn with(ways_on: Vec<Control>, scene: &Scene<'_>) -> Vec<Control> {
    if scene.is_won() {
        return ways_on;
    }
    let (Scene { rules, context, .. }, mut controls) = (scene, tools(scene));
    let yesterday = context.results.unfinished_yesterday(context.now);
    if let Some(date) = yesterday.filter(|_| rules.par && yesterday != rules.slot.date()) {
        controls.push(Section::Offer.control(m::FINISH_YESTERDAY, Action::OpenDay(date)));
    }
    controls
}

fn tools(Scene { rules, context, .. }: &Scene<'_>) -> Vec<Control> {
    let can_copy = rules.shared && context.platform.has_share_sheet;
    controls! {
        Toolbar[Undo] m::UNDO => Play(PlayAction::Undo);
        Toolbar[Hint] m::HINT => Play(PlayAction::Hint);
        Toolbar[Teach] m::TEACH_ME => Play(PlayAction::Teach(true));
        Toolbar[More] m::MORE => Open(Screen::More);
        More[Share] m::SHARE => Send(Sendable::Result, ShareSheet), if rules.shared;
        More[Copy] m::COPY => Send(Sendable::Result, Clipboard), if can_copy;
        More[Restart] m::RESTART => Action::Restart;
        More[Flag] m::GOAL => Open(Screen::Goal);
        More[Play] m::SOLUTION => Action::ShowSolution, if rules.solution;
        More[Question] m::QUESTIONS => Open(Screen::Questions);
    }
}

pub(super) fn ways_on(scene: &Scene<'_>) -> Vec<Control> {
    let again = if scene.record.origin.is_raced() {
        m::TRY_AGAIN
    } else {
        m::TRY_FOR_FEWER
    };
    let more = controls! {
        Result again => Action::Restart;
        Corner[More] m::MORE => Open(Screen::More);
        More[Play] m::WATCH_BOTH => Action::Watch, if scene.has_friends_solve;
        More[Question] m::QUESTIONS => Open(Screen::Questions);
    };
    [sharing(scene), more].concat()
}

/// Those of any win that can be shared.
pub(super) fn sharing(scene: &Scene<'_>) -> Vec<Control> {
    let (id, can_copy) = (scene.record.id, scene.context.platform.has_share_sheet);
    controls! {
        Main m::SHARE => Send(Sendable::Result, ShareSheet);
        Result m::REVIEW => Open(Screen::Review(id));
        More[Share] m::SEND_WHOLE_SOLVE => Send(Sendable::WholeSolve(id), ShareSheet), if scene.rules.challenges;
        More[Copy] m::COPY => Send(Sendable::Result, Clipboard), if can_copy;
    }
}

/// For boards that come one after another.
pub(super) fn next_or_again() -> Vec<Control> {
    controls! {
        Main[Play] m::NEXT => Action::PlayAgain;
        BesideMain[Restart] m::AGAIN => Action::Restart;
    }
}
