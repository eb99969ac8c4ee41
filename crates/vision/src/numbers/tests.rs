//! Boards in a plotter's typeface, which is like none that the networks learnt from.

use fifteen_core::{Cell, scramble};
use image::Rgb;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const CELL: u32 = 64;
/// Each digit is one line through points written `xy`, on a grid 5 wide and 9 high.
const DIGITS: [&[u8]; 10] = [
    &[10, 30, 42, 46, 38, 18, 6, 2, 10],
    &[12, 30, 38],
    &[1, 10, 30, 41, 43, 8, 48],
    &[1, 10, 30, 41, 43, 34, 24, 34, 45, 47, 38, 18, 7],
    &[38, 30, 6, 46],
    &[40, 0, 4, 13, 33, 44, 47, 38, 18, 7],
    &[41, 30, 10, 2, 7, 18, 38, 47, 45, 34, 14, 5],
    &[0, 40, 18],
    &[14, 3, 1, 10, 30, 41, 43, 34, 14, 5, 7, 18, 38, 47, 45, 34],
    &[7, 18, 38, 46, 41, 30, 10, 1, 3, 14, 34, 43],
];

#[derive(Clone, Copy)]
struct Look {
    tile: [u8; 3],
    ink: [u8; 3],
    /// A number's middle within its cell, and a step of its grid, in pixels.
    middle: [f32; 2],
    step: f32,
}

const PLAIN: Look = Look {
    tile: [235, 225, 200],
    ink: [40, 30, 20],
    middle: [32.0; 2],
    step: 3.0,
};

fn draw(size: Size, numbers: &[u8], look: Look) -> RgbImage {
    let mut picture = RgbImage::from_fn(
        CELL * u32::from(size.width()),
        CELL * u32::from(size.height()),
        |x, y| {
            let number = numbers[size.index(Cell::new((y / CELL) as u8, (x / CELL) as u8))];
            let is_face = [x, y].iter().all(|at| (2..CELL - 2).contains(&(at % CELL)));
            Rgb(if is_face && number > 0 {
                look.tile
            } else {
                [110; 3]
            })
        },
    );
    for (cell, number) in zip(size.cells(), numbers).filter(|&(_, &number)| number > 0) {
        let text = number.to_string();
        for (place, digit) in text.bytes().enumerate() {
            let left = 6.0 * place as f32 - 3.0 * text.len() as f32 + 1.0;
            let corner = [cell.column, cell.row].map(|at| f32::from(at) * CELL as f32);
            let at = |point: u8| {
                let steps = [left + f32::from(point / 10), f32::from(point % 10) - 4.0];
                [0, 1].map(|axis| corner[axis] + look.middle[axis] + steps[axis] * look.step)
            };
            for ends in DIGITS[usize::from(digit - b'0')].windows(2) {
                line(&mut picture, at(ends[0]), at(ends[1]), look);
            }
        }
    }
    picture
}

fn line(picture: &mut RgbImage, from: [f32; 2], to: [f32; 2], look: Look) {
    let pen = look.step.round() as u32;
    for share in (0..=40).map(|part| part as f32 / 40.0) {
        let [x, y] =
            [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * share) as u32 - pen / 2);
        for dot in 0..pen * pen {
            picture[(x + dot % pen, y + dot / pen)] = Rgb(look.ink);
        }
    }
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn shuffled(size: Size) -> Board {
    scramble(&Board::ordered(size), 7).board().clone()
}

fn fit_of(picture: &RgbImage, corners: Corners, size: Size) -> f32 {
    read(picture, corners, size, &Board::ordered(size)).map_or(0.0, |(_, fit)| fit)
}

fn assert_reads(board: &Board, look: Look, corners: Corners) -> Tiles {
    let (size, picture) = (board.size(), draw(board.size(), board.numbers(), look));
    let (tiles, fit) = read(&picture, corners, size, &Board::ordered(size)).unwrap();
    assert_eq!(tiles.board(), board);
    assert!(fit > 0.8, "{fit}");
    tiles
}

/// Cells that are sure of these numbers, but for two that give each other's this chance.
fn assigned(board: &str, [first, second]: [usize; 2], chance: f32) -> Tiles {
    let board: Board = board.parse().unwrap();
    let number = |cell: usize| usize::from(board.numbers()[cell]);
    let mut chances = vec![[0.0; 100]; board.size().area()];
    for (cell, chances) in chances.iter_mut().enumerate() {
        chances[number(cell)] = 1.0;
    }
    for (cell, other) in [(first, second), (second, first)] {
        chances[cell][number(cell)] = 1.0 - chance;
        chances[cell][number(other)] = chance;
    }
    assign::assign(&chances, &Board::ordered(board.size()))
}

#[test]
fn a_clean_board_of_any_size_is_read_with_no_doubt() {
    for size in ["2x2", "5x3", "10x10"].map(size) {
        assert_eq!(
            assert_reads(&shuffled(size), PLAIN, Corners::WHOLE).unsure(),
            []
        );
    }
}

#[test]
fn numbers_may_be_light_or_small_or_in_a_corner() {
    let light = Look {
        tile: [20, 60, 140],
        ink: [250, 220, 90],
        ..PLAIN
    };
    let in_corner = Look {
        middle: [17.0, 14.0],
        step: 1.7,
        ..PLAIN
    };
    for look in [light, in_corner] {
        assert_reads(&shuffled(Size::FIFTEEN), look, Corners::WHOLE);
    }
}

#[test]
fn corners_may_be_a_little_off() {
    let corners = Corners([[0.03, -0.02], [1.02, 0.03], [0.97, 1.0], [-0.02, 0.97]]);
    assert_reads(&shuffled(Size::FIFTEEN), PLAIN, corners);
}

#[test]
fn a_clear_board_that_cannot_be_solved_is_left_so_and_names_the_trick() {
    let board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    let tiles = assert_reads(&board, PLAIN, Corners::WHOLE);
    assert_eq!(
        tiles.likeliest_swap(),
        Some([Cell::new(3, 1), Cell::new(3, 2)])
    );
}

#[test]
fn parity_settles_a_close_call_and_its_tiles_are_unsure() {
    let tiles = assigned("1 2 8/4 5 6/7 3 0", [2, 7], 0.2);
    assert_eq!(tiles.board(), &Board::ordered(size("3")));
    assert_eq!(tiles.unsure(), [Cell::new(0, 2), Cell::new(2, 1)]);
}

#[test]
fn parity_only_suggests_a_swap_that_the_picture_hardly_bears() {
    let tiles = assigned("2 1 3/4 5 6/7 8 0", [2, 7], 0.01);
    assert_eq!(tiles.puzzle(), None);
    assert_eq!(
        tiles.likeliest_swap(),
        Some([Cell::new(0, 2), Cell::new(2, 1)])
    );
}

#[test]
fn a_wrong_size_or_a_shifted_frame_fits_badly() {
    let picture = draw(Size::FIFTEEN, shuffled(Size::FIFTEEN).numbers(), PLAIN);
    for size in ["3x3", "4x5", "5x5", "8x8"].map(size) {
        assert!(fit_of(&picture, Corners::WHOLE, size) < 0.3, "{size}");
    }
    let shifted = Corners(Corners::WHOLE.0.map(|[x, y]| [x + 0.25, y]));
    assert!(fit_of(&picture, shifted, Size::FIFTEEN) < 0.3);
}

#[test]
fn a_calendar_a_keypad_and_noise_are_not_boards() {
    let month: Vec<u8> = [0, 0].into_iter().chain(1..=31).chain([0, 0]).collect();
    let keys: Vec<u8> = (1..=9).collect();
    for (size, numbers) in [(size("7x5"), month), (size("3x3"), keys)] {
        assert!(
            fit_of(&draw(size, &numbers, PLAIN), Corners::WHOLE, size) < 0.3,
            "{size}"
        );
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let noise = RgbImage::from_fn(120, 120, |_, _| Rgb(rng.random()));
    assert_eq!(fit_of(&noise, Corners::WHOLE, Size::FIFTEEN), 0.0);
}

#[test]
fn tiles_that_count_from_two_are_pieces_with_the_gap_first() {
    let size = Size::new(3, 3).unwrap();
    let picture = draw(size, &[0, 5, 8, 9, 7, 2, 3, 6, 4], PLAIN);
    let (tiles, _) = read(&picture, Corners::WHOLE, size, &Board::ordered(size)).unwrap();
    assert_eq!(tiles.faces(), Faces::Pieces);
    assert_eq!(tiles.board().to_string(), "0 4 7/8 6 1/2 5 3");
    assert_eq!(tiles.goal().to_string(), "0 1 2/3 4 5/6 7 8");
}
