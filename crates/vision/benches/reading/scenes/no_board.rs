//! Pictures with no board in them, most of which have a grid.

use image::RgbImage;
use rand::{Rng, RngExt};

use super::canvas::{Area, Canvas, colour, word};

const SCREEN: [u32; 2] = [1280, 800];
const KEYPADS: [(u32, &str); 3] = [
    (3, "1 2 3 4 5 6 7 8 9 * 0 #"),
    (4, "7 8 9 / 4 5 6 x 1 2 3 - 0 . = +"),
    (3, "7 8 9 4 5 6 1 2 3 0 . C"),
];

/// A wallpaper, a page, a spreadsheet, a calendar, a keypad, a chessboard or a grid of icons, in turn.
pub(crate) fn draw(rng: &mut impl Rng, held_back: bool, turn: usize) -> RgbImage {
    let mut canvas = Canvas::new(rng, held_back, SCREEN);
    let whole = canvas.whole();
    if rng.random() {
        canvas.wallpaper(rng, whole);
    }
    let line = rng.random_range(14..30);
    match turn % 7 {
        0 => canvas.wallpaper(rng, whole),
        1 => canvas.page(rng, whole, line),
        2 => spreadsheet(rng, &mut canvas),
        3 => calendar(rng, &mut canvas),
        4 => keypad(rng, &mut canvas),
        5 => chessboard(rng, &mut canvas),
        _ => icons(rng, &mut canvas),
    }
    canvas.toolbar(
        rng,
        Area {
            height: 32,
            ..whole
        },
    );
    canvas.image
}

fn spreadsheet(rng: &mut impl Rng, canvas: &mut Canvas) {
    let cell = [rng.random_range(40..110), rng.random_range(22..40)];
    let face = colour(rng);
    for area in cells(
        rng,
        canvas,
        [SCREEN[0] / cell[0], SCREEN[1] / cell[1]],
        cell,
        1,
    ) {
        canvas.button(area, face, if rng.random() { word(rng) } else { "" });
    }
}

fn calendar(rng: &mut impl Rng, canvas: &mut Canvas) {
    let (side, gap, face) = (
        rng.random_range(40..130),
        rng.random_range(1..4),
        colour(rng),
    );
    let (first, days) = (rng.random_range(-5..=1), rng.random_range(30..=31));
    for (day, area) in (first..).zip(cells(rng, canvas, [7, 5], [side; 2], gap)) {
        let label = (1..=days).contains(&day).then(|| day.to_string());
        canvas.button(area, face, &label.unwrap_or_default());
    }
}

fn keypad(rng: &mut impl Rng, canvas: &mut Canvas) {
    let (columns, keys) = KEYPADS[rng.random_range(0..KEYPADS.len())];
    let (side, gap, face) = (
        rng.random_range(60..170),
        rng.random_range(1..6),
        colour(rng),
    );
    for (key, area) in keys
        .split(' ')
        .zip(cells(rng, canvas, [columns, 4], [side; 2], gap))
    {
        canvas.button(area, face, key);
    }
}

fn chessboard(rng: &mut impl Rng, canvas: &mut Canvas) {
    let (side, faces) = (rng.random_range(40..95), [colour(rng), colour(rng)]);
    for (index, area) in cells(rng, canvas, [8, 8], [side; 2], 0)
        .into_iter()
        .enumerate()
    {
        let man = ["K", "Q", "R", "B", "N", "P"].get(rng.random_range(0..16));
        canvas.button(area, faces[(index + index / 8) % 2], man.unwrap_or(&""));
    }
}

/// Programs' icons, or a gallery's thumbnails.
fn icons(rng: &mut impl Rng, canvas: &mut Canvas) {
    let counts = [rng.random_range(3..7), rng.random_range(3..6)];
    let (side, gap, is_gallery) = (
        rng.random_range(70..150),
        rng.random_range(2..14),
        rng.random(),
    );
    for area in cells(rng, canvas, counts, [side; 2], gap) {
        match is_gallery {
            true => canvas.wallpaper(rng, area),
            false => canvas.button(area, colour(rng), &word(rng)[..1]),
        }
    }
}

/// Paints a grid's ground somewhere, and gives its cells in reading order, less this much all round.
fn cells(
    rng: &mut impl Rng,
    canvas: &mut Canvas,
    counts: [u32; 2],
    cell: [u32; 2],
    inset: u32,
) -> Vec<Area> {
    let ([columns, rows], [width, height]) = (counts, cell);
    let grid = canvas
        .whole()
        .somewhere(rng, columns * width, rows * height);
    canvas.fill(grid, colour(rng));
    let area = |index| {
        let (x, y) = (index % columns * width, index / columns * height);
        Area::new(grid.x + x, grid.y + y, width, height).inset(inset)
    };
    (0..columns * rows).map(area).collect()
}
