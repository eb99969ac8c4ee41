//! What an import must not cost.

use crate::host::Work;
use fifteen_engine::*;

use crate::rig::Rig;

fn best_time(rig: &mut Rig) -> Option<String> {
    let pages::history::Pending::Ready(tables) = rig.records().records else {
        panic!()
    };
    Some(tables.first()?.figures[1].value.clone())
}

/// Solves the board on show in so many seconds.
fn solve_in(rig: &mut Rig, seconds: u64) {
    rig.dither(1);
    rig.tick(seconds);
    rig.solve();
}

#[test]
fn an_unfinished_or_helped_attempt_begun_earlier_elsewhere_displaces_no_best() {
    let attempts: [fn(&mut Rig); 4] = [
        Rig::nudge,
        |rig| {
            rig.nudge();
            rig.act(Action::Restart);
        },
        |rig| {
            rig.play(PlayAction::Hint);
            rig.solve();
        },
        // Begun first, and finished once the other had been.
        |rig| {
            rig.dither(1);
            rig.tick(1);
            rig.pass_ms(3_600_000);
            rig.solve();
        },
    ];
    for (case, attempt) in attempts.into_iter().enumerate() {
        let (mut there, mut here) = (Rig::other(1), Rig::other(2));
        attempt(&mut there);
        here.tick(60);
        solve_in(&mut here, 7);
        here.import(&there.export());
        assert_eq!(best_time(&mut here).as_deref(), Some("0:07.000"), "{case}");
    }
}

#[test]
fn the_copy_that_went_further_takes_on_the_help_of_the_one_that_it_continues() {
    let (mut phone, mut laptop) = (Rig::other(1), Rig::other(2));
    phone.dither(1);
    laptop.import(&phone.export());
    phone.play(PlayAction::Hint);
    laptop.solve();
    let (helped, further) = (phone.export(), laptop.export());
    phone.import(&further);
    laptop.import(&helped);
    laptop.import(&further);
    assert_eq!((phone.games().len(), phone.games()), (1, laptop.games()));
    assert!(laptop.share().ends_with("1 hint"), "{}", laptop.share());
}

#[test]
fn help_had_on_an_old_copy_after_the_win_is_kept_apart_and_costs_no_record_or_day() {
    let (mut phone, mut laptop) = (Rig::other(1), Rig::other(2));
    phone.dither(1);
    laptop.import(&phone.export());
    solve_in(&mut laptop, 7);
    phone.pass_ms(3_600_000);
    phone.finish(Work::Search);
    phone.play(PlayAction::Hint);
    phone.act(Action::ShowSolution);
    phone.act(Action::Agree);
    let (helped, won) = (phone.export(), laptop.export());
    phone.import(&won);
    laptop.import(&helped);
    assert_eq!(phone.games(), laptop.games());
    for mut rig in [phone, laptop] {
        assert_eq!(best_time(&mut rig).as_deref(), Some("0:07.000"));
        assert_eq!(rig.menu().streak, "1 day in a row");
        assert!(rig.games().values().any(|game| game.help.solution));
    }
}

#[test]
fn no_import_rolls_back_the_picture_step_or_the_session_of_speed() {
    for with_settings in [false, true] {
        let mut rig = Rig::new();
        rig.act(Action::Begin(Start::Scramble(None)));
        rig.nudge();
        rig.act(Action::Begin(Start::Scramble(None)));
        let old = rig.export();
        rig.tick(1);
        rig.act(Action::Session(SessionAction::New));
        rig.open_picture(7);
        rig.solve();
        let new = rig.export();

        let mut other = Rig::other(1);
        other.import_with(&new, with_settings);
        for mut rig in [rig, other] {
            rig.import_with(&old, with_settings);
            rig.relaunch();
            assert_eq!(rig.picture_step(), 8);
            rig.act(Action::Begin(Start::Scramble(None)));
            assert_eq!(rig.game().stopwatch.unwrap().session.solves, []);
        }
    }
}
