//! A board from a picture: its check, and being guided through it.

use std::collections::HashMap;

use fifteen_core::{Board, Cell, Direction, Puzzle, scramble};
use fifteen_engine::pages::guide_me::GuideMeView;
use fifteen_engine::pages::solve_a_board::CheckView;
use fifteen_engine::*;
use serde_json::json;

use crate::host::{SOLVER, Work};
use crate::rig::Rig;

const CASTLE: &str = "2 5 3/1 0 6/4 7 8";
const JPEG: &str = "the player's picture";

/// The tiles in A1 and A2 are unsure.
fn show_picture(rig: &mut Rig, faces: &str, board: &str) {
    let goal = Board::ordered(board.parse::<Board>().unwrap().size());
    let unsure = [Cell::new(0, 0), Cell::new(0, 1)];
    let tiles = json!({ "faces": faces, "board": board, "goal": goal, "unsure": unsure, "swaps": [unsure], "alike": null });
    rig.open(Screen::Scan);
    rig.act(Action::Scanned(
        serde_json::from_value(tiles).unwrap(),
        JPEG.into(),
    ));
}

fn guided(board: &str) -> Rig {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Pieces", board);
    rig.finish(Work::Search);
    correct(&mut rig, CheckAction::GuideMe);
    rig
}

fn check(rig: &mut Rig) -> CheckView {
    match rig.page() {
        PageView::Check(check) => *check,
        other => panic!("{other:?}"),
    }
}

fn guide(rig: &mut Rig) -> GuideMeView {
    match rig.page() {
        PageView::GuideMe(guide) => *guide,
        other => panic!("{other:?}"),
    }
}

fn correct(rig: &mut Rig, action: CheckAction) {
    rig.on_page(PageAction::Check(action));
}

fn press(rig: &mut Rig, action: GuideAction) {
    rig.on_page(PageAction::Guide(action));
}

fn choose(rig: &mut Rig, setting: Setting) {
    rig.open(Screen::GuideOptions);
    rig.act(Action::Change(setting, Turn::Next));
    rig.act(Action::Back);
    rig.finish(Work::Search);
}

fn words(rig: &mut Rig) -> String {
    let guide = guide(rig);
    [guide.title, guide.now, guide.then].join(" | ")
}

fn keeps_the_picture(rig: &Rig) -> bool {
    rig.store
        .0
        .borrow()
        .documents
        .values()
        .any(|text| text.contains(JPEG))
}

/// Makes each move on a puzzle of one's own, by its arrow alone. Gives how many there were.
fn follow(rig: &mut Rig, mut own: Board, arrows: GuideArrows) -> usize {
    let mut made = 0;
    while let Some(next) = guide(rig).next {
        let slide = match arrows {
            GuideArrows::Tile => next.arrow.1,
            GuideArrows::Blank => next.arrow.1.opposite(),
        };
        while own.blank() != next.cell {
            own.slide(slide).unwrap();
        }
        press(rig, GuideAction::Tap);
        made += 1;
    }
    assert_eq!(own, Board::ordered(own.size()));
    made
}

#[test]
fn a_reading_is_spoken_row_by_row_with_its_doubts_and_its_verdict() {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Numbers", CASTLE);
    assert_eq!(
        rig.view().narration.status.1,
        "The board is 3 by 3. Line A: 2, 5, 3. Line B: 1, blank, 6. Line C: 4, 7, 8. \
         Least sure: 2 and 5. It can be solved."
    );
    rig.finish(Work::Search);
    assert_eq!(check(&mut rig).verdict, "It can be solved, in 6 moves.");
    assert!(rig.view().narration.status.1.ends_with("in 6 moves."));
}

#[test]
fn a_check_keeps_its_best_way_and_bound_when_its_search_begins_anew() {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Numbers", CASTLE);
    let board: Board = CASTLE.parse().unwrap();
    let puzzle = Puzzle::new(board.clone(), Board::ordered(board.size())).unwrap();
    let moves = SOLVER.auto(&puzzle, &mut |_| false).moves;
    let longer = [&[moves[0], moves[0].opposite()], &moves[..]].concat();
    let id = *rig.host().jobs.last_key_value().unwrap().0;
    for (moves, lower_bound) in [(moves, 4), (longer.into(), 2)] {
        let way = job::Way {
            puzzle: puzzle.clone(),
            moves,
            shortest: false,
            lower_bound,
            last: false,
        };
        rig.reply(Reply::Found(id, job::Answer::Way(way)));
        assert!(check(&mut rig).verdict.ends_with("between 4 and 6 moves."));
    }
}

#[test]
fn a_reading_that_cannot_be_solved_is_not_guided_until_its_likeliest_swap_is_made() {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Numbers", "5 2 3/1 0 6/4 7 8");
    correct(&mut rig, CheckAction::GuideMe);
    assert!(
        check(&mut rig)
            .verdict
            .ends_with("The likeliest slip is 5 for 2.")
    );
    correct(&mut rig, CheckAction::Mend);
    let mended = check(&mut rig);
    assert_eq!(
        (mended.board.to_string(), mended.unsure, mended.can_guide),
        (CASTLE.into(), vec![], true)
    );
}

#[test]
fn two_pieces_can_be_swapped_in_the_finished_picture_and_so_can_its_gap() {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Pieces", CASTLE);
    correct(&mut rig, CheckAction::Turn);
    let mut swap = |cells: [(u8, u8); 2]| {
        for (row, column) in cells {
            correct(&mut rig, CheckAction::Press(Cell::new(row, column)));
        }
        let check = check(&mut rig);
        format!("{} to {}", check.board, check.goal)
    };
    assert_eq!(
        swap([(0, 0), (0, 2)]),
        "2 5 1/3 0 6/4 7 8 to 1 2 3/4 5 6/7 8 0"
    );
    assert_eq!(
        swap([(2, 2), (0, 0)]),
        "1 4 8/2 0 5/3 6 7 to 0 1 2/3 4 5/6 7 8"
    );
}

#[test]
fn a_reading_that_comes_after_its_page_has_gone_opens_nothing() {
    let mut rig = Rig::new();
    let tiles = json!({ "faces": "Numbers", "board": CASTLE, "goal": CASTLE, "unsure": [], "swaps": [], "alike": null });
    rig.act(Action::Scanned(
        serde_json::from_value(tiles).unwrap(),
        JPEG.into(),
    ));
    assert_eq!(rig.screens(), [Screen::Board]);
}

#[test]
fn one_move_is_shown_with_the_next_three_in_the_words_that_suit_the_puzzle() {
    let mut rig = guided(CASTLE);
    assert_eq!(
        words(&mut rig),
        "Move 1 of 6 | 5 down | then 2 right, 1 up, 4 up"
    );
    choose(&mut rig, Setting::GuideArrows);
    assert_eq!(
        words(&mut rig),
        "Move 1 of 6 | Blank up | then left, down, down"
    );
    choose(&mut rig, Setting::GuidePushes);
    assert_eq!(
        words(&mut rig),
        "Move 1 of 4 | Blank up | then left, down 2, right 2"
    );
    choose(&mut rig, Setting::GuideArrows);
    press(&mut rig, GuideAction::Tap);
    press(&mut rig, GuideAction::Tap);
    assert_eq!(
        words(&mut rig),
        "Move 3 of 4 | 4 up (2 tiles) | then 8 left (2 tiles)"
    );
    rig.act(Action::Player(PlayerAction::Step(9)));
    assert_eq!(words(&mut rig), "Solved in 4 moves | Solved. | ");
}

#[test]
fn a_puzzle_that_moves_whole_rows_gets_a_way_with_fewer_pushes_than_the_shortest_has() {
    let puzzle = scramble(&Board::ordered("4".parse().unwrap()), 3);
    let mut rig = guided(&puzzle.board().to_string());
    choose(&mut rig, Setting::GuidePushes);
    choose(&mut rig, Setting::GuideArrows);
    let shortest = SOLVER.auto(&puzzle, &mut |_| false).moves;
    assert!(follow(&mut rig, puzzle.board().clone(), GuideArrows::Blank) < shortest.pushes());
}

/// The fewest pushes that solve each 3×3 board, found the plain way.
fn fewest_pushes() -> HashMap<Board, usize> {
    let mut boards = vec![Board::ordered("3".parse().unwrap())];
    let (mut fewest, mut next) = (HashMap::from([(boards[0].clone(), 0)]), 0);
    while let Some(board) = boards.get(next).cloned() {
        for direction in Direction::ALL {
            let mut pushed = board.clone();
            while pushed.slide(direction).is_some() {
                if !fewest.contains_key(&pushed) {
                    fewest.insert(pushed.clone(), fewest[&board] + 1);
                    boards.push(pushed.clone());
                }
            }
        }
        next += 1;
    }
    fewest
}

#[test]
fn the_guide_says_that_no_way_takes_fewer_pushes_only_where_that_is_so() {
    let (fewest, mut proved_late) = (fewest_pushes(), 0);
    for seed in 0..40 {
        let puzzle = scramble(&Board::ordered("3".parse().unwrap()), seed / 2);
        let mut rig = guided(&puzzle.board().to_string());
        assert_eq!(guide(&mut rig).proof, None);
        if seed % 2 == 0 {
            choose(&mut rig, Setting::GuidePushes);
            let said = rig.view().narration.status.1;
            assert!(
                said.ends_with("No way from here takes fewer pushes."),
                "{said}"
            );
        } else {
            // The first search comes too late, so a later one has to prove the rest.
            rig.open(Screen::GuideOptions);
            rig.act(Action::Change(Setting::GuidePushes, Turn::Next));
            rig.act(Action::Back);
            rig.tick(5);
        }
        let mut claims = Vec::new();
        while guide(&mut rig).next.is_some() {
            let GuideMeView { proof, board, .. } = guide(&mut rig);
            claims.push(proof.map(|_| fewest[&board]));
            press(&mut rig, GuideAction::Tap);
            rig.finish(Work::Search);
        }
        for (left, claim) in (1..).zip(claims.iter().rev()) {
            assert!(
                *claim == Some(left) || claim.is_none() && seed % 2 == 1,
                "{seed}: {claims:?}"
            );
        }
        proved_late += usize::from(claims[0].is_none() && claims.last().unwrap().is_some());
    }
    assert!(proved_late > 0);
}

#[test]
fn pushes_that_are_not_proved_fewest_are_not_called_so() {
    let puzzle = scramble(&Board::ordered("5".parse().unwrap()), 3);
    let mut rig = guided(&puzzle.board().to_string());
    choose(&mut rig, Setting::GuidePushes);
    assert!(guide(&mut rig).next.is_some() && guide(&mut rig).proof.is_none());
}

#[test]
fn a_second_answer_of_one_search_still_leads_to_the_goal_after_the_first_undid_its_lead() {
    let puzzle = scramble(&Board::ordered("4".parse().unwrap()), 4);
    let mut rig = Rig::new();
    rig.paste(&puzzle.board().to_string());
    rig.on_page(PageAction::Read(ReadAction::GuideMe));
    let lesson = fifteen_tutor::lesson_moves(&puzzle, rig.view().settings.method);
    let lead = &lesson[..8];
    let after = |slides: usize| {
        let mut there = puzzle.clone();
        lead[..slides]
            .iter()
            .for_each(|&slide| _ = there.slide(slide));
        there
    };
    let shortest = |slides| Vec::from(&SOLVER.auto(&after(slides), &mut |_| false).moves[..]);
    let back = Vec::from_iter(lead[5..].iter().rev().map(|slide| slide.opposite()));
    let waste = [lead[5], lead[5].opposite()].repeat(4);
    // The first search finds nothing better, so the next begins some moves ahead.
    for (slides, moves, last) in [
        (0, lesson.to_vec(), true),
        (8, [back, waste, shortest(5)].concat(), false),
        (8, shortest(8), false),
    ] {
        let id = *rig.host().jobs.last_key_value().unwrap().0;
        let way = job::Way {
            puzzle: after(slides),
            moves: moves.into(),
            shortest: false,
            lower_bound: 0,
            last,
        };
        rig.reply(Reply::Found(id, job::Answer::Way(way)));
    }
    assert_eq!(
        follow(&mut rig, puzzle.board().clone(), GuideArrows::Tile),
        8 + shortest(8).len()
    );
}

#[test]
fn the_tutors_way_comes_with_its_sentences_from_wherever_it_is_chosen() {
    let puzzle = scramble(&Board::ordered("4".parse().unwrap()), 5);
    let mut rig = guided(&puzzle.board().to_string());
    rig.act(Action::Player(PlayerAction::Step(3)));
    assert_eq!(guide(&mut rig).sentence, None);
    choose(&mut rig, Setting::GuideWay);
    rig.relaunch();
    let GuideMeView {
        board,
        goal,
        sentence,
        ..
    } = guide(&mut rig);
    let lesson = fifteen_tutor::Tutor::new(
        &Puzzle::new(board.clone(), goal).unwrap(),
        Default::default(),
    );
    assert_eq!(
        sentence.unwrap(),
        fifteen_messages::lesson_step(&lesson.unworded_step().unwrap()).to_string()
    );
    follow(&mut rig, board, GuideArrows::Tile);
}

#[test]
fn it_starts_with_no_answer_from_the_searcher_and_shortens_only_what_has_not_been_shown() {
    let puzzle = scramble(&Board::ordered("4".parse().unwrap()), 7);
    let mut rig = Rig::new();
    rig.paste(&puzzle.board().to_string());
    rig.on_page(PageAction::Read(ReadAction::GuideMe));
    assert_eq!(words(&mut rig), "Guide me | Searching. | ");
    rig.tick(2);
    let (before, length) = (guide(&mut rig), rig.player().length);
    // The first search comes too late, and the second begins further on.
    rig.finish(Work::Search);
    assert_eq!(rig.player().length, length);
    rig.finish(Work::Search);
    let after = guide(&mut rig);
    assert_eq!((after.now, after.then), (before.now, before.then));
    assert!(follow(&mut rig, puzzle.board().clone(), GuideArrows::Tile) < length - 20);
}

#[test]
fn it_goes_by_itself_at_each_pace_until_a_tap_and_speaks_only_if_asked() {
    let mut rig = guided(CASTLE);
    for (pace, ms) in [(1, 4_000), (2, 2_200), (3, 1_200)] {
        press(&mut rig, GuideAction::Pace(pace));
        let wait = rig.player().beat_ms.unwrap();
        rig.pass_ms(wait.into());
        rig.act(Action::Player(PlayerAction::Beat));
        assert_eq!((rig.player().at, rig.player().beat_ms), (pace, Some(ms)));
    }
    press(&mut rig, GuideAction::Tap);
    assert_eq!(
        (rig.player().at, rig.player().beat_ms, guide(&mut rig).pace),
        (3, None, 0)
    );
    assert_eq!(rig.host().spoken, [""; 0]);
    choose(&mut rig, Setting::GuideAloud);
    press(&mut rig, GuideAction::Tap);
    rig.act(Action::Back);
    assert_eq!(rig.host().spoken, ["Move 4 of 6. 4 up.", "7 left."]);
}

#[test]
fn a_lost_player_is_offered_the_move_where_it_last_went_by_their_hand() {
    let mut rig = guided(CASTLE);
    (0..2).for_each(|_| press(&mut rig, GuideAction::Tap));
    press(&mut rig, GuideAction::Pace(3));
    (0..3).for_each(|_| rig.act(Action::Player(PlayerAction::Beat)));
    press(&mut rig, GuideAction::Lost);
    assert_eq!(
        (guide(&mut rig).lost, rig.player().at, rig.player().playing),
        (Some(1), 5, false)
    );
    rig.act(Action::Player(PlayerAction::GoTo(1)));
    assert_eq!(
        rig.view().narration.status.1,
        "Move 2 of 6. Line A: 2, blank, 3. Line B: 1, 5, 6. Line C: 4, 7, 8."
    );
    rig.act(Action::Back);
    let found = guide(&mut rig);
    assert_eq!(
        (found.lost, found.next.unwrap().arrow.1),
        (None, Direction::Right)
    );
}

#[test]
fn the_place_and_the_picture_outlive_a_relaunch_and_only_the_place_outlives_the_page() {
    let mut rig = guided(CASTLE);
    rig.fill_disk(true);
    press(&mut rig, GuideAction::Tap);
    assert!(!rig.view().has_unsaved_play);
    rig.fill_disk(false);
    press(&mut rig, GuideAction::Tap);
    let before = guide(&mut rig);
    assert!(!rig.export().contains(JPEG));
    rig.relaunch();
    assert_eq!(guide(&mut rig), before);
    rig.act(Action::WantPictures);
    assert_eq!(rig.view().pictures.unwrap().scan.unwrap(), JPEG);

    rig.act(Action::OpenToday);
    assert!(!keeps_the_picture(&rig) && rig.view().scan_id.is_none());
    rig.relaunch();
    assert_eq!(rig.screens(), [Screen::Board]);
    rig.open(Screen::SolveABoard);
    rig.on_page(PageAction::Entry(EntryAction::GoOn));
    assert_eq!(
        guide(&mut rig),
        GuideMeView {
            pictured: None,
            is_numbered: true,
            ..before
        }
    );
}

#[test]
fn nothing_is_kept_of_a_board_that_is_solved() {
    let mut rig = guided(CASTLE);
    assert!(keeps_the_picture(&rig));
    follow(&mut rig, CASTLE.parse().unwrap(), GuideArrows::Tile);
    rig.relaunch();
    rig.open(Screen::SolveABoard);
    assert!(!keeps_the_picture(&rig));
    assert!(matches!(rig.page(), PageView::Entry(entry) if !entry.can_go_on));
}

#[test]
fn a_stored_place_that_leads_nowhere_is_dropped() {
    for (field, value) in [
        ("at", json!(99)),
        ("slides", json!("UUUU")),
        ("start", json!(1)),
    ] {
        let mut rig = guided(CASTLE);
        let mut disk = rig.store.0.borrow_mut();
        let mut place: serde_json::Value =
            serde_json::from_str(&disk.documents["guidance"]).unwrap();
        place[field] = value;
        disk.documents.insert("guidance".into(), place.to_string());
        drop(disk);
        rig.relaunch();
        assert_eq!(rig.screens(), [Screen::Board]);
        assert!(!keeps_the_picture(&rig));
    }
}

#[test]
fn a_picture_of_todays_daily_half_played_is_asked_about_and_then_declared() {
    let mut rig = Rig::new();
    rig.slide("UL");
    let board = rig.game().board.to_string();
    show_picture(&mut rig, "Numbers", &board);
    rig.finish(Work::Search);
    correct(&mut rig, CheckAction::GuideMe);
    assert_eq!(
        rig.screens().pop(),
        Some(Screen::Confirm(Confirmation::SolutionOfDay))
    );
    rig.act(Action::Agree);
    rig.relaunch();
    rig.act(Action::OpenToday);
    rig.solve();
    assert!(rig.share().contains("solution shown"));
}

#[test]
fn a_new_picture_of_the_same_board_begins_again_and_a_step_back_to_its_check_does_not() {
    let mut rig = guided(CASTLE);
    rig.act(Action::Player(PlayerAction::Step(2)));
    rig.act(Action::Back);
    correct(&mut rig, CheckAction::GuideMe);
    assert_eq!(rig.player().at, 2);
    show_picture(&mut rig, "Pieces", CASTLE);
    correct(&mut rig, CheckAction::GuideMe);
    assert_eq!(rig.player().at, 0);
}

#[test]
fn a_guide_waits_under_a_new_picture_until_a_board_is_read_in_it() {
    for relaunches in [false, true] {
        let mut rig = guided(CASTLE);
        if relaunches {
            rig.relaunch();
        }
        let before = guide(&mut rig);
        press(&mut rig, GuideAction::Pace(3));
        rig.open(Screen::Scan);
        rig.act(Action::Back);
        assert!(guide(&mut rig) == before && keeps_the_picture(&rig));
        show_picture(&mut rig, "Numbers", "1 2 3/4 0 6/7 5 8");
        assert_eq!(
            rig.screens(),
            [Screen::Board, Screen::Scan, Screen::CheckScan]
        );
        assert!(!keeps_the_picture(&rig));
    }
}

#[test]
fn a_numbered_boards_blank_cannot_be_moved_in_its_goal_nor_used_to_feel_out_a_solution() {
    let mut rig = Rig::new();
    show_picture(&mut rig, "Numbers", CASTLE);
    let mut press_all = |cells: [(u8, u8); 2]| {
        correct(&mut rig, CheckAction::Turn);
        for (row, column) in cells {
            correct(&mut rig, CheckAction::Press(Cell::new(row, column)));
        }
        rig.finish(Work::Search);
        let check = check(&mut rig);
        format!("{}: {}", check.board, check.verdict)
    };
    assert_eq!(
        press_all([(0, 0), (2, 2)]),
        "2 5 3/1 0 6/4 7 8: It can be solved, in 6 moves."
    );
    assert_eq!(
        press_all([(0, 1), (1, 1)]),
        "2 0 3/1 5 6/4 7 8: It can be solved."
    );
}

#[test]
fn moves_that_were_made_a_tile_at_a_time_stay_so_once_whole_rows_are_chosen() {
    let mut rig = guided(CASTLE);
    rig.act(Action::Player(PlayerAction::Step(3)));
    choose(&mut rig, Setting::GuidePushes);
    press(&mut rig, GuideAction::Tap);
    assert_eq!(words(&mut rig), "Move 5 of 5 | 8 left (2 tiles) | ");
    rig.act(Action::Player(PlayerAction::Step(-1)));
    assert_eq!(guide(&mut rig).now, "4 up");
}
