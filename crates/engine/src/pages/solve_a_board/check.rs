//! "Is this your board?": a board as it was read from a picture, to be put right by hand.

use fifteen_core::{Board, Cell, Puzzle, Tile, check};
use fifteen_messages::{Message, advice, m};
use fifteen_vision::{Faces, Tiles};
use serde::{Deserialize, Serialize};

use crate::actions::{CheckAction, PageAction};
use crate::effects::job::Way;
use crate::model::Scan;
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::results::Context;
use crate::voice::names;

const LIMIT_MS: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckView {
    /// Where each tile stands in the picture.
    pub board: Board,
    pub goal: Board,
    pub is_pieces: bool,
    /// Whether it is the goal that is large and can be pressed, and not the board.
    pub shows_goal: bool,
    pub unsure: Vec<Tile>,
    /// The first of two to swap, as it is shown.
    pub selected: Option<Cell>,
    pub verdict: String,
    /// What became of the finished picture, or another goal that would suit.
    pub note: Option<String>,
    /// The likeliest, if it cannot be solved.
    pub swap: Option<(Tile, Tile)>,
    pub can_guide: bool,
}

pub(in crate::pages) struct Check {
    tiles: Tiles,
    scan: Scan,
    shows_goal: bool,
    selected: Option<Cell>,
    /// Where the blank was read.
    blank: Cell,
    was_guided: bool,
    best: Option<Way>,
    _search: Option<Running>,
}

impl Check {
    pub(in crate::pages) fn new(
        tiles: Tiles,
        jpeg: String,
        context: Context<'_>,
        out: &mut Output,
    ) -> Self {
        let mut check = Self {
            scan: Scan::new(jpeg, tiles.faces() == Faces::Numbers),
            blank: tiles.board().blank(),
            was_guided: false,
            tiles,
            shows_goal: false,
            selected: None,
            best: None,
            _search: None,
        };
        check.search(out);
        out.say(m::ScanFound {
            size: check.shown().size(),
        });
        out.say(names::board(check.shown(), context.settings.notation));
        let unsure = check.tiles.unsure_tiles();
        if !unsure.is_empty() {
            out.say(m::CheckUnsure {
                list: Message::all(unsure),
            });
        }
        out.say(Message::sentences(
            [check.verdict()].into_iter().chain(check.note()),
        ));
        check
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> CheckView {
        CheckView {
            board: self.tiles.board().clone(),
            goal: self.tiles.goal().clone(),
            is_pieces: self.tiles.faces() == Faces::Pieces,
            shows_goal: self.shows_goal,
            unsure: self.tiles.unsure_tiles(),
            selected: self.selected,
            verdict: context.say(self.verdict()),
            note: self.note().map(|note| context.say(note)),
            swap: self.tiles.tiles_to_swap(),
            can_guide: self.puzzle().is_some(),
        }
    }

    const fn shown(&self) -> &Board {
        match self.shows_goal {
            true => self.tiles.goal(),
            false => self.tiles.board(),
        }
    }

    /// `None` unless there is a way to go.
    fn puzzle(&self) -> Option<Puzzle> {
        self.tiles.puzzle().filter(|puzzle| !puzzle.is_solved())
    }

    fn verdict(&self) -> Message {
        if let Some((tile, other_tile)) = self.tiles.tiles_to_swap() {
            return m::CheckUnsolvable { tile, other_tile }.into();
        }
        match self
            .best
            .as_ref()
            .map(|way| (way.lower_bound, way.moves.len()))
        {
            _ if self.puzzle().is_none() => m::BOARD_IS_SOLVED.into(),
            // A swap with the blank is a slide, and the count after each would spell out a solution unseen.
            _ if self.tiles.board().blank() != self.blank => m::CHECK_SOLVABLE.into(),
            Some((fewest, moves)) if fewest == moves => m::CheckShortest { moves }.into(),
            Some((fewest, moves)) => m::CheckBetween { fewest, moves }.into(),
            None => m::CHECK_SOLVABLE.into(),
        }
    }

    fn note(&self) -> Option<Message> {
        match self.tiles.matched() {
            Some(true) => Some(m::CHECK_MATCHED.into()),
            Some(false) => Some(m::CHECK_UNMATCHED.into()),
            None if self.scan.is_numbered => {
                advice(&check(self.tiles.board(), self.tiles.goal()).ok()?)
            }
            None => None,
        }
    }

    fn search(&mut self, out: &mut Output) {
        let found = |check: &mut Self, way: Way, _: Context<'_>, out: &mut Output| {
            let best = check.best.get_or_insert_with(|| way.clone());
            best.merge(way);
            if best.last {
                out.add(check.verdict());
            }
        };
        self.best = None;
        self._search = self
            .puzzle()
            .map(|puzzle| out.solve(vec![puzzle], LIMIT_MS, found));
    }

    fn press(&mut self, cell: Cell, out: &mut Output) {
        match self.selected.take() {
            _ if self.shows_goal && self.scan.is_numbered && cell == self.shown().blank() => {
                out.refuse(m::CHECK_GAP_FIXED);
            }
            Some(first) if first == cell => out.say(m::CANCELLED),
            Some(first) => self.swap([first, cell].map(|cell| self.in_the_picture(cell)), out),
            None => {
                self.selected = Some(cell);
                out.say(m::CHECK_PRESS_ANOTHER);
            }
        }
    }

    /// Where what is shown in a cell stands on the board.
    fn in_the_picture(&self, cell: Cell) -> Cell {
        let (board, tile) = (self.tiles.board(), self.shown().tile_at(cell));
        tile.and_then(|tile| board.find(tile))
            .unwrap_or(board.blank())
    }

    fn swap(&mut self, cells: [Cell; 2], out: &mut Output) {
        self.tiles.swap(cells);
        self.selected = None;
        self.search(out);
        for cell in cells {
            out.say(Message::sentence(names::cell(self.tiles.board(), cell)));
        }
        out.say(self.verdict());
    }
}

impl Page for Check {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        _context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Check(action) = action else {
            return None;
        };
        match action {
            CheckAction::Press(cell) if self.shown().size().contains(cell) => self.press(cell, out),
            CheckAction::Press(_) => {}
            CheckAction::Mend => self.swap(self.tiles.likeliest_swap()?, out),
            CheckAction::Turn => {
                (self.shows_goal, self.selected) = (!self.shows_goal, None);
                out.say(if self.shows_goal {
                    m::CHECK_SHOWS_GOAL
                } else {
                    m::CHECK_SHOWS_BOARD
                });
            }
            CheckAction::GuideMe => {
                return Some(Next::Open(Opening::GuideMe {
                    start: self.puzzle()?,
                    best: self.best.as_ref().map(|way| way.moves.clone()),
                    scan: Some(self.scan.clone()),
                    goes_on: std::mem::replace(&mut self.was_guided, true),
                }));
            }
            CheckAction::More => {
                return Some(Next::Open(Opening::BoardAsRead {
                    board: self.tiles.board().clone(),
                    notes: Vec::new(),
                    laid_out: false,
                }));
            }
        }
        None
    }

    fn solution_shown_by(&self, action: &PageAction) -> Option<Puzzle> {
        self.puzzle()
            .filter(|_| *action == PageAction::Check(CheckAction::GuideMe))
    }

    fn cover(&mut self) {
        self._search = None;
    }

    fn scan(&self) -> Option<&Scan> {
        Some(&self.scan)
    }
}
