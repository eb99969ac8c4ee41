use crate::host::Work;
use fifteen_core::Puzzle;
use fifteen_engine::play::TilePicture;
use fifteen_engine::*;

use crate::host::SOLVER;
use crate::rig::Rig;

#[test]
fn each_step_is_a_little_further_from_solved_and_changes_no_streak() {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Picture {
        step: 0,
        photo: false,
    }));
    let mut distances = Vec::new();
    for _ in 0..9 {
        let game = rig.game();
        assert!(!game.counted && game.clock.is_none() && game.par.is_none());
        distances.push(
            SOLVER
                .auto(&Puzzle::new(game.board, game.goal).unwrap(), &mut |_| false)
                .moves
                .len(),
        );
        rig.solve();
        assert_eq!(rig.result(), (None, Vec::new()));
        rig.act(Action::PlayAgain);
    }
    assert_eq!(distances, [3, 5, 7, 10, 13, 16, 18, 24, 32]);
    assert_eq!(rig.picture_step(), 9);
    assert_eq!(rig.menu().words, "Friday 25 December");
}

#[test]
fn a_picture_under_way_outlasts_a_relaunch_and_its_hint_is_an_arrow() {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Picture {
        step: 10,
        photo: false,
    }));
    rig.nudge();
    let board = rig.game().board;
    rig.act(Action::OpenToday);
    rig.relaunch();
    rig.act(Action::Begin(Start::Picture {
        step: 10,
        photo: false,
    }));
    assert_eq!(
        (rig.game().board, rig.game().title.as_str()),
        (board, "Robot")
    );
    rig.play(PlayAction::Hint);
    rig.finish(Work::Search);
    assert!(rig.game().arrow.is_some());
}

#[test]
fn a_photo_is_kept_on_the_device_alone_and_is_deleted_with_the_rest() {
    let mut rig = Rig::new();
    let photo = Photo {
        jpeg: "bm90IGV4cG9ydGVk".into(),
        distinct_up_to: 3,
    };
    rig.act(Action::PlayPhoto(
        photo.clone(),
        fifteen_engine::Start::Picture {
            step: 0,
            photo: true,
        },
    ));
    rig.relaunch();
    rig.act(Action::WantPictures);
    assert_eq!(
        [(); 2].map(|()| rig.view().pictures.and_then(|it| it.photo)),
        [Some(photo.clone()), None]
    );
    for (step, numbers) in [(0, false), (6, true)] {
        rig.act(Action::Begin(Start::Picture { step, photo: true }));
        assert_eq!(
            rig.game().picture,
            Some(TilePicture {
                picture: Picture::Photo,
                numbers
            })
        );
    }
    assert!(rig.choices(Screen::Pictures)[0].picture == Some(Picture::Photo));
    assert!(!rig.export().contains(&photo.jpeg));
    rig.act(Action::Erase);
    rig.act(Action::Agree);
    rig.relaunch();
    assert_eq!(rig.view().photo_id, None);
}

#[test]
fn tiles_look_alike_where_a_picture_is_plain() {
    let side = Photo::SAMPLE_SIDE;
    let pixels = |colour: &dyn Fn(usize, usize) -> [u8; 4]| {
        Vec::from_iter((0..side * side).flat_map(|at| colour(at % side, at / side)))
    };
    assert_eq!(
        Photo::distinct_up_to(&pixels(&|_, _| [90, 160, 220, 255])),
        1
    );
    // Neighbours differ by 240 / n in one colour of three, which is 13 at 6 a side and 11 at 7.
    assert_eq!(
        Photo::distinct_up_to(&pixels(&|x, y| [2 * x as u8, 2 * y as u8, 0, 255])),
        6
    );
}

#[test]
fn going_back_to_an_early_picture_leaves_the_furthest_on_offer() {
    let mut rig = Rig::new();
    rig.open_picture(7);
    rig.solve();
    rig.open_picture(0);
    rig.solve();
    rig.relaunch();
    assert_eq!(rig.picture_step(), 8);
}

#[test]
fn a_new_photo_replaces_the_old_one_only_once_the_player_agrees() {
    let photo = |jpeg: &str| Photo {
        jpeg: jpeg.into(),
        distinct_up_to: 3,
    };
    let kept = |rig: &mut Rig| {
        rig.relaunch();
        rig.act(Action::WantPictures);
        (
            rig.view().pictures.unwrap().photo.unwrap().jpeg,
            rig.record().origin,
        )
    };
    let mut rig = Rig::new();
    rig.act(Action::PlayPhoto(
        photo("old"),
        fifteen_engine::Start::Picture {
            step: 0,
            photo: true,
        },
    ));
    for (answer, left) in [
        (
            Action::Back,
            (
                "old".into(),
                Origin::Picture {
                    step: 0,
                    photo: true,
                },
            ),
        ),
        (
            Action::Agree,
            (
                "new".into(),
                Origin::Picture {
                    step: 2,
                    photo: true,
                },
            ),
        ),
    ] {
        rig.open(Screen::Photo);
        rig.act(Action::PlayPhoto(
            photo("new"),
            fifteen_engine::Start::Picture {
                step: 2,
                photo: true,
            },
        ));
        let question = Screen::Confirm(Confirmation::ReplacePhoto);
        assert_eq!(rig.screens().pop(), Some(question));
        rig.act(answer);
        assert_eq!(kept(&mut rig), left);
    }
}

#[test]
fn a_look_at_a_late_picture_is_no_progress_and_it_is_offered_only_while_under_way() {
    let mut rig = Rig::new();
    rig.open_picture(11);
    assert_eq!(rig.picture_step(), 0);
    rig.nudge();
    assert_eq!(rig.picture_step(), 11);
    assert_eq!(rig.unfinished()[0].1, "Farm, 5 by 5");
    rig.open_picture(0);
    assert_eq!(rig.picture_step(), 0);
}
