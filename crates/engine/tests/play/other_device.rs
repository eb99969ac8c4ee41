//! The link that takes the dailies to another device, and installing the site.

use chrono::{Days, NaiveDate, TimeDelta};
use chrono_tz::Tz;
use fifteen_core::Chat;
use fifteen_engine::effects::{Destination, Keeping};
use fifteen_engine::pages::other_device::OtherDeviceView;
use fifteen_engine::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::host::{Work, local};
use crate::rig::Rig;
use crate::samples;

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

fn daily(ago: u64) -> Record {
    samples::daily(TODAY - Days::new(ago))
}

impl Rig {
    /// The page, the text of its QR code, and its link.
    fn sending(&mut self) -> (OtherDeviceView, String, String) {
        self.open(Screen::OtherDevice);
        let text = |job: &job::Job| match job {
            job::Job::QrCode(text) => Some(text.clone()),
            _ => None,
        };
        let code = self.host().jobs.values().find_map(text).unwrap_or_default();
        self.finish(Work::QrCode);
        let PageView::OtherDevice(page) = self.page() else {
            panic!()
        };
        self.act(Action::Send(Sendable::Page, Destination::Clipboard));
        self.act(Action::Back);
        (*page, code, self.host().copied.pop().unwrap_or_default())
    }

    fn send_to(&mut self, other: &mut Self) -> String {
        other.act(Action::OpenLink(self.sending().2));
        other.act(Action::Agree);
        other.notices()
    }

    /// The streaks, the days solved, and each day of the month in words.
    fn calendar(&mut self) -> Vec<String> {
        self.open(Screen::History);
        self.finish(Work::Search);
        let days = self.days();
        let totals = days.totals.into_iter().map(|figure| figure.value);
        totals
            .chain(
                days.calendar
                    .weeks
                    .into_iter()
                    .flatten()
                    .flatten()
                    .map(|(_, words)| words),
            )
            .collect()
    }
}

/// A streak of three, a day of every other kind, and today's game under way.
fn laptop() -> Rig {
    let (mut rig, mut hinted, mut shown) = (Rig::other(1), daily(2), daily(6));
    (hinted.help.hints, shown.help.solution) = (3, true);
    let late = Record {
        started: daily(4).started,
        finished: daily(4).finished,
        ..daily(8)
    };
    rig.import_games(vec![
        daily(1),
        hinted,
        daily(3),
        shown,
        late,
        samples::cut(&daily(9), 5),
        daily(20),
    ]);
    rig.dither(2);
    rig.tick(3);
    rig.play(PlayAction::Hint);
    rig.nudge();
    rig
}

#[test]
fn the_other_device_asks_and_then_has_the_same_streak_calendar_and_board() {
    let (mut laptop, mut phone) = (laptop(), Rig::other(2));
    laptop.act(Action::SetName("Ada".into()));
    phone.new_game(Difficulty::Easy, "3", "rows");
    let link = laptop.sending().2;
    phone.act(Action::OpenLink(link.clone()));
    assert_eq!(
        phone.view().stack.asked_about.unwrap(),
        "This link brings 8 days from another device. The name on it is Ada."
    );
    phone.act(Action::Back);
    assert_eq!(phone.games().len(), 1);

    assert_eq!(
        laptop.send_to(&mut phone),
        "From your other device: 7 games added or brought up to date."
    );
    assert_eq!(
        (phone.record(), phone.view().name),
        (laptop.record(), "Ada".into())
    );
    phone.relaunch();
    assert_eq!(phone.calendar()[..3], ["3", "3", "5"]);
    assert_eq!(phone.calendar(), laptop.calendar());
}

#[test]
fn twice_and_both_ways_doubles_nothing_and_a_game_goes_on_across_them() {
    let (mut laptop, mut phone) = (laptop(), Rig::other(2));
    laptop.send_to(&mut phone);
    let before = [laptop.games(), phone.games()];
    assert_eq!(
        laptop.send_to(&mut phone),
        "This device has all of those results already."
    );
    phone.send_to(&mut laptop);
    assert_eq!([laptop.games(), phone.games()], before);

    phone.solve();
    phone.send_to(&mut laptop);
    assert_eq!(
        (laptop.record(), laptop.games().len()),
        (phone.record(), before[0].len())
    );
    assert_eq!(
        laptop.share_in_full().lines().last(),
        phone.share_in_full().lines().last()
    );
}

#[test]
fn a_result_alone_says_so_in_place_of_review_until_an_import_completes_it() {
    let (mut laptop, mut phone) = (laptop(), Rig::other(2));
    laptop.send_to(&mut phone);
    let yesterday = |rig: &mut Rig| {
        rig.open(Screen::History);
        rig.finish(Work::Search);
        rig.on_page(PageAction::Calendar(CalendarAction::Select(
            TODAY - Days::new(1),
        )));
        let [line] = rig.days().calendar.games.try_into().unwrap();
        rig.open(Screen::History);
        rig.act(line.controls[0].action.clone());
        rig.act(Action::Back);
        let labels = Vec::from_iter(line.controls.iter().map(|it| it.label.to_string()));
        (
            labels,
            line.note.map(|note| note.to_string()),
            rig.host().copied.pop().unwrap(),
        )
    };
    let (whole, (labels, note, shared)) = (yesterday(&mut laptop), yesterday(&mut phone));
    assert!(labels == ["Share"] && note.unwrap().starts_with("This came as a result alone"));
    assert_eq!(
        [shared.lines().next(), shared.lines().last()],
        [whole.2.lines().next(), whole.2.lines().last()]
    );
    assert_eq!(phone.paste_text(&whole.2), "No new results. 1 is your own.");

    let outcome = phone.import(&laptop.export());
    assert!(
        format!("{outcome:?}").contains("6 games brought up to date"),
        "{outcome:?}"
    );
    assert_eq!(
        (yesterday(&mut phone), phone.games()),
        (whole, laptop.games())
    );
}

#[test]
fn a_day_that_came_alone_is_played_again_as_a_replay_sets_no_record_and_goes_on_in_an_export() {
    let (mut laptop, mut phone, mut tablet) = (laptop(), Rig::other(2), Rig::other(3));
    laptop.send_to(&mut phone);
    assert_eq!(
        phone.records().records,
        pages::history::Pending::Ready(Vec::new())
    );
    tablet.import(&phone.export());
    assert_eq!(tablet.calendar(), laptop.calendar());

    phone.act(Action::OpenDay(TODAY - Days::new(2)));
    assert!(phone.share().contains("solved in"));
    assert!(
        phone
            .game()
            .tip
            .unwrap()
            .starts_with("You solved this day on your other device")
    );
    phone.solve();
    assert!(phone.share().ends_with("3 hints, replay"));
    assert_eq!(phone.calendar(), laptop.calendar());
}

#[test]
fn yesterdays_unfinished_game_and_a_solution_seen_today_come_too() {
    let (mut laptop, mut phone) = (Rig::other(1), Rig::other(2));
    laptop.import_games(vec![daily(2), samples::cut(&daily(1), 7)]);
    let board = laptop.game().board.to_string();
    laptop.paste(&board);
    laptop.on_page(PageAction::Read(ReadAction::Solve));
    laptop.act(Action::Agree);
    laptop.finish(Work::Search);
    laptop.send_to(&mut phone);
    phone.solve();
    assert!(phone.share().ends_with("solution shown"));
    phone.choose("Finish yesterday's");
    assert_eq!(phone.game().count, 7);
    phone.solve();
    assert_eq!(phone.calendar()[0], "2");
}

#[test]
fn both_devices_agree_on_a_finish_that_came_after_the_other_had_shown_the_solution() {
    for (minutes, is_laptop_first) in [(5, false), (200, false), (200, true)] {
        let (mut laptop, mut phone) = (Rig::other(1), Rig::other(2));
        let (mut shown, mut later) = (daily(2), daily(2));
        (shown.help.solution, shown.helped) = (true, shown.finished);
        later.id.0 += 1 << 100;
        let there_and_back = ["UDU", "DUD", "LRL", "RLR"]
            .into_iter()
            .find(|it| it[..1] == later.slides[..1]);
        later.slides.replace_range(..1, there_and_back.unwrap());
        later.times.clear();
        later.finished = shown.finished.map(|at| at + TimeDelta::minutes(minutes));
        laptop.import_games(vec![shown]);
        phone.import_games(vec![later]);
        if is_laptop_first {
            laptop.send_to(&mut phone);
            phone.send_to(&mut laptop);
        } else {
            phone.send_to(&mut laptop);
            laptop.send_to(&mut phone);
        }
        let days = phone.calendar();
        assert!(days.iter().any(|day| day.contains("solution shown")));
        assert_eq!(days, laptop.calendar(), "{minutes}");
        laptop.send_to(&mut phone);
        phone.send_to(&mut laptop);
        assert_eq!([phone.calendar(), laptop.calendar()], [days.clone(), days]);
    }
}

#[test]
fn a_device_link_among_results_is_left_out_and_that_is_said() {
    let (link, mut phone) = (laptop().sending().2, Rig::other(2));
    let chat = format!("{} {link}", crate::friends::score("Bo", 25, 96).link(None));
    assert_eq!(
        phone.paste_text(&chat),
        "1 new result. The link from another device was left out: paste it by itself."
    );
}

#[test]
fn ones_own_link_that_was_pasted_before_its_game_came_is_no_friend() {
    let (mut laptop, mut phone) = (Rig::other(1), Rig::other(2));
    laptop.solve();
    phone.tick(60);
    assert_eq!(phone.paste_text(&laptop.share_in_full()), "1 new result.");
    laptop.send_to(&mut phone);
    assert_eq!(phone.table(false), ["You, place 1, 42 moves, 3 stars"]);
}

#[test]
fn a_year_fits_one_code_with_hints_on_every_day_and_for_more_the_link_takes_all() {
    let mut rig = Rig::other(1);
    let hinted = |ago| {
        let mut game = daily(ago);
        game.help.hints = 1 + ago as u32 % 3;
        game
    };
    rig.import_games((1..366).map(hinted).collect());
    rig.dither(60);
    let (page, code, _) = rig.sending();
    let carried = Chat::read(&code).unwrap().dailies.unwrap();
    assert_eq!(
        (carried.days.len(), carried.games[0].slides.len()),
        (366, 120)
    );
    assert!(page.code.lines().count() <= 145 && !page.about.contains("latest"));

    rig.import_games((366..1_100).map(daily).collect());
    let (page, code, link) = rig.sending();
    let [in_code, in_link] =
        [code, link].map(|text| Chat::read(&text).unwrap().dailies.unwrap().days);
    assert!(in_link.len() == 1_100 && in_code.len() >= 366 && in_link.starts_with(&in_code));
    assert!(
        page.about
            .contains(&format!("the latest {}", in_code.len()))
            && page.code.lines().count() <= 145
    );
}

#[test]
fn with_nothing_played_there_is_nothing_to_send_and_a_failing_save_takes_nothing_in() {
    let (page, code, _) = Rig::new().sending();
    assert!(
        page.about.starts_with("There is nothing to send")
            && page.controls.is_empty()
            && code.is_empty()
    );

    let (mut laptop, mut phone) = (laptop(), Rig::other(2));
    phone.fill_disk(true);
    laptop.send_to(&mut phone);
    assert!(
        phone
            .view()
            .narration
            .caption
            .unwrap()
            .starts_with("Nothing was imported")
    );
    assert_eq!(phone.calendar()[0], "0");
}

#[test]
fn installing_is_offered_on_the_third_day_alone_and_only_where_the_games_are_at_risk() {
    for (keeping, due) in [
        (Keeping::AtRisk, [false, false, true, false]),
        (Keeping::Safe, [false; 4]),
    ] {
        let mut rig = Rig::new();
        rig.platform.keeping = keeping;
        let offered = [21, 22, 23, 24].map(|day| {
            rig.on_december(day);
            rig.solve();
            rig.card()
                .rows
                .iter()
                .any(|row| row.action == Action::Open(Screen::Install))
        });
        assert_eq!(offered, due);
    }
}

#[test]
fn an_installed_site_that_starts_empty_offers_to_bring_the_streak() {
    let mut installed = Rig::other(2);
    installed.platform.keeping = Keeping::HomeScreen;
    installed.relaunch();
    assert!(installed.offers("Bring my streak") && !Rig::new().offers("Bring my streak"));
    let link = laptop().sending().2;
    installed.host().copied.push(link);
    installed.act(Action::PasteResults);
    installed.act(Action::Agree);
    assert!(
        installed
            .game()
            .badges
            .contains(&"3 days in a row".to_owned())
            && !installed.offers("Bring my streak")
    );
}

/// Which device plays, how many hours after the last play, with how many wasted pairs, a hint, and to the end.
type Sitting = (bool, u8, usize, bool, bool);

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(25), ..ProptestConfig::default() })]

    #[test]
    fn after_a_link_each_way_two_devices_have_the_calendar_that_their_exports_would_give(
        sittings in prop::collection::vec(any::<Sitting>(), 1..14),
        zone in prop::sample::select(&[Tz::UTC, Tz::Asia__Kolkata, Tz::America__Los_Angeles][..]),
    ) {
        let (mut rigs, mut now) = ([Rig::other(1), Rig::other(2)], local("2026-12-03 08:00", zone));
        for (second, hours, pairs, hint, finishes) in sittings {
            now += TimeDelta::minutes(1 + i64::from(hours % 40) * 60);
            let rig = &mut rigs[usize::from(second)];
            rig.host().wall = now;
            rig.relaunch();
            if rig.game().card().is_none() {
                rig.dither(1 + pairs % 9);
                if hint {
                    rig.play(PlayAction::Hint);
                }
                if finishes {
                    rig.solve();
                }
            }
        }
        let mut whole = Rig::other(3);
        for rig in rigs.iter_mut().chain([&mut whole]) {
            rig.host().wall = now + TimeDelta::minutes(5);
            rig.relaunch();
        }
        let [a, b] = &mut rigs;
        let files = [a.export(), b.export()];
        files.iter().for_each(|file| drop(whole.import(file)));
        a.send_to(b);
        b.send_to(a);
        let due = whole.calendar();
        prop_assert_eq!([a.calendar(), b.calendar()], [due.clone(), due]);
        prop_assert_eq!(a.game().board, b.game().board);

        a.import(&files[1]);
        prop_assert_eq!(a.games(), whole.games());
    }
}
