//! The picture puzzle, and the player's own photo.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use fifteen_core::{Board, Puzzle};
use fifteen_e2e::{App, Setup, on_each_host, wait_until};
use fifteen_engine::{Photo, Picture};

use crate::boards::quick_solution;

/// The pixels of a picture at the size at which its tiles are compared.
fn render(app: &App, address: &str) -> Vec<u8> {
    let script = "const [image, side] = [new Image(), arguments[1]];
        image.src = arguments[0];
        const pen = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
        return image.decode().then(() => (pen.drawImage(image, 0, 0, side, side), [...pen.getImageData(0, 0, side, side).data]))";
    app.script(script, &[address.into(), Photo::SAMPLE_SIDE.into()])
}

#[test]
fn no_two_tiles_of_any_picture_look_alike() {
    let app = App::launch();
    let files: Vec<&str> = Picture::ALL
        .iter()
        .filter_map(|(picture, _)| picture.file())
        .collect();
    assert!(files.len() >= 12);
    for file in files {
        assert!(
            Photo::distinct_up_to(&render(&app, file)) >= Picture::DISTINCT_UP_TO,
            "{file}"
        );
    }
}

#[test]
fn two_presses_start_a_picture_and_its_missing_piece_fills_in() {
    let app = App::launch();
    app.click("Menu");
    app.click("Picture puzzle");
    app.click("Play");
    app.wait_for_text("h1", "Lighthouse");
    assert!(app.shows(".model") && !app.shows("#count, .meter, .numbered"));
    let way =
        quick_solution(&Puzzle::new(app.board(), Board::ordered(app.board().size())).unwrap());
    app.more("Numbers");
    wait_until("numbers", || app.shows(".numbered"));
    app.screenshot("picture-numbered");
    app.slide(&way);
    let piece = "return getComputedStyle(document.querySelector('.piece')).opacity == 1";
    wait_until("the missing piece", || app.script(piece, &[]));
    app.click("Next");
    app.wait_for_text("h1", "Cat");
}

#[test]
fn the_daily_wears_a_picture() {
    let app = App::launch();
    for control in ["Menu", "Settings", "Picture:", "Owl"] {
        app.click(control);
    }
    app.wait_for_focus("Picture: Owl");
    app.keys("Escape Escape");
    wait_until("the picture", || {
        app.shows(".game .pictured") && app.shows("#count")
    });
    app.screenshot("daily-picture");
}

/// A JPEG that is stored red on the left and blue on the right, with EXIF that turns
/// it a quarter clockwise.
fn photo_on_its_side(app: &App) -> PathBuf {
    let draw = "const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
        const pen = canvas.getContext('2d');
        for (const [x, colour] of [[0, 'red'], [200, 'blue']]) { pen.fillStyle = colour; pen.fillRect(x, 0, 200, 300) }
        return canvas.toDataURL('image/jpeg').split(',')[1]";
    let jpeg = BASE64_STANDARD
        .decode(app.script::<String>(draw, &[]))
        .unwrap();
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    app.desktop
        .write("holiday.jpg", [&jpeg[..2], exif, &jpeg[2..]].concat())
}

fn kept_photo(app: &App) -> Option<Vec<u8>> {
    let value: String = app.script(
        "return getComputedStyle(document.querySelector('.whole-picture')).backgroundImage",
        &[],
    );
    Some(render(app, value.split('"').nth(1)?))
}

on_each_host!(a_photo_is_played_upright_outlasts_a_relaunch_and_is_deleted);
fn a_photo_is_played_upright_outlasts_a_relaunch_and_is_deleted(setup: Setup) {
    let mut app = setup.launch();
    for control in ["Menu", "Picture puzzle", "Your own photo"] {
        app.click(control);
    }
    let huge = app.desktop.write("huge.jpg", "");
    std::fs::File::options()
        .write(true)
        .open(&huge)
        .unwrap()
        .set_len(41_000_000)
        .unwrap();
    for (file, cause) in [
        (app.desktop.write("notes.jpg", "Buy milk"), "not a picture"),
        (huge, "over 40 MB"),
    ] {
        app.give_file("Choose a photo", &file);
        app.wait_for_text(".notice", cause);
        assert!(!app.offers("Play"));
    }
    let photo = photo_on_its_side(&app);
    app.give_file("Choose a photo", &photo);
    wait_until("the photo", || app.shows("canvas"));
    app.screenshot("photo-crop");
    // Back keeps the crop.
    app.focus("Left to right");
    app.keys("Right Escape");
    app.click("Your own photo");
    wait_until("the crop", || app.shows("canvas"));
    assert_eq!(app.texts(".crop input"), ["0", "55", "50"]);
    app.click("Play");
    app.wait_for_text("h1", "Your photo");

    app.relaunch();
    wait_until("the photo", || kept_photo(&app).is_some());
    app.screenshot("photo-game");
    let pixels = kept_photo(&app).unwrap();
    let (top_right, bottom_left) = (
        4 * (Photo::SAMPLE_SIDE - 1),
        pixels.len() - 4 * Photo::SAMPLE_SIDE,
    );
    assert!(
        pixels[top_right] > 200 && pixels[bottom_left + 2] > 200,
        "red is not above blue"
    );
    assert!(app.shows(".numbered"));

    for control in ["Menu", "Picture puzzle", "Your own photo"] {
        app.click(control);
    }
    app.give_file("Choose a photo", &photo);
    app.focus("Zoom");
    app.keys("Right Right");
    app.click("Play");
    app.wait_for_text("#question", "Replace your photo?");
    app.screenshot("photo-replace");
    app.click("Keep the old one");
    wait_until("the crop", || app.shows("canvas"));

    app.keys("Escape Escape");
    for control in ["History", "Your data", "Delete my data"] {
        app.click(control);
    }
    app.wait_for_text("#question", "Your own photo goes too");
    app.click("Delete everything");
    wait_until("the photo to go", || {
        app.script(
            "return !document.documentElement.style.getPropertyValue('--photo')",
            &[],
        )
    });
    app.keys("Escape Escape");
    app.click("Picture puzzle");
    app.click("Your own photo");
    app.wait_for_text("h1", "Your own photo");
    assert!(!app.shows("canvas") && !app.offers("Play"));
}
