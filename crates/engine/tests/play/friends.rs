//! Friends: taking results in, and the tables.

use chrono::NaiveDate;
use fifteen_core::{Help, Score, StageOrder};
use fifteen_engine::effects::{Destination, Pasted};
use fifteen_engine::pages::friends::{FriendView, FriendsView};
use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

pub(crate) fn score(name: &str, day: u32, count: u32) -> Score {
    let date = NaiveDate::from_ymd_opt(2026, 12, day).unwrap();
    Score::daily(date, count)
        .with_stages(StageOrder::Rows, &[count - 30, 11, 9, 6, 4])
        .with_name(name)
}

pub(crate) fn helped(score: Score, hints: u32, solution: bool) -> Score {
    let mut help = Help::default();
    (help.hints, help.solution) = (hints, solution);
    score.with_help(help)
}

pub(crate) fn friend(name: &str) -> Who {
    Who::Friend(name.into())
}

impl Rig {
    /// Gives what the app says of it.
    pub(crate) fn paste_text(&mut self, text: &str) -> String {
        self.act(Action::Paste(Pasted::Text(text.into())));
        self.notices()
    }

    pub(crate) fn paste_scores(&mut self, scores: &[Score]) -> String {
        self.paste_text(&String::from_iter(
            scores
                .iter()
                .map(|it| format!("09:00 someone: private words {}\n", it.link(None))),
        ))
    }

    pub(crate) fn on_friends(&mut self, action: FriendsAction) {
        self.open(Screen::Friends);
        self.on_page(PageAction::Friends(action));
    }

    pub(crate) fn friends(&mut self, is_week: bool) -> FriendsView {
        self.on_friends(FriendsAction::Week(is_week));
        self.finish(Work::Search);
        let PageView::Friends(view) = self.page() else {
            panic!()
        };
        *view
    }

    pub(crate) fn table(&mut self, is_week: bool) -> Vec<String> {
        self.friends(is_week)
            .lists
            .into_iter()
            .flat_map(|(_, rows)| rows)
            .map(|row| row.words)
            .collect()
    }

    pub(crate) fn friend(&mut self, name: &str) -> FriendView {
        self.on_friends(FriendsAction::Open(friend(name), None));
        let PageView::Friend(view) = self.page() else {
            panic!()
        };
        *view
    }
}

#[test]
fn a_day_ranks_unaided_first_tries_and_then_by_count_and_those_who_tie_share_a_place() {
    let mut rig = Rig::new();
    rig.dither(20);
    rig.solve();
    let day = |name, count| score(name, 25, count);
    rig.paste_scores(&[
        helped(day("Eve", 42), 0, true),
        helped(day("Bo", 60), 2, false),
        day("Dee", 50).with_replay(true),
        day("Cy", 130),
        day("Ada", 74),
        day("", 82),
    ]);
    assert_eq!(
        rig.card().rows[0].label,
        "Second of seven friends today, tied"
    );
    assert_eq!(rig.menu().friends.unwrap(), "6 played today");
    assert_eq!(
        rig.table(false),
        [
            "Ada, place 1, 74 moves, 3 stars",
            "You, place 2, 82 moves, 3 stars",
            "No name, place 2, 82 moves, 3 stars",
            "Cy, place 4, 130 moves, 1 star",
            "Dee, place 5, 50 moves, 3 stars, replay",
            "Bo, place 6, 60 moves, 2 stars, 2 hints",
            "Eve, place 7, 42 moves, solution shown",
        ]
    );
}

#[test]
fn a_missed_day_costs_more_than_any_count_and_the_week_is_the_last_seven_days() {
    let mut rig = Rig::new();
    rig.paste_scores(&[
        score("Ada", 24, 60),
        score("Ada", 18, 60),
        score("Ada", 26, 60),
        score("Bo", 19, 300),
        score("Bo", 25, 300),
        score("Cy", 25, 200),
        helped(score("Cy", 24, 200), 1, false),
        score("Old", 1, 90),
        score("", 23, 88),
    ]);
    let rows = Vec::from_iter(
        rig.friends(true)
            .lists
            .into_iter()
            .flat_map(|(_, rows)| rows)
            .map(|row| (row.place, row.name, row.count, row.detail)),
    );
    let row =
        |place, name: &str, count, detail: &str| (place, name.to_owned(), count, detail.to_owned());
    assert_eq!(
        rows,
        [
            row(Some(1), "Bo", Some(600), "2 of 7 days"),
            row(
                Some(2),
                "Cy",
                Some(400),
                "2 of 7 days, 1 with help or replayed"
            ),
            row(Some(3), "Ada", Some(60), "1 of 7 days"),
            row(None, "No name", Some(88), "Wednesday 23 December"),
            row(None, "Old", None, ""),
        ]
    );
    assert!(rig.friends(true).rule.contains("a missed day costs more"));
}

#[test]
fn a_paste_tells_what_was_new_and_damaged_doubles_nothing_and_keeps_no_word_of_the_chat() {
    let mut rig = Rig::new();
    rig.solve();
    let (own, cut) = (rig.share_in_full(), score("Cy", 25, 90).link(None));
    let other_board = crate::samples::free(1).puzzle;
    let links = [
        score("Ada", 25, 74),
        score("", 25, 74),
        score("Bo", 24, 96),
        Score::new(other_board, 50),
    ]
    .map(|it| it.link(None));
    let chat = format!(
        "private words {}\n{own}\nForwarded: {}\n{}",
        links.join(" "),
        links[0],
        &cut[..cut.len() - 5]
    );
    assert_eq!(
        rig.paste_text(&chat),
        "2 new results. 1 link was damaged. 1 was here already. 1 is your own. 1 is of no daily: open its link alone to play it."
    );
    let file = rig.export();
    assert!(
        rig.paste_text(&chat)
            .starts_with("No new results. 1 link was damaged. 3 were here already.")
    );
    assert_eq!((rig.export(), rig.screens()), (file, vec![Screen::Board]));
    assert!(
        rig.store
            .0
            .borrow()
            .documents
            .values()
            .all(|text| !text.contains("private"))
    );
    rig.relaunch();
    assert_eq!(rig.table(false).len(), 2);
}

#[test]
fn a_paste_past_a_limit_is_refused_and_a_full_day_says_what_it_left_out() {
    let mut rig = Rig::new();
    rig.act(Action::Paste(Pasted::TooLong));
    assert_eq!(
        rig.notices(),
        "That text is over 10 MB, or has over 20,000 links. Paste a part of it."
    );
    let crowd = Vec::from_iter((0..203).map(|number| score(&format!("P{number}"), 25, 90)));
    assert_eq!(
        rig.paste_scores(&crowd),
        "200 new results. 3 did not fit: a day holds 200 results."
    );
}

#[test]
fn the_board_shows_whose_count_is_to_beat_to_a_newcomer_too_and_an_opened_link_is_kept() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.paste_scores(&[helped(score("Bo", 25, 60), 2, false)]);
    assert_eq!(rig.game().meter.unwrap().against, "Bo took 60, 2 hints");
    rig.paste_scores(&[score("Ada", 25, 74)]);
    assert_eq!(
        (rig.game().meter.unwrap().against, rig.game().friends.len()),
        ("Ada took 74".into(), 2)
    );
    assert!(!rig.has_rival());

    rig.act(Action::OpenLink(score("Cy", 25, 40).link(None)));
    assert_eq!(
        rig.game().comparison.unwrap().title.unwrap(),
        "Cy had no help"
    );
    rig.solve();
    assert_eq!(
        (&*rig.result().1[0], &*rig.card().rows[0].label),
        ("Cy wins by 2 moves", "Second of four friends today")
    );
}

#[test]
fn a_friend_has_their_stages_beside_the_players_and_the_wins_and_losses() {
    let mut rig = Rig::new();
    for day in 22..=25 {
        rig.on_december(day);
        rig.dither(if day == 23 { 100 } else { 0 });
        rig.solve();
    }
    let own = Score::find(&rig.share_in_full()).unwrap();
    rig.paste_scores(&[
        score("Ada", 21, 90),
        helped(score("Ada", 22, 32), 1, false),
        score("Ada", 23, 90),
        score("Ada", 24, 90),
        score("Ada", 25, 42),
    ]);
    let ada = rig.friend("Ada");
    assert_eq!(
        (&*ada.record, &*ada.day),
        ("You have won 2, lost 1 and tied 1.", "Friday 25 December")
    );
    let due = own
        .stages()
        .unwrap()
        .1
        .iter()
        .copied()
        .zip([12, 11, 9, 6, 4])
        .chain([(42, 42)]);
    assert!(
        ada.stages
            .iter()
            .map(|(_, counts)| *counts)
            .eq(due.map(|(ours, theirs)| [Some(ours), Some(theirs)]))
    );
    rig.act(ada.days[4].action.clone());
    let PageView::Friend(first) = rig.page() else {
        panic!()
    };
    assert_eq!(first.stages[0], ("Top row".to_owned(), [None, Some(60)]));
}

#[test]
fn the_table_is_shared_as_lines_that_no_name_can_start_or_reorder() {
    let mut rig = Rig::new();
    rig.solve();
    rig.paste_scores(&[
        score("=1+1", 25, 74),
        helped(score("علي", 25, 96), 2, false),
    ]);
    rig.friends(false);
    rig.act(Action::Send(Sendable::Page, Destination::ShareSheet));
    assert_eq!(
        rig.host().copied.pop().unwrap(),
        "Daily Fifteen 2026-12-25: friends\n1. Me: 42 moves, ★★★\n2. =1+1: 74 moves, ★★★\n3. \u{2068}علي\u{2069}: 96 moves, ★★, 2 hints"
    );
}

#[test]
fn friends_are_exported_merged_in_either_order_and_deleted_with_the_rest() {
    let (mut one, mut other) = (Rig::other(1), Rig::other(2));
    one.paste_scores(&[score("Ada", 24, 70), score("Bo", 25, 90)]);
    other.paste_scores(&[
        score("Ada", 25, 74),
        score("Bo", 25, 90),
        score("Cy", 25, 99),
    ]);
    one.on_friends(FriendsAction::Reassign(friend("Ada"), friend("Ada L.")));
    other.on_friends(FriendsAction::Reassign(
        friend("Cy"),
        Who::Removed("Cy".into()),
    ));
    other.act(Action::SetName("Sam".into()));
    let files = [one.export(), other.export()];
    for _ in 0..2 {
        one.import(&files[1]);
        other.import(&files[0]);
    }
    assert_eq!(one.export(), other.export());
    assert_eq!(
        (
            one.table(true).len(),
            one.friend("Ada L.").days.len(),
            one.view().name
        ),
        (3, 2, "Sam".into())
    );

    one.act(Action::Erase);
    one.act(Action::Agree);
    one.relaunch();
    assert_eq!(
        (one.table(true), one.view().name),
        (Vec::new(), String::new())
    );
}

#[test]
fn a_saved_chat_can_be_imported_and_a_full_disk_loses_no_result() {
    let mut rig = Rig::new();
    rig.fill_disk(true);
    rig.file.text = format!("[09:00] Ada: {}", score("Ada", 25, 74).link(None));
    rig.act(Action::Import {
        with_settings: false,
    });
    assert!(rig.notices().ends_with("1 new result.") && rig.view().has_unsaved_play);
    rig.fill_disk(false);
    rig.tick(10);
    rig.relaunch();
    assert_eq!(rig.table(false).len(), 1);
}

#[test]
fn paste_results_takes_the_clipboard_and_otherwise_opens_a_field() {
    let mut rig = Rig::new();
    rig.open(Screen::Friends);
    rig.host().copied.push("milk, eggs".into());
    rig.act(Action::PasteResults);
    assert!(rig.notices().starts_with("The clipboard holds no result"));
    rig.act(Action::OpenLink(
        [score("Ada", 25, 74), score("Bo", 25, 96)]
            .map(|it| it.link(None))
            .join("\n"),
    ));
    assert_eq!(
        (rig.screens(), rig.notices()),
        (
            vec![Screen::Board, Screen::Friends],
            "2 new results.".into()
        )
    );
    rig.host().copied.push(score("Cy", 25, 130).link(None));
    rig.act(Action::PasteResults);
    assert_eq!(rig.table(false).len(), 3);
}
