//! Random presses, failing saves, imports, exports and relaunches, against a model that is only a
//! list of what was shown.

use std::collections::BTreeMap;

use fifteen_core::{Board, Direction, Game, Variant};
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::play::GameView;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{Action, Difficulty, Event, GameId, PlayAction, Record, Start};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::rig::Rig;

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Solve,
    NewGame,
    ContinueOneOf(usize),
    Disk {
        is_full: bool,
    },
    Wait(u64),
    NextDay,
    Export,
    ImportEarlierExport(usize),
    /// Another device takes the history, plays on in it, and sends it back.
    RoundTrip(Direction),
    Relaunch,
}

fn any_step() -> impl Strategy<Value = Step> {
    let direction = || prop::sample::select(Direction::ALL.to_vec());
    let others = vec![
        Action::Play(PlayAction::Undo),
        Action::Restart,
        Action::BringBack,
        Action::OpenToday,
        Action::Play(PlayAction::Teach(true)),
    ];
    let size = "3".parse().unwrap();
    let modes = [Event::Relay, Event::Marathon(5), Event::Blindfold]
        .map(|event| Action::Begin(Start::Speed(event, size)));
    prop_oneof![
        12 => direction().prop_map(|way| Step::Act(Action::Play(PlayAction::Arrow(way)))),
        5 => prop::sample::select(others).prop_map(Step::Act),
        1 => Just(Step::Solve),
        2 => Just(Step::NewGame), 2 => prop::sample::select(modes.to_vec()).prop_map(Step::Act),
        2 => (0..10_usize).prop_map(Step::ContinueOneOf),
        3 => any::<bool>().prop_map(|is_full| Step::Disk { is_full }),
        2 => (1..12_u64).prop_map(Step::Wait),
        1 => Just(Step::NextDay),
        2 => Just(Step::Export),
        2 => (0..9_usize).prop_map(Step::ImportEarlierExport),
        1 => direction().prop_map(Step::RoundTrip),
        2 => Just(Step::Relaunch),
    ]
}

/// Each game's latest count and board.
type Shown = BTreeMap<GameId, (usize, Board)>;

/// A merge can rename a game and add moves to it, so it is known by the end of its id and its board.
fn holds(games: &[Record], id: GameId, (count, board): &(usize, Board)) -> bool {
    games
        .iter()
        .filter(|game| game.id.0 << 32 == id.0 << 32)
        .any(|game| {
            let (slides, mut replay) = (
                game.game().unwrap().slides(),
                Game::of(game.puzzle.clone(), Variant::Blind),
            );
            slides
                .iter()
                .take(*count)
                .for_each(|&slide| replay.slide(slide).unwrap());
            replay.count() == *count && replay.board() == board
        })
}

#[track_caller]
fn assert_all_in(games: &[Record], shown: &Shown, place: &str) {
    for (id, position) in shown {
        assert!(
            holds(games, *id, position),
            "{id} at move {} is not in {place}",
            position.0
        );
    }
}

fn play(steps: Vec<Step>, takes_a_recovery_copy: bool) {
    let mut rig = Rig::new();
    rig.store.0.borrow_mut().takes_a_recovery_copy = takes_a_recovery_copy;
    let (mut shown, mut exports) = (Shown::new(), vec![rig.export()]);
    // A run's count includes its earlier boards.
    let mut counts_before = BTreeMap::new();
    let mut position = |game: GameView| {
        let before = *counts_before
            .entry(game.id.0 << 32)
            .or_insert(if game.stopwatch.is_some() {
                game.count
            } else {
                0
            });
        (game.count > before).then(|| (game.id, (game.count - before, game.board)))
    };
    let says_unsaved = |rig: &mut Rig| {
        rig.view()
            .notices
            .iter()
            .any(|notice| notice.text.starts_with("Not saved"))
    };
    for step in steps.into_iter().chain([Step::Export]) {
        match step {
            Step::Act(action) => rig.act(action),
            Step::Solve if rig.game().board.size().area() == 9 => rig.solve(),
            Step::Solve => {}
            Step::NewGame => rig.new_game(Difficulty::Easy, "3", "rows"),
            Step::ContinueOneOf(place) => {
                let mut games = rig.list(false).games;
                games.retain(|game| !game.title.starts_with("Speed"));
                if let Some(game) = games.get(place) {
                    rig.resume(game.id);
                    assert_eq!(rig.game().id, game.id);
                }
            }
            Step::Disk { is_full } => rig.fill_disk(is_full),
            Step::Wait(seconds) => rig.tick(seconds),
            Step::NextDay => {
                rig.pass_ms(24 * 3_600_000);
                rig.tick(1);
            }
            Step::Export => {
                let file = rig.export();
                let games = ExportFile::read(file.as_bytes()).unwrap().export.games;
                assert_all_in(&games, &shown, "the export");
                let played = games
                    .iter()
                    .filter(|game| game.origin != fifteen_engine::Origin::Seen && !game.continued);
                let claim = format!("Exported {} game", played.count());
                assert!(
                    matches!(rig.view().transfer, Some(Outcome::Done(words)) if words.starts_with(&claim))
                );
                exports.push(file);
            }
            Step::ImportEarlierExport(place) => drop(rig.import(&exports[place % exports.len()])),
            Step::RoundTrip(direction) => {
                let mut other = Rig::other(exports.len() as u16);
                other.import(&rig.export());
                other.resume(rig.game().id);
                other.play(PlayAction::Arrow(direction));
                exports.push(other.export());
                rig.play(PlayAction::Arrow(direction.opposite()));
                shown.extend(position(rig.game()));
                rig.import(&exports[exports.len() - 1]);
            }
            Step::Relaunch => {
                // A desktop has no recovery copy, so what the player was told is unsaved ends with the app.
                if !takes_a_recovery_copy && says_unsaved(&mut rig) {
                    let saved: Vec<Record> = rig.games().into_values().collect();
                    shown.retain(|id, position| holds(&saved, *id, position));
                }
                rig.relaunch();
            }
        }
        shown.extend(position(rig.game()));
        if !says_unsaved(&mut rig) {
            assert_all_in(
                &rig.games().into_values().collect::<Vec<_>>(),
                &shown,
                "the store, and no notice says so",
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn every_move_that_was_shown_is_in_the_store_or_the_next_export(
        steps in prop::collection::vec(any_step(), 1..80),
        takes_a_recovery_copy: bool,
    ) {
        play(steps, takes_a_recovery_copy);
    }
}
