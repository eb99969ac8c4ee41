//! How hosts differ.

use fifteen_messages::{Language, Preferences, Words};
use serde::{Deserialize, Serialize};

use crate::model::{Setting, Settings, Speech};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Platform {
    /// Whether the main menu ends in Exit.
    pub can_exit: bool,
    /// Whether a search may take a gigabyte and every core, for as long as the player likes.
    pub can_prove: bool,
    pub can_vibrate: bool,
    /// Whether it can schedule a notification. Otherwise a reminder is an entry for a calendar.
    pub can_remind: bool,
    /// If so, Copy is on offer beside Share.
    pub has_share_sheet: bool,
    /// Whether the app chooses among voices of which some run on their maker's servers.
    pub has_online_voices: bool,
    /// Whether screen readers here miss live regions, as Orca does in WebKitGTK. The app then
    /// sends its sentences to the speech service for their users too.
    pub speaks_for_reader: bool,
    /// Whether the player last used a finger, and not keys or a mouse.
    pub by_touch: bool,
    pub keeping: Keeping,
    pub preferences: Preferences,
}

/// How safe the store is from its system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keeping {
    #[default]
    Safe,
    /// It is in a browser that has not promised to keep it.
    AtRisk,
    /// The site has been installed, and may have begun without what the browser had.
    HomeScreen,
}

impl Platform {
    /// Whether a setting does anything here.
    pub fn offers(self, setting: Setting) -> bool {
        match setting {
            Setting::Haptics => self.can_vibrate,
            Setting::Reminder => self.can_remind,
            Setting::OnlineVoice => self.has_online_voices,
            _ => true,
        }
    }

    /// The language to be in, given the player's choice.
    pub fn language(self, chosen: Option<Language>) -> Language {
        chosen.unwrap_or(self.preferences.language)
    }

    pub(crate) fn words(self, settings: &Settings) -> Words {
        Words::new(self.language(settings.language), settings.notation)
            .touch(self.by_touch && settings.by_ear())
    }

    pub(crate) fn spoken_words(self, settings: &Settings) -> Words {
        self.words(settings).brief(settings.speech == Speech::Brief)
    }
}
