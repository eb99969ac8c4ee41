//! What every page with state does.

use chrono::NaiveDate;
use fifteen_core::{Board, Cell, Puzzle, Size};

use super::screen::Screen;
use crate::effects::{Output, Reply};
use crate::game::Track;
use crate::model::{Attempt, GameId, Record};
use crate::results::Context;

pub(super) trait Page: Sized {
    type Action;
    type View;

    /// The page for a screen, if that is one of its own.
    fn open(screen: Screen, around: &mut Around<'_>) -> Option<Self>;

    /// Whether an action is for this page, and not for another of its type further down.
    fn takes(&self, _action: &Self::Action) -> bool {
        true
    }

    fn apply(&mut self, action: Self::Action, around: &mut Around<'_>) -> Option<Next<Self>>;

    /// Every open page hears all news, covered or not.
    fn hear(&mut self, _news: &Reply, _around: &mut Around<'_>) -> Option<Next<Self>> {
        None
    }

    /// Takes back a step of its own in place of closing, and says whether it had one.
    fn step_back(&mut self, _around: &mut Around<'_>) -> bool {
        false
    }

    /// The finished games that can be shared from it.
    fn listed_games(&self, _context: Context<'_>) -> Vec<GameId> {
        Vec::new()
    }

    fn moves_to_copy(&self) -> Option<String> {
        None
    }

    fn close(self, _around: &mut Around<'_>) {}

    fn view(&self, context: Context<'_>, memory: &Memory) -> Self::View;
}

/// Where a page leads.
pub(super) enum Next<P> {
    Open(Screen, P),
    /// To a page of another type.
    Go(Screen),
    Play(Box<Attempt>),
    Close,
}

/// What a page can reach.
pub(super) struct Around<'a> {
    pub(super) context: Context<'a>,
    pub(super) memory: &'a mut Memory,
    pub(super) out: &'a mut Output,
}

/// What outlives a page, until the app is closed.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// The day last selected in the calendar, and the date on which it was.
    pub(super) day: Option<(NaiveDate, NaiveDate)>,
    /// The text of Solve a board.
    pub(super) typed: String,
    /// The goal that was given there as a board.
    pub(super) own_goal: Option<Board>,
    /// The cells of a layout that was left half made.
    pub(super) layout: Option<(Size, Vec<Cell>)>,
    pub(super) solutions_seen: Vec<Puzzle>,
    /// What Watch is about to show.
    pub(super) tracks: Vec<Track>,
    /// Someone else's solve, for Review.
    pub(super) guest: Option<Record>,
}
