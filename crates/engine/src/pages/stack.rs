//! The stack. Back, Escape and the paused clock all follow from it.

use std::any::Any;

use fifteen_core::Puzzle;
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use super::all::{AnyPage, PageView};
use super::guide_me;
use super::page::{Drafts, Next, Opening};
use crate::actions::{Action, Confirmation, LevelId, PageAction, PlayerAction, Screen};
use crate::effects::Query;
use crate::model::{GameId, Record, Scan, both_helps};
use crate::output::Output;
use crate::player::Player;
use crate::results::Context;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackView {
    /// The top is last. There is always one.
    pub levels: Vec<(LevelId, Screen)>,
    /// The state of the page on show, if it has any.
    pub page: Option<PageView>,
    /// What the question on show is about, where its own words do not say.
    pub asked_about: Option<String>,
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

    /// On show or covered.
    pub fn is_open(&self, screen: Screen) -> bool {
        self.levels.iter().any(|(_, open)| *open == screen)
    }

    /// With no level to close, a phone's Back leaves the app.
    pub fn can_go_back(&self) -> bool {
        self.levels.len() > 1
    }
}

struct Level {
    id: LevelId,
    screen: Screen,
    page: Option<Box<dyn AnyPage>>,
    /// What agreeing to a question does.
    agreed: Option<Action>,
    about: Option<Message>,
}

impl Level {
    /// The replies to whatever the page asks for meanwhile will come back to it.
    fn call<T>(
        &mut self,
        out: &mut Output,
        call: impl FnOnce(&mut dyn AnyPage, &mut Output) -> T,
    ) -> Option<T> {
        let page = self.page.as_deref_mut()?;
        Some(out.for_page(Some(self.id), |out| call(page, out)))
    }
}

/// The first level is the board or, until a game is chosen by ear, the main menu.
#[derive(Default)]
pub(crate) struct Stack {
    levels: Vec<Level>,
    opened: u32,
    drafts: Drafts,
}

impl Stack {
    pub(crate) fn new(by_ear: bool) -> Self {
        let mut stack = Self::default();
        stack.push(if by_ear {
            Screen::MainMenu
        } else {
            Screen::Board
        });
        stack
    }

    /// Opens what was open when the app last ended.
    pub(crate) fn reopen(&mut self, context: Context<'_>, out: &mut Output) {
        let was_open = context.results.guidance().is_some_and(|it| it.is_open);
        if let Some(guide) = Opening::kept_guide(context).filter(|_| was_open) {
            self.open(guide, context, out);
        }
    }

    /// The page on show, under any sheets and questions.
    pub(crate) fn page(&self) -> (LevelId, Screen) {
        let level = &self.levels[self.page_index()];
        (level.id, level.screen)
    }

    pub(crate) fn shows_board(&self) -> bool {
        self.page().1 == Screen::Board
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.question().is_some()
    }

    /// Opening what is already open goes back to it.
    pub(crate) fn open(&mut self, opening: Opening, context: Context<'_>, out: &mut Output) {
        let screen = opening.screen();
        self.make_way_for(screen);
        match (
            self.levels.iter().position(|level| level.screen == screen),
            opening,
        ) {
            (Some(at), Opening::Screen(_)) => self.levels.truncate(at + 1),
            (None, Opening::Screen(Screen::Review(id))) => Self::review(id, None, out),
            (_, opening) => {
                let id = self.push(screen).id;
                let page =
                    out.for_page(Some(id), |out| opening.open(&mut self.drafts, context, out));
                self.top().page = page;
            }
        }
    }

    /// One board is guided at a time. A new picture takes the place of the last one's pages, but the
    /// guide stays under it until a board has been read.
    fn make_way_for(&mut self, screen: Screen) {
        let is_guide = |level: &Level| level.screen == Screen::GuideMe;
        let Some(guide) = self.levels.iter().position(is_guide) else {
            return;
        };
        let (among, closed) = match screen {
            Screen::Scan => (0..guide, [Screen::Scan, Screen::CheckScan]),
            Screen::CheckScan | Screen::GuideMe => (
                guide..self.levels.len(),
                [Screen::GuideMe, Screen::GuideOptions],
            ),
            _ => return,
        };
        self.levels
            .extract_if(among, |level| closed.contains(&level.screen))
            .for_each(drop);
    }

    /// Reads a game, and opens it in Review. A run opens on its splits, unless a stage is asked for.
    pub(crate) fn review(id: GameId, stage: Option<usize>, out: &mut Output) {
        out.read(
            Query::Game(id),
            move |stack: &mut Self, stored, context, out| {
                let Some(game) = stored.iter().find(|game| game.id == id) else {
                    return out.refuse(m::GAME_NOT_STORED);
                };
                if stage.is_none() && !game.earlier.is_empty() {
                    return stack.open(Opening::Splits(game.clone().into()), context, out);
                }
                let seen = stored
                    .iter()
                    .filter(|other| other.helped >= game.dealt)
                    .map(|other| other.help);
                let (seen, game) = (seen.fold(game.help, both_helps), game.clone().into());
                stack.open(Opening::Review { game, seen, stage }, context, out);
            },
        );
    }

    /// Puts a question in place of any other, and of any sheet that would hide it.
    pub(crate) fn ask(&mut self, question: Confirmation, about: Option<Message>, agreed: Action) {
        self.levels.truncate(self.page_index() + 1);
        let level = self.push(Screen::Confirm(question));
        (level.about, level.agreed) = (about, Some(agreed));
    }

    /// Closes the question on show, if there is one, and gives what it was about.
    pub(crate) fn agree(&mut self) -> Option<Action> {
        self.levels.remove(self.question()?).agreed
    }

    /// Closes the top level, unless it has a step of its own to take back. With none to close, a
    /// menu starts again from its top.
    pub(crate) fn back(&mut self, out: &mut Output) {
        let top = self.levels.len() - 1;
        if self.levels[top].call(out, |page, out| page.step_back(&mut self.drafts, out))
            == Some(true)
        {
            return;
        }
        self.say_if_declined(self.levels[top].screen, out);
        if top > 0 {
            self.levels.pop();
        } else if !self.shows_board() {
            self.begin_with(Screen::MainMenu);
        }
    }

    /// As [`back`](Self::back), but from the board it opens the menu.
    pub(crate) fn escape(&mut self, out: &mut Output) {
        if self.levels.len() == 1 && self.shows_board() {
            self.push(Screen::MainMenu);
        } else {
            self.back(out);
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

    /// Closes whatever covers the board.
    pub(crate) fn show_board(&mut self) {
        if !self.shows_board() {
            self.levels.truncate(1);
        }
        if !self.shows_board() {
            self.begin_with(Screen::Board);
        }
    }

    /// Returns the game that the action begins, if it begins one.
    pub(crate) fn apply(
        &mut self,
        action: PageAction,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Record> {
        let at = self.level_for(&action)?;
        self.levels.truncate(at + 1);
        match self.levels[at].call(out, |page, out| {
            page.apply(action, &mut self.drafts, context, out)
        })?? {
            Next::Open(opening) => self.open(opening, context, out),
            Next::Play(game) => return Some(*game),
        }
        None
    }

    pub(crate) fn solution_shown_by(&self, action: &PageAction) -> Option<Puzzle> {
        self.levels[self.level_for(action)?]
            .page
            .as_ref()?
            .solution_shown_by(action)
    }

    pub(crate) fn player(&self) -> Option<&Player> {
        self.state()?.player()
    }

    pub(crate) fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        let at = self.page_index();
        self.levels[at].call(out, |page, out| page.steer(action, context, out));
    }

    /// Ends each input: the page on show follows it, and what must outlive the pages is saved.
    pub(crate) fn settle(&mut self, context: Context<'_>, out: &mut Output) {
        let at = self.page_index();
        self.levels[at].call(out, |page, out| page.settle(context, out));
        let guide = self
            .pages()
            .find_map(|page| Some((page.guidance()?, page.scan())));
        guide_me::keep(guide, context.results, out);
    }

    /// The topmost.
    pub(crate) fn scan(&self) -> Option<&Scan> {
        self.pages().find_map(|page| page.scan())
    }

    /// The page that asked for a reply, if it is still open.
    pub(crate) fn part(&mut self, id: LevelId) -> Option<&mut dyn Any> {
        Some(
            self.levels
                .iter_mut()
                .find(|level| level.id == id)?
                .page
                .as_deref_mut()?,
        )
    }

    pub(crate) fn read_again(&mut self, out: &mut Output) {
        for level in &mut self.levels {
            level.call(out, |page, out| page.read_again(out));
        }
    }

    /// Drops what the pages remember, as the rest of the player's data is deleted.
    pub(crate) fn forget(&mut self) {
        self.drafts = Drafts::default();
    }

    pub(crate) fn text(&self, context: Context<'_>) -> Option<String> {
        self.state()?.text(context)
    }

    pub(crate) fn listed_games(&self, context: Context<'_>) -> Vec<GameId> {
        self.state()
            .map(|page| page.listed_games(context))
            .unwrap_or_default()
    }

    pub(crate) fn view(&self, context: Context<'_>) -> StackView {
        StackView {
            levels: self
                .levels
                .iter()
                .map(|level| (level.id, level.screen))
                .collect(),
            page: self.state().map(|page| page.any_view(context)),
            asked_about: self
                .question()
                .and_then(|at| self.levels[at].about.as_ref())
                .map(|it| context.say(it)),
        }
    }

    /// Those with state, from the top.
    fn pages(&self) -> impl Iterator<Item = &dyn AnyPage> {
        self.levels
            .iter()
            .rev()
            .filter_map(|level| level.page.as_deref())
    }

    /// That of the page on show, if it has any.
    fn state(&self) -> Option<&dyn AnyPage> {
        self.levels[self.page_index()].page.as_deref()
    }

    fn page_index(&self) -> usize {
        self.levels
            .iter()
            .rposition(|level| level.screen.covers())
            .unwrap_or(0)
    }

    fn question(&self) -> Option<usize> {
        (self.page_index()..self.levels.len()).find(|at| self.levels[*at].agreed.is_some())
    }

    fn level_for(&self, action: &PageAction) -> Option<usize> {
        self.levels
            .iter()
            .rposition(|level| action.is_for(level.screen.into()))
    }

    fn begin_with(&mut self, screen: Screen) {
        self.levels.clear();
        self.push(screen);
    }

    fn push(&mut self, screen: Screen) -> &mut Level {
        let under = self.levels.last_mut().filter(|_| screen.covers());
        if let Some(page) = under.and_then(|level| level.page.as_mut()) {
            page.cover();
        }
        self.opened += 1;
        self.levels.push(Level {
            id: LevelId(self.opened),
            screen,
            page: None,
            agreed: None,
            about: None,
        });
        self.top()
    }

    fn top(&mut self) -> &mut Level {
        self.levels.last_mut().expect("there is always a level")
    }
}
