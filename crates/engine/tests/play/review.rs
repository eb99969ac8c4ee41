use crate::host::Work;
use fifteen_engine::job::Answer;
use fifteen_engine::{
    Action, Confirmation, Origin, PageAction, PlayerAction, Reply, ReviewAction, Screen,
};

use crate::rig::Rig;

fn review_of(moves: &str) -> Rig {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.slide(moves);
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig
}

fn press(rig: &mut Rig, action: ReviewAction) {
    rig.act(Action::Page(PageAction::Review(action)));
}

#[test]
fn a_review_plots_true_distances_and_begins_practice() {
    let mut rig = review_of("DUUL");
    assert_eq!(rig.review().plot.unwrap().distances, [None; 5]);
    rig.finish(Work::Distances);
    let plot = rig.review().plot.unwrap();
    assert_eq!(plot.distances, [2, 3, 2, 1, 0].map(Some));
    assert!(
        plot.text
            .starts_with("1 of 4 moves led away from the goal."),
        "{}",
        plot.text
    );

    rig.act(Action::Player(PlayerAction::GoTo(3)));
    rig.act(Action::Player(PlayerAction::GoTo(1)));
    press(&mut rig, ReviewAction::TryFromHere);
    assert_eq!(
        (rig.record().origin, rig.game().board.to_string().as_str()),
        (Origin::Practice, "1 0 3/4 2 6/7 5 8")
    );
}

#[test]
fn a_proved_distance_is_kept_when_a_search_that_begins_anew_runs_out_of_time_on_it() {
    let mut rig = review_of("DUUL");
    let is_it = |job: &_| Work::of(job) == Work::Distances;
    let id = *rig
        .host()
        .jobs
        .iter()
        .find(|(_, job)| is_it(job))
        .unwrap()
        .0;
    for (from, distances) in [(3, [Some(1), Some(0)]), (2, [Some(2), None])] {
        let distances = distances.into();
        rig.reply(Reply::Found(id, Answer::Distances { from, distances }));
    }
    assert_eq!(
        rig.review().plot.unwrap().distances[2..],
        [2, 1, 0].map(Some)
    );
}

#[test]
fn it_opens_before_its_stages_are_known_and_keeps_its_place_while_covered() {
    let mut rig = review_of("DUUL");
    assert_eq!(rig.review().advice, None);
    rig.act(Action::Player(PlayerAction::Step(2)));
    rig.open(Screen::Keys);
    rig.finish(Work::Coach);
    rig.act(Action::Back);
    let review = rig.review();
    let moves: usize = review
        .advice
        .unwrap()
        .stages
        .iter()
        .map(|stage| stage.ways[0].1)
        .sum();
    assert_eq!(
        (moves, review.caption.as_str()),
        (4, "Move 2 of 4: 2 up to A2.")
    );
}

#[test]
fn a_long_games_plot_has_few_points() {
    let mut rig = review_of(&format!("{}UL", "DU".repeat(600)));
    rig.finish(Work::Distances);
    let plot = rig.review().plot.unwrap();
    assert_eq!((plot.distances.len(), plot.stride), (301, 4));
    assert!(plot.text.starts_with("600 of 1,202 moves"), "{}", plot.text);
}

#[test]
fn a_game_that_is_gone_opens_no_review() {
    let mut rig = Rig::new();
    rig.solve();
    rig.store.0.borrow_mut().games.clear();
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    assert_eq!(rig.screens(), [Screen::Board]);
    assert!(
        rig.view()
            .narration
            .status
            .1
            .starts_with("That game is no longer stored.")
    );
}

#[test]
fn pasted_moves_open_in_review_in_any_form_and_as_either_movers() {
    for moves in ["LUL", "left, up, left", "← ↑ ←", "4 5 8", "4L 5U 8L", "rdr"] {
        let mut rig = Rig::new();
        rig.act(Action::OpenLink(format!("1 2 3\n0 4 6\n7 5 8\n{moves}")));
        assert_eq!(
            rig.review().board.to_string(),
            "1 2 3/0 4 6/7 5 8",
            "{moves}"
        );
        rig.act(Action::Player(PlayerAction::GoTo(1)));
        assert_eq!(rig.review().caption, "Move 1 of 3: 4 left to B1.");
    }
}

#[test]
fn pasted_moves_that_are_no_solve_are_told_why() {
    let mut rig = Rig::new();
    for (text, cause) in [
        (
            "1 2 3/0 4 6/7 5 8\n4 8",
            "Move 2 cannot be made. That tile is not beside the blank.",
        ),
        (
            "1 2 3/0 4 6/7 5 8\n4L 5D",
            "Move 2 cannot be made. Tile 5 cannot slide down.",
        ),
        ("1 2 3/0 4 6/7 5 8\nLU", "do not end on the goal"),
        ("1 2 3/0 4 6/7 5 8\nleft upp", "\"upp\" is not a move"),
        ("2 1 3/0 4 6/7 5 8\nLUL", "cannot be solved"),
        ("4 5 8", "Paste their board above them"),
    ] {
        rig.act(Action::OpenLink(text.to_owned()));
        assert!(rig.notices().contains(cause), "{text}: {}", rig.notices());
    }
}

#[test]
fn pasted_moves_of_todays_daily_are_its_solution_and_are_asked_about() {
    let mut rig = Rig::new();
    let moves = rig.way().to_string();
    rig.act(Action::OpenLink(moves));
    assert_eq!(
        rig.screens().pop(),
        Some(Screen::Confirm(Confirmation::SolutionOfDay))
    );
}
