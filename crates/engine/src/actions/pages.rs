//! What the player asks of the pages that have state.

use chrono::NaiveDate;
use fifteen_core::{Board, Cell, NamedGoal, Size};
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use super::screen::ScreenName;
use crate::model::{Event, SessionId, Who};

/// It goes to the topmost page of its kind, and closes whatever is above that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PageAction {
    Tab(Tab),
    Calendar(CalendarAction),
    Narrow(Filter),
    /// So many pages towards the older games.
    Games(isize),
    Friends(FriendsAction),
    Friend(FriendAction),
    Review(ReviewAction),
    Entry(EntryAction),
    Layout(LayoutAction),
    Read(ReadAction),
    Check(CheckAction),
    Guide(GuideAction),
    Table(TableAction),
}

impl PageAction {
    pub(crate) fn is_for(&self, screen: ScreenName) -> bool {
        use ScreenName::{Bests, Session, Sessions, Splits};
        screen
            == match self {
                Self::Tab(_) | Self::Calendar(_) | Self::Narrow(_) | Self::Games(_) => {
                    ScreenName::History
                }
                Self::Friends(_) => ScreenName::Friends,
                Self::Friend(_) => ScreenName::Friend,
                Self::Review(_) => ScreenName::Review,
                Self::Entry(_) => ScreenName::SolveABoard,
                Self::Layout(_) => ScreenName::Layout,
                Self::Read(_) => ScreenName::BoardAsRead,
                Self::Check(_) => ScreenName::CheckScan,
                Self::Guide(_) => ScreenName::GuideMe,
                Self::Table(_) => return matches!(screen, Session | Sessions | Bests | Splits),
            }
    }
}

/// Of History.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Days,
    Games,
    Records,
}

/// Which games History lists. What is `None` leaves none out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// By its name.
    pub mode: Option<Phrase>,
    pub size: Option<Size>,
    pub finished: Option<bool>,
}

/// Steps are relative, so that fast keys all count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CalendarAction {
    Select(NaiveDate),
    StepDays(i8),
    StepMonths(i8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FriendsAction {
    /// Shows the week's table, or today's.
    Week(bool),
    /// Shows someone beside the player, on a day or else on their latest.
    Open(Who, Option<NaiveDate>),
    /// Gives all of someone's results to another: renames, joins, removes or brings back.
    Reassign(Who, Who),
    /// Gives them the one with this code.
    Assign(String, Who),
    /// Takes the results that carry this name back from the friend whom they were joined with.
    Separate(String),
    /// Gives this one of the answers to the question on show.
    Answer(usize),
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FriendAction {
    Day(NaiveDate),
    /// Asks for their name.
    Rename,
    /// Asks whose the result on show is.
    Reassign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReviewAction {
    /// Plays on from the board on show, as practice.
    TryFromHere,
    /// Plays the costliest stretch again, as a drill.
    TryStretch,
    WatchMoment(usize),
    WatchWay {
        stage: usize,
        way: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntryAction {
    /// The text as it now stands.
    Typed(String),
    Read,
    OpenFile,
    /// Reads the text of a file in place of what was typed.
    ReadFile(String),
    /// Keeps a board as the goal for the next ones, or with `None` goes back to the usual goal.
    OwnGoal(Option<Board>),
    /// Goes on with the board that Guide me was left on.
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LayoutAction {
    /// Puts the next tile in this cell.
    Place(Cell),
    TakeBack,
    /// Throws the layout away.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadAction {
    Goal(NamedGoal),
    /// Swaps the two tiles that make an unsolvable board solvable.
    Mend,
    Solve,
    SolveLonger,
    Prove,
    Stop,
    Compare,
    Play,
    GuideMe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckAction {
    /// Two presses swap what is shown in their cells.
    Press(Cell),
    /// Makes the likeliest swap.
    Mend,
    /// Shows the goal in the board's place, or the board again.
    Turn,
    GuideMe,
    /// Opens it as a board that was typed, with its goals and searches.
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuideAction {
    /// Goes on by a move or, if it goes by itself, stops.
    Tap,
    /// By its place among the paces.
    Pace(usize),
    Lost,
    /// The player has found their place.
    GoOn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableAction {
    /// So many pages towards its end.
    Turn(isize),

    Reopen(SessionId, Event, Size),
    /// Names the session on show.
    Rename(String),
}
