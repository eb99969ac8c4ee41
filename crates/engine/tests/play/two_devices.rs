//! Two devices play at random, and now and then one takes the other's history. Whatever they come
//! to, each can import the other.

use crate::host::Work;
use fifteen_core::Direction;
use fifteen_engine::play::Phase;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::rig::Rig;
use crate::samples;

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Move(usize),
    /// After so many pairs of moves that get nowhere, and so many seconds.
    Win(usize, u64),
    /// Enough to push every earlier game out of the coach's latest.
    ManyWins,
    /// Each device then has the new daily on show, and this one makes the first move.
    NextDay,
    TakeTheOthers,
    /// The other device takes up the game on show, and then perhaps this one has a hint at it.
    HandOver {
        hint: bool,
    },
}

fn any_step() -> impl Strategy<Value = Step> {
    let small = Recipe {
        size: "3".parse().unwrap(),
        ..Recipe::default()
    };
    let actions = vec![
        Action::OpenToday,
        Action::Begin(Start::Free(small)),
        Action::Restart,
        Action::Play(PlayAction::Hint),
        Action::Play(PlayAction::Teach(true)),
        Action::Begin(Start::Drill(None)),
        Action::Session(SessionAction::New),
        Action::Begin(Start::Scramble(None)),
    ];
    let tiny = "2".parse().unwrap();
    let modes = [
        Start::Speed(Event::Relay, small.size),
        Start::Speed(Event::Marathon(5), tiny),
        Start::Speed(Event::Blindfold, small.size),
        Start::Fewest(small.size, 6),
        Start::Extra("2026-12-20".parse().unwrap()),
        Start::Extra("2026-12-23".parse().unwrap()),
    ];
    prop_oneof![ 6 => prop::sample::select(modes.map(Action::Begin).to_vec()).prop_map(Step::Act), 16 => prop::sample::select(actions).prop_map(Step::Act),
        2 => (0..6_usize).prop_map(|step| Step::Act(Action::Begin(Start::Picture { step, photo: false }))),
        8 => (0..4_usize).prop_map(Step::Move),
        8 => (0..4_usize, 1..9_u64).prop_map(|(pairs, seconds)| Step::Win(pairs, seconds)),
        1 => Just(Step::ManyWins),
        4 => Just(Step::NextDay),
        3 => Just(Step::TakeTheOthers),
        5 => any::<bool>().prop_map(|hint| Step::HandOver { hint }),
    ]
}

/// Unlike the rig's own, it takes any board: a locked one, or one that it happens to solve.
fn waste(rig: &mut Rig, pairs: usize) {
    for slide in [Direction::Up, Direction::Down].repeat(pairs) {
        rig.play(PlayAction::Arrow(slide));
    }
}

fn win(rig: &mut Rig) {
    let game = rig.game();
    for slide in samples::solution(&fifteen_core::Puzzle::new(game.board, game.goal).unwrap()) {
        rig.play(PlayAction::Arrow(slide));
    }
    rig.play(PlayAction::Done);
    rig.finish(Work::Coach);
}

fn play(steps: Vec<(bool, Step)>) -> [Rig; 2] {
    let mut rigs = [Rig::other(1), Rig::other(2)];
    for (second, step) in steps {
        let [rig, other] = rigs
            .get_disjoint_mut([second, !second].map(usize::from))
            .unwrap();
        let can_move = rig.game().phase == Phase::Playing;
        match step {
            Step::Act(action) => {
                rig.act(action);
                rig.finish(Work::Search);
            }
            Step::Move(place) if can_move => {
                let movable = rig.game().movable;
                rig.play(PlayAction::Press(movable[place % movable.len()]));
            }
            Step::Win(pairs, seconds) if can_move => {
                waste(rig, pairs);
                rig.tick(seconds);
                other.pass_ms(seconds * 1_000);
                win(rig);
            }
            Step::Move(_) | Step::Win(..) => {}
            Step::ManyWins => {
                for _ in 0..30 {
                    rig.paste_and_play("1 2/0 3");
                    win(rig);
                }
            }
            Step::NextDay => {
                for rig in [&mut *rig, other] {
                    rig.pass_ms(24 * 3_600_000);
                    rig.act(Action::OpenToday);
                }
                rig.nudge();
            }
            Step::HandOver { hint } if can_move => {
                waste(rig, 1);
                other.import(&rig.export());
                other.resume(rig.game().id);
                if hint {
                    rig.play(PlayAction::Hint);
                }
            }
            Step::HandOver { .. } | Step::TakeTheOthers => drop(rig.import(&other.export())),
        }
        rigs.iter_mut().for_each(|rig| rig.tick(1));
    }
    rigs
}

/// An export, less its settings.
#[derive(Debug, PartialEq)]
struct History {
    games: Vec<Record>,
    progress: Progress,
    notes: Value,
}

impl History {
    fn of(file: &str) -> Self {
        let export = ExportFile::read(file.as_bytes()).unwrap().export;
        Self {
            notes: serde_json::to_value(export.notebook).unwrap(),
            games: export.games,
            progress: export.progress,
        }
    }

    /// Each with the moment at which its game was finished.
    fn drills(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let studies = self.notes.as_array().unwrap().iter();
        studies.flat_map(|study| {
            let drills = study["drills"].as_array().unwrap().iter();
            drills.map(move |drill| (&study["finished"], drill))
        })
    }

    fn best_times(&self) -> Vec<(fifteen_core::Size, u64)> {
        let summaries = self.games.iter().map(Summary::from).collect();
        let tables = results::records::tables(modes::with_records(summaries));
        let best = |table: &Records| Some((table.size, table.best_time?));
        tables.iter().filter_map(best).collect()
    }

    /// Whether it has the board solved sooner and unaided, or this very game helped on its way.
    fn shows_unearned(&self, solve: &Record) -> bool {
        let mut attempts = self.games.iter().filter(|game| game.puzzle == solve.puzzle);
        attempts.any(|game| match game.help.is_none() {
            true => game.finished.is_some() && game.finished < solve.finished,
            false => continues(solve, game) && game.helped <= solve.finished,
        })
    }
}

fn continues(game: &Record, earlier: &Record) -> bool {
    game.id.0 << 32 == earlier.id.0 << 32 && game.slides.starts_with(&earlier.slides)
}

fn assert_nothing_lost(one: &History, other: &History, both: &History) {
    for game in &one.games {
        let keeps_it = |kept: &Record| {
            continues(kept, game)
                && (game.finished.is_none()
                    || (kept.finished, kept.played_ms) == (game.finished, game.played_ms))
                && kept.help.hints >= game.help.hints
                && kept.help.tutor >= game.help.tutor
        };
        assert!(both.games.iter().any(keeps_it), "{game:?}");
    }
    for (finished, drill) in one.drills() {
        let is_it =
            |(at, it): &(&Value, &Value)| *at == finished && it["puzzle"] == drill["puzzle"];
        let kept = both.drills().find(is_it).expect("a drill is lost").1;
        let theirs = other.drills().find(is_it).map(|(_, it)| it);
        let went_further = kept["due"].is_null()
            || !drill["due"].is_null() && kept["tries"].as_u64() >= drill["tries"].as_u64();
        assert!(
            kept == drill || Some(kept) == theirs && went_further,
            "{drill}"
        );
    }
    let (before, after) = (&one.progress, &both.progress);
    assert!(
        after.won >= before.won
            && after.picture_step >= before.picture_step
            && after.speed_session >= before.speed_session
    );
    for (size, ms) in one.best_times() {
        let is_it = |game: &&Record| {
            game.finished.is_some()
                && game.help.is_none()
                && (game.puzzle.size(), game.played_ms) == (size, ms)
        };
        assert!(
            both.best_times()
                .iter()
                .any(|best| best.0 == size && best.1 <= ms)
                || one
                    .games
                    .iter()
                    .filter(is_it)
                    .any(|solve| other.shows_unearned(solve)),
            "the best of {ms} ms at {size} is lost"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn merging_in_either_order_gives_one_history_and_loses_nothing_that_was_earned(
        steps in prop::collection::vec((any::<bool>(), any_step()), 1..24),
        with_settings: bool,
    ) {
        let [mut a, mut b] = play(steps);
        let files = [a.export(), b.export()];
        a.import_with(&files[1], with_settings);
        b.import_with(&files[0], with_settings);
        let both = History::of(&a.export());
        prop_assert_eq!(&both, &History::of(&b.export()));

        let [first, second] = files.each_ref().map(|file| History::of(file));
        assert_nothing_lost(&first, &second, &both);
        assert_nothing_lost(&second, &first, &both);

        files.iter().for_each(|file| drop(a.import_with(file, with_settings)));
        prop_assert_eq!(History::of(&a.export()), both);
    }
}
