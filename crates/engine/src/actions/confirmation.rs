//! The questions that are put before something that cannot be taken back.

use fifteen_messages::{Phrase, m};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Confirmation {
    Solution,
    /// The solution of a day's board, by another route than its own game.
    SolutionOfDay,
    Erase,
    /// There is play that the store has refused.
    Exit,
    ReplacePhoto,
    /// The only voice for the language would be sent every sentence.
    OnlineVoice,
    /// A link has brought another device's dailies.
    Dailies,
}

impl Confirmation {
    pub const fn title(self) -> Phrase {
        match self {
            Self::Solution | Self::SolutionOfDay => m::CONFIRM_SOLUTION,
            Self::Erase => m::CONFIRM_ERASE,
            Self::Exit => m::CONFIRM_EXIT,
            Self::ReplacePhoto => m::CONFIRM_PHOTO,
            Self::OnlineVoice => m::CONFIRM_ONLINE_VOICE,
            Self::Dailies => m::CONFIRM_DAILIES,
        }
    }

    pub const fn cost(self) -> Phrase {
        match self {
            Self::Solution => m::CONFIRM_SOLUTION_COST,
            Self::SolutionOfDay => m::CONFIRM_SOLUTION_OF_DAY_COST,
            Self::Erase => m::CONFIRM_ERASE_COST,
            Self::Exit => m::CONFIRM_EXIT_COST,
            Self::ReplacePhoto => m::CONFIRM_PHOTO_COST,
            Self::OnlineVoice => m::CONFIRM_ONLINE_VOICE_COST,
            Self::Dailies => m::CONFIRM_DAILIES_COST,
        }
    }

    /// The labels of going back, and of agreeing.
    pub const fn answers(self) -> (Phrase, Phrase) {
        match self {
            Self::Solution => (m::KEEP_PLAYING, m::CONFIRM_SOLUTION_YES),
            Self::SolutionOfDay => (m::CONFIRM_SOLUTION_OF_DAY_NO, m::CONFIRM_SOLUTION_YES),
            Self::Erase => (m::CONFIRM_ERASE_NO, m::CONFIRM_ERASE_YES),
            Self::Exit => (m::KEEP_PLAYING, m::CONFIRM_EXIT_YES),
            Self::ReplacePhoto => (m::CONFIRM_PHOTO_NO, m::CONFIRM_PHOTO_YES),
            Self::OnlineVoice => (m::CONFIRM_ONLINE_VOICE_NO, m::CONFIRM_ONLINE_VOICE_YES),
            Self::Dailies => (m::CANCEL, m::CONFIRM_DAILIES_YES),
        }
    }

    /// Whether agreeing loses games, so that an export is offered first.
    pub const fn loses_games(self) -> bool {
        matches!(self, Self::Erase | Self::Exit)
    }

    /// Whether agreeing deletes something.
    pub const fn is_grave(self) -> bool {
        self.loses_games() || matches!(self, Self::ReplacePhoto)
    }

    /// Whether it is about the game on show, and so stands small beside it.
    pub const fn is_brief(self) -> bool {
        matches!(self, Self::Solution)
    }
}
