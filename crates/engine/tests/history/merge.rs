use std::collections::BTreeMap;

use chrono::TimeDelta;
use fifteen_core::{Board, Direction, Game};
use fifteen_engine::effects::{Change, Tally};
use fifteen_engine::storage::{ImportError, Merge};
use fifteen_engine::{Bookmarks, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples::{self, cut};

fn plan(here: &[Record], incoming: &[Record]) -> Merge {
    let mut merge = Merge::default();
    merge
        .add(here.to_vec(), incoming.to_vec(), &mut Bookmarks::default())
        .unwrap();
    merge
}

/// The games after an import, in order of id.
fn merged(here: &[Record], incoming: &[Record]) -> Vec<Record> {
    let mut games: BTreeMap<_, _> = here.iter().map(|game| (game.id, game.clone())).collect();
    for change in plan(here, incoming).changes {
        match change {
            Change::Game(game) => games.insert(game.id, *game),
            Change::Forget(id) => games.remove(&id),
            other => panic!("{other:?}"),
        };
    }
    games.into_values().collect()
}

/// A game in play with some slides of its own added.
fn played_on(game: &Record, slides: &str) -> Record {
    Record {
        slides: format!("{}{slides}", game.slides),
        ..game.clone()
    }
}

#[test]
fn the_copy_that_has_gone_further_is_kept() {
    let whole = samples::free(1);
    let (early, whole) = ([cut(&whole, 10)], [whole]);
    assert_eq!(merged(&early, &whole), whole);
    assert_eq!(
        plan(&early, &whole).tally,
        Tally {
            updated: 1,
            ..Tally::default()
        }
    );
    assert_eq!(
        plan(&whole, &early),
        Merge {
            changes: vec![],
            tally: Tally {
                already_here: 1,
                ..Tally::default()
            }
        }
    );
}

#[test]
fn finishes_with_the_same_slides_at_different_moments_are_all_kept_each_with_its_own_help() {
    let first = samples::free(1);
    let after = |minutes| Record {
        finished: first.finished.map(|at| at + TimeDelta::minutes(minutes)),
        ..first.clone()
    };
    let mut shown = after(-5);
    shown.help.solution = true;
    let mut games = merged(&[after(5)], &[shown.clone(), first.clone()]);
    games.sort_by_key(|game| game.finished);
    games.iter_mut().for_each(|game| game.id = first.id);
    assert_eq!(games, [shown, first.clone(), after(5)]);
}

#[test]
fn help_passes_to_every_copy_that_goes_on_from_it_and_to_no_other() {
    let start = cut(&samples::free(1), 0);
    let mut hinted = played_on(&start, "U");
    hinted.help.hints = 2;
    let games = merged(
        &["UL", "Ud", "L"].map(|slides| played_on(&start, slides)),
        &[hinted],
    );
    let mut hints = Vec::from_iter(
        games
            .iter()
            .map(|game| (game.slides.as_str(), game.help.hints)),
    );
    hints.sort_unstable();
    assert_eq!(hints, [("L", 0), ("UL", 2), ("Ud", 2)]);
}

#[test]
fn a_game_played_on_differently_on_two_devices_is_kept_both_ways() {
    let shared = cut(&samples::free(1), 0);
    for (mine, theirs) in [("U", "L"), ("L", "L2"), ("UL", "Ud")] {
        let (mine, theirs) = (played_on(&shared, mine), played_on(&shared, theirs));
        let mut bookmarks = Bookmarks {
            in_play: vec![mine.id],
            ..Bookmarks::default()
        };
        let mut merge = Merge::default();
        merge
            .add(vec![mine.clone()], vec![theirs.clone()], &mut bookmarks)
            .unwrap();
        assert_eq!(
            merge.tally,
            Tally {
                added: 1,
                ..Tally::default()
            }
        );

        let games = merged(std::slice::from_ref(&mine), std::slice::from_ref(&theirs));
        let id_of = |copy: &Record| {
            games
                .iter()
                .find(|game| game.slides == copy.slides)
                .unwrap()
                .id
        };
        assert_ne!(id_of(&mine), id_of(&theirs));
        assert_eq!(
            bookmarks.in_play,
            [id_of(&mine)],
            "this device stays on its own copy"
        );
    }
}

#[test]
fn a_parted_copy_that_is_played_on_is_not_doubled_by_the_next_import() {
    let shared = cut(&samples::free(1), 0);
    let (mine, theirs) = (played_on(&shared, "U"), played_on(&shared, "L"));
    let both = merged(&[mine], std::slice::from_ref(&theirs));
    let later = merged(&both, &[played_on(&theirs, "U")]);
    assert!(
        later
            .iter()
            .map(|game| game.id)
            .eq(both.iter().map(|game| game.id))
    );
    assert!(later.iter().any(|game| game.slides == "LU"));
}

#[test]
fn different_games_with_one_id_are_refused() {
    let here = samples::free(1);
    let other = Record {
        id: here.id,
        ..samples::free(2)
    };
    assert_eq!(
        Merge::default().add(vec![here], vec![other], &mut Bookmarks::default()),
        Err(ImportError::SharedId(samples::id(1)))
    );
}

prop_compose! {
    /// Copies of only three games, with few moves, so that they often meet, part and tie.
    fn any_copy()(number in 0..3_u64, presses in prop::collection::vec(0..7_usize, 0..5), played_ms in 0..2_u64, abandoned: bool, hints in 0..2_u32) -> Record {
        let mut record = cut(&samples::free(number), 0);
        let mut game = Game::new(record.puzzle.clone());
        for press in presses {
            let far_left = |board: &Board| fifteen_core::Cell::new(board.blank().row, 0);
            let _ = match press {
                0..4 => game.slide(Direction::ALL[press]),
                4 => game.undo(),
                _ => game.push(far_left(game.board())),
            };
        }
        record.help.hints = hints;
        Record { slides: game.log(), played_ms, abandoned, ..record }
    }
}

fn any_history() -> impl Strategy<Value = Vec<Record>> {
    prop::collection::vec(any_copy(), 0..6).prop_map(|copies| merged(&[], &copies))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn merging_does_not_depend_on_order(a in any_history(), b in any_history(), c in any_history()) {
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        let orders = [merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c))];
        // A copy hands its help to those that it meets, so one that came later takes it at the next import.
        let unhelped = |game: &Record| Record { help: Default::default(), ..game.clone() };
        let [one, other] = orders.each_ref().map(|games| Vec::from_iter(games.iter().map(unhelped)));
        prop_assert_eq!(one, other);
        let [one, other] = orders.map(|games| [&a, &b, &c].iter().fold(games, |games, again| merged(&games, again)));
        prop_assert_eq!(one, other);
    }

    #[test]
    fn merging_again_changes_nothing(a in any_history(), b in any_history()) {
        let both = merged(&a, &b);
        for again in [&a, &b, &both] {
            prop_assert_eq!(plan(&both, again), Merge { changes: vec![], tally: Tally { already_here: again.len(), ..Tally::default() } });
        }
        prop_assert_eq!(merged(&[], &both), both);
    }

    #[test]
    fn merging_loses_no_move(a in any_history(), b in any_history()) {
        let both = merged(&a, &b);
        for game in a.iter().chain(&b) {
            prop_assert!(both.iter().any(|kept| kept.puzzle == game.puzzle && kept.slides.starts_with(&game.slides)));
        }
    }
}
