//! One board to learn from: its edges as the reader sees them, and which of them meet.

use fifteen_core::{Board, Direction, Size, scramble};
use image::imageops::{self, FilterType};
use image::{GenericImageView, Rgb, RgbImage};
use rand::{Rng, RngExt};

use crate::cells::Cells;
use crate::edge::Edge;
use crate::look::Faces;
use crate::rim::Rims;
use crate::setting::Setting;
use crate::sources;
use crate::style::Style;
use crate::{Corners, cartoon, jpeg};

/// The seams that run down the board, and those that run across.
pub(crate) struct Lesson(pub(crate) [Axis; 2]);

pub(crate) struct Axis {
    /// Each piece's edge that faces right or down, and its opposite edge.
    pub(crate) edges: Vec<[Edge; 2]>,
    /// The piece that follows each.
    pub(crate) next: Vec<Option<usize>>,
}

impl Lesson {
    pub(crate) fn new(rng: &mut impl Rng, sources: &[RgbImage]) -> Self {
        let side = [3, 3, 4, 4, 5][rng.random_range(0..5)];
        let size = Size::new(side, side).expect("a size that is played");
        let source = match rng.random_range(0..8) {
            0 => cartoon::draw(rng),
            _ => {
                let source = &sources[rng.random_range(0..sources.len())];
                vary(rng, source)
            }
        };
        let style = Style::random(rng);
        let goal = Board::ordered(size);
        let board = scramble(&goal, rng.random()).board().clone();
        let picture = sources::centre(&source, size, style.piece_side());
        let shown = spoil(rng, style.draw(&picture, &board, &goal));
        let pixel = 1.0 / shown.width() as f32;
        let corners = (style.corners(size).0)
            .map(|corner| corner.map(|at| at + pixel * rng.random_range(-1.0..1.0)));

        let (cells, _) = Cells::aligned(&shown, Corners(corners), size);
        let rims = Rims::new(&cells);
        let setting = Setting::new(&Faces::new(&cells, &rims));
        let piece = |home| {
            let tile = goal.tile_at(home)?;
            Some(usize::from(tile.number()) - 1)
        };
        Self([Direction::Right, Direction::Down].map(|side| {
            let edges = goal.tiles().filter_map(|(_, tile)| {
                let cell = size.index(board.find(tile)?);
                Some(
                    [side, side.opposite()]
                        .map(|side| Edge::new(&cells, &rims, &setting, cell, side)),
                )
            });
            let next = (goal.tiles()).map(|(home, _)| size.step(home, side).and_then(piece));
            Axis {
                edges: edges.collect(),
                next: next.collect(),
            }
        }))
    }
}

/// Any large square of a picture, perhaps mirrored or with two colours exchanged.
fn vary(rng: &mut impl Rng, source: &RgbImage) -> RgbImage {
    let most = source.width().min(source.height());
    let side = rng.random_range(most * 3 / 4..=most);
    let x = rng.random_range(0..=source.width() - side);
    let y = rng.random_range(0..=source.height() - side);
    let mut square = source.view(x, y, side, side).to_image();
    if rng.random_bool(0.3) {
        let channel = rng.random_range(0..2);
        (square.pixels_mut()).for_each(|Rgb(colour)| colour.swap(channel, channel + 1));
    }
    if rng.random() {
        imageops::flip_horizontal_in_place(&mut square);
    }
    square
}

/// As a screenshot or a photo would: scaled, perhaps lit unevenly, and saved as JPEG.
fn spoil(rng: &mut impl Rng, mut board: RgbImage) -> RgbImage {
    if rng.random_bool(0.3) {
        let side = (board.width() as f32 * rng.random_range(0.6..1.0)) as u32;
        board = imageops::resize(&board, side, side, FilterType::Triangle);
    }
    if rng.random_bool(0.15) {
        let [across, down] = [(); 2].map(|()| rng.random_range(0.0..0.12) / board.width() as f32);
        for (x, y, Rgb(colour)) in board.enumerate_pixels_mut() {
            let light = 1.0 - across * x as f32 - down * y as f32;
            *colour = colour.map(|level| (f32::from(level) * light) as u8);
        }
    }
    jpeg::saved(&board, rng.random_range(55..=98))
}
