//! Watching one way through a board, or two side by side.

use fifteen_core::{Board, Cell};
use fifteen_messages::m;
use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::actions::PlayerAction;
use crate::output::Output;
use crate::player::{Player, Track, blanks_route};
use crate::results::Context;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchView {
    pub tracks: Vec<TrackView>,
    pub goal: Board,
    pub sentence: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackView {
    pub caption: String,
    pub board: Board,
    /// The blank's next cells.
    pub route: Vec<Cell>,
}

pub(super) struct WatchPage(Player);

impl WatchPage {
    /// By ear it waits to be told to play, since the page has first to be heard.
    pub(super) fn new(mut player: Player, context: Context<'_>) -> Self {
        if !context.settings.by_ear() {
            player.play(context);
        }
        Self(player)
    }

    pub(super) fn view(&self, context: Context<'_>) -> WatchView {
        let track = |track: &Track| {
            let count = m::MoveOfTotal {
                number: track.at(),
                total: track.len(),
            };
            TrackView {
                caption: context.say(m::LabelAndValue {
                    label: track.name.clone(),
                    value: count.into(),
                }),
                board: track.board().clone(),
                route: blanks_route(track.board(), track.ahead().iter().copied()),
            }
        };
        let sentence = self.0.tracks().iter().find_map(Track::sentence);
        WatchView {
            tracks: self.0.tracks().iter().map(track).collect(),
            goal: self.0.track().position().goal().clone(),
            sentence: sentence.map(|(_, sentence)| context.say(sentence)),
        }
    }
}

impl Page for WatchPage {
    fn player(&self) -> Option<&Player> {
        Some(&self.0)
    }

    fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        if self.0.steer(action, context, out) {
            out.say(self.0.aloud());
        }
    }
}
