//! What every page with state does.

use std::any::Any;

use chrono::NaiveDate;
use fifteen_core::{Board, Cell, Help, Moves, Note, Puzzle, Size};
use fifteen_vision::Tiles;

use crate::actions::{PageAction, PlayerAction, Screen};
use crate::model::{GameId, Guidance, Record, Scan, Who};
use crate::output::Output;
use crate::player::Player;
use crate::results::Context;

/// Its jobs end as it is dropped.
pub(super) trait Page: Any {
    fn apply(
        &mut self,
        _action: PageAction,
        _drafts: &mut Drafts,
        _context: Context<'_>,
        _out: &mut Output,
    ) -> Option<Next> {
        None
    }

    /// The board whose solution an action would show.
    fn solution_shown_by(&self, _action: &PageAction) -> Option<Puzzle> {
        None
    }

    fn player(&self) -> Option<&Player> {
        None
    }

    fn steer(&mut self, _action: PlayerAction, _context: Context<'_>, _out: &mut Output) {}

    /// Takes back a step of its own in place of closing, and says whether it had one.
    fn step_back(&mut self, _drafts: &mut Drafts, _out: &mut Output) -> bool {
        false
    }

    /// Follows whatever an input has changed, while it is on show.
    fn settle(&mut self, _context: Context<'_>, _out: &mut Output) {}

    /// Another page is about to hide it.
    fn cover(&mut self) {}

    /// The player's picture of the board that it shows.
    fn scan(&self) -> Option<&Scan> {
        None
    }

    /// The place that a relaunch comes back to.
    fn guidance(&self) -> Option<Guidance> {
        None
    }

    /// Follows a merge or a deletion.
    fn read_again(&mut self, _out: &mut Output) {}

    /// What it has to send.
    fn text(&self, _context: Context<'_>) -> Option<String> {
        None
    }

    /// The finished games that can be shared from it.
    fn listed_games(&self, _context: Context<'_>) -> Vec<GameId> {
        Vec::new()
    }
}

/// A page to open, with its arguments.
pub(crate) enum Opening {
    Screen(Screen),
    Review {
        game: Box<Record>,
        /// All the help that has been seen for its board.
        seen: Help,
        /// The index of the stage to open at.
        stage: Option<usize>,
    },
    Watch(Player),
    /// The boards of the run that this record ends.
    Splits(Box<Record>),
    BoardAsRead {
        board: Board,
        notes: Vec<Note>,
        laid_out: bool,
    },
    Comparison(Puzzle),
    /// With the board as a JPEG, in base64.
    Check(Box<Tiles>, String),
    GuideMe {
        start: Puzzle,
        /// The shortest way that is known.
        best: Option<Moves>,
        scan: Option<Scan>,
        /// Whether it goes on from the place that is kept for this board, if one is.
        goes_on: bool,
    },
    /// On a day, or else on their latest.
    Friend(Who, Option<NaiveDate>),
    /// With the code, the count and the date of one result, if it is for that alone.
    FriendName(Who, Option<(String, u32, NaiveDate)>),
}

impl Opening {
    /// Guide me, where it was left.
    pub(super) fn kept_guide(context: Context<'_>) -> Option<Self> {
        let (place, scan) = (context.results.guidance()?, context.results.scan());
        Some(Self::GuideMe {
            start: place.start.clone(),
            best: None,
            scan: scan.filter(|scan| place.scan == Some(scan.id)).cloned(),
            goes_on: true,
        })
    }
}

/// Where a page leads.
pub(super) enum Next {
    Open(Opening),
    Play(Box<Record>),
}

/// What the player has chosen or half made on a page. It outlives the page, until the app is closed.
#[derive(Debug, Default)]
pub(super) struct Drafts {
    /// The day last selected in the calendar, and the date on which it was.
    pub(super) day: Option<(NaiveDate, NaiveDate)>,
    /// The text of Solve a board.
    pub(super) typed: String,
    /// The goal that was given there as a board.
    pub(super) own_goal: Option<Board>,
    /// The cells of a layout that was left half made.
    pub(super) layout: Option<(Size, Vec<Cell>)>,
}
