//! What a finger, and a phone in the hand, change.

use fifteen_core::Cell;
use fifteen_engine::effects::Sound;
use fifteen_engine::*;

use crate::rig::Rig;

#[test]
fn a_slide_a_refusal_a_stage_and_a_win_are_felt_until_that_is_turned_off() {
    let mut rig = Rig::new();
    rig.nudge();
    assert_eq!(rig.host().felt, []);

    rig.platform.can_vibrate = true;
    rig.relaunch();
    rig.play(PlayAction::Press(Cell::new(3, 3)));
    rig.solve();
    rig.host().felt.dedup();
    let felt = [
        Sound::Refusal,
        Sound::Slide,
        Sound::Stage,
        Sound::Slide,
        Sound::Win,
    ];
    assert_eq!(rig.host().felt, felt);

    rig.act(Action::Change(Setting::Haptics, Turn::Next));
    rig.play(PlayAction::Press(Cell::new(3, 3)));
    assert_eq!(rig.host().felt, felt);
}

#[test]
fn the_voice_tells_a_finger_its_gestures_once_and_gives_it_no_advice_on_keys() {
    let mut rig = Rig::new();
    rig.act(Action::ByTouch(true));
    for _ in 0..2 {
        rig.act(Action::ToggleVoice);
        assert_eq!(rig.host().spoken.pop().unwrap(), "Voice on.");
        // A touch cuts it off the first time.
        for _ in 0..2 {
            rig.act(Action::Hush);
            rig.tick(1);
            assert!(
                rig.host()
                    .spoken
                    .pop()
                    .unwrap()
                    .starts_with("Touch anything to hear it, and double tap")
            );
        }
        rig.tick(20);
        rig.host().spoken.clear();
        rig.act(Action::ByTouch(false));
        rig.act(Action::ByTouch(true));
        rig.tick(20);
        assert_eq!(rig.host().spoken, [""; 0]);
        rig.act(Action::ToggleVoice);
    }
}

#[test]
fn brief_speech_is_shorter_and_any_plus_key_is_faster() {
    let mut rig = Rig::new();
    rig.key("v");
    rig.act(Action::Change(Setting::Speech, Turn::Next));
    assert_eq!(rig.key("ArrowRight"), "A2, 2.");
    assert_eq!(rig.key("Enter"), "2 down.");
    assert_eq!(rig.key("+"), "Speech rate: 6 of 15.");
    assert_eq!(
        rig.view()
            .words()
            .say(names::cell(&rig.game().board, Cell::new(0, 0))),
        "A1, tile 6"
    );
}

#[test]
fn imported_settings_never_silence_the_voice() {
    let mut other = Rig::other(1);
    other.act(Action::Change(Setting::Theme, Turn::Next));
    let file = other.export();

    let mut rig = Rig::new();
    rig.key("v");
    rig.import_with(&file, true);
    let settings = rig.view().settings;
    assert_eq!((settings.theme, settings.ear), (Theme::Light, Ear::Voice));
    assert!(rig.host().spoken.pop().unwrap().starts_with("Imported"));
}
