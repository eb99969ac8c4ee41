use fifteen_core::NamedGoal;
use fifteen_engine::modes::with_records;
use fifteen_engine::pages::history::RecordTable;
use fifteen_engine::results::records;
use fifteen_engine::{Origin, Summary, names};
use fifteen_messages::Words;

use crate::samples;

/// Games in order, each with its time in seconds. `None` was abandoned.
fn timed(seconds: &[Option<u64>]) -> Vec<Summary> {
    let game = |(number, seconds): (u64, &Option<u64>)| {
        let game = Summary {
            moves: 100,
            ..Summary::from(&samples::free(number))
        };
        match seconds {
            Some(seconds) => Summary {
                played_ms: seconds * 1000,
                ..game
            },
            None => Summary {
                played_ms: 1,
                moves: 3,
                finished: None,
                abandoned: true,
                ..game
            },
        }
    };
    (0..).zip(seconds).map(game).collect()
}

fn tables(games: &[Summary]) -> Vec<RecordTable> {
    // A store gives them in no particular order.
    records::tables(with_records(games.iter().rev().copied().collect()))
        .iter()
        .map(|records| RecordTable::new(records, Words::default()))
        .collect()
}

fn figure(games: &[Summary], label: &str) -> String {
    tables(games)[0]
        .figures
        .iter()
        .find(|figure| figure.label == label)
        .expect(label)
        .value
        .clone()
}

fn record_of_the_last(games: Vec<Summary>) -> Option<String> {
    let broken = records::broken_by(games.last().unwrap().id, with_records(games));
    names::new_records(&broken).map(|records| records.to_string())
}

#[test]
fn an_average_drops_the_best_and_the_worst() {
    let games = timed(&[10, 20, 31, 40, 500].map(Some));
    assert_eq!(figure(&games, "Average of 5"), "0:30.333");
    assert_eq!(figure(&games, "Average of 12"), "7 to go");
    let games = timed(&[1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 999].map(Some));
    assert_eq!(figure(&games, "Average of 12"), "0:55.000");
    assert_eq!(figure(&games, "Average of 5"), "1:30.000");
    assert_eq!(figure(&games, "Best average of 5"), "0:20.000");
}

#[test]
fn an_abandoned_attempt_is_the_worst_of_its_five_and_two_leave_no_average() {
    let games = timed(&[Some(10), None, Some(20), Some(30), Some(40), None]);
    assert_eq!(figure(&games[..5], "Average of 5"), "0:30.000");
    assert_eq!(figure(&games, "Average of 5"), "too many abandoned");
    assert_eq!(figure(&games, "Best average of 5"), "0:30.000");
}

#[test]
fn the_bests_and_the_pace_are_those_of_solves() {
    let games = timed(&[Some(30), None, Some(50)]);
    assert_eq!(figure(&games, "Solved"), "2 of 3");
    assert_eq!(figure(&games, "Best time"), "0:30.000");
    assert_eq!(figure(&games, "Fewest moves"), "100");
    assert_eq!(figure(&games, "Moves a second"), "2.50");
    assert_eq!(figure(&timed(&[None]), "Best time"), "none yet");
}

#[test]
fn only_unaided_first_attempts_at_generated_boards_count() {
    let spoilers: [fn(&mut Summary); 8] = [
        |game| game.help.hints = 1,
        |game| game.help.tutor = true,
        |game| game.help.solution = true,
        |game| game.attempt = 2,
        |game| game.replay = true,
        |game| game.origin = Origin::Pasted,
        |game| game.origin = Origin::Practice,
        |game| game.finished = None,
    ];
    for spoil in spoilers {
        let mut games = timed(&[Some(60), Some(5)]);
        spoil(&mut games[1]);
        assert_eq!(tables(&games), tables(&games[..1]), "{:?}", games[1]);
        assert_eq!(record_of_the_last(games), None);
    }
}

#[test]
fn a_daily_solved_on_two_devices_counts_once() {
    let first = Summary::from(&samples::daily("2026-12-25".parse().unwrap()));
    let started = first
        .started
        .map(|start| start + chrono::TimeDelta::hours(1));
    let second = Summary {
        id: samples::id(1),
        played_ms: 5,
        started,
        ..first
    };
    assert_eq!(tables(&[first, second]), tables(&[first]));
}

#[test]
fn each_size_and_goal_has_its_own_records_and_the_most_played_is_first() {
    let mut games = timed(&[10, 20, 30, 40].map(Some));
    games[0].size = "3x5".parse().unwrap();
    games[1].goal_name = Some(NamedGoal::Spiral);
    let shown: Vec<_> = tables(&games)
        .into_iter()
        .map(|table| (table.title, table.figures[1].value.clone()))
        .collect();
    let expected = [
        ("4 by 4, Rows", "0:30.000"),
        ("3 by 5, Rows", "0:10.000"),
        ("4 by 4, Spiral", "0:20.000"),
    ];
    assert_eq!(
        shown,
        expected.map(|(title, best)| (title.to_owned(), best.to_owned()))
    );
}

#[test]
fn a_record_must_beat_an_earlier_figure() {
    assert_eq!(record_of_the_last(timed(&[Some(30)])), None);
    assert_eq!(record_of_the_last(timed(&[Some(30), Some(30)])), None);
    assert_eq!(
        record_of_the_last(timed(&[Some(30), Some(29)])).unwrap(),
        "New record: best time"
    );
    let mut games = timed(&[50, 40, 30, 20, 10, 15].map(Some));
    games[5].moves = 99;
    assert_eq!(
        record_of_the_last(games).unwrap(),
        "New records: fewest moves and best average of 5"
    );
}

#[test]
fn a_finish_after_the_deadline_sets_no_time_and_is_the_worst_of_its_average() {
    let mut games = timed(&[30, 40, 50, 60, 10].map(Some));
    games[4].overtime = true;
    assert_eq!(figure(&games, "Solved"), "5 of 5");
    assert_eq!(figure(&games, "Best time"), "0:30.000");
    assert_eq!(figure(&games, "Average of 5"), "0:50.000");
    assert_eq!(record_of_the_last(games), None);
}

#[test]
fn a_solve_that_took_no_time_is_kept_and_sets_no_time() {
    let games = timed(&[30, 40, 50, 60, 0].map(Some));
    assert_eq!(figure(&games, "Solved"), "5 of 5");
    assert_eq!(figure(&games, "Best time"), "0:30.000");
    assert_eq!(figure(&games, "Average of 5"), "1 to go");
    assert_eq!(figure(&games, "Moves a second"), "2.22");
    assert_eq!(record_of_the_last(games), None);
}
