//! A browser's voices, of which some run online.

use fifteen_engine::voice::{ListedVoice, VoiceChoice, VoiceLack};
use fifteen_engine::*;
use fifteen_messages::Language;

use crate::rig::Rig;

const ASKING: [Screen; 2] = [Screen::Board, Screen::Confirm(Confirmation::OnlineVoice)];

/// Each voice is its tag, with `@` if it is online and `*` if it is the default.
fn chosen(voices: &str, may_go_online: bool) -> (Option<&str>, Option<VoiceLack>) {
    let names = Vec::from_iter(voices.split_whitespace());
    let listed = Vec::from_iter(names.iter().map(|name| ListedVoice {
        tag: name.trim_end_matches(['@', '*']).into(),
        is_local: !name.contains('@'),
        is_default: name.contains('*'),
    }));
    let wanted = ["en-GB", "en"].map(String::from);
    let choice = VoiceChoice::among(&listed, Language::ENGLISH, &wanted, may_go_online);
    (choice.place.map(|place| names[place]), choice.lack)
}

#[test]
fn a_local_voice_is_chosen_and_an_online_one_only_with_leave_and_for_want_of_another() {
    let (none, online) = (Some(VoiceLack::NoVoice), Some(VoiceLack::OnlyOnline));
    for (voices, without_leave, with_leave) in [
        (
            "en-GB@* en-US",
            (Some("en-US"), None),
            (Some("en-US"), None),
        ),
        (
            "de* en_US en_GB",
            (Some("en_GB"), None),
            (Some("en_GB"), None),
        ),
        (
            "en-GB en-AU*",
            (Some("en-AU*"), None),
            (Some("en-AU*"), None),
        ),
        (
            "de eng-US-f000",
            (Some("eng-US-f000"), None),
            (Some("eng-US-f000"), None),
        ),
        (
            "en-US@ fr de*",
            (Some("de*"), online),
            (Some("en-US@"), None),
        ),
        ("en-US@*", (None, online), (Some("en-US@*"), None)),
        ("fr@* de", (Some("de"), none), (Some("de"), none)),
        ("fr@*", (None, none), (None, none)),
    ] {
        assert_eq!(
            [chosen(voices, false), chosen(voices, true)],
            [without_leave, with_leave],
            "{voices}"
        );
    }
}

fn with_only_an_online_voice() -> Rig {
    let mut rig = Rig::new();
    rig.key("v");
    rig.reply(Reply::OnlyOnlineVoice);
    assert_eq!(rig.screens(), ASKING);
    rig
}

#[test]
fn a_player_who_declines_is_not_asked_again_and_their_screen_reader_speaks() {
    let mut rig = with_only_an_online_voice();
    rig.act(Action::Back);
    rig.reply(Reply::OnlyOnlineVoice);
    rig.key("e");
    let view = rig.view();
    assert!(!view.settings.online_voice && !view.narration.spoken);
    assert_eq!(rig.screens(), [Screen::Board]);
    assert!(rig.notices().contains("Allow it in Settings"));
}

#[test]
fn leave_for_an_online_voice_is_kept_on_its_own_device_and_no_file_gives_it() {
    let mut rig = with_only_an_online_voice();
    rig.act(Action::Agree);
    rig.relaunch();
    assert!(rig.view().settings.online_voice);
    let mut other = Rig::other(1);
    other.import_with(&rig.export(), true);
    assert!(other.view().settings.by_ear() && !other.view().settings.online_voice);
}
