//! Relays and marathons.

use fifteen_core::Direction;
use fifteen_engine::*;

use crate::rig::Rig;

fn run(event: Event, size: &str) -> Rig {
    let mut rig = Rig::new();
    rig.speed(event, size);
    rig
}

fn seconds(ms: u64) -> String {
    format!("{}.{:03}", ms / 1_000, ms % 1_000)
}

#[test]
fn a_relay_goes_down_to_two_by_two_on_one_clock_with_a_split_for_each() {
    let mut rig = run(Event::Relay, "4x4");
    let (mut splits, mut moves, mut pushes) = (Vec::new(), 0, 0);
    for side in [4, 3, 2] {
        assert_eq!(
            (rig.game().board.size().width(), rig.game().count),
            (side, moves)
        );
        assert!(rig.game().card().is_none());
        let way = rig.solve_at(100);
        // The clock starts with the first slide, and does not stop between boards.
        splits.push(100 * (way.len() as u64 - u64::from(side == 4)));
        (moves, pushes) = (moves + way.len(), pushes + way.pushes());
    }
    let (panel, total) = (rig.game().stopwatch.unwrap(), splits.iter().sum());
    assert_eq!(
        Vec::from_iter(panel.session.splits.iter().map(|it| it.2)),
        splits
    );
    assert_eq!(
        (panel.time, panel.session.solves.len()),
        (seconds(total), 1)
    );
    assert!(
        panel
            .pace
            .starts_with(&format!("{moves} moves, {pushes} pushes, "))
    );
    let [a, b, c] = [0, 1, 2].map(|at| seconds(splits[at]));
    let line = format!(
        "Daily Fifteen 4 by 4, relay: solved in {moves} moves, time 0:{:0>6}, splits {a}, {b} and {c}",
        seconds(total)
    );
    assert_eq!(rig.share_in_full(), line);

    let id = rig.game().id;
    rig.open(Screen::Review(id));
    let (table, lines) = rig.tabled();
    assert_eq!(lines[1][..2], ["3 by 3".to_owned(), b]);
    rig.act(table.lines[1].action.clone().unwrap());
    assert_eq!(rig.review().board.size().area(), 9);
}

#[test]
fn a_marathon_is_one_game_in_history_in_an_import_and_in_its_own_session() {
    for boards in [5, 100] {
        let mut rig = run(Event::Marathon(boards), "2x2");
        let moves: usize = (0..boards).map(|_| rig.solve_at(10).len()).sum();
        assert_eq!(
            rig.game().stopwatch.unwrap().time,
            seconds(10 * (moves as u64 - 1))
        );
        let mut other = Rig::other(1);
        let outcome = format!("{:?}", other.import(&rig.export()));
        assert!(outcome.contains("1 game "), "{outcome}");
        let listed = other.listed().games;
        assert_eq!(
            (listed.len(), &listed[0].title),
            (1, &format!("Speed, 2 by 2, marathon of {boards}"))
        );
        assert!(listed[0].detail.starts_with(&format!("{moves} moves")));
        for (event, solves) in [
            (Event::Marathon(boards), 1),
            (Event::Single, 0),
            (Event::Marathon(10), 0),
        ] {
            other.speed(event, "2x2");
            assert_eq!(other.game().stopwatch.unwrap().session.solves.len(), solves);
        }
    }
}

#[test]
fn a_run_outlives_a_relaunch_an_import_and_another_game_and_its_clock_runs_on() {
    let ways: [fn(&mut Rig); 3] = [
        Rig::relaunch,
        |rig| {
            let file = rig.export();
            rig.import(&file);
        },
        |rig| {
            rig.act(Action::OpenToday);
            rig.nudge();
            rig.relaunch();
            rig.choose("Speed");
        },
    ];
    for away in ways {
        let mut rig = run(Event::Relay, "3x3");
        let first = rig.solve_at(100).len() as u64;
        let board = rig.game().board;
        rig.pass_ms(30_000);
        away(&mut rig);
        assert_eq!((rig.game().board, rig.game().count as u64), (board, first));
        let moves = first + rig.solve_at(100).len() as u64;
        let panel = rig.game().stopwatch.unwrap();
        assert_eq!(
            (panel.time, panel.session.solves.len()),
            (seconds(30_000 + 100 * (moves - 1)), 1)
        );
    }
}

#[test]
fn an_export_from_half_way_merges_into_the_finished_run() {
    let mut rig = run(Event::Relay, "3x3");
    let first = rig.way()[0];
    rig.slide_after(100, first);
    let early = rig.export();
    rig.solve_at(100);
    rig.solve_at(100);
    let mut other = Rig::other(1);
    other.import(&early);
    other.import(&rig.export());
    rig.import(&early);
    assert_eq!(other.games(), rig.games());
    assert_eq!(
        (other.listed().games.len(), rig.listed().games.len()),
        (1, 1)
    );
}

#[test]
fn a_pointer_from_the_last_board_slides_nothing_until_it_takes_hold_of_the_next() {
    let mut rig = run(Event::Marathon(5), "3x3");
    let last = rig.game().id;
    let moves = rig.solve_at(100).len();
    let (game, cell) = (rig.game(), rig.game().movable[0]);
    rig.play(PlayAction::Grip(last));
    rig.play(PlayAction::Hover(cell));
    for direction in Direction::ALL {
        rig.play(PlayAction::Swipe(cell, direction));
    }
    assert_eq!(rig.game().count, moves);
    rig.play(PlayAction::Grip(game.id));
    rig.play(PlayAction::Hover(cell));
    assert!(rig.game().count > moves);
}

#[test]
fn scramble_does_not_throw_a_run_away_and_one_given_up_is_one_unfinished_solve() {
    let mut rig = run(Event::Marathon(5), "2x2");
    rig.solve_at(100);
    rig.solve_at(100);
    let id = rig.game().id;
    rig.key(" ");
    rig.key("+");
    rig.key("Escape");
    assert_eq!(rig.game().id, id);
    rig.choose("Speed");
    rig.act(Action::Restart);
    for _ in 0..2 {
        let session = rig.game().stopwatch.unwrap().session;
        assert_eq!(
            (session.heading.as_str(), session.solves.len()),
            ("Board 1 of 5", 1)
        );
        assert_eq!(session.solves[0].0[1], "unfinished");
        rig.relaunch();
    }
}

#[test]
fn no_other_mode_pasted_scramble_or_own_link_takes_the_place_of_a_run() {
    let mut rig = run(Event::Single, "3x3");
    rig.solve_at(100);
    let (link, size) = (rig.share_in_full(), rig.game().board.size());
    rig.speed(Event::Marathon(5), "3x3");
    rig.solve_at(100);
    let id = rig.game().id;
    for (action, answer) in [
        (
            Action::Begin(Start::Speed(Event::Relay, size)),
            "give it up",
        ),
        (
            Action::Begin(Start::Scramble(Some("1 2/0 3".into()))),
            "give it up",
        ),
        (Action::OpenLink(link), "your own link"),
        (Action::Session(SessionAction::New), "give it up"),
    ] {
        rig.act(action);
        assert!(rig.notices().contains(answer), "{}", rig.notices());
        assert_eq!(rig.game().id, id);
    }

    // These settings say that Speed was left on a single.
    rig.act(Action::OpenToday);
    rig.import_with(&run(Event::Single, "5x5").export(), true);
    rig.choose("Speed");
    assert_eq!(rig.game().id, id);
}

#[test]
fn no_board_follows_itself_so_a_relaunch_on_each_leaves_the_run_in_its_session() {
    let mut rig = run(Event::Marathon(42), "2x2");
    for _ in 0..42 {
        let board = rig.game().board;
        rig.solve_at(100);
        rig.relaunch();
        assert_ne!(rig.game().board, board);
    }
    assert!(rig.games().values().all(|board| !board.replay));
}

#[test]
fn a_file_cannot_give_earlier_boards_to_a_game_that_is_no_run() {
    let mut rig = run(Event::Relay, "3x3");
    rig.solve_at(100);
    let file = rig.export();
    let forged = file.replace("\"relay\"", "\"blindfold\"");
    assert_ne!(file, forged);
    assert!(storage::ExportFile::read(forged.as_bytes()).is_err());
}
