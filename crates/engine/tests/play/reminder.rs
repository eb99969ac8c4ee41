//! The daily reminder.

use fifteen_engine::*;

use crate::rig::Rig;

fn offer_after_winning(rig: &mut Rig, day: u32) -> bool {
    rig.on_december(day);
    rig.solve();
    is_offered(rig)
}

fn is_offered(rig: &mut Rig) -> bool {
    rig.card()
        .rows
        .iter()
        .any(|row| row.label == "Daily reminder")
}

#[test]
fn it_is_offered_on_the_third_day_of_a_streak_and_on_no_other() {
    let mut rig = Rig::new();
    let offers = [11, 12, 14, 15, 16].map(|day| offer_after_winning(&mut rig, day));
    assert_eq!(offers, [false, false, false, false, true]);
    rig.relaunch();
    assert!(is_offered(&mut rig));

    let mut other = Rig::other(1);
    other.import(&rig.export());
    for rig in [&mut rig, &mut other] {
        assert_eq!(
            [17, 19, 20, 21].map(|day| offer_after_winning(rig, day)),
            [false; 4]
        );
    }
}

fn phone() -> Rig {
    let mut rig = Rig::new();
    rig.platform.can_remind = true;
    rig.relaunch();
    rig
}

fn scheduled(rig: &mut Rig) -> Vec<String> {
    rig.host()
        .reminders
        .iter()
        .flatten()
        .map(|at| at.to_string())
        .collect()
}

#[test]
fn it_is_off_until_it_is_asked_for_and_is_never_set_for_a_day_that_is_solved() {
    let mut rig = phone();
    assert_eq!(rig.host().reminders, Some(Vec::new()));
    rig.act(Action::Change(Setting::Reminder, Turn::Next));
    rig.act(Action::Change(Setting::ReminderMinute, Turn::Previous));
    assert_eq!(
        scheduled(&mut rig)[..2],
        ["2026-12-25 19:55:00", "2026-12-26 19:55:00"]
    );
    rig.nudge();
    assert_eq!(scheduled(&mut rig).len(), 14);
    rig.solve();
    assert_eq!(scheduled(&mut rig)[0], "2026-12-26 19:55:00");

    let mut other = Rig::other(1);
    other.on_december(26);
    other.solve();
    rig.on_december(26);
    assert_eq!(scheduled(&mut rig)[0], "2026-12-26 19:55:00");
    rig.import(&other.export());
    assert_eq!(scheduled(&mut rig)[0], "2026-12-27 19:55:00");

    let mut third = phone();
    third.import_with(&rig.export(), true);
    assert_eq!(scheduled(&mut third), [""; 0]);
    rig.act(Action::Erase);
    rig.act(Action::Agree);
    assert_eq!(scheduled(&mut rig), [""; 0]);
}

#[test]
fn one_that_the_system_refuses_is_turned_off_with_its_cause() {
    let mut rig = phone();
    rig.act(Action::Change(Setting::Reminder, Turn::Next));
    rig.reply(Reply::NoReminders);
    assert!(!rig.view().settings.reminder && rig.notices().contains("Allow notifications"));
}

#[test]
fn elsewhere_it_is_an_entry_that_repeats_daily_from_the_next_time_that_comes() {
    let mut rig = Rig::new();
    (0..12).for_each(|_| rig.act(Action::Change(Setting::ReminderHour, Turn::Next)));
    rig.act(Action::SaveReminder);
    for line in [
        "DTSTART:20261226T070000",
        "RRULE:FREQ=DAILY",
        "BEGIN:VALARM",
        "SUMMARY:Daily Fifteen",
    ] {
        assert!(
            rig.saved_file().contains(&format!("\r\n{line}\r\n")),
            "{}",
            rig.saved_file()
        );
    }
    assert_eq!(rig.host().reminders, None);
}
