//! History's tabs.

use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

#[test]
fn games_lists_every_game_that_was_begun_and_narrows_by_mode_size_and_state() {
    let mut rig = Rig::new();
    assert!(
        rig.narrow(Filter::default())
            .caption
            .starts_with("No games yet")
    );
    rig.act(Action::Back);
    rig.solve();
    for (start, is_solved) in [
        (
            Start::Free(Recipe {
                size: "3".parse().unwrap(),
                ..Recipe::default()
            }),
            false,
        ),
        (Start::Scramble(None), true),
        (Start::Scramble(None), false),
    ] {
        rig.tick(1);
        rig.act(Action::Begin(start));
        if is_solved { rig.solve() } else { rig.nudge() }
    }
    rig.act(Action::OpenToday);

    let all = rig.narrow(Filter::default());
    let buttons = |game: &pages::history::GameLine| {
        Vec::from_iter(game.controls.iter().map(|it| it.label.to_string())).join("/")
    };
    let lines = Vec::from_iter(
        all.games
            .iter()
            .map(|game| format!("{}: {}", game.title, buttons(game))),
    );
    assert_eq!(
        lines,
        [
            "Speed, 4 by 4: ",
            "Speed, 4 by 4: Share/Review/Send my whole solve",
            "3 by 3, Rows: Continue",
            "25 December 2026: Share/Review/Send my whole solve"
        ]
    );
    assert_eq!(
        all.games[0].detail,
        "Unfinished, 2 moves, time 0:00.000, played 25 December 2026"
    );

    let mut list = all;
    for (label, left) in [
        ("Speed", 2),
        ("Finished", 1),
        ("3 by 3", 0),
        ("All sizes", 1),
        ("All modes", 2),
    ] {
        let chip = list
            .filters
            .iter()
            .flatten()
            .find(|chip| chip.label == label);
        list = rig.narrow(chip.expect(label).filter);
        assert_eq!(list.games.len(), left, "{label}");
        assert!(
            list.filters
                .iter()
                .flatten()
                .any(|chip| chip.label == label && chip.is_on)
        );
    }
}

#[test]
fn days_has_each_days_count_and_stars_and_plots_moves_against_par() {
    let (mut rig, mut days) = (Rig::new(), Vec::new());
    for (day, pairs) in [(21, 45), (22, 25), (24, 5), (25, 1)] {
        rig.on_december(day);
        rig.finish(Work::Search);
        rig.dither(pairs);
        rig.solve();
        days.push((
            rig.game().count as u32,
            rig.game().par.unwrap().moves as u32,
        ));
    }
    let view = rig.days();
    let totals = Vec::from_iter(
        view.totals
            .iter()
            .map(|it| format!("{} {}", it.value, it.label)),
    );
    assert_eq!(totals, ["2 in a row", "2 best run", "4 days solved"]);
    let week = view.calendar.weeks[3]
        .iter()
        .flatten()
        .map(|(day, _)| (day.moves, day.stars));
    let counts = |at: usize| Some(days[at].0);
    assert_eq!(
        Vec::from_iter(week.take(5)),
        [
            (counts(0), 1),
            (counts(1), 2),
            (None, 0),
            (counts(2), 3),
            (counts(3), 3)
        ]
    );
    assert_eq!(
        Vec::from_iter(view.plot.points.iter().map(|it| (it.moves, it.par))),
        days
    );
    let fewer = (days[0].0 + days[1].0 - days[2].0 - days[3].0) / 2;
    assert_eq!(
        view.plot.progress,
        Some(format!("{fewer} fewer than you began"))
    );
}
