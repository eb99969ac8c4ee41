//! What crosses between the window and the engine.

use chrono::NaiveDate;
use fifteen_messages::{Language, Words};
use serde::{Deserialize, Serialize};

use crate::effects::{Destination, Platform, Sendable};
use crate::game::{
    GameView, NextPicture, PlayAction, Question, SpeedAction, SpeedView, Unfinished,
};
use crate::model::{Photo, Recipe, Setting, Settings, Skill, Turn};
use crate::pages::history::Outcome;
use crate::pages::solve_a_board::{EntryAction, SolveAction};
use crate::pages::{MenuView, PageAction, Screen, StackView};
use crate::voice::{Narration, Notice};

/// One input from the window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Play(PlayAction),
    Ask(Question),
    /// The digits so far of a tile to ask after, or `None` if the player thought better of it.
    Typing(Option<String>),
    /// It asks first if that would cost the streak.
    ShowSolution,

    Restart,
    NewGame(Recipe),
    /// Another game like the last.
    PlayAgain,
    /// Takes back the last Restart or new game.
    BringBack,
    OpenToday,
    OpenDaily(NaiveDate),
    Continue(Unfinished),
    WarmUp,
    /// A step of the picture puzzle, with its own picture or the player's photo.
    Picture {
        step: usize,
        photo: bool,
    },
    /// Keeps a new photo, and plays it at a step. It asks first if that would replace another.
    PlayPhoto {
        photo: Photo,
        step: usize,
    },
    /// Has the next view bring the photo, which is too large for every view.
    WantPhoto,
    /// A fresh board for a skill or, with none, a stretch that is due.
    Drill(Option<Skill>),
    /// Watches what the game on show is measured against.
    Watch,
    /// Text that holds a challenge, or a slidysim replay.
    OpenLink(String),

    /// The time of the input that comes next, by the window's own clock. Speed is timed by it.
    At(u64),
    /// The page has loaded, and its clock, which starts again each time, reads this.
    PageLoaded(u64),
    Speed(SpeedAction),
    /// Gives up a solve of Speed that is under way. Otherwise it is `Escape`.
    Reset,
    NewSession,
    /// Gives one of Speed's commands a key.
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

    Export,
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
    Repeat,
    /// Any key or touch: old speech gives way.
    Hush,
    /// It asks first if that would lose play.
    Exit,
}

impl Action {
    /// Whether it can change what is open, and so what the next key means.
    pub const fn can_turn_the_page(&self) -> bool {
        !matches!(
            self,
            Self::Play(_)
                | Self::Ask(_)
                | Self::Typing(_)
                | Self::Hidden(_)
                | Self::WantPhoto
                | Self::At(_)
                | Self::PageLoaded(_)
                | Self::Speed(SpeedAction::Resize(_))
                | Self::ByTouch(_)
                | Self::Change(..)
                | Self::ToggleVoice
                | Self::Announce(_)
                | Self::Say(_)
                | Self::Repeat
                | Self::Hush
                | Self::Page(
                    PageAction::Calendar(_)
                        | PageAction::Watch(_)
                        | PageAction::Solve(SolveAction::Entry(EntryAction::Typed(_)))
                )
        )
    }

    /// Whether the app may be heard after it, though it was silent before.
    pub const fn can_turn_sound_on(&self) -> bool {
        matches!(
            self,
            Self::ToggleVoice | Self::Change(Setting::Ear | Setting::Sounds, _)
        )
    }

    /// Whether its key is meant to be pressed again and again.
    pub const fn repeats(&self) -> bool {
        !self.can_turn_the_page() && !matches!(self, Self::ToggleVoice)
    }
}

/// Everything on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Rises with each view, so that a stale one can be dropped.
    pub number: u64,
    pub platform: Platform,
    pub settings: Settings,
    pub stack: StackView,
    pub game: GameView,
    pub speed: Option<SpeedView>,
    /// While it is on show.
    pub menu: Option<MenuView>,
    /// How many drills wait.
    pub drills_due: usize,
    pub next_picture: NextPicture,
    /// Tells the photo that is kept from any other.
    pub photo_id: Option<u32>,
    pub photo: Option<Photo>,
    pub narration: Narration,
    pub notices: Vec<Notice>,
    /// Whether closing the window or the tab must ask first.
    pub has_unsaved_play: bool,
    /// All that can be shared or copied from the screen, for a host that must do so during the press.
    pub texts: Vec<(Sendable, String)>,
    /// What the browser has been asked to download. The file can be shared or copied too.
    pub download: Option<String>,
    /// How often the player's data has been deleted, so that the window drops what it holds of it.
    pub deletions: u32,
    /// Text that the clipboard refused, to select by hand.
    pub uncopied: Option<String>,
    /// How the latest export, import or deletion stands.
    pub transfer: Option<Outcome>,
}

impl View {
    /// The settings as they hold for the game on show.
    pub fn in_force(&self) -> Settings {
        self.settings.in_force(self.game.slot)
    }

    /// For what the window words itself.
    pub fn words(&self) -> Words {
        self.platform.words(&self.settings)
    }

    /// The same, for what it has the voice say.
    pub fn spoken_words(&self) -> Words {
        self.platform.spoken_words(&self.settings)
    }

    /// The language on show.
    pub fn language(&self) -> Language {
        self.words().language()
    }
}
