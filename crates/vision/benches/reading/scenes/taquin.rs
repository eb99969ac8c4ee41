//! The truth about a screenshot of GNOME Taquin, found with none of the reader's code.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use fifteen_core::{Board, Cell, Size};
use fifteen_vision::Corners;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage, Rgba, RgbaImage};
use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use super::{Drawn, pictures};

const THEMES: &str = "/usr/share/gnome-taquin/themes";
const FRAME: Rgb<u8> = Rgb([76; 3]);
/// What shows in the blank, and through the numbers' theme.
const GROUND: u8 = 204;
/// Cells are compared at this many pixels a side.
const SIDE: u32 = 16;

static PICTURES: LazyLock<HashMap<&str, Vec<RgbImage>>> = LazyLock::new(|| {
    let pictures = |theme| {
        let files = fs::read_dir(Path::new(THEMES).join(theme)).expect("Taquin is installed");
        let opened = files
            .flatten()
            .filter_map(|file| image::open(file.path()).ok());
        let flat = opened.map(|picture| {
            let mut ground = RgbaImage::from_pixel(600, 600, Rgba([GROUND, GROUND, GROUND, 255]));
            imageops::overlay(&mut ground, &picture.thumbnail_exact(600, 600), 0, 0);
            image::DynamicImage::from(ground).into_rgb8()
        });
        (theme, flat.collect())
    };
    ["cats", "numbers"].map(pictures).into()
});

/// Matches the cells to the pieces of each of the theme's pictures, and takes the best picture.
pub(super) fn identify(image: RgbImage, theme: &str, size: Size) -> Drawn {
    let (width, height) = image.dimensions();
    let [left, right] = within_frame(width, height, |x, y| image[(x, y)]);
    let [top, bottom] = within_frame(height, width, |y, x| image[(x, y)]);
    let board = imageops::crop_imm(&image, left, top, right - left, bottom - top).to_image();
    let seen = cells(&board, size);

    let matches = PICTURES[theme].iter().map(|picture| {
        // Taquin always leaves out the top left piece, so a piece's index is its tile's number.
        let mut pieces = cells(picture, size);
        pieces[0].fill(GROUND);
        let differences = Matrix::from_fn(size.area(), size.area(), |(cell, piece)| {
            let levels = seen[cell].iter().zip(&pieces[piece]);
            levels.map(|(a, b)| i32::from(a.abs_diff(*b))).sum::<i32>()
        });
        (kuhn_munkres_min(&differences), picture)
    });
    let ((_, numbers), picture) = matches
        .min_by_key(|((total, _), _)| *total)
        .expect("the theme has pictures");

    let board = |numbers: Vec<usize>| {
        let numbers: Vec<u8> = numbers.into_iter().map(|number| number as u8).collect();
        Board::new(size, &numbers).expect("an assignment gives each number once")
    };
    let goal = board((0..size.area()).collect());
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    Drawn {
        image,
        corners: Corners(corners.map(|[x, y]| [x as f32 / width as f32, y as f32 / height as f32])),
        board: board(numbers),
        alike: pictures::alike(picture, &goal),
        goal,
        finished: Some(picture.clone()),
    }
}

/// Along one axis, where the board starts and ends: the longest run of lines that cross the frame
/// but are mostly not its colour.
fn within_frame(lines: u32, length: u32, pixel: impl Fn(u32, u32) -> Rgb<u8>) -> [u32; 2] {
    let count = |line| (0..length).filter(|&at| pixel(line, at) == FRAME).count();
    let counts: Vec<(u32, usize)> = (0..lines).map(|line| (line, count(line))).collect();
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let crosses = |&(_, count): &(u32, usize)| (most / 20..most / 2).contains(&count);
    let runs = counts.split(|line| !crosses(line));
    let run = runs
        .max_by_key(|run| run.len())
        .expect("the frame is shown");
    [run[0].0, run[0].0 + run.len() as u32]
}

fn cells(picture: &RgbImage, size: Size) -> Vec<Vec<u8>> {
    let [width, height] = [size.width(), size.height()].map(|cells| u32::from(cells) * SIDE);
    let small = imageops::resize(picture, width, height, FilterType::Triangle);
    let cut = |cell: Cell| {
        let [x, y] = [cell.column, cell.row].map(|place| u32::from(place) * SIDE);
        imageops::crop_imm(&small, x, y, SIDE, SIDE)
            .to_image()
            .into_raw()
    };
    size.cells().map(cut).collect()
}
