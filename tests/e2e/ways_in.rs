//! How the window is brought to each screen. The compiler asks for the way to a new one.

use fifteen_engine::{Confirmation, ScreenName};
use strum::VariantArray;

/// Where the control that opens a screen stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Screen(ScreenName),
    /// Beside the board in Speed.
    Speed,
    /// The sheet that More opens in Speed.
    MoreInSpeed,
    /// The card of a relay or a marathon.
    EndOfARun,
    /// No control opens it, but a picture that is given on any screen.
    APicture,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WayIn {
    pub(crate) screen: ScreenName,
    pub(crate) from: Place,
    pub(crate) control: &'static str,
    /// How the window then reads.
    pub(crate) window: &'static str,
}

pub(crate) fn all() -> impl Iterator<Item = WayIn> {
    ScreenName::VARIANTS.iter().flat_map(|&screen| {
        let way = move |(from, control, window)| WayIn {
            screen,
            from,
            control,
            window,
        };
        ways_to(screen).into_iter().map(way)
    })
}

type Way = (Place, &'static str, &'static str);

fn ways_to(screen: ScreenName) -> Vec<Way> {
    use ScreenName::*;
    let (from, control, window) = match screen {
        Board => return Vec::new(),
        Confirm => {
            return Confirmation::VARIANTS
                .iter()
                .copied()
                .filter_map(way_to_question)
                .collect();
        }
        PasteScramble => return vec![(Place::MoreInSpeed, "Paste a scramble", "Paste a scramble")],
        SpeedSettings => return vec![(Place::MoreInSpeed, "Speed settings", "Speed settings")],
        SpeedModes => return vec![(Place::Speed, "Mode", "Mode")],
        Session => return vec![(Place::Speed, "Session", "Session")],
        Bests => return vec![(Place::MoreInSpeed, "Bests", "Bests")],
        Splits => return vec![(Place::EndOfARun, "Review", "Splits")],
        Scan => return vec![(Place::APicture, "", "From a picture")],
        CheckScan => return vec![(Place::APicture, "", "Is this your board?, verdict")],
        Keys => {
            return vec![
                (Place::Screen(MainMenu), "Keys", "Keys"),
                (Place::Screen(Questions), "List of keys", "Keys"),
            ];
        }
        GameType => {
            return vec![
                (Place::Screen(BoardSize), "3 by 3", "Game type"),
                (Place::Screen(OtherSize), "Next", "Game type"),
            ];
        }
        SessionName => (Session, "Name it", "The session's name"),
        Sessions => (Session, "All sessions", "All sessions"),
        Fewest => (Practice, "Fewest moves", "Fewest moves"),
        SpeedKeys => (SpeedSettings, "Keys for Speed", "Keys for Speed"),
        More => (Board, "More", "Daily Fifteen, Board, More"),
        Goal => (More, "Goal", "Daily Fifteen, Board, Goal"),
        Questions => (More, "Questions", "Daily Fifteen, Board, Questions"),
        MainMenu => (Board, "Menu", "Daily Fifteen"),
        Difficulty => (MainMenu, "New game", "Difficulty"),
        BoardSize => (Difficulty, "Hard", "Board"),
        OtherSize => (BoardSize, "Other", "Other size"),
        HowToPlay => (MainMenu, "How to play", "How to play"),
        Pictures => (MainMenu, "Picture puzzle", "Picture puzzle"),
        Photo => (Pictures, "Your own photo", "Your own photo"),
        Practice => (MainMenu, "Practice", "Practice"),
        PasteChallenge => (MainMenu, "Paste a challenge", "Paste a challenge"),
        Settings => (MainMenu, "Settings", "Settings"),
        Language => (Settings, "Language", "Language"),
        Reminder => (Settings, "Daily reminder", "Daily reminder"),
        TilePicture => (Settings, "Picture", "Picture"),
        About => (Settings, "About", "About"),
        History => (MainMenu, "History", "History"),
        Review => (History, "Review", "Review"),
        Watch => (Review, "You:", "Watch"),
        YourData => (History, "Your data", "Your data"),
        OtherDevice => (
            YourData,
            "Send to my other device",
            "Send to my other device",
        ),
        Install => (YourData, "Keep your streak safe", "Keep your streak safe"),
        Friends => (MainMenu, "Friends", "Friends"),
        Friend => (Friends, "Ada", "Ada"),
        FriendName => (Friend, "Rename or join", "Name"),
        YourName => (Friends, "Your name", "Your name"),
        SolveABoard => (MainMenu, "Solve a board", "Solve a board, board-text"),
        LayoutSize => (SolveABoard, "Lay one out", "Size of the board"),
        Layout => (LayoutSize, "Next", "Solve a board, placing"),
        BoardAsRead => (SolveABoard, "Read the board", "Solve a board, verdict"),
        GoalOfBoard => (BoardAsRead, "Goal: Rows", "Goal"),
        Comparison => (BoardAsRead, "Compare searches", "Compare searches"),
        FinishedPicture => (
            CheckScan,
            "Add the finished picture",
            "The finished picture",
        ),
        GuideMe => (CheckScan, "Guide me", "Move 1 of 6"),
        GuideOptions => (GuideMe, "Guide options", "Guide options"),
    };
    vec![(Place::Screen(from), control, window)]
}

fn way_to_question(question: Confirmation) -> Option<Way> {
    let (from, control, window) = match question {
        Confirmation::Solution => (
            ScreenName::More,
            "Solution",
            "Daily Fifteen, Board, Show the solution?",
        ),
        Confirmation::SolutionOfDay => (
            ScreenName::BoardAsRead,
            "Solve",
            "Solve a board, Show the solution?, verdict",
        ),
        Confirmation::Erase => (
            ScreenName::YourData,
            "Delete my data",
            "Your data, Delete my data?",
        ),
        // No control alone raises these. The tests of a full disk, of photos, of a browser's voices and of
        // second devices close them.
        Confirmation::Exit
        | Confirmation::ReplacePhoto
        | Confirmation::OnlineVoice
        | Confirmation::Dailies => return None,
    };
    Some((Place::Screen(from), control, window))
}

#[test]
fn every_screen_is_reached_from_the_board() {
    let mut reached = vec![
        Place::Screen(ScreenName::Board),
        Place::MoreInSpeed,
        Place::APicture,
        Place::EndOfARun,
        Place::Speed,
    ];
    while let Some(way) = all()
        .find(|way| reached.contains(&way.from) && !reached.contains(&Place::Screen(way.screen)))
    {
        reached.push(Place::Screen(way.screen));
    }
    assert_eq!(reached.len() - 4, ScreenName::VARIANTS.len());
}
