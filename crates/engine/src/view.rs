//! All that the window draws, and so all that is on offer.

use fifteen_messages::{Language, Phrase, Words};
use serde::{Deserialize, Serialize};

use crate::actions::{Action, Choice, Screen, Sendable};
use crate::effects::Platform;
use crate::model::{Photo, Settings};
use crate::pages::history::Outcome;
use crate::pages::{MenuView, StackView};
use crate::play::GameView;
use crate::player::PlayerView;
use crate::voice::{Narration, Notice};

/// Everything on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Rises with each view, so that a stale one can be dropped.
    pub number: u64,
    pub platform: Platform,
    pub settings: Settings,
    pub stack: StackView,
    pub game: GameView,
    /// Of the moves that are being shown, on the board or on the page over it.
    pub player: Option<PlayerView>,
    /// While it is on show.
    pub menu: Option<MenuView>,
    /// The games that the menu on show leads to.
    pub choices: Vec<Choice>,
    /// The player's own. It may be empty.
    pub name: String,
    /// Tells the photo that is kept from any other.
    pub photo_id: Option<u32>,
    /// The same for the board that the pages show from a picture.
    pub scan_id: Option<u32>,
    /// Only when they have been asked for.
    pub pictures: Option<Pictures>,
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

/// The player's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pictures {
    pub photo: Option<Photo>,
    /// A JPEG, in base64.
    pub scan: Option<String>,
}

impl View {
    /// The action of each control on show, with why it is off if it is.
    pub fn offers(&self) -> Vec<(&Action, Option<Phrase>)> {
        let game = Some(&self.game).filter(|_| self.stack.shows(Screen::Board));
        let mut controls = Vec::from_iter(game.iter().flat_map(|game| &game.controls));
        controls.extend(self.stack.page.iter().flat_map(|page| page.controls()));
        controls.extend(self.choices.iter().map(|choice| &choice.control));
        for card in game.iter().filter_map(|game| game.card()) {
            let notes = card.note.iter().flat_map(|note| &note.choice);
            controls.extend(notes.chain(&card.onward).map(|choice| &choice.control));
        }
        let squares = game
            .iter()
            .flat_map(|game| &game.squares)
            .flat_map(|it| &it.review);
        let solves = game
            .iter()
            .flat_map(|game| &game.stopwatch)
            .flat_map(|it| &it.session.solves);
        let lines = self.stack.page.iter().flat_map(|page| page.lines());
        let reviews = solves
            .flat_map(|(_, review)| review)
            .chain(squares.map(|(_, review)| review))
            .chain(lines.flat_map(|line| &line.action))
            .map(|action| (action, None));
        controls
            .into_iter()
            .map(|control| (&control.action, control.off))
            .chain(reviews)
            .collect()
    }

    /// The settings as they hold for the game on show.
    pub fn in_force(&self) -> Settings {
        self.settings.in_force(self.game.stopwatch.is_some())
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
