use fifteen_core::{Challenge, Solve};
use fifteen_engine::play::Phase;
use fifteen_engine::*;

use crate::rig::Rig;

fn send(rig: &mut Rig) -> String {
    rig.share_in_full()
}

/// Of the daily on a day in December, with eight moves wasted and a hint.
fn challenge(day: u32) -> (Rig, String) {
    let mut sender = Rig::other(1);
    sender.on_december(day);
    sender.play(PlayAction::Hint);
    sender.dither(4);
    sender.solve();
    let message = send(&mut sender);
    (sender, message)
}

/// The game on show, as the first release sent it.
fn in_format_1(rig: &mut Rig) -> Challenge {
    let record = rig.record();
    Challenge::daily(
        record.origin.date().unwrap(),
        Solve::new(record.game().unwrap(), None).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_shared_result_is_a_challenge_on_the_daily_under_way_and_the_friends_share_answers_it() {
    let (mut sender, message) = challenge(25);
    let mut rig = Rig::new();
    rig.dither(1);
    rig.act(Action::OpenLink(message));
    rig.relaunch();
    let game = rig.game();
    assert_eq!((game.title.as_str(), game.count), ("Beat 50 moves", 2));
    assert_eq!(
        game.comparison.unwrap().title.unwrap(),
        "Your friend's help: 1 hint"
    );

    rig.solve();
    assert_eq!(
        rig.result().1[..2],
        ["You win by 6 moves", "1 day in a row"]
    );
    assert!(rig.games().len() == 1 && !rig.offers("Watch both"));

    sender.act(Action::OpenLink(send(&mut rig)));
    assert_eq!(
        sender.result().1[..2],
        ["Your friend wins by 6 moves", "1 day in a row"]
    );
    assert_eq!((sender.games().len(), sender.notices()), (1, String::new()));
}

#[test]
fn a_whole_solve_of_either_format_can_be_watched_once_the_board_is_solved() {
    let mut sender = challenge(25).0;
    for link in [
        sender.send_whole_solve(),
        in_format_1(&mut sender).link(None),
    ] {
        let mut rig = Rig::new();
        rig.act(Action::OpenLink(link));
        rig.dither(1);
        rig.act(Action::Watch);
        assert_eq!(rig.screens(), [Screen::Board]);
        rig.solve();
        let onward = rig.card().onward.unwrap().control;
        assert_eq!(onward.label.to_string(), "Watch both");
        rig.act(onward.action);
        rig.act(Action::Player(PlayerAction::GoTo(46)));
        let captions = Vec::from_iter(rig.watching().tracks.into_iter().map(|track| track.caption));
        assert_eq!(captions, ["You: move 44 of 44", "Friend: move 46 of 50"]);

        rig.act(Action::Back);
        rig.act(Action::Restart);
        rig.solve();
        assert!(rig.share().ends_with("solution shown, replay"));
    }
}

#[test]
fn stages_are_compared_as_the_sender_cut_them() {
    let (mut sender, mut rig) = (Rig::other(1), Rig::new());
    sender.act(Action::Change(Setting::Method, Turn::Previous));
    sender.paste_and_play("1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15");
    sender.slide("DUULLL");
    rig.act(Action::OpenLink(send(&mut sender)));
    rig.slide("UL");
    let comparison = rig.game().comparison.unwrap();
    assert_eq!(comparison.title.unwrap(), "Moves for the first column");
    assert_eq!(
        comparison.counts,
        [("You".to_owned(), 2), ("Friend".to_owned(), 4)]
    );
}

#[test]
fn each_stage_that_ends_shows_both_counts() {
    let (mut sender, mut rig) = (Rig::other(1), Rig::new());
    sender.paste_and_play("1 0 3/4 2 6/7 5 8");
    sender.slide("RLUUL");
    let link = send(&mut sender);
    rig.act(Action::OpenLink(link));
    rig.slide("U");
    let comparison = rig.game().comparison.unwrap();
    assert_eq!(
        comparison.counts,
        [("You".to_owned(), 1), ("Friend".to_owned(), 3)]
    );
    assert_eq!(comparison.title.unwrap(), "Moves for the top row");
}

#[test]
fn a_past_date_is_a_past_day_and_tomorrows_says_when_it_opens() {
    let mut rig = Rig::new();
    rig.act(Action::OpenLink(challenge(26).1));
    assert!(
        rig.notices()
            .contains("Saturday 26 December, which opens here in 12 hours")
    );
    assert!(!rig.has_rival());
    rig.act(Action::OpenLink(challenge(20).1));
    rig.solve();
    assert_eq!(
        (rig.game().subtitle.as_str(), rig.notices().as_str()),
        ("Challenge · Sunday 20 December", "")
    );
    assert!(!rig.menu().words.contains("in a row"));
}

#[test]
fn a_link_never_costs_a_game_under_way() {
    let (mut sender, mut rig) = (Rig::other(1), Rig::new());
    let links = ["1 2 3/4 0 6/7 5 8", "1 2 3/0 4 6/7 5 8"].map(|board| {
        sender.paste_and_play(board);
        sender.solve();
        send(&mut sender)
    });
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.solve();
    let own = send(&mut rig);
    rig.new_game(Difficulty::Easy, "4", "rows");
    rig.nudge();
    let free = rig.record();
    for link in [&links[0], &links[1]] {
        rig.act(Action::OpenLink(link.clone()));
        rig.slide("D");
    }
    rig.act(Action::OpenLink(own));
    assert_ne!(rig.game().phase, Phase::Playing);
    rig.relaunch();
    assert_eq!(rig.list(false).games.len(), 3);
    assert_eq!(rig.games()[&free.id], free);
    rig.act(Action::OpenLink(links[0].clone()));
    assert_eq!((rig.game().count, rig.has_rival()), (1, true));
}

#[test]
fn a_bad_link_is_refused_by_its_cause_and_changes_nothing() {
    let (message, mut rig) = (challenge(25).1, Rig::new());
    let altered =
        message[..message.len() - 1].to_owned() + if message.ends_with('a') { "b" } else { "a" };
    for (text, cause) in [
        (message[..message.len() - 9].to_owned(), "cut short"),
        (altered, "altered"),
        (message.replace("c/2", "c/3"), "newer version"),
        ("a".repeat(11 << 20), "over 10 MB"),
        ("see you at 8".to_owned(), "no challenge"),
    ] {
        rig.act(Action::OpenLink(text));
        assert!(
            rig.notices().contains(cause) && rig.games().is_empty(),
            "{}",
            rig.notices()
        );
    }
    rig.act(Action::OpenLink(format!("“{message}”.")));
    assert!(rig.has_rival() && rig.notices().is_empty());
}

#[test]
fn a_reply_in_format_1_is_set_beside_the_finish_that_it_answers_and_a_retry_from_there_is_kept() {
    let (mut sender, first) = challenge(25);
    sender.act(Action::Restart);
    sender.solve();
    let mut friend = Rig::new();
    friend.act(Action::OpenLink(send(&mut sender)));
    friend.dither(2);
    friend.solve();
    let reply = in_format_1(&mut friend).answering(42).link(None);
    sender.act(Action::OpenLink(reply.clone()));
    // It is no reply to someone who has not played.
    let mut third = Rig::other(2);
    third.act(Action::OpenLink(reply));
    assert_eq!(
        (third.notices(), third.game().title),
        (String::new(), "Beat 46 moves".into())
    );
    assert_eq!(sender.result().1[0], "You win by 4 moves");

    sender.act(Action::OpenLink(first));
    sender.act(Action::Restart);
    sender.nudge();
    sender.relaunch();
    assert_eq!((sender.game().count, sender.record().attempt), (1, 3));
}

#[test]
fn ones_own_link_is_no_rival() {
    let mut rig = Rig::new();
    rig.dither(1);
    rig.tick(3);
    rig.solve();
    let links = [send(&mut rig), rig.send_whole_solve()];
    rig.act(Action::Change(Setting::Method, Turn::Previous));
    for own in links {
        rig.act(Action::OpenLink(own));
        assert!(rig.notices().starts_with("This is your own link") && !rig.has_rival());
    }
}

#[test]
fn a_link_opened_again_shows_the_latest_answer_and_closes_a_sheet() {
    let (link, mut rig) = (challenge(25).1, Rig::new());
    rig.open(Screen::More);
    rig.act(Action::OpenLink(link.clone()));
    assert_eq!(rig.screens(), [Screen::Board]);
    rig.dither(9);
    rig.solve();
    rig.act(Action::Restart);
    rig.solve();
    rig.act(Action::OpenLink(link));
    assert_eq!(rig.result().1[0], "You win by 8 moves");
}

#[test]
fn a_friends_short_link_does_not_take_their_whole_solve_away() {
    let ((mut sender, short), mut rig) = (challenge(25), Rig::new());
    rig.solve();
    for (link, can_watch) in [
        (short.clone(), false),
        (sender.send_whole_solve(), true),
        (short, true),
    ] {
        rig.act(Action::OpenLink(link));
        assert_eq!(rig.offers("Watch both"), can_watch);
    }
}
