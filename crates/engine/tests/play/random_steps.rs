//! What a random player may do next, in any mode.

use fifteen_engine::effects::Destination;
use fifteen_engine::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Act(Action),
    /// One of the actions on offer.
    Press(Index),
    /// One of the actions about a game, on offer or not.
    Try(Index),
    Move(Index),
    Win,
    /// Takes a board that has been played to Solve a board, and does these there.
    Bring(Index, Vec<ReadAction>),
    Scramble(Index),
    Review(usize, ReviewAction),
    OpenLink(Index),
    Relaunch,
    ChangeDevice,
    Merge,
}

pub(crate) fn any_step() -> impl Strategy<Value = Step> {
    let small = Recipe {
        size: "3".parse().unwrap(),
        ..Recipe::default()
    };
    let starts = [
        Start::Free(small),
        Start::WarmUp,
        Start::Picture {
            step: 5,
            photo: false,
        },
        Start::Drill(Some(Skill::OneTile)),
        Start::Drill(None),
        Start::Scramble(None),
    ];
    let others = [
        Action::OpenToday,
        Action::OpenToday,
        Action::Back,
        Action::Restart,
        Action::Open(Screen::MainMenu),
        Action::Open(Screen::History),
        Action::Page(PageAction::Tab(Tab::Games)),
    ];
    let ways = (0..3).map(|way| ReviewAction::WatchWay { stage: 0, way });
    let in_review = Vec::from_iter(ways.chain([
        ReviewAction::TryFromHere,
        ReviewAction::TryFromHere,
        ReviewAction::TryStretch,
    ]));
    let in_reading = vec![
        vec![ReadAction::Solve],
        vec![ReadAction::Play],
        vec![ReadAction::GuideMe],
        vec![ReadAction::Solve, ReadAction::Play],
    ];
    prop_oneof![
        5 => select(starts.map(Action::Begin).to_vec()).prop_map(Step::Act),
        5 => select(others.to_vec()).prop_map(Step::Act),
        8 => any::<Index>().prop_map(Step::Press),
        5 => any::<Index>().prop_map(Step::Try),
        3 => any::<Index>().prop_map(Step::Move),
        8 => Just(Step::Win),
        3 => (any::<Index>(), select(in_reading)).prop_map(|(board, actions)| Step::Bring(board, actions)),
        1 => any::<Index>().prop_map(Step::Scramble),
        3 => (0..9_usize, select(in_review)).prop_map(|(at, action)| Step::Review(at, action)),
        2 => any::<Index>().prop_map(Step::OpenLink),
        2 => Just(Step::Relaunch),
        2 => Just(Step::ChangeDevice),
        2 => Just(Step::Merge),
    ]
}

pub(crate) fn about_a_game(id: GameId) -> Vec<Action> {
    use PlayAction::{DeclineTutor, FinishUntimed, Hint, ShowMe, StopShowing, Teach, Undo};
    let plays = [
        Undo,
        Hint,
        Teach(true),
        Teach(false),
        ShowMe,
        StopShowing,
        FinishUntimed,
        DeclineTutor,
    ];
    let texts = [
        Sendable::Result,
        Sendable::WholeSolve(id),
        Sendable::ResultOf(id),
        Sendable::Scramble,
        Sendable::Moves,
    ];
    let others = [
        Action::ShowSolution,
        Action::ShowSolution,
        Action::Restart,
        Action::PlayAgain,
        Action::BringBack,
        Action::Watch,
        Action::ReviewStage(1),
        Action::Continue(id),
        Action::Open(Screen::Review(id)),
        Action::Open(Screen::Goal),
        Action::Session(SessionAction::New),
        Action::Session(SessionAction::Resize(-1)),
    ];
    let texts = texts.map(|what| Action::Send(what, Destination::ShareSheet));
    plays
        .map(Action::Play)
        .into_iter()
        .chain(texts)
        .chain(others)
        .collect()
}
