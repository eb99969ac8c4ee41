use crate::host::{SOLVER, Work};
use fifteen_core::{Board, Cell, NamedGoal, Puzzle, scramble};
use fifteen_engine::job::{Answer, Way};
use fifteen_engine::pages::solve_a_board::{ReadView, SolvingView};
use fifteen_engine::{
    Action, EntryAction, LayoutAction, PageAction, PageView, ReadAction, Reply, Screen,
};
use fifteen_solver::Scrambler;

use crate::rig::Rig;

const NEAR: &str = "1 2 3/4 0 6/7 5 8";

fn read(rig: &mut Rig) -> ReadView {
    match rig.page() {
        PageView::Read(read) => *read,
        other => panic!("{other:?}"),
    }
}

fn press(rig: &mut Rig, action: ReadAction) {
    rig.on_page(PageAction::Read(action));
}

#[test]
fn a_new_board_is_not_judged_against_the_last_ones_goal_and_the_verdict_names_its_own() {
    let mut rig = Rig::new();
    rig.paste(NEAR);
    rig.open(Screen::GoalOfBoard("3".parse().unwrap()));
    press(&mut rig, ReadAction::Goal(NamedGoal::Spiral));
    let verdict = read(&mut rig);
    assert!(!verdict.solvable && verdict.summary.starts_with("The goal is Spiral. "));
    rig.paste(NEAR);
    let verdict = read(&mut rig);
    assert!(verdict.solvable && verdict.summary.starts_with("The goal is Rows. "));

    rig.on_page(PageAction::Entry(EntryAction::OwnGoal(Some(verdict.board))));
    rig.paste("1 2 3/4 5 6/7 8 0");
    assert!(read(&mut rig).summary.starts_with("The goal is your own. "));
}

#[test]
fn the_last_tile_of_a_layout_can_be_taken_back() {
    let mut rig = Rig::new();
    rig.open(Screen::SolveABoard);
    rig.open(Screen::Layout("2".parse().unwrap()));
    for (row, column) in [(0, 0), (0, 1), (1, 1)] {
        rig.on_page(PageAction::Layout(LayoutAction::Place(Cell::new(
            row, column,
        ))));
    }
    rig.act(Action::Back);
    rig.on_page(PageAction::Layout(LayoutAction::Place(Cell::new(1, 0))));
    assert_eq!(read(&mut rig).board.to_string(), "1 2/3 0");
}

#[test]
fn a_typed_board_is_there_when_the_page_is_opened_again() {
    let mut rig = Rig::new();
    rig.paste(NEAR);
    rig.act(Action::OpenToday);
    rig.open(Screen::SolveABoard);
    assert!(matches!(rig.page(), PageView::Entry(entry) if entry.text == NEAR));
}

#[test]
fn move_letters_are_played_from_the_goal() {
    let mut rig = Rig::new();
    rig.paste("D R");
    assert_eq!(
        read(&mut rig).board.to_string(),
        "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"
    );
}

#[test]
fn a_search_runs_on_while_it_is_covered_and_ends_with_its_page() {
    let mut rig = Rig::new();
    rig.paste(NEAR);
    press(&mut rig, ReadAction::Solve);
    rig.open(Screen::Keys);
    rig.finish(Work::Search);
    rig.act(Action::Back);
    assert!(matches!(
        read(&mut rig).solving,
        Some(SolvingView::Solved { moves, .. }) if moves.len() == 2
    ));
    press(&mut rig, ReadAction::SolveLonger);
    rig.act(Action::Back);
    assert_eq!(rig.host().running(Work::Search), 0);
}

#[test]
fn a_solution_that_was_seen_is_declared_though_the_goal_or_the_board_is_given_again() {
    let detours: [fn(&mut Rig); 3] = [
        |_| {},
        |rig| press(rig, ReadAction::Goal(NamedGoal::Rows)),
        |rig| rig.paste(NEAR),
    ];
    for detour in detours {
        let mut rig = Rig::new();
        rig.paste(NEAR);
        press(&mut rig, ReadAction::Solve);
        rig.finish(Work::Search);
        detour(&mut rig);
        press(&mut rig, ReadAction::Play);
        rig.solve();
        assert!(rig.share().ends_with("solution shown"));
    }
}

#[test]
fn of_the_compared_searches_only_those_with_a_proof_say_shortest() {
    let mut rig = Rig::new();
    rig.paste("4 2 3/7 5 1/0 8 6");
    rig.on_page(PageAction::Read(ReadAction::Compare));
    rig.finish(Work::Compare);
    let PageView::Comparison(comparison) = rig.page() else {
        panic!("no comparison")
    };
    let (proofs, rest) = comparison.bars.split_at(8);
    let ending = proofs[0].text.split(':').nth(1).unwrap();
    assert!(
        ending.ends_with("the shortest.") && proofs.iter().all(|bar| bar.text.ends_with(ending))
    );
    assert!(rest.iter().all(|bar| bar.text.ends_with("with no proof.")));
    assert!(proofs[0].name == "Breadth-first" && proofs[0].percent > proofs[2].percent);
    assert!(comparison.summary.contains("fewer boards than"));
}

#[test]
fn back_takes_back_one_tile_of_a_layout_and_leaves_only_an_empty_one() {
    let (mut rig, size) = (Rig::new(), fifteen_core::Size::FIFTEEN);
    rig.open(Screen::SolveABoard);
    rig.open(Screen::Layout(size));
    for cell in size.cells().take(2) {
        rig.on_page(PageAction::Layout(LayoutAction::Place(cell)));
    }
    for (back, left) in [(Action::Back, 1), (Action::Escape, 0)] {
        rig.act(back);
        assert!(matches!(rig.page(), PageView::Layout(layout) if layout.placed.len() == left));
    }
    rig.act(Action::Back);
    assert_eq!(rig.screens(), [Screen::Board, Screen::SolveABoard]);
}

#[test]
fn a_half_made_layout_waits_through_a_look_at_a_game_until_it_is_cancelled() {
    let (mut rig, size) = (Rig::new(), fifteen_core::Size::FIFTEEN);
    let lay_out = |rig: &mut Rig| {
        rig.open(Screen::SolveABoard);
        rig.open(Screen::Layout(size));
        let PageView::Layout(layout) = rig.page() else {
            panic!()
        };
        layout.placed
    };
    lay_out(&mut rig);
    rig.on_page(PageAction::Layout(LayoutAction::Place(Cell::new(1, 2))));
    rig.act(Action::OpenToday);
    assert_eq!(lay_out(&mut rig), [Cell::new(1, 2)]);
    rig.on_page(PageAction::Layout(LayoutAction::Cancel));
    assert_eq!(rig.screens(), [Screen::Board, Screen::SolveABoard]);
    assert_eq!(lay_out(&mut rig), []);
}

fn mixed(size: &str) -> Puzzle {
    scramble(&Board::ordered(size.parse().unwrap()), 1)
}

/// With an answer on show. Above 4×4, its search has had no time.
fn answered(puzzle: &Puzzle, can_prove: bool) -> Rig {
    let mut rig = Rig::new();
    rig.platform.can_prove = can_prove;
    rig.relaunch();
    rig.paste(&puzzle.board().to_string());
    press(&mut rig, ReadAction::Solve);
    rig.finish(Work::Search);
    rig
}

/// What is said of the answer, its moves, and what more is on offer.
fn answer(rig: &mut Rig) -> (String, fifteen_core::Moves, Option<String>) {
    match read(rig).solving {
        Some(SolvingView::Solved {
            text,
            moves,
            further,
            ..
        }) => (
            text,
            moves.parse().unwrap(),
            further.map(|it| it.label.to_string()),
        ),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_proof_is_on_offer_only_on_a_desktop_for_an_unproved_answer_of_up_to_25_cells() {
    for (size, is_desktop, offer) in [
        ("5", true, Some("Prove it")),
        ("5", false, Some("Search a minute")),
        ("9x3", true, Some("Search a minute")),
        ("3", true, None),
    ] {
        let mut rig = answered(&mixed(size), is_desktop);
        assert_eq!(answer(&mut rig).2.as_deref(), offer);
        press(&mut rig, ReadAction::Prove);
        assert_eq!(
            rig.host().running(Work::Proof) == 1,
            offer == Some("Prove it")
        );
    }
}

#[test]
fn a_proof_closes_the_two_bounds_on_the_shortest_length() {
    let shortest = 36;
    let mut scrambler = Scrambler::new(Board::ordered("5".parse().unwrap()), shortest);
    let puzzle = scrambler.draw(&SOLVER, 1, &mut |_| false).unwrap();
    let mut rig = answered(&puzzle, true);
    assert!(
        answer(&mut rig)
            .0
            .starts_with("The shortest solution takes between ")
    );
    press(&mut rig, ReadAction::Prove);
    rig.finish(Work::Proof);
    let (text, moves, further) = answer(&mut rig);
    assert_eq!(
        text,
        format!("The shortest solution takes {shortest} moves.")
    );
    assert!(puzzle.is_solved_by(&moves) && further.is_none());
    assert!(rig.view().narration.status.1.ends_with(&text));
}

#[test]
fn a_proof_tells_its_progress_and_keeps_it_when_it_is_stopped_or_its_page_is_covered() {
    let endings: [fn(&mut Rig); 2] = [
        |rig| press(rig, ReadAction::Stop),
        |rig| {
            press(rig, ReadAction::GuideMe);
            assert_eq!(rig.host().running(Work::Proof), 0);
            rig.act(Action::Back);
        },
    ];
    for end in endings {
        let (puzzle, mut rig) = (mixed("5"), answered(&mixed("5"), true));
        let moves = answer(&mut rig).1;
        let (fewest, most) = (moves.len() - 2, moves.len());
        press(&mut rig, ReadAction::Prove);
        rig.tick(65);
        // A proof starts from nothing, so its first ways are longer, and a thread's bound may lag.
        let longer = [&[moves[0], moves[0].opposite()], &moves[..]].concat();
        let id = *rig.host().jobs.last_key_value().unwrap().0;
        for lower_bound in [fewest, 0] {
            let way = Way {
                puzzle: puzzle.clone(),
                moves: longer.clone().into(),
                shortest: false,
                lower_bound,
                last: false,
            };
            rig.reply(Reply::Found(id, Answer::Way(way)));
        }
        let bounds = format!("The shortest solution takes between {fewest} and {most} moves.");
        let Some(SolvingView::Proving {
            text,
            time,
            gap,
            closed,
        }) = read(&mut rig).solving
        else {
            panic!("no proof is under way");
        };
        assert_eq!((&text, gap - closed), (&bounds, 2));
        assert_eq!(time, "Time so far: 1 minute 5 seconds.");
        assert!(rig.view().narration.status.1.ends_with(&bounds));
        end(&mut rig);
        assert_eq!(rig.host().running(Work::Proof), 0);
        assert_eq!(answer(&mut rig), (bounds, moves, Some("Prove it".into())));
    }
}

#[test]
fn a_proof_ends_with_its_page() {
    let mut rig = answered(&mixed("5"), true);
    press(&mut rig, ReadAction::Prove);
    assert_eq!(rig.host().running(Work::Proof), 1);
    rig.act(Action::Back);
    assert_eq!(rig.host().running(Work::Proof), 0);
}
