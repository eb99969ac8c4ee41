//! The language, and what does not depend on it.

use fifteen_engine::*;
use fifteen_messages::{Language, Preferences};

use crate::rig::Rig;

fn spanish() -> Language {
    "es".parse().unwrap()
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut rig = Rig::new();
    rig.platform.preferences = Preferences::new(&["es-MX".into()]);
    rig.relaunch();
    assert_eq!(rig.view().language(), spanish());
    rig.act(Action::SetLanguage(Some(Language::ENGLISH)));
    rig.relaunch();
    assert_eq!(rig.view().language(), Language::ENGLISH);
    rig.act(Action::SetLanguage(None));
    assert_eq!(rig.view().language(), spanish());
}

#[test]
fn all_that_is_on_show_changes_at_once_in_mid_game() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.fill_disk(true);
    rig.play(PlayAction::Hint);
    let texts = |view: View| {
        let game = view.game;
        [
            game.subtitle,
            game.hint.unwrap().text,
            game.lesson.unwrap().say,
            view.notices[0].text.clone(),
        ]
    };
    let english = texts(rig.view());
    rig.act(Action::SetLanguage(Some(spanish())));
    for (before, after) in english.iter().zip(texts(rig.view())) {
        assert_ne!(*before, after);
    }
}

#[test]
fn the_share_line_is_translated_and_the_stored_game_is_not() {
    let play = |language| {
        let mut rig = Rig::new();
        rig.act(Action::SetLanguage(Some(language)));
        rig.solve();
        (rig.share(), rig.record())
    };
    let ((_, english), (line, record)) = (play(Language::ENGLISH), play(spanish()));
    assert!(
        line.starts_with("Daily Fifteen 2026-12-25: resuelto en 42 movimientos"),
        "{line}"
    );
    assert_eq!(record, english);
}

#[test]
fn deleting_everything_keeps_the_language() {
    let mut rig = Rig::new();
    rig.act(Action::SetLanguage(Some(spanish())));
    rig.act(Action::Erase);
    rig.act(Action::Agree);
    rig.relaunch();
    assert_eq!(rig.view().language(), spanish());
}

#[test]
fn the_calendars_week_starts_as_the_region_has_it() {
    for (tag, first, column_of_the_first) in [("en-GB", "Mon", 1), ("en-US", "Sun", 2)] {
        let mut rig = Rig::new();
        rig.platform.preferences = Preferences::new(&[tag.into()]);
        rig.relaunch();
        let calendar = rig.days().calendar;
        assert_eq!(calendar.weekdays[0], first);
        assert_eq!(calendar.weekdays[column_of_the_first], "Tue");
        assert_eq!(
            calendar.weeks[0].iter().position(Option::is_some),
            Some(column_of_the_first)
        );
    }
}
