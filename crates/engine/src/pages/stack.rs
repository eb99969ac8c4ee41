//! The stack. Back, Escape and the paused clock all follow from it.

use fifteen_messages::m;
use serde::{Deserialize, Serialize};

use super::all::{AnyPage, PageAction, PageView};
use super::confirmation::Confirmation;
use super::page::{Around, Memory, Next, Page};
use super::screen::Screen;
use crate::effects::{Output, Reply};
use crate::game::Track;
use crate::model::{Attempt, GameId, Record};
use crate::results::Context;

/// Names a level for as long as it is open, so that the window can keep what it drew for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackView {
    /// The top is last. There is always one.
    pub levels: Vec<(LevelId, Screen)>,
    /// The state of the page on show, if it has any.
    pub page: Option<PageView>,
}

impl StackView {
    pub fn top(&self) -> (LevelId, Screen) {
        self.levels[self.levels.len() - 1]
    }

    /// The page on show, then each sheet and question over it.
    pub fn on_show(&self) -> &[(LevelId, Screen)] {
        let page = self.levels.iter().rposition(|(_, screen)| screen.covers());
        &self.levels[page.unwrap_or(0)..]
    }

    /// Whether keys are the board's: it is on top, or under no more than its goal.
    pub fn is_on_board(&self) -> bool {
        self.on_show()
            .iter()
            .all(|(_, screen)| matches!(screen, Screen::Board | Screen::Goal))
    }

    pub fn shows(&self, screen: Screen) -> bool {
        self.on_show().iter().any(|(_, shown)| *shown == screen)
    }

    /// With no level to close, a phone's Back leaves the app.
    pub fn can_go_back(&self) -> bool {
        self.levels.len() > 1
    }
}

struct Level {
    id: LevelId,
    screen: Screen,
    page: Option<AnyPage>,
}

/// The first level is the board or, until a game is chosen by ear, the main menu.
pub(crate) struct Stack {
    levels: Vec<Level>,
    opened: u32,
    memory: Memory,
}

impl Stack {
    pub(crate) fn new(by_ear: bool) -> Self {
        let mut stack = Self {
            levels: Vec::new(),
            opened: 0,
            memory: Memory::default(),
        };
        stack.push(
            if by_ear {
                Screen::MainMenu
            } else {
                Screen::Board
            },
            None,
        );
        stack
    }

    /// The page on show, under any sheets and questions.
    pub(crate) fn page(&self) -> (LevelId, Screen) {
        let level = &self.levels[self.page_index()];
        (level.id, level.screen)
    }

    pub(crate) fn shows_board(&self) -> bool {
        self.page().1 == Screen::Board
    }

    pub(crate) fn question(&self) -> Option<Confirmation> {
        self.levels[self.page_index()..]
            .iter()
            .find_map(|level| match level.screen {
                Screen::Confirm(question) => Some(question),
                _ => None,
            })
    }

    /// Opening what is already open goes back to it.
    pub(crate) fn open(&mut self, screen: Screen, context: Context<'_>, out: &mut Output) {
        match self.levels.iter().position(|level| level.screen == screen) {
            Some(at) => self.close_above(at, context, out),
            None => {
                let page = AnyPage::open(
                    screen,
                    &mut Around {
                        context,
                        memory: &mut self.memory,
                        out,
                    },
                );
                self.push(screen, page);
            }
        }
    }

    /// Reviews a game that is not in the history.
    pub(crate) fn review(&mut self, record: Record, context: Context<'_>, out: &mut Output) {
        let screen = Screen::Review(record.id);
        self.memory.guest = Some(record);
        self.open(screen, context, out);
    }

    pub(crate) fn watch(&mut self, tracks: Vec<Track>, context: Context<'_>, out: &mut Output) {
        if tracks.is_empty() {
            return out.refuse(m::NOTHING_TO_WATCH);
        }
        self.memory.tracks = tracks;
        self.open(Screen::Watch, context, out);
    }

    /// Puts a question in place of any other, and of any sheet that would hide it.
    pub(crate) fn ask_at_once(
        &mut self,
        question: Confirmation,
        context: Context<'_>,
        out: &mut Output,
    ) {
        self.close_above(self.page_index(), context, out);
        self.open(Screen::Confirm(question), context, out);
    }

    /// Closes the top level, unless it has a step of its own to take back. With none to close, a
    /// menu starts again from its top.
    pub(crate) fn back(&mut self, context: Context<'_>, out: &mut Output) {
        let around = &mut Around {
            context,
            memory: &mut self.memory,
            out,
        };
        let top = self.levels.last_mut().and_then(|level| level.page.as_mut());
        if top.is_some_and(|page| page.step_back(around)) {
            return;
        }
        self.say_if_declined(self.levels[self.levels.len() - 1].screen, out);
        if let Some(below) = self.levels.len().checked_sub(2) {
            self.close_above(below, context, out);
        } else if !self.shows_board() {
            self.levels.clear();
            self.push(Screen::MainMenu, None);
        }
    }

    /// As [`back`](Self::back), but from the board it opens the menu.
    pub(crate) fn escape(&mut self, context: Context<'_>, out: &mut Output) {
        if self.levels.len() == 1 && self.shows_board() {
            self.open(Screen::MainMenu, context, out);
        } else {
            self.back(context, out);
        }
    }

    /// The player closes a sheet or declines a question, wherever it is.
    pub(crate) fn close(&mut self, screen: Screen, out: &mut Output) {
        self.say_if_declined(screen, out);
        self.remove(screen);
    }

    fn say_if_declined(&self, closing: Screen, out: &mut Output) {
        if closing == Screen::Confirm(Confirmation::Solution) && self.shows_board() {
            out.say(m::PLAYING_ON);
        }
    }

    /// Takes away a sheet or a question, wherever it is.
    pub(crate) fn remove(&mut self, screen: Screen) {
        self.levels
            .retain(|level| level.screen != screen || screen.covers());
    }

    /// Takes away the sheets over the board, which would stand before its result.
    pub(crate) fn clear_the_board(&mut self) {
        [Screen::Goal, Screen::More]
            .into_iter()
            .for_each(|sheet| self.remove(sheet));
    }

    /// Closes whatever covers the board.
    pub(crate) fn show_board(&mut self, context: Context<'_>, out: &mut Output) {
        if !self.shows_board() {
            self.close_above(0, context, out);
        }
        if !self.shows_board() {
            self.levels.clear();
            self.push(Screen::Board, None);
        }
    }

    /// Returns the game that the action begins, if it begins one.
    pub(crate) fn apply(
        &mut self,
        action: PageAction,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Attempt> {
        let takes = |level: &Level| level.page.as_ref().is_some_and(|page| page.takes(&action));
        let at = self.levels.iter().rposition(takes)?;
        self.close_above(at, context, out);
        let around = &mut Around {
            context,
            memory: &mut self.memory,
            out,
        };
        let next = self.levels[at].page.as_mut()?.apply(action, around)?;
        self.follow(next, context, out)
    }

    /// Only the top page can lead anywhere on hearing news.
    pub(crate) fn hear(&mut self, news: &Reply, context: Context<'_>, out: &mut Output) {
        let around = &mut Around {
            context,
            memory: &mut self.memory,
            out,
        };
        let mut next = None;
        for level in &mut self.levels {
            next = level.page.as_mut().and_then(|page| page.hear(news, around));
        }
        next.map(|next| self.follow(next, context, out));
    }

    /// Drops what the pages remember, as the rest of the player's data is deleted.
    pub(crate) fn forget(&mut self) {
        self.memory = Memory::default();
    }

    pub(crate) fn listed_games(&self, context: Context<'_>) -> Vec<GameId> {
        self.state()
            .map(|page| page.listed_games(context))
            .unwrap_or_default()
    }

    pub(crate) fn moves_to_copy(&self) -> Option<String> {
        self.state()?.moves_to_copy()
    }

    pub(crate) fn view(&self, context: Context<'_>) -> StackView {
        StackView {
            levels: self
                .levels
                .iter()
                .map(|level| (level.id, level.screen))
                .collect(),
            page: self.state().map(|page| page.view(context, &self.memory)),
        }
    }

    fn follow(
        &mut self,
        next: Next<AnyPage>,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Attempt> {
        match next {
            Next::Open(screen, page) => self.push(screen, Some(page)),
            Next::Close => self.back(context, out),
            Next::Go(screen) => self.open(screen, context, out),
            Next::Play(attempt) => return Some(*attempt),
        }
        None
    }

    /// That of the page on show, if it has any.
    fn state(&self) -> Option<&AnyPage> {
        self.levels[self.page_index()].page.as_ref()
    }

    fn page_index(&self) -> usize {
        self.levels
            .iter()
            .rposition(|level| level.screen.covers())
            .unwrap_or(0)
    }

    fn push(&mut self, screen: Screen, page: Option<AnyPage>) {
        self.opened += 1;
        self.levels.push(Level {
            id: LevelId(self.opened),
            screen,
            page,
        });
    }

    fn close_above(&mut self, at: usize, context: Context<'_>, out: &mut Output) {
        let around = &mut Around {
            context,
            memory: &mut self.memory,
            out,
        };
        for page in self
            .levels
            .drain(at + 1..)
            .rev()
            .filter_map(|level| level.page)
        {
            page.close(around);
        }
    }
}
