//! One input from the window.

use chrono::NaiveDate;
use fifteen_core::Size;
use fifteen_messages::Language;
use fifteen_vision::Tiles;
use serde::{Deserialize, Serialize};

use super::pages::{EntryAction, GuideAction, PageAction};
use super::play::{PlayAction, PlayerAction, Question};
use super::screen::Screen;
use crate::effects::{Destination, Pasted};
use crate::model::{Event, GameId, Photo, Recipe, Setting, Skill, Turn};

/// One that would lose something, or cost the streak, asks first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Play(PlayAction),
    /// For the moves that are being shown, on the board or on a page.
    Player(PlayerAction),
    Ask(Question),
    /// The digits so far of a tile to ask after, or `None` if the player thought better of it.
    Typing(Option<String>),
    ShowSolution,
    Restart,
    /// Another game like the one on show.
    PlayAgain,
    /// Takes back the last Restart or new game.
    BringBack,
    /// Watches what the game on show is measured against.
    Watch,
    /// Opens the game on show in Review, at the stage with this index.
    ReviewStage(usize),
    /// Opens one board in Review, though it ends a run.
    ReviewBoard(GameId),
    Session(SessionAction),
    /// Gives up a solve that is under way. Otherwise it is `Escape`.
    Reset,
    Begin(Start),
    /// A day's result or, until it has one, its board.
    OpenToday,
    OpenDay(NaiveDate),
    Continue(GameId),
    /// Keeps a new photo, and begins a game with it.
    PlayPhoto(Photo, Start),
    /// What the window has read in a picture, and the board cut out of it: a JPEG in base64.
    Scanned(Box<Tiles>, String),
    /// Has the next view bring the photo and the scan, which are too large for every view.
    WantPictures,
    /// Text that holds a link of any kind, or a whole chat of them.
    OpenLink(String),
    /// The same, but a daily's result only goes to Friends.
    Paste(Pasted),
    /// Pastes what the clipboard holds.
    PasteResults,
    /// Merges the dailies in this link from another device.
    TakeDailies(String),
    /// The player's own, for their links. It may be empty.
    SetName(String),
    /// The time of the input that comes next, by the window's own clock. The stopwatch goes by it.
    At(u64),
    /// The page has loaded, and its clock, which starts again each time, reads this.
    PageLoaded(u64),
    /// Gives one of the stopwatch's commands a key.
    Bind(usize, char),
    /// One of the view's `texts`.
    Send(Sendable, Destination),
    /// Puts away the notices that can be, and a line that could not be copied.
    Dismiss,

    Open(Screen),
    /// Closes the top level, and so declines a question.
    Back,
    /// As `Back`, but from the board it opens the menu.
    Escape,
    /// Closes a sheet or declines a question, wherever it is.
    Close(Screen),
    /// Agrees to the question on show. With none it does nothing.
    Agree,
    Page(PageAction),

    /// Saves the reminder as an entry for a calendar.
    SaveReminder,
    Erase,
    /// Through the share sheet, where there is one.
    Export,
    ExportToFile,
    Import {
        with_settings: bool,
    },

    /// Whether the window is out of sight.
    Hidden(bool),
    /// Whether the player has taken to a finger, or left it.
    ByTouch(bool),
    Change(Setting, Turn),
    /// With none, it follows the system.
    SetLanguage(Option<Language>),
    ToggleVoice,
    /// Words for the app's own voice about what has taken focus. A screen reader has its own.
    Announce(String),
    /// Words about something that the window did by itself.
    Say(String),
    /// Why the window could not do something. It stays on show.
    Refuse(String),
    Repeat,
    /// Any key or touch: old speech gives way.
    Hush,
    Exit,
}

/// A way to a new game. Where such a game is under way, it may go on instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Start {
    Free(Recipe),
    WarmUp,
    Picture {
        step: usize,
        photo: bool,
    },
    /// A fresh board for a skill or, with none, a stretch that is due.
    Drill(Option<Skill>),
    /// In Speed as it was left: a random one or, from text, a board or moves to make from the goal.
    Scramble(Option<String>),
    Speed(Event, Size),
    /// A board whose par is proved to be so many moves.
    Fewest(Size, u8),
    Extra(NaiveDate),
}

/// An input for a game that is one of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SessionAction {
    /// By so many cells a side.
    Resize(isize),
    Export,
    New,
}

/// A text that the player can share or copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sendable {
    /// The result of the game on show, with its link.
    Result,
    /// That of a game in a list.
    ResultOf(GameId),
    /// The same, with every move in the link.
    WholeSolve(GameId),
    Scramble,
    /// The solution in Solve a board.
    Moves,
    /// What the page on show has to send.
    Page,
}

impl Action {
    /// Whether it is about some game, and so is refused unless the view has a control for it.
    pub const fn needs_an_offer(&self) -> bool {
        match self {
            Self::Play(action) => action.needs_an_offer(),
            Self::Open(screen) => screen.needs_an_offer(),
            Self::ShowSolution
            | Self::Restart
            | Self::PlayAgain
            | Self::BringBack
            | Self::Watch
            | Self::ReviewStage(_)
            | Self::ReviewBoard(_)
            | Self::Session(_)
            | Self::Continue(_)
            | Self::Send(..) => true,
            Self::Player(_)
            | Self::Ask(_)
            | Self::Typing(_)
            | Self::Reset
            | Self::Begin(_)
            | Self::OpenToday
            | Self::OpenDay(_)
            | Self::PlayPhoto(..)
            | Self::Scanned(..)
            | Self::WantPictures
            | Self::OpenLink(_)
            | Self::Paste(_)
            | Self::PasteResults
            | Self::TakeDailies(_)
            | Self::SetName(_)
            | Self::At(_)
            | Self::PageLoaded(_)
            | Self::Bind(..)
            | Self::Dismiss
            | Self::Back
            | Self::Escape
            | Self::Close(_)
            | Self::Agree
            | Self::Page(_)
            | Self::SaveReminder
            | Self::Erase
            | Self::Export
            | Self::ExportToFile
            | Self::Import { .. }
            | Self::Hidden(_)
            | Self::ByTouch(_)
            | Self::Change(..)
            | Self::SetLanguage(_)
            | Self::ToggleVoice
            | Self::Announce(_)
            | Self::Say(_)
            | Self::Refuse(_)
            | Self::Repeat
            | Self::Hush
            | Self::Exit => false,
        }
    }

    /// Whether it can change what is open, and so what the next key means.
    pub const fn can_turn_the_page(&self) -> bool {
        !matches!(
            self,
            Self::Play(_)
                | Self::Player(_)
                | Self::Ask(_)
                | Self::Typing(_)
                | Self::Hidden(_)
                | Self::WantPictures
                | Self::At(_)
                | Self::PageLoaded(_)
                | Self::Session(SessionAction::Resize(_))
                | Self::ByTouch(_)
                | Self::Change(..)
                | Self::ToggleVoice
                | Self::Announce(_)
                | Self::Say(_)
                | Self::Repeat
                | Self::Hush
                | Self::Page(
                    PageAction::Calendar(_)
                        | PageAction::Entry(EntryAction::Typed(_))
                        | PageAction::Guide(GuideAction::Tap)
                )
        )
    }

    /// Whether the app may be heard after it, though it was silent before.
    pub const fn can_turn_sound_on(&self) -> bool {
        matches!(
            self,
            Self::ToggleVoice
                | Self::Change(Setting::Ear | Setting::Sounds | Setting::GuideAloud, _)
        )
    }

    /// Whether its key is meant to be pressed again and again.
    pub const fn repeats(&self) -> bool {
        !self.can_turn_the_page() && !matches!(self, Self::ToggleVoice)
    }
}
