//! Names: the player's own, and saying whose a result is.

use fifteen_core::Score;
use fifteen_engine::*;

use crate::friends::{friend, helped, score};
use crate::rig::Rig;

impl Rig {
    fn asides(&mut self) -> Vec<String> {
        self.friends(false)
            .asides
            .into_iter()
            .map(|(words, _)| words)
            .collect()
    }

    fn answer(&mut self, label: &str) {
        let (_, buttons) = self.friends(false).asides.pop().unwrap();
        let button = buttons.into_iter().find(|it| it.0 == label);
        self.act(button.unwrap().1);
    }
}

#[test]
fn a_name_is_asked_for_on_one_day_and_travels_in_the_link() {
    let (mut rig, mut other) = (Rig::new(), Rig::other(1));
    let asks = |rig: &mut Rig| rig.card().rows.iter().any(|row| row.label == "Your name");
    for it in [&mut rig, &mut other] {
        it.solve();
        assert!(asks(it));
    }
    rig.act(Action::SetName(" Ada\u{202E}\n".into()));
    assert!(!asks(&mut rig));
    let link = rig.share_in_full();
    assert_eq!(rig.paste_text(&link), "No new results. 1 is your own.");
    // The two have made the very same moves.
    assert_eq!(other.paste_text(&link), "1 new result.");
    assert!(other.table(false)[1].starts_with("Ada, place 1, 42 moves"));

    other.on_december(26);
    other.solve();
    assert!(!asks(&mut other));
    rig.act(Action::SetName(String::new()));
    assert_eq!(Score::find(&rig.share_in_full()).unwrap().name(), None);
    assert_eq!(rig.paste_text(&link), "No new results. 1 is your own.");
}

#[test]
fn renaming_joining_and_removing_hold_for_later_results_and_each_can_be_undone() {
    let mut rig = Rig::new();
    let names = |rig: &mut Rig| {
        Vec::from_iter(
            rig.friends(false)
                .lists
                .into_iter()
                .flat_map(|(_, rows)| rows)
                .map(|row| row.name),
        )
    };
    rig.paste_scores(&[
        score("ada", 24, 70),
        score("Ada", 23, 80),
        score("Bo", 24, 90),
        score("", 25, 100),
    ]);
    let unnamed = Who::Unnamed(score("", 25, 100).code());
    rig.on_friends(FriendsAction::Reassign(unnamed, friend("Cy")));
    rig.on_friends(FriendsAction::Reassign(friend("Ada"), friend("Ada L.")));
    rig.on_friends(FriendsAction::Reassign(friend("ada"), friend("Ada L.")));
    assert_eq!(rig.asides(), ["ada is joined with Ada L.."]);
    rig.on_friends(FriendsAction::Reassign(
        friend("Bo"),
        Who::Removed("Bo".into()),
    ));
    let told = rig.paste_scores(&[
        score("ada", 25, 72),
        score("Bo", 25, 92),
        score("Bo", 24, 90),
    ]);
    assert_eq!(
        told,
        "1 new result. 1 was here already. 1 is from a friend whom you removed."
    );
    assert_eq!(names(&mut rig), ["Ada L.", "Cy"]);
    assert_eq!(rig.friend("Ada L.").days.len(), 3);

    for due in [
        ["Ada L.", "Bo", "Cy"],
        ["ada", "Bo", "Cy"],
        ["ada", "Bo", "Cy"],
        ["ada", "Bo", "No name"],
    ] {
        rig.on_friends(FriendsAction::Undo);
        assert_eq!(names(&mut rig), due);
    }
    assert_eq!(rig.asides(), [""; 0]);
}

#[test]
fn after_a_relaunch_a_friend_can_still_be_brought_back_or_separated() {
    let mut rig = Rig::new();
    rig.paste_scores(&[
        score("Ada", 24, 70),
        score("Bo", 25, 90),
        score("Cy", 25, 100),
    ]);
    let before = rig.table(true);
    rig.on_friends(FriendsAction::Reassign(friend("Ada"), friend("Bo")));
    rig.on_friends(FriendsAction::Reassign(
        friend("Cy"),
        Who::Removed("Cy".into()),
    ));
    rig.relaunch();
    assert_eq!(rig.table(true)[1], "Cy, Bring back");
    rig.on_friends(FriendsAction::Open(Who::Removed("Cy".into()), None));
    let separate = rig
        .friend("Bo")
        .changes
        .into_iter()
        .find(|row| row.label == "Separate Ada");
    rig.act(separate.unwrap().action);
    assert_eq!(rig.table(true), before);
}

#[test]
fn two_results_under_one_name_are_both_kept_and_the_player_is_asked_once() {
    for (are_two, due) in [
        (
            true,
            &[
                "Ada 2, place 1, 74 moves, 3 stars",
                "Ada, place 2, 96 moves, 2 stars",
            ][..],
        ),
        (false, &["Ada, place 1, 74 moves, 3 stars, also 96"]),
    ] {
        let mut rig = Rig::new();
        let scores = [score("Ada", 25, 96), score("Ada", 25, 74)];
        assert!(
            rig.paste_scores(&scores)
                .ends_with("whose result is whose.")
        );
        assert_eq!(
            rig.asides(),
            [
                "Two results carry the name Ada on Friday 25 December: 96 and 74 moves. Are they two people?"
            ]
        );
        rig.on_friends(FriendsAction::Answer(usize::from(!are_two)));
        rig.relaunch();
        rig.paste_scores(&scores);
        assert_eq!(rig.asides(), [""; 0]);
        assert_eq!(rig.table(false), due);
    }
}

#[test]
fn a_replay_does_not_take_the_place_of_a_friends_first_finish() {
    let mut rig = Rig::new();
    rig.paste_scores(&[
        score("Ada", 25, 50).with_replay(true),
        helped(score("Ada", 25, 96), 1, false),
    ]);
    assert_eq!(
        rig.table(false),
        ["Ada, place 1, 96 moves, 2 stars, 1 hint, also 50, replay"]
    );
    assert!(rig.asides()[0].ends_with("Are they two people? Ada: 50 moves, replay."));
    rig.answer("One person");
    let again = [score("Ada", 24, 90), score("Ada", 24, 60).with_replay(true)];
    assert_eq!(rig.paste_scores(&again), "2 new results.");
}

#[test]
fn a_link_with_the_players_name_is_theirs_until_they_say_that_it_is_a_namesakes() {
    let mut rig = Rig::new();
    rig.act(Action::SetName("Sam".into()));
    rig.paste_scores(&[score("Sam", 25, 96)]);
    assert_eq!(rig.table(false), ["You, place 1, 96 moves, 2 stars"]);
    rig.act(Action::OpenToday);
    rig.solve();
    let own = rig.share_in_full();
    assert!(rig.asides()[0].starts_with("Two results carry the name Sam"));
    rig.on_friends(FriendsAction::Answer(0));
    assert_eq!(
        rig.paste_text(&format!("{own} {}", score("Sam", 24, 80).link(None))),
        "1 new result. 1 is your own."
    );
    assert_eq!(rig.friend("Sam 2").days.len(), 2);
}

#[test]
fn taking_a_friends_name_takes_none_of_their_results_for_good() {
    let mut rig = Rig::new();
    rig.paste_scores(&[score("Sam", 24, 80), score("Sam", 25, 96)]);
    let before = rig.table(true);
    rig.act(Action::SetName("Sam".into()));
    assert_eq!(
        rig.asides(),
        [
            "A result of 96 moves on Friday 25 December carries your name, but matches no game here. Is it yours?"
        ]
    );
    rig.act(Action::SetName("Sammy".into()));
    assert_eq!(rig.table(true), before);
    rig.act(Action::SetName("Sam".into()));
    rig.answer("Someone else's");
    assert_eq!(rig.friend("Sam 2").days.len(), 2);

    rig.on_friends(FriendsAction::Reassign(friend("Sam 2"), Who::You));
    rig.relaunch();
    assert_eq!(rig.asides(), [""; 0]);
    assert_eq!(rig.table(false), ["You, place 1, 96 moves, 2 stars"]);
}

#[test]
fn once_a_name_is_known_to_be_of_two_people_the_player_says_which_count_is_whose() {
    let mut rig = Rig::new();
    rig.paste_scores(&[score("Ada", 24, 96), score("Ada", 24, 74)]);
    rig.answer("Two people");
    rig.paste_scores(&[score("Ada", 25, 74), score("Ada", 25, 96)]);
    rig.answer("Ada 2 took 74");
    assert_eq!(
        rig.table(false),
        [
            "Ada 2, place 1, 74 moves, 3 stars",
            "Ada, place 2, 96 moves, 2 stars"
        ]
    );
}

#[test]
fn a_result_that_was_given_a_name_is_not_doubled_when_it_comes_again_with_its_own() {
    let mut rig = Rig::new();
    rig.paste_scores(&[score("", 25, 96)]);
    rig.on_friends(FriendsAction::Assign(
        score("", 25, 96).code(),
        friend("Mum"),
    ));
    rig.paste_scores(&[score("Ada", 25, 96)]);
    assert_eq!(rig.table(false), ["Ada, place 1, 96 moves, 2 stars"]);
}

#[test]
fn a_paste_tells_of_a_day_to_come_until_the_next_move() {
    let mut rig = Rig::new();
    assert_eq!(
        rig.paste_scores(&[score("Ada", 26, 96)]),
        "1 new result. 1 is of a day that has not come here yet."
    );
    rig.nudge();
    assert_eq!(rig.notices(), "");
}
