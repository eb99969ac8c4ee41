use crate::host::Work;
use fifteen_core::Help;
use fifteen_engine::*;

use crate::rig::Rig;

fn with(set: fn(&mut Help)) -> Help {
    let mut help = Help::default();
    set(&mut help);
    help
}

fn earned(par: Par, size: &str, moves: usize, help: Help) -> Stars {
    let (size, moves, par) = (size.parse().unwrap(), moves as u32, Some(par));
    let game = Summary {
        size,
        moves,
        help,
        par,
        ..(&crate::samples::free(0)).into()
    };
    results::Standing::of(&game).stars.unwrap()
}

#[test]
fn stars_follow_the_allowance_of_each_size_and_the_help_that_was_had() {
    let par = Par {
        moves: 20,
        proved: true,
        lower_bound: None,
    };
    for (size, allowance) in [("3", 14), ("4", 40), ("5", 88), ("2", 2), ("3x2", 6)] {
        let stars = |over: usize, help| earned(par, size, 20 + over, help).count;
        let overs = [allowance, allowance + 1, 2 * allowance, 2 * allowance + 1];
        assert_eq!(overs.map(|over| stars(over, Help::default())), [3, 2, 2, 1]);
        assert_eq!(
            overs.map(|over| stars(over, with(|help| help.hints = 1))),
            [2, 2, 2, 1]
        );
        assert_eq!(stars(0, with(|help| help.tutor = true)), 2);
        assert_eq!(stars(0, with(|help| help.solution = true)), 0);
    }
    let perfect = |par: Par, moves| earned(par, "4", moves, Help::default()).perfect;
    assert_eq!(
        [
            perfect(par, 20),
            perfect(par, 22),
            perfect(
                Par {
                    proved: false,
                    ..par
                },
                20
            )
        ],
        [true, false, false]
    );
}

fn win(rig: &mut Rig, day: u32, wasted: usize) -> String {
    rig.on_december(day);
    rig.finish(Work::Search);
    rig.dither(wasted / 2);
    rig.solve();
    rig.result().1.remove(0)
}

#[test]
fn the_meter_waits_for_a_first_daily_and_the_result_says_something_true() {
    let mut rig = Rig::new();
    rig.on_december(15);
    rig.finish(Work::Search);
    assert_eq!(rig.game().meter, None);
    assert_eq!(win(&mut rig, 15, 2), "Your first daily");
    assert_eq!(win(&mut rig, 23, 100), "4 stages as good as the tutor");
    assert_eq!(win(&mut rig, 24, 200), "3 stages as good as the tutor");
    assert_eq!(win(&mut rig, 25, 42), "Your best this week");
    assert!(
        rig.share_in_full()
            .starts_with("Daily Fifteen 2026-12-25: solved in 84 moves, par 42\n★★☆ ")
    );
    let menu = rig.menu();
    assert_eq!(
        Vec::from_iter(menu.week.iter().map(|day| day.stars)),
        [0, 0, 0, 0, 1, 1, 2]
    );
    assert_eq!(
        menu.words,
        "Friday 25 December, solved in 84 moves, 3 days in a row, 4 stars this week"
    );

    rig.act(Action::Restart);
    assert_eq!(win(&mut rig, 25, 2), "40 moves fewer than before");
    rig.act(Action::Restart);
    assert_eq!(win(&mut rig, 25, 0), "Perfect: no way is shorter");
}

#[test]
fn the_best_this_week_beats_every_try() {
    let mut rig = Rig::new();
    for wasted in [30, 2] {
        win(&mut rig, 25, wasted);
        rig.act(Action::Restart);
    }
    assert_ne!(win(&mut rig, 25, 10), "Your best this week");
}

#[test]
fn an_imported_day_gets_its_stars() {
    let (mut there, mut here) = (Rig::other(1), Rig::new());
    win(&mut there, 24, 2);
    here.import(&there.export());
    here.open(Screen::MainMenu);
    here.finish(Work::Search);
    assert_eq!(here.view().menu.unwrap().week[5].stars, 3);
}

#[test]
fn a_par_that_is_not_proved_stays_with_its_game() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Easy, "5", "rows");
    rig.solve();
    assert_eq!(rig.result().0, None);
    rig.finish(Work::Search);
    let (par, stars) = (rig.record().par.unwrap(), rig.result().0.unwrap());
    rig.relaunch();
    assert!(!par.proved && rig.host().running(Work::Search) == 0);
    assert_eq!((rig.game().par, rig.result().0), (Some(par), Some(stars)));
}

#[test]
fn a_par_that_is_not_proved_is_given_by_its_two_bounds_on_screen_and_by_ear() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Easy, "5", "rows");
    rig.finish(Work::Search);
    let par = rig.game().par.unwrap();
    let (fewest, most) = (par.lower_bound.unwrap(), par.moves);
    assert!(0 < fewest && fewest < most);
    rig.act(Action::Ask(Question::Par));
    let said = rig.view().narration.status.1;
    assert!(
        said.starts_with(&format!("Par between {fewest} and {most}. ")),
        "{said}"
    );
    rig.solve();
    let most = most.min(rig.game().count);
    rig.relaunch();
    let details = rig.result().1.join(", ");
    assert!(
        details.contains(&format!("ar between {fewest} and {most}")),
        "{details}"
    );
}

#[test]
fn a_par_that_an_earlier_release_left_unproved_is_given_as_an_upper_bound() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Easy, "5", "rows");
    rig.solve();
    rig.finish(Work::Search);
    let par = serde_json::to_string(&rig.record().par).unwrap();
    for row in rig.store.0.borrow_mut().games.values_mut() {
        row.record = row.record.replace(&par, r#"{"moves":20,"proved":false}"#);
    }
    rig.relaunch();
    let details = rig.result().1.join(", ");
    assert!(details.contains("ar at most 20"), "{details}");
}

#[test]
fn the_meter_names_the_most_stars_that_are_still_to_be_had() {
    let mut rig = Rig::new();
    win(&mut rig, 24, 0);
    rig.on_december(25);
    rig.finish(Work::Search);
    let mut meter_after = |pairs| {
        rig.dither(pairs);
        let meter = rig.game().meter.unwrap();
        format!(
            "{} {}, {}%, {}",
            meter.target, meter.stars, meter.percent, meter.against
        )
    };
    assert_eq!(meter_after(0), "Up to 82 moves for 3, 0%, Par 42");
    assert_eq!(meter_after(40), "Up to 82 moves for 3, 97%, Par 42");
    assert_eq!(meter_after(1), "Up to 122 moves for 2, 67%, Par 42");
    assert_eq!(meter_after(20), "Finish for 1, 100%, Par 42");
    rig.act(Action::Restart);
    rig.play(PlayAction::Hint);
    assert_eq!(rig.game().meter.unwrap().stars, 2);
}
