use fifteen_engine::play::Phase;
use fifteen_engine::*;

use crate::rig::Rig;

#[test]
fn the_warm_up_is_won_by_its_arrows_and_leaves_nothing_behind() {
    let mut rig = Rig::new();
    rig.slide("U");
    let (daily, games) = (rig.game(), rig.games());
    assert!(rig.offers("Warm up"));
    rig.act(Action::Begin(Start::WarmUp));
    let mut counts = Vec::new();
    while rig.game().title == "Warm up" {
        if counts.len() == 2 {
            // A stray move is led back.
            rig.slide("U");
        }
        while let Some(slide) = rig.game().arrow {
            rig.play(PlayAction::Arrow(slide));
        }
        assert_ne!(rig.game().phase, Phase::Playing);
        counts.push(rig.game().count);
        rig.act(Action::PlayAgain);
    }
    assert_eq!(counts, [1, 3, 10, 7]);
    assert_eq!(
        (rig.game().board, rig.offers("Warm up")),
        (daily.board, false)
    );
    assert_eq!(rig.games(), games);
}

#[test]
fn by_ear_the_warm_up_says_each_slide() {
    let mut rig = Rig::new();
    rig.key("v");
    rig.act(Action::Begin(Start::WarmUp));
    assert_eq!(
        rig.host().spoken.last().unwrap(),
        "Warm up, 1 of 4. Slide the white 3 into the blank. Slide 3 left, from B2."
    );
    rig.relaunch();
    assert_eq!(rig.game().title, "Warm up");
}

#[test]
fn the_tutor_is_offered_once_to_a_player_who_is_stuck() {
    let mut rig = Rig::new();
    rig.dither(12);
    assert!(!is_offered_the_tutor(&mut rig));
    rig.dither(1);
    assert!(is_offered_the_tutor(&mut rig) && rig.record().help.is_none());
    rig.play(PlayAction::DeclineTutor);
    rig.relaunch();
    rig.dither(30);
    assert!(!is_offered_the_tutor(&mut rig));
}

#[test]
fn the_tutor_is_not_offered_beside_the_solution() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.dither(13);
    assert!(is_offered_the_tutor(&mut rig));
    rig.act(Action::ShowSolution);
    assert!(!is_offered_the_tutor(&mut rig));
}

#[test]
fn a_tile_that_cannot_move_shakes_each_time_and_a_finished_row_is_marked() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    let corner = fifteen_core::Cell::new(0, 0);
    for times in 0..2 {
        rig.play(PlayAction::Press(corner));
        assert_eq!(rig.game().refused, Some((corner, times)));
    }
    rig.slide("U");
    assert_eq!((rig.game().refused, rig.game().finished.len()), (None, 6));
}

fn is_offered_the_tutor(rig: &mut Rig) -> bool {
    !rig.labels(fifteen_engine::Section::Stuck).is_empty()
}
