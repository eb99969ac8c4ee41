//! A board as it stands on a screen.

use fifteen_vision::Corners;
use image::RgbImage;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Drawn;
use super::canvas::{Area, Canvas, colour};

const DESKTOPS: [[u32; 2]; 4] = [[1280, 800], [1366, 768], [1920, 1080], [2560, 1440]];
const PHONES: [[u32; 2]; 3] = [[750, 1334], [1080, 1920], [1170, 2532]];

/// Puts the board on a desktop or a phone, or now and then leaves it alone.
pub(crate) fn surround(rng: &mut impl Rng, held_back: bool, drawn: Drawn) -> Drawn {
    let (image, board) = match rng.random_range(0..10) {
        0 => return drawn,
        1..=5 => desktop(rng, held_back, &drawn),
        _ => phone(rng, held_back, &drawn),
    };
    let corners = Corners(drawn.corners.0.map(|[x, y]| {
        [
            (board.x as f32 + x * board.width as f32) / image.width() as f32,
            (board.y as f32 + y * board.height as f32) / image.height() as f32,
        ]
    }));
    Drawn {
        image,
        corners,
        ..drawn
    }
}

/// A wallpaper and other windows, under the game's own.
fn desktop(rng: &mut impl Rng, held_back: bool, drawn: &Drawn) -> (RgbImage, Area) {
    let screen = *DESKTOPS.choose(rng).expect("there are desktops");
    let mut canvas = Canvas::new(rng, held_back, screen);
    let (whole, bar) = (canvas.whole(), screen[1] / rng.random_range(22..32));
    canvas.wallpaper(rng, whole);
    for _ in 0..rng.random_range(0..4) {
        let [width, height] = screen.map(|length| rng.random_range(length / 4..length * 3 / 4));
        let window = whole.somewhere(rng, width, height);
        canvas.page(rng, window, bar / 2);
        canvas.toolbar(
            rng,
            Area {
                height: bar,
                ..window
            },
        );
    }
    canvas.toolbar(rng, Area::new(0, whole.height - bar, whole.width, bar));

    let room = screen.map(|length| length * rng.random_range(35..70) / 100);
    let [width, height] = fitted(drawn, room);
    let (margin, panel) = (
        rng.random_range(0..2 * bar),
        rng.random_range(0..3) * width / 5,
    );
    let window = whole.somewhere(
        rng,
        width + 2 * margin + panel,
        height + 2 * margin + 3 * bar,
    );
    canvas.fill(window, colour(rng));
    for y in [0, bar, window.height - bar] {
        canvas.toolbar(rng, Area::new(window.x, window.y + y, window.width, bar));
    }
    let board = Area::new(
        window.x + margin,
        window.y + 2 * bar + margin,
        width,
        height,
    );
    canvas.show(board, &drawn.image);
    let beside = Area::new(board.x + width + margin, board.y, panel, height);
    canvas.page(rng, beside, bar / 2);
    thumbnail(
        &mut canvas,
        drawn,
        Area {
            height: panel,
            ..beside
        }
        .inset(bar / 4),
    );
    (canvas.image, board)
}

/// A game that fills the screen, with bars above and below.
fn phone(rng: &mut impl Rng, held_back: bool, drawn: &Drawn) -> (RgbImage, Area) {
    let screen = *PHONES.choose(rng).expect("there are phones");
    let mut canvas = Canvas::new(rng, held_back, screen);
    let (whole, bar) = (canvas.whole(), screen[1] / rng.random_range(16..24));
    if rng.random_bool(0.4) {
        canvas.wallpaper(rng, whole);
    }
    let room = [
        whole.width * rng.random_range(70..=100) / 100,
        whole.height - 8 * bar,
    ];
    let [width, height] = fitted(drawn, room);
    let top = rng.random_range(5 * bar..=whole.height - 3 * bar - height);
    let board = Area::new((whole.width - width) / 2, top, width, height);
    canvas.toolbar(rng, Area::new(0, 0, whole.width, bar / 2));
    for y in [bar / 2, top + height + bar / 2, whole.height - bar] {
        canvas.toolbar(rng, Area::new(0, y, whole.width, bar));
    }
    let above = Area::new(board.x, 2 * bar, width, top - 2 * bar);
    canvas.page(
        rng,
        Area {
            height: 5 * bar / 2,
            ..above
        },
        bar / 2,
    );
    thumbnail(
        &mut canvas,
        drawn,
        above.somewhere(rng, 3 * bar, 3 * bar).inset(bar / 4),
    );
    canvas.show(board, &drawn.image);
    (canvas.image, board)
}

/// The board's largest width and height within this room.
fn fitted(drawn: &Drawn, room: [u32; 2]) -> [u32; 2] {
    let (width, height) = drawn.image.dimensions();
    match width * room[1] > height * room[0] {
        true => [room[0], height * room[0] / width],
        false => [width * room[1] / height, room[1]],
    }
}

fn thumbnail(canvas: &mut Canvas, drawn: &Drawn, area: Area) {
    if let Some(finished) = drawn.finished.as_ref().filter(|_| area.width > 0) {
        canvas.show(area, finished);
    }
}
