//! Drawing a game's stages, and the card of its win.

use fifteen_messages::{Message, m};

use super::view::{CardView, NoteView, SquareView};
use crate::actions::{Action, Row};
use crate::modes::{Card, Scene};
use crate::results::Square;
use crate::voice::names;

pub(super) fn card(card: Card, scene: &Scene<'_>) -> CardView {
    let say = |message: Message| scene.context.say(message);
    CardView {
        headline: say(card.headline),
        stars: scene.standing().stars,
        details: card.details.into_iter().map(say).collect(),
        note: card.note.map(|note| NoteView {
            title: say(note.title),
            paragraphs: note.paragraphs.into_iter().map(say).collect(),
            choice: note.choice,
        }),
        rows: Vec::from_iter(card.rows.into_iter().map(|(label, detail, screen)| Row {
            label: say(label),
            detail: detail.map(|it| say(it.into())).unwrap_or_default(),
            action: Action::Open(screen),
        })),
        onward: card.onward,
        footer: card.footer.map(say),
    }
}

/// A newcomer sees none until the win.
pub(super) fn squares(scene: &Scene<'_>) -> Vec<SquareView> {
    let context = scene.context;
    let in_words = |square: &Square| {
        let (moves, tutor_moves) = square.moves.zip(square.tutor).filter(|_| scene.is_won())?;
        let (label, colour): (Message, Message) =
            (names::square(square.stage), square.grade()?.name().into());
        Some(context.say(m::SquareAloud {
            label,
            moves,
            colour,
            tutor_moves,
        }))
    };
    let draw = |(at, square): (usize, &Square)| SquareView {
        label: context.say(names::square(square.stage)),
        moves: square.moves,
        grade: square.grade(),
        review: in_words(square).map(|words| (words, Action::ReviewStage(at))),
    };
    let is_wanted = scene.is_won() || context.results.has_won_a_daily();
    scene
        .squares
        .iter()
        .filter(|_| is_wanted)
        .enumerate()
        .map(draw)
        .collect()
}
