//! Boards that are given as pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{
    DynamicImage, GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    imageops,
};
use serde_json::{Value, json};

use crate::{assert_solves, feed, run, text};

/// A screenshot of Fifteen, from Simon Tatham's puzzles, which are under the MIT licence.
const SCREENSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/sgt-fifteen.png");
const SHOWN: &str = "7 11 8 12/5 9 15 0/3 4 6 14/2 1 13 10";
/// Where its first cell starts, and a cell's side.
const CORNER: [u32; 2] = [24, 49];
const SIDE: u32 = 48;

fn screenshot() -> RgbImage {
    image::open(SCREENSHOT).unwrap().into_rgb8()
}

/// The screenshot with some cells painted over by others. Each is an index, in reading order.
fn with_copies(copies: &[(u32, u32)]) -> RgbImage {
    let (source, mut picture) = (screenshot(), screenshot());
    let corner = |cell: u32| (CORNER[0] + cell % 4 * SIDE, CORNER[1] + cell / 4 * SIDE);
    for (from, to) in copies.iter().map(|&(from, to)| (corner(from), corner(to))) {
        let tile = source.view(from.0, from.1, SIDE, SIDE);
        imageops::replace(&mut picture, &*tile, to.0.into(), to.1.into());
    }
    picture
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(picture, ImageFormat::Png)
}

fn check(file: Vec<u8>, status: i32) -> Value {
    feed(&["check", "--json", "--image", "-"], file).object(status)
}

#[test]
fn each_command_answers_for_the_board_in_a_screenshot() {
    let answer = |name| run(&[name, "--json", "--image", SCREENSHOT]).object(0);
    let answers = ["solve", "check", "teach"].map(answer);
    assert_solves(&answers[0]);
    for answer in answers {
        assert_eq!(
            (text(&answer["board"]), &answer["unsure"]),
            (SHOWN, &json!([]))
        );
    }
}

#[test]
fn a_written_board_has_no_unsure_field() {
    assert_eq!(
        run(&["check", "--json", SHOWN]).object(0).get("unsure"),
        None
    );
}

#[test]
fn every_format_is_known_by_its_content() {
    use ImageFormat::{Bmp, Gif, Jpeg, WebP};
    for format in [Bmp, Gif, Jpeg, WebP] {
        assert_eq!(
            check(encoded(screenshot(), format), 0)["board"],
            SHOWN,
            "{format:?}"
        );
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    // One entry: Orientation, a short, is 6, a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .encode_image(&imageops::rotate270(&screenshot()))
        .unwrap();
    assert_eq!(check(file, 0)["board"], SHOWN);
}

#[test]
fn what_is_transparent_is_white() {
    let shown = screenshot();
    let ink = |x, y| Rgba([0, 0, 0, 255 - shown[(x, y)][0]]);
    let picture = RgbaImage::from_fn(shown.width(), shown.height(), ink);
    assert_eq!(check(png(picture), 0)["board"], SHOWN);
}

#[test]
fn a_number_seen_twice_makes_both_of_its_cells_unsure() {
    // The 8 also stands in the 6's place.
    let file = png(with_copies(&[(2, 10)]));
    let answer = check(file.clone(), 0);
    let mut unsure: Vec<u8> = serde_json::from_value(answer["unsure"].clone()).unwrap();
    unsure.sort_unstable();
    assert_eq!((text(&answer["board"]), unsure), (SHOWN, vec![6, 8]));

    let plain = feed(&["check", "--image", "-"], file).out;
    assert!(
        plain.contains("\n   7   11    8?  12\n   5    9   15    .\n"),
        "{plain}"
    );
    assert!(plain.contains("\nUnsure: "), "{plain}");
}

#[test]
fn a_clear_board_that_cannot_be_solved_is_not_mended() {
    let file = png(with_copies(&[(0, 1), (1, 0)]));
    let refusal = feed(&["solve", "--json", "--image", "-"], file.clone()).object(1);
    assert_eq!(refusal["board"], SHOWN.replace("7 11", "11 7"));
    assert_eq!(refusal["unsure"], json!([]));
    let [first, second] = [0, 1].map(|index| &refusal["swap"][index]);
    assert!(text(&refusal["error"]).contains(&format!("tiles {first} and {second}")));

    feed(
        &["check", "--json", "--image", "-", "--goal", "blank-first"],
        file,
    )
    .object(0);
}

#[test]
fn pieces_are_numbered_by_where_they_belong() {
    const SIDE: u32 = 90;
    // The gap is the middle piece.
    const HOMES: [u32; 9] = [3, 0, 2, 6, 1, 5, 7, 4, 8];
    let finished = RgbImage::from_fn(3 * SIDE, 3 * SIDE, |x, y| {
        let wave = (x as f32 / 19.0 + (y as f32 / 31.0).powi(2) / 5.0).sin();
        Rgb([x * 9 / 10, y * 9 / 10, (110.0 + 90.0 * wave) as u32].map(|value| value as u8))
    });
    let shuffled = RgbImage::from_fn(3 * SIDE, 3 * SIDE, |x, y| {
        let (home, x, y) = (
            HOMES[(y / SIDE * 3 + x / SIDE) as usize],
            x % SIDE,
            y % SIDE,
        );
        if home == 4 || [x, y].iter().any(|at| !(2..SIDE - 2).contains(at)) {
            return Rgb([250; 3]);
        }
        finished[(home % 3 * SIDE + x, home / 3 * SIDE + y)]
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, png(finished)).unwrap();
    let flags = [
        "solve",
        "--json",
        "--image",
        "-",
        "--size",
        "3",
        "--finished",
    ];
    let answer = feed(
        &[&flags[..], &[file.path().to_str().unwrap()]].concat(),
        png(shuffled),
    )
    .object(0);
    assert_eq!(answer["board"], "4 1 3/6 2 5/7 0 8");
    assert_eq!(answer["goal"], "1 2 3/4 0 5/6 7 8");
    assert_solves(&answer);
}

#[test]
fn a_file_that_gives_no_board_says_why() {
    let cut_short = |format| {
        let file = encoded(screenshot(), format);
        file[..file.len() * 3 / 4].to_vec()
    };
    let mut huge = encoded(screenshot(), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[11_000_u32.to_le_bytes(); 2].concat());
    for (file, why) in [
        (png(RgbImage::new(300, 200)), "no board was found"),
        (png(RgbImage::new(1, 1)), "no board was found"),
        (SHOWN.into(), "is not a picture"),
        (Vec::new(), "is not a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".into(), "is HEIC"),
        (cut_short(ImageFormat::Png), "cut short"),
        (cut_short(ImageFormat::Jpeg), "cut short"),
        (huge, "over 110 megapixels"),
        (vec![0; 40_000_001], "over 40 MB"),
    ] {
        let refusal = check(file, 2);
        assert!(text(&refusal["error"]).contains(why), "{why}: {refusal}");
    }
}

#[test]
fn flags_that_cannot_be_followed_are_refused() {
    for (flags, why) in [
        (&["--image", "missing.png"][..], "cannot read missing.png"),
        (
            &["--image", SCREENSHOT, "--finished", "missing.png"],
            "cannot read missing.png",
        ),
        (
            &["--image", SCREENSHOT, "--goal", "1 2/3 0"],
            "the board is 4",
        ),
        (&["--image", SCREENSHOT, SHOWN], "cannot be used with"),
        (&["--image", SCREENSHOT, "--batch"], "cannot be used with"),
        (
            &["--image", SCREENSHOT, "--file", "board.txt"],
            "cannot be used with",
        ),
        (&["--finished", SCREENSHOT, SHOWN], "cannot be used with"),
        (&["--finished", SCREENSHOT], "--image"),
        (&["--image", "-", "--finished", "-"], "only one of"),
    ] {
        let refusal = run(&[&["solve", "--json"], flags].concat()).object(2);
        assert!(text(&refusal["error"]).contains(why), "{why}: {refusal}");
    }
}
