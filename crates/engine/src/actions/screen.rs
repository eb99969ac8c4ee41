//! Everything that can be open.

use fifteen_core::Size;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use super::confirmation::Confirmation;
use crate::model::{Difficulty, GameId};

/// Names a level for as long as it is open, so that the window can keep what it drew for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(ScreenName), derive(VariantArray))]
pub enum Screen {
    Board,
    Goal,
    Questions,
    More,
    Confirm(Confirmation),

    MainMenu,
    Difficulty,
    BoardSize(Difficulty),
    OtherSize(Difficulty),
    GameType(Difficulty, Size),
    Settings,
    Language,
    Reminder,
    TilePicture,
    About,
    Keys,
    HowToPlay,
    Review(GameId),
    Watch,
    Practice,
    Fewest,
    PasteChallenge,
    PasteScramble,
    SpeedModes,
    Session,
    SessionName,
    Sessions,
    Bests,
    Splits,
    SpeedSettings,
    SpeedKeys,
    Pictures,
    Photo,

    SolveABoard,
    LayoutSize,
    Layout(Size),
    BoardAsRead,
    GoalOfBoard(Size),
    Comparison,
    Scan,
    FinishedPicture,
    CheckScan,
    GuideMe,
    GuideOptions,

    Friends,
    Friend,
    FriendName,
    YourName,

    History,
    YourData,
    OtherDevice,
    Install,
}

impl Screen {
    /// Whether it is about some game, or is opened only by the engine, with its arguments.
    pub(super) const fn needs_an_offer(self) -> bool {
        matches!(
            self,
            Self::Goal
                | Self::Questions
                | Self::More
                | Self::Confirm(_)
                | Self::Review(_)
                | Self::Watch
                | Self::Splits
                | Self::BoardAsRead
                | Self::Comparison
                | Self::CheckScan
                | Self::GuideMe
                | Self::Friend
                | Self::FriendName
        )
    }

    /// Whether it hides what is under it. A sheet or a question does not, and so leaves the clock
    /// of a board running.
    pub const fn covers(self) -> bool {
        !matches!(
            self,
            Self::Goal | Self::Questions | Self::More | Self::Confirm(_)
        )
    }
}
