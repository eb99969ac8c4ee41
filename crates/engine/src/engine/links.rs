//! Text that has come from outside: a link that was opened, or whatever was pasted.

use fifteen_core::{
    Board, ChallengeError, Chat, ReadSolveError, Score, Size, Solve, isolated_name, read_solve,
    read_solve_by,
};
use fifteen_messages::{Message, m};

use super::Engine;
use crate::actions::{Action, Confirmation, Screen};
use crate::effects::{Now, Pasted};
use crate::model::Seen;
use crate::output::Output;
use crate::pages::{Opening, friends};
use crate::play::Games;
use crate::results::Context;
use crate::{modes, storage};

impl Engine {
    /// One challenge is taken up, and a slidysim replay or written moves are reviewed.
    pub(super) fn open_link(&mut self, text: &str, now: &Now, out: &mut Output) {
        self.notices.answer(None, out);
        let Ok(chat) = Chat::read(text) else {
            return out.answer = Some(too_long());
        };
        let [challenge] = &chat.scores[..] else {
            return self.take_in(chat, text, now, out);
        };
        let challenge = challenge.clone();
        friends::keep(chat, context!(self, now), out, move |_, context, out| {
            Games::take_up(challenge.clone(), context.now, out);
        });
    }

    /// As a link, but the player stays where they are for a daily's result. From the clipboard, text
    /// with no link leads to the page where some can be pasted by hand.
    pub(super) fn paste(
        &mut self,
        pasted: Pasted,
        is_clipboard: bool,
        now: &Now,
        out: &mut Output,
    ) {
        let Pasted::Text(text) = pasted else {
            return out.answer = Some(too_long());
        };
        let Ok(chat) = Chat::read(&text) else {
            return out.answer = Some(too_long());
        };
        let is_replay = chat.scores.is_empty()
            && matches!(to_review(&text), Ok(_) | Err(ReadSolveError::Slidysim(_)));
        if is_replay || matches!(&chat.scores[..], [only] if only.dated().is_none()) {
            out.act(Action::OpenLink(text));
        } else if is_clipboard && chat == Chat::default() {
            out.act(Action::Open(Screen::PasteChallenge));
            out.answer = (!text.is_empty()).then(|| m::CLIPBOARD_HAS_NO_LINK.into());
        } else {
            self.take_in(chat, &text, now, out);
        }
    }

    fn take_in(&mut self, chat: Chat, text: &str, now: &Now, out: &mut Output) {
        let context = context!(self, now);
        if !chat.scores.is_empty() || chat.dailies.is_none() && chat.refused.len() > 1 {
            if self.stack.page().1 == Screen::PasteChallenge {
                self.stack.back(out);
                self.stack
                    .open(Opening::Screen(Screen::Friends), context, out);
            }
            return friends::keep(chat, context, out, |words, _, out| out.answer = Some(words));
        }
        if let Some((dailies, link)) = chat
            .dailies
            .and_then(|it| it.link(None).map(|link| (it, link)))
        {
            let days = Message::from(m::ReceivedDays {
                days: dailies.days.len(),
            });
            let name = dailies.name.map(|name| {
                m::ReceivedName {
                    name: isolated_name(&name).into(),
                }
                .into()
            });
            let about = Message::sentences([days].into_iter().chain(name));
            return self.stack.ask(
                Confirmation::Dailies,
                Some(about),
                Action::TakeDailies(link),
            );
        }
        match to_review(text) {
            Ok(solve) => {
                out.saw(solve.game().start(), Seen::Solution);
                let review = Opening::Review {
                    game: modes::guest(&solve, now).into(),
                    seen: Seen::Solution.into(),
                    stage: None,
                };
                self.stack.open(review, context, out);
            }
            Err(
                ReadSolveError::NotFound | ReadSolveError::TooLong | ReadSolveError::Challenge(_),
            ) => {
                out.answer = Some(refusal(chat.refused, text));
            }
            Err(cause) => out.answer = Some(cause.into()),
        }
    }

    pub(super) fn take_dailies(&mut self, link: &str, out: &mut Output) {
        let dailies = Chat::read(link)
            .ok()
            .and_then(|chat| chat.dailies)
            .unwrap_or_default();
        match storage::received(dailies, self.results.friends()) {
            Ok(dailies) => self.transfer.receive(dailies, out),
            Err(fault) => out.answer = Some(Message::from(m::LINK_ALTERED).then(fault)),
        }
    }
}

/// The solve in a text that has no challenge. The app has no flag for whose ways the moves name, so
/// it takes whichever solves.
pub(super) fn to_review(text: &str) -> Result<Solve, ReadSolveError> {
    let goal = Board::ordered(Size::FIFTEEN);
    match read_solve(text, None, &goal) {
        Err(ReadSolveError::OtherMover(mover)) => read_solve_by(text, None, &goal, mover),
        outcome => outcome,
    }
}

fn too_long() -> Message {
    m::PasteTooLong {
        limit: Chat::MOST_BYTES >> 20,
        count: Chat::MOST_LINKS,
    }
    .into()
}

/// A bare code that is damaged has no mark, and is looked for only in a short text.
fn refusal(mut refused: Vec<ChallengeError>, text: &str) -> Message {
    let bare = || {
        Score::find(text)
            .err()
            .filter(|cause| *cause != ChallengeError::TooLong)
    };
    ReadSolveError::from(
        refused
            .pop()
            .or_else(bare)
            .unwrap_or(ChallengeError::NotFound),
    )
    .into()
}
