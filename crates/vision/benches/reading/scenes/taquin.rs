//! The truth about a screenshot of GNOME Taquin, found with none of the reader's code.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use fifteen_core::{Board, Cell, Size};
use fifteen_vision::Corners;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage, Rgba, RgbaImage};

use super::Drawn;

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

/// Matches each cell to the nearest piece of each of the theme's pictures, and takes the best picture.
pub(super) fn identify(image: RgbImage, theme: &str, size: Size) -> Drawn {
    let (width, height) = image.dimensions();
    let [left, right] = within_frame(width, height, |x, y| image[(x, y)]);
    let [top, bottom] = within_frame(height, width, |y, x| image[(x, y)]);
    let board = imageops::crop_imm(&image, left, top, right - left, bottom - top).to_image();
    let seen = cells(&board, size);

    let matches = PICTURES[theme].iter().map(|picture| {
        let mut pieces = cells(picture, size);
        pieces.push(vec![GROUND; pieces[0].len()]);
        let nearest = |cell: &Vec<u8>| {
            let difference = |piece: &Vec<u8>| -> u32 {
                (piece.iter().zip(cell))
                    .map(|(a, b)| u32::from(a.abs_diff(*b)))
                    .sum()
            };
            pieces
                .iter()
                .map(difference)
                .zip(0..)
                .min()
                .expect("there are pieces")
        };
        let (differences, homes): (Vec<u32>, Vec<usize>) = seen.iter().map(nearest).unzip();
        (differences.iter().sum::<u32>(), homes, picture)
    });
    let (_, homes, picture) = matches
        .min_by_key(|(total, ..)| *total)
        .expect("the theme has pictures");

    let gap = (0..)
        .find(|home| !homes.contains(home))
        .expect("a piece is left out");
    let number = |home: usize| match home == gap || home == size.area() {
        true => 0,
        false => (home + usize::from(home < gap)) as u8,
    };
    let board = |homes: Vec<usize>| {
        let numbers: Vec<u8> = homes.into_iter().map(number).collect();
        Board::new(size, &numbers).expect("each piece is seen once")
    };
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    Drawn {
        image,
        corners: Corners(corners.map(|[x, y]| [x as f32 / width as f32, y as f32 / height as f32])),
        board: board(homes),
        goal: board((0..size.area()).collect()),
        finished: Some(picture.clone()),
        alike: Vec::new(),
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
