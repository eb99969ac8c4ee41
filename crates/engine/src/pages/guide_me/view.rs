//! The next moves, in the words that suit the player's puzzle.

use fifteen_core::{Board, Cell, Direction};
use fifteen_messages::{Message, Phrase, m};
use serde::{Deserialize, Serialize};

use super::route::{Route, SHOWN};
use crate::model::GuideArrows;
use crate::player::Track;
use crate::results::Context;

/// Each with the time for which it shows a move.
pub const PACES: [(Phrase, Option<u64>); 4] = [
    (m::PACE_TAP, None),
    (m::PACE_SLOW, Some(4_000)),
    (m::PACE_STEADY, Some(2_200)),
    (m::PACE_QUICK, Some(1_200)),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuideMeView {
    pub title: String,
    pub board: Board,
    pub goal: Board,
    /// Where each tile stands in the player's picture, if they gave one.
    pub pictured: Option<Board>,
    /// Whether the tiles show their own numbers.
    pub is_numbered: bool,
    pub next: Option<NextMove>,
    /// The move to make, or why there is none.
    pub now: String,
    /// The moves after it.
    pub then: String,
    /// That no way from here takes fewer pushes, if that is proved.
    pub proof: Option<String>,
    /// What the tutor says of it.
    pub sentence: Option<String>,
    /// Its place in [`PACES`].
    pub pace: usize,
    /// While the player is lost: how many moves they had made when they were last sure.
    pub lost: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextMove {
    /// Of the tile to press, which in a push is the furthest.
    pub cell: Cell,
    /// The cell that an arrow starts in, and the way that it points.
    pub arrow: (Cell, Direction),
}

pub(super) fn of(route: &Route, context: Context<'_>) -> GuideMeView {
    let track = route.track();
    let shown = if route.is_held() { 0 } else { SHOWN };
    let (next, words): (Vec<_>, Vec<_>) = moves(track, context).take(shown).unzip();
    let mut words = words.into_iter();
    let no_move = if route.is_held() {
        m::SEARCHING
    } else {
        m::SOLVED
    };
    let now = words.next().unwrap_or(no_move.into());
    let then = (words.len() > 0).then(|| m::ThenMoves {
        list: Message::series(words),
    });
    GuideMeView {
        title: context.say(if route.is_held() {
            m::GUIDE_ME.into()
        } else {
            title(track)
        }),
        board: track.board().clone(),
        goal: track.position().goal().clone(),
        pictured: None,
        is_numbered: true,
        sentence: track
            .sentence()
            .filter(|_| !next.is_empty())
            .map(|(_, it)| context.say(it)),
        next: next.first().copied(),
        now: context.say(now),
        then: then.map(|then| context.say(then)).unwrap_or_default(),
        proof: route
            .has_fewest_pushes()
            .then(|| context.say(m::FEWEST_PUSHES)),
        pace: 0,
        lost: None,
    }
}

pub(super) fn title(track: &Track) -> Message {
    let (number, total) = (track.moves_made() + 1, track.moves());
    match track.ahead() {
        [] => m::GuideMeDone { moves: total }.into(),
        _ => m::GuideMeMove { number, total }.into(),
    }
}

/// The move to make, after whatever the tutor has just begun to say.
pub(super) fn spoken(track: &Track, context: Context<'_>) -> Message {
    match moves(track, context).next() {
        Some((_, words)) => {
            let sentence = track.new_sentence().cloned();
            Message::sentences(sentence.into_iter().chain([Message::sentence(words)]))
        }
        None => m::SOLVED.into(),
    }
}

fn moves<'a>(
    track: &'a Track,
    context: Context<'_>,
) -> impl Iterator<Item = (NextMove, Message)> + use<'a> {
    let (mut board, arrows) = (track.board().clone(), context.settings.guide_arrows);
    track.moves_ahead().map_while(move |slides| {
        let (blank, direction, count) = (board.blank(), slides[0], slides.len());
        let tile = slides
            .iter()
            .filter_map(|slide| board.slide(*slide))
            .last()?;
        let cell = board.blank();
        let (from, direction) = match arrows {
            GuideArrows::Tile => (cell, direction),
            GuideArrows::Blank => (blank, direction.opposite()),
        };
        let words = match (arrows, count) {
            (GuideArrows::Tile, 1) => m::TileGoes { tile, direction }.into(),
            (GuideArrows::Tile, _) => m::TilesGo {
                tile,
                direction,
                count,
            }
            .into(),
            (GuideArrows::Blank, 1) => m::BlankMoves { direction }.into(),
            (GuideArrows::Blank, _) => m::BlankMovesFar { direction, count }.into(),
        };
        Some((
            NextMove {
                cell,
                arrow: (from, direction),
            },
            words,
        ))
    })
}
