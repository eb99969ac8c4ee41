//! The pictures that boards are cut from, which `need_pictures` in scripts/reading-pictures.sh fetches.
//!
//! In order of name, every second one is held back. A picture is used if a person could put it
//! together: of the 25 pieces of its central square, at most a third are flat.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use fifteen_core::Size;
use image::imageops::{self, FilterType};
use image::{GenericImageView, RgbImage};
use rand::{Rng, RngExt};

/// A piece is flat if, at `FLAT_SIDE` pixels a side, each colour spans fewer levels than this.
const FLAT_LEVELS: u8 = 24;
const FLAT_SIDE: u32 = 16;

static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let cached = || Some(env::home_dir()?.join(".cache/daily-fifteen/pictures"));
    let folder = env::var_os("FIFTEEN_PICTURES").map(PathBuf::from);
    let entries = (folder.or_else(cached))
        .and_then(|folder| fs::read_dir(folder).ok())
        .expect("scripts/bench-reading fetches the pictures");
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.sort();
    files
});

pub(crate) fn choose(rng: &mut impl Rng, held_back: bool) -> RgbImage {
    loop {
        let file = &FILES[2 * rng.random_range(0..FILES.len() / 2) + usize::from(held_back)];
        let picture = open(file);
        if !is_mostly_flat(&picture) {
            return picture;
        }
    }
}

#[allow(dead_code, reason = "the trainer needs it, and the benchmark does not")]
pub(super) fn tuning_half() -> impl Iterator<Item = RgbImage> {
    FILES.iter().step_by(2).map(open)
}

/// As much of a picture's centre as has a board's shape, scaled to pieces of this side.
pub(super) fn centre(source: &RgbImage, size: Size, side: u32) -> RgbImage {
    let (columns, rows) = (u32::from(size.width()), u32::from(size.height()));
    let unit = (source.width() / columns).min(source.height() / rows);
    let (width, height) = (unit * columns, unit * rows);
    let (x, y) = ((source.width() - width) / 2, (source.height() - height) / 2);
    let centre = source.view(x, y, width, height).to_image();
    imageops::resize(&centre, side * columns, side * rows, FilterType::Triangle)
}

fn open(file: &PathBuf) -> RgbImage {
    image::open(file).expect("a picture").into_rgb8()
}

fn is_mostly_flat(picture: &RgbImage) -> bool {
    let size = Size::new(5, 5).expect("a size that is played");
    let small = centre(picture, size, FLAT_SIDE);
    let flat = size.cells().filter(|cell| {
        let [x, y] = [cell.column, cell.row].map(|place| u32::from(place) * FLAT_SIDE);
        let piece = small.view(x, y, FLAT_SIDE, FLAT_SIDE);
        (0..3).all(|channel| {
            let levels = piece.pixels().map(|(_, _, colour)| colour[channel]);
            let (low, high) = levels.fold((u8::MAX, 0), |(low, high), level| {
                (low.min(level), high.max(level))
            });
            high - low < FLAT_LEVELS
        })
    });
    flat.count() * 3 > size.area()
}
