use fifteen_core::{Direction, Score, Variant};
use fifteen_engine::pages::history::Pending;
use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

fn begin(rig: &mut Rig, size: &str, par: u8) {
    rig.act(Action::Begin(Start::Fewest(size.parse().unwrap(), par)));
    // The board, and then its way.
    rig.finish(Work::Search);
    rig.finish(Work::Search);
}

fn fewest(size: &str, par: u8) -> Rig {
    let mut rig = Rig::new();
    begin(&mut rig, size, par);
    rig
}

/// Makes a slide that leaves one more to go.
fn stray(rig: &mut Rig) -> Direction {
    let left = rig.way().len();
    let leads_away = |slide: &Direction| {
        let count = rig.game().count;
        rig.play(PlayAction::Arrow(*slide));
        let (moved, further) = (rig.game().count > count, rig.way().len() > left);
        if moved && !further {
            rig.play(PlayAction::Undo);
        }
        further
    };
    Direction::ALL.into_iter().find(leads_away).unwrap()
}

#[test]
fn a_board_has_the_par_that_was_asked_for_at_every_size() {
    for (size, par) in [
        ("2x2", 6),
        ("3x2", 21),
        ("2x4", 9),
        ("3x3", 17),
        ("4x3", 20),
        ("4x4", 24),
    ] {
        let mut rig = fewest(size, par);
        assert_eq!(rig.way().len(), usize::from(par), "{size}");
        assert!(
            rig.game()
                .subtitle
                .ends_with(&format!("in exactly {par} moves"))
        );
    }
}

#[test]
fn par_goes_no_higher_than_the_farthest_board_of_its_size() {
    let mut rig = Rig::new();
    for (setting, turn) in [
        (Setting::FewestWidth, Turn::Previous),
        (Setting::FewestHeight, Turn::Previous),
        (Setting::FewestHeight, Turn::Previous),
        (Setting::FewestPar, Turn::Next),
    ] {
        rig.act(Action::Change(setting, turn));
    }
    let wanted = Action::Begin(Start::Fewest("2x2".parse().unwrap(), 6));
    assert_eq!(modes::fewest_as_set(&rig.view().settings), wanted);
}

#[test]
fn undo_and_a_slide_straight_back_are_free_and_only_the_final_line_is_kept_as_the_count() {
    let mut rig = fewest("3x3", 10);
    stray(&mut rig);
    rig.play(PlayAction::Undo);
    let away = stray(&mut rig);
    rig.play(PlayAction::Arrow(away.opposite()));
    assert_eq!(rig.game().count, 0);
    let first = rig.way()[0];
    rig.play(PlayAction::Arrow(first));
    rig.relaunch();
    assert_eq!(rig.game().count, 1);
    rig.solve();
    rig.finish(Work::Search);
    assert_eq!(rig.card().headline, "Solved in 10 moves");
    assert_eq!(
        rig.card().stars,
        Some(Stars {
            count: 3,
            perfect: true
        })
    );
    assert!(!rig.offers("Try for fewer"));
    assert!(
        rig.share()
            .starts_with("Daily Fifteen 3 by 3, fewest moves: solved in 10 moves,")
    );
    let whole = Score::find(&rig.send_whole_solve()).unwrap();
    assert_eq!(whole.solve().unwrap().game().count(), 10);

    let mut other = Rig::other(1);
    other.import(&rig.export());
    assert!(
        other.list(true).games[0]
            .detail
            .starts_with("10 moves, par 10, 3 stars")
    );
}

#[test]
fn a_finish_over_par_says_by_how_much_and_has_the_shortest_to_watch() {
    let mut rig = fewest("3x3", 8);
    // One that comes back by another way, since straight back would be an undo.
    while rig.game().count + rig.way().len() <= 8 || rig.way()[0].opposite() == last_slide(&mut rig)
    {
        let before = Some(last_slide(&mut rig)).filter(|_| rig.game().count > 0);
        let board = rig.game().board;
        let on =
            |slide: &Direction| Some(slide.opposite()) != before && board.source(*slide).is_some();
        rig.play(PlayAction::Arrow(
            Direction::ALL.into_iter().find(on).unwrap(),
        ));
    }
    rig.solve();
    let over = rig.game().count - 8;
    assert!(over > 4);
    assert_eq!(rig.result().0.unwrap().count, 1);
    assert_eq!(rig.result().1[0], format!("{over} moves over par"));
    rig.act(Action::Watch);
    assert_eq!(rig.player().length, 8);
}

fn last_slide(rig: &mut Rig) -> Direction {
    rig.record()
        .game()
        .unwrap()
        .slides()
        .last()
        .copied()
        .unwrap_or(Direction::Up)
}

#[test]
fn a_hint_says_only_whether_par_is_in_reach_and_is_help() {
    let mut rig = fewest("4x4", 12);
    let hint = |rig: &mut Rig| {
        rig.play(PlayAction::Hint);
        rig.finish(Work::Search);
        let game = rig.game();
        let hint = game.hint.unwrap();
        assert_eq!((hint.cell, game.arrow), (None, None));
        hint.text
    };
    // At the start it tells nothing, and is no help.
    hint(&mut rig);
    stray(&mut rig);
    assert!(hint(&mut rig).starts_with("You cannot make par from here."));
    rig.play(PlayAction::Undo);
    let first = rig.way()[0];
    rig.play(PlayAction::Arrow(first));
    assert_eq!(hint(&mut rig), "You can still make par from here.");
    assert!(!rig.offers("Teach me"));
    rig.solve();
    assert_eq!(rig.result().0.unwrap().count, 2);
    assert!(rig.share().ends_with("par 12, 2 hints"));
}

#[test]
fn a_search_that_the_player_has_left_puts_no_board_on_show() {
    let mut rig = Rig::new();
    let daily = rig.game().id;
    rig.act(Action::Begin(Start::Fewest("4x4".parse().unwrap(), 45)));
    assert_eq!(rig.notices(), "Finding a board, and proving its par…");
    rig.nudge();
    rig.finish(Work::Search);
    assert_eq!((rig.game().id, rig.notices()), (daily, String::new()));

    begin(&mut rig, "2x2", 7);
    assert!(rig.notices().starts_with("No board of par 7 was proved"));
}

#[test]
fn its_records_are_the_wins_at_par_and_the_highest_par_made() {
    let mut rig = Rig::new();
    for par in [6, 9] {
        begin(&mut rig, "3x3", par);
        rig.solve();
    }
    assert_eq!(rig.result().1[0], "New record: highest par made");
    begin(&mut rig, "3x3", 20);
    rig.nudge();
    begin(&mut rig, "3x3", 12);
    let Pending::Ready(tables) = rig.records().records else {
        panic!()
    };
    let values = Vec::from_iter(tables[0].figures.iter().map(|it| it.value.as_str()));
    assert_eq!(
        (tables.len(), &*tables[0].title, values),
        (1, "3 by 3, Fewest moves", vec!["2 of 3", "9"])
    );
}

#[test]
fn a_friend_plays_its_link_with_undo_free_and_finds_the_par_for_themselves() {
    let mut rig = fewest("3x3", 9);
    rig.solve();
    let text = rig.share_in_full();
    assert_eq!(Score::find(&text).unwrap().variant(), Variant::FreeUndo);
    let mut friend = Rig::other(1);
    friend.act(Action::OpenLink(text));
    friend.finish(Work::Search);
    stray(&mut friend);
    friend.play(PlayAction::Undo);
    friend.solve();
    assert_eq!(
        (friend.game().title, friend.game().count),
        ("Match 9 moves".into(), 9)
    );
    assert_eq!(friend.result().0.unwrap().count, 3);
}

#[test]
fn the_solution_steps_back_over_a_slide_that_undid_the_players_own() {
    let mut rig = fewest("3x3", 6);
    let wrong = stray(&mut rig);
    let astray = rig.game().board;
    rig.act(Action::ShowSolution);
    rig.finish(Work::Search);
    rig.act(Action::Player(PlayerAction::Step(1)));
    assert_eq!(rig.game().count, 0, "the solution should take {wrong} back");
    rig.act(Action::Player(PlayerAction::Step(-1)));
    assert_eq!(rig.game().board, astray);
    rig.act(Action::Player(PlayerAction::GoTo(7)));
    assert_eq!(rig.game().board, rig.game().goal);
}
