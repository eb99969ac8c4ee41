//! The pictures that the tests read.

use fifteen_core::{Board, Cell, Size};
use fifteen_vision::Corners;
use image::{Rgb, RgbImage, imageops};

pub(crate) const PLAYING_BOARD: &str = "7 3 9 12/8 2 15 1/0 13 5 6/10 11 4 14";
pub(crate) const PLAYING_CORNERS: Corners =
    Corners([[0.05, 0.398], [0.928, 0.398], [0.928, 0.811], [0.05, 0.811]]);

const GROUND: Rgb<u8> = Rgb([40, 30, 20]);

/// Daily Fifteen on a phone.
pub(crate) fn playing() -> RgbImage {
    image::load_from_memory(include_bytes!("playing.jpg"))
        .unwrap()
        .into_rgb8()
}

/// A photo of a picture that is turned, and leans away at its top.
pub(crate) fn turned(picture: &RgbImage, degrees: f32, lean: f32) -> RgbImage {
    const SIDE: u32 = 900;
    let (sin, cos) = degrees.to_radians().sin_cos();
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let [x, y] = [x, y].map(|at| at as f32 - SIDE as f32 / 2.0);
        let depth = 1.0 + lean * y / SIDE as f32;
        let across = (cos * x + sin * y) / depth + picture.width() as f32 / 2.0;
        let down = (cos * y - sin * x) / depth + picture.height() as f32 / 2.0;
        imageops::interpolate_bilinear(picture, across, down).unwrap_or(GROUND)
    })
}

/// Waves of colour that never repeat, with cells of this width and height.
pub(crate) fn waves(size: Size, [width, height]: [u32; 2]) -> RgbImage {
    let (columns, rows) = (u32::from(size.width()), u32::from(size.height()));
    RgbImage::from_fn(columns * width, rows * height, |x, y| {
        Rgb([0.0, 5.0, 10.0].map(|channel: f32| {
            let wave = |index: f32| {
                let (sin, cos) = (2.4 * (channel + index)).sin_cos();
                (0.02 * index * (cos * x as f32 + sin * y as f32) + channel * index).sin()
            };
            (128.0 + 24.0 * [1.0, 2.0, 3.0, 4.0, 5.0].map(wave).iter().sum::<f32>()) as u8
        }))
    })
}

/// The finished picture's pieces as they stand on a board, with gaps that hide their rims.
pub(crate) fn shuffled(finished: &RgbImage, board: &Board, gap: u32) -> RgbImage {
    let size = board.size();
    let width = finished.width() / u32::from(size.width());
    let height = finished.height() / u32::from(size.height());
    let corner = |cell: Cell| {
        (
            u32::from(cell.column) * width + gap / 2,
            u32::from(cell.row) * height + gap / 2,
        )
    };
    let mut picture = RgbImage::from_pixel(finished.width(), finished.height(), GROUND);
    for (cell, tile) in board.tiles() {
        let (home, (x, y)) = (
            corner(size.cell(usize::from(tile.number()) - 1)),
            corner(cell),
        );
        let piece = imageops::crop_imm(finished, home.0, home.1, width - gap, height - gap);
        imageops::replace(&mut picture, &*piece, x.into(), y.into());
    }
    picture
}

/// A screen with a board laid over it, and where that lies.
pub(crate) fn within(screen: &RgbImage, board: &RgbImage, [x, y]: [u32; 2]) -> (RgbImage, Corners) {
    let mut screen = screen.clone();
    imageops::replace(&mut screen, board, x.into(), y.into());
    let corners = Corners::WHOLE.0.map(|[across, down]| {
        [
            (x as f32 + across * board.width() as f32) / screen.width() as f32,
            (y as f32 + down * board.height() as f32) / screen.height() as f32,
        ]
    });
    (screen, Corners(corners))
}
