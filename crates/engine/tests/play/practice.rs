use crate::host::Work;
use fifteen_engine::play::{GameView, Phase};
use fifteen_engine::*;

use crate::rig::Rig;

/// The slides of the hints from here, until the game or the drill is won.
fn tutors_way(rig: &mut Rig) -> String {
    let mut way = String::new();
    while rig.game().phase == Phase::Playing {
        rig.play(PlayAction::Hint);
        let slide = rig.game().arrow.unwrap();
        way.push(slide.letter());
        rig.play(PlayAction::Arrow(slide));
    }
    way
}

/// Wins today's daily as the tutor would, after twenty moves there and back.
pub(crate) fn wasteful_win(device: u16) -> (Rig, String) {
    let (way, mut rig) = (tutors_way(&mut Rig::other(9)), Rig::other(device));
    rig.dither(10);
    rig.slide(&way);
    rig.finish(Work::Coach);
    (rig, way)
}

fn follow_until_done(rig: &mut Rig, way: &str) {
    for slide in way.chars() {
        if rig.game().phase == Phase::Playing {
            rig.slide(&slide.to_string());
        }
    }
}

#[test]
fn a_review_names_the_habit_and_its_figures_agree() {
    let (mut rig, way) = wasteful_win(0);
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig.finish(Work::Coach);
    let advice = rig.review().advice.unwrap();
    assert_eq!(
        advice.habits,
        ["Slides that you took straight back cost 20 moves."]
    );
    let sum = |way: usize| {
        advice
            .stages
            .iter()
            .map(|stage| stage.ways[way].1)
            .sum::<usize>()
    };
    assert_eq!([sum(0), sum(1)], [way.len() + 20, way.len()]);
    assert_eq!(
        advice.totals,
        format!(
            "You took {} moves in all. From the start, the tutor takes {}.",
            sum(0),
            sum(1)
        )
    );
    assert!(
        advice
            .stages
            .iter()
            .all(|stage| stage.ways[2].0 == "Shortest" && stage.ways[2].1 <= stage.ways[1].1)
    );

    rig.act(Action::Page(PageAction::Review(ReviewAction::WatchWay {
        stage: 0,
        way: 1,
    })));
    let watch = rig.watching();
    assert!(
        rig.player().length == advice.stages[0].ways[1].1
            && watch.sentence.unwrap().starts_with("Bring 1 home")
    );

    assert!(
        rig.records()
            .habits
            .unwrap()
            .sentence
            .starts_with("The habit that costs you most: Slides taken straight back.")
    );
}

#[test]
fn the_records_list_stages_in_solving_order_though_a_game_ran_some_together() {
    let (mut rig, _) = wasteful_win(0);
    rig.on_december(26);
    rig.solve();
    rig.finish(Work::Coach);
    let stages = rig.records().habits.unwrap().tables.remove(1).figures;
    assert_eq!(
        Vec::from_iter(stages.iter().map(|stage| &stage.label)),
        [
            "Top row",
            "Second row",
            "First column",
            "Second row and first column",
            "Second column",
            "Last three"
        ]
    );
}

#[test]
fn a_stretch_is_due_the_next_day_comes_back_if_failed_and_is_cleared_by_matching_the_tutor() {
    let (mut rig, way) = wasteful_win(0);
    let games = rig.games();
    assert_eq!(rig.drills_due(), 0);
    rig.on_december(26);
    assert_eq!(
        rig.choices(Screen::MainMenu)[2].detail,
        "1 stretch to retry"
    );
    rig.act(Action::Begin(Start::Drill(None)));
    rig.finish(Work::Search);
    assert_eq!(
        (rig.game().title.as_str(), rig.game().dimmed.len()),
        ("Top row", 9)
    );
    rig.dither(1);
    follow_until_done(&mut rig, &way);
    assert_eq!(
        rig.result().1,
        ["That is 2 moves more than the tutor. It comes back on 27 December."]
    );
    let counts = rig.game().comparison.unwrap().counts;
    assert_eq!(
        [counts[0].1, counts[1].1],
        [counts[2].1 + 20, counts[2].1 + 2]
    );
    rig.act(Action::PlayAgain);
    assert_eq!(rig.screens(), [Screen::Board, Screen::Practice]);
    let failed = rig.export();

    rig.on_december(27);
    rig.act(Action::Begin(Start::Drill(None)));
    follow_until_done(&mut rig, &way);
    rig.finish(Work::Search);
    assert!(rig.result().1[0].ends_with("This stretch is cleared."));
    assert_eq!(rig.games(), games);

    // In either order, the drill that has come further is the one that stays.
    let cleared = rig.export();
    for (files, due) in [
        (vec![&failed], 1),
        (vec![&failed, &cleared], 0),
        (vec![&cleared, &failed], 0),
    ] {
        let mut other = Rig::other(2);
        files.into_iter().for_each(|file| drop(other.import(file)));
        other.on_december(30);
        assert_eq!(other.drills_due(), due);
    }
}

#[test]
fn every_skill_has_endless_boards_and_help_wins_no_verdict() {
    let mut rig = Rig::new();
    let skills = rig.choices(Screen::Practice).split_off(2);
    assert_eq!(skills.len(), 6);
    for Choice { control, .. } in skills {
        let skill = control.label.to_string();
        rig.act(control.action);
        rig.finish(Work::Search);
        let way = tutors_way(&mut rig);
        assert_eq!(rig.result().1, ["You had help on this board."]);
        rig.act(Action::Restart);
        rig.finish(Work::Search);
        rig.slide(&way);
        let counts = rig.game().comparison.unwrap().counts;
        assert!(
            counts[1].1 == counts[2].1 && counts[3].1 <= counts[2].1,
            "{skill:?}: {counts:?}"
        );
        rig.act(Action::PlayAgain);
        assert_eq!((rig.game().title, rig.game().count), (skill, 0));
    }
    assert!(rig.games().is_empty());
}

#[test]
fn a_drill_that_is_due_outlasts_thirty_later_games_played_here_or_imported() {
    let (mut rig, _) = wasteful_win(0);
    let mut other = Rig::other(1);
    other.tick(60);
    for _ in 0..30 {
        other.paste_and_play("1 2 3/4 5 6/7 0 8");
        other.solve();
        other.finish(Work::Coach);
    }
    let (due, later) = (rig.export(), other.export());
    rig.import(&later);
    other.import(&due);
    for mut rig in [rig, other] {
        rig.on_december(26);
        rig.paste_and_play("1 2 3/4 5 6/7 0 8");
        rig.solve();
        rig.finish(Work::Coach);
        assert_eq!(rig.drills_due(), 1);
    }
}

#[test]
fn a_drill_and_the_warm_up_outlast_a_relaunch_an_import_and_a_look_at_another_game() {
    let interruptions: [fn(&mut Rig, &Action); 4] = [
        |rig, _| rig.relaunch(),
        |rig, _| drop(rig.import(&Rig::other(1).export())),
        |rig, back| {
            rig.act(Action::OpenToday);
            rig.act(back.clone());
        },
        |rig, back| {
            rig.on_december(27);
            assert_eq!(rig.game().title, "Daily Fifteen");
            rig.act(back.clone());
        },
    ];
    let stretch = Action::Begin(Start::Drill(None));
    for begin in [
        Action::Begin(Start::WarmUp),
        Action::Begin(Start::Drill(Some(Skill::Row))),
        stretch,
    ] {
        for (case, interrupt) in interruptions.into_iter().enumerate() {
            let (mut rig, _) = wasteful_win(0);
            rig.on_december(26);
            let games = rig.games();
            rig.act(begin.clone());
            if begin == Action::Begin(Start::WarmUp) {
                rig.solve();
                rig.act(Action::PlayAgain);
            }
            rig.dither(1);
            let before = rig.game();
            interrupt(&mut rig, &begin);
            let cursor = before.cursor;
            assert_eq!(
                GameView {
                    cursor,
                    ..rig.game()
                },
                before,
                "{begin:?}, case {case}"
            );
            assert_eq!(rig.games(), games);
        }
    }
}

#[test]
fn the_menu_leads_back_to_a_drill_and_to_the_warm_up() {
    let mut rig = Rig::new();
    for begin in [
        Action::Begin(Start::WarmUp),
        Action::Begin(Start::Drill(Some(Skill::Row))),
    ] {
        rig.act(begin);
        rig.dither(1);
    }
    rig.act(Action::OpenToday);
    rig.solve();
    rig.relaunch();
    let offers = rig.unfinished();
    assert!(
        offers
            .iter()
            .map(|(_, name)| name)
            .eq(["Warm up, 1 of 4", "A whole row"])
    );
    for ((label, _), title) in offers.iter().zip(["Warm up", "A whole row"]) {
        rig.choose(label);
        assert_eq!((rig.game().title.as_str(), rig.game().count), (title, 2));
    }
}

#[test]
fn no_drill_is_added_while_sixty_wait() {
    let mut rig = Rig::new();
    for _ in 0..70 {
        rig.tick(1);
        rig.new_game(Difficulty::Easy, "3", "rows");
        rig.dither(10);
        rig.solve();
        rig.finish(Work::Coach);
    }
    rig.on_december(26);
    assert_eq!(rig.drills_due(), 60);
}

#[test]
fn a_drill_that_another_displaced_can_be_brought_back() {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Drill(Some(Skill::Row))));
    rig.dither(1);
    rig.act(Action::Begin(Start::Drill(Some(Skill::OneTile))));
    rig.act(Action::BringBack);
    rig.relaunch();
    assert_eq!(
        (rig.game().title.as_str(), rig.game().count),
        ("A whole row", 2)
    );
}

#[test]
fn a_drill_that_waits_behind_the_menu_says_nothing_until_it_is_on_show() {
    let mut rig = Rig::new();
    rig.key("v");
    rig.act(Action::Begin(Start::Drill(Some(Skill::Row))));
    rig.dither(1);
    rig.relaunch();
    rig.finish(Work::Search);
    rig.tick(30);
    assert_eq!(rig.host().spoken, [""; 0]);
    rig.act(Action::Begin(Start::Drill(Some(Skill::Row))));
    assert!(
        rig.host().spoken[0].contains("The tutor takes"),
        "{:?}",
        rig.host().spoken
    );
}
