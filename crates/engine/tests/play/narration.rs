use crate::host::Work;
use fifteen_engine::effects::Sound;
use fifteen_engine::{Action, Difficulty, PlayAction, Setting, Turn};

use crate::rig::Rig;

/// `Off` and `On` are the arrows that step off the blank and back on to it.
const EVERY_KEY: &str = "p s ArrowUp ArrowLeft ArrowDown ArrowRight l c g f e i Space j j s Enter Off s i Space \
    On Space i m u u j Off Enter w 1 2 Enter w 0 Enter w Escape t d o h o r [ - ] = n n F2 v v";

#[test]
fn every_key_says_what_it_should() {
    for (size, difficulty) in [("4", Difficulty::Easy), ("5", Difficulty::Hard)] {
        for notation in ["letters", "numbers"] {
            let mut rig = Rig::new();
            rig.new_game(difficulty, size, "spiral");
            rig.key("v");
            if notation == "numbers" {
                rig.key("n");
            }
            let mut transcript = String::new();
            for key in EVERY_KEY.split(' ') {
                rig.host().spoken.clear();
                rig.act(Action::Hush);
                // The solver may choose any of several shortest ways, so here the tutor gives the hint.
                if key == "h" {
                    rig.play(PlayAction::Teach(true));
                }
                let top = rig.game().board.blank().row == 0;
                rig.key(match (key, top) {
                    ("Space", _) => " ",
                    ("Off", true) | ("On", false) => "ArrowDown",
                    ("Off", false) | ("On", true) => "ArrowUp",
                    _ => key,
                });
                rig.tick(1);
                assert!(!rig.host().spoken.is_empty(), "{key} said nothing");
                transcript += &format!("{key}: {}\n", rig.host().spoken.join(" "));
            }
            insta::assert_snapshot!(format!("{size}x{size}-{notation}"), transcript);
        }
    }
}

#[test]
fn a_hint_a_finished_line_and_the_win_are_said() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.key("v");
    rig.finish(Work::Search);
    assert_eq!(
        rig.key("h"),
        "Slide 5 up, from C2. That is on the way to placing 5."
    );
    rig.slide("U");
    assert_eq!(
        rig.host().spoken.last().unwrap(),
        "5 up to B2. Line B is finished."
    );
    rig.tick(65);
    rig.slide("L");
    assert_eq!(
        rig.host().spoken.last().unwrap(),
        "Solved in 2 moves. Par 2. 2 stars. You saw it through. 1 minute 5 seconds. 1 hint."
    );
    assert_eq!(rig.view().narration.sound.unwrap().1, Sound::Win);
}

#[test]
fn with_the_voice_off_answers_are_shown_and_nothing_sounds() {
    let mut rig = Rig::new();
    rig.key("e");
    assert_eq!(
        rig.view().narration.caption.as_deref(),
        Some("The blank is at B2.")
    );
    rig.key("ArrowUp");
    let narration = rig.view().narration;
    assert_eq!(
        (
            narration.caption,
            narration.sound,
            narration.status.1.as_str()
        ),
        (None, None, "13 up to B2.")
    );
    assert_eq!(rig.host().spoken, [""; 0]);
}

#[test]
fn a_screen_reader_names_the_cells_and_sentences_go_one_way_only() {
    for speaks_for_reader in [false, true] {
        let mut rig = Rig::new();
        rig.platform.speaks_for_reader = speaks_for_reader;
        rig.relaunch();
        rig.act(Action::Change(Setting::Ear, Turn::Previous));
        let status = rig.view().narration.status;
        assert_eq!(rig.key("ArrowDown"), "");
        assert_eq!(rig.view().narration.status, status);

        let spoken = rig.key("e");
        let narration = rig.view().narration;
        assert_eq!(narration.status.1, "The blank is at B2.");
        assert_eq!(
            (narration.spoken, !spoken.is_empty()),
            (speaks_for_reader, speaks_for_reader)
        );
    }
}

#[test]
fn the_dailys_result_is_said_whole() {
    let mut rig = Rig::new();
    rig.key("v");
    rig.finish(Work::Search);
    rig.solve();
    let said = "Solved in 42 moves. Par 42. 3 stars. Perfect: no way is shorter. 1 day in a row. You can add your name, after the result. Next board in 12 hours.";
    assert_eq!(rig.host().spoken.last().unwrap(), said);
}
