//! How long a game from New game may take.

use fifteen_messages::{Phrase, m};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn title(self) -> Phrase {
        match self {
            Self::Easy => m::EASY,
            Self::Medium => m::MEDIUM,
            Self::Hard => m::HARD,
        }
    }

    pub const fn description(self) -> Phrase {
        match self {
            Self::Easy => m::EASY_DESCRIPTION,
            Self::Medium => m::MEDIUM_DESCRIPTION,
            Self::Hard => m::HARD_DESCRIPTION,
        }
    }

    pub(crate) const fn deadline_ms(self) -> Option<u64> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(60 * 60_000),
            Self::Hard => Some(45 * 60_000),
        }
    }
}
