//! Moves that the app plays out on the board: the solution, or one step of a lesson.

use fifteen_core::{Direction, Puzzle};
use fifteen_messages::m;

use super::view::PlaybackView;
use crate::player::{Player, Track, blanks_route};
use crate::results::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Solution,
    Lesson,
}

#[derive(Debug)]
pub(super) struct Playback {
    pub(super) source: Source,
    pub(super) player: Player,
}

impl Playback {
    pub(super) fn new(
        source: Source,
        from: &Puzzle,
        slides: &[Direction],
        context: Context<'_>,
    ) -> Self {
        let mut player = Player::new(Track::new(m::SOLUTION, from, slides), None);
        player.play(context);
        Self { source, player }
    }

    pub(super) fn view(&self, context: Context<'_>) -> PlaybackView {
        let track = self.player.track();
        match self.source {
            Source::Solution => PlaybackView {
                text: Some(context.say(m::PlaybackSolution {
                    moves: track.ahead().len(),
                })),
                route: Vec::new(),
            },
            Source::Lesson => PlaybackView {
                text: None,
                route: blanks_route(track.board(), track.ahead().iter().copied()),
            },
        }
    }
}
