use fifteen_core::{Board, Cell, Size, scramble};
use image::{Rgb, RgbImage, imageops};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::read;
use crate::{Corners, Tiles};

const CELL: u32 = 60;
/// What the gaps hide at each side of a piece.
const RIM: u32 = 2;
const GROUND: Rgb<u8> = Rgb([40, 30, 20]);
/// The fits that a board must pass, and that anything else must not.
const GOOD_FIT: f32 = 0.6;
const POOR_FIT: f32 = 0.3;

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// Waves of colour that never repeat.
fn waves(size: Size, seed: u64) -> RgbImage {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let waves: [[[f32; 3]; 5]; 3] = [(); 3].map(|()| {
        [0.02, 0.03, 0.05, 0.08, 0.12]
            .map(|pace: f32| [pace, pace, 3.0].map(|most| random.random_range(-most..most)))
    });
    let [width, height] = [size.width(), size.height()].map(|cells| CELL * u32::from(cells));
    RgbImage::from_fn(width, height, |x, y| {
        let wave = |[across, down, phase]: [f32; 3]| across * x as f32 + down * y as f32 + phase;
        let level = |waves: [[f32; 3]; 5]| waves.map(wave).map(f32::sin).iter().sum::<f32>();
        Rgb(waves.map(|waves| (128.0 + 24.0 * level(waves)) as u8))
    })
}

fn paint(picture: &mut RgbImage, home: Cell, colour: [u8; 3]) {
    let [x, y] = [home.column, home.row].map(|at| i64::from(CELL) * i64::from(at));
    imageops::replace(
        picture,
        &RgbImage::from_pixel(CELL, CELL, Rgb(colour)),
        x,
        y,
    );
}

struct Game {
    picture: RgbImage,
    board: Board,
    goal: Board,
}

impl Game {
    fn new(size: Size) -> Self {
        Self::towards(Board::ordered(size))
    }

    fn towards(goal: Board) -> Self {
        Self {
            picture: waves(goal.size(), 1),
            board: scramble(&goal, 2).board().clone(),
            goal,
        }
    }

    fn screenshot(&self) -> RgbImage {
        RgbImage::from_fn(self.picture.width(), self.picture.height(), |x, y| {
            let is_face = |at: u32| (RIM..CELL - RIM).contains(&(at % CELL));
            let cell = Cell::new((y / CELL) as u8, (x / CELL) as u8);
            let home = (self.board.tile_at(cell)).and_then(|tile| self.goal.find(tile));
            let from = |place: u8, at: u32| u32::from(place) * CELL + at % CELL;
            (home.filter(|_| is_face(x) && is_face(y))).map_or(GROUND, |home| {
                self.picture[(from(home.column, x), from(home.row, y))]
            })
        })
    }

    fn read(&self, finished: Option<&RgbImage>) -> (Tiles, f32) {
        read(
            &self.screenshot(),
            Corners::WHOLE,
            self.goal.size(),
            finished,
        )
        .map(|read| (read.tiles, read.fit))
        .expect("a board")
    }

    /// The cell that shows the piece with this home.
    fn seen(&self, home: Cell) -> Cell {
        self.board.find(self.goal.tile_at(home).unwrap()).unwrap()
    }

    /// Every piece has the same plain edges, so only the finished picture can place it.
    fn patchwork() -> Self {
        let mut game = Self::new(size(3, 3));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
        for home in game.goal.size().cells() {
            let [x, y] = [home.column, home.row].map(|at| CELL * u32::from(at) + CELL / 4);
            paint(&mut game.picture, home, [200; 3]);
            let patch = waves(size(2, 2), random.random());
            let patch = imageops::thumbnail(&patch, CELL / 2, CELL / 2);
            imageops::replace(&mut game.picture, &patch, x.into(), y.into());
        }
        game
    }

    #[track_caller]
    fn check(&self, finished: Option<&RgbImage>) {
        let (tiles, fit) = self.read(finished);
        assert_eq!((tiles.board(), tiles.goal()), (&self.board, &self.goal));
        assert_eq!(tiles.unsure(), []);
        assert!(fit > GOOD_FIT, "{fit}");
    }
}

fn sorted(mut pair: [Cell; 2]) -> [Cell; 2] {
    pair.sort_by_key(|cell| (cell.row, cell.column));
    pair
}

#[test]
fn edges_alone_put_boards_of_any_shape_together() {
    for (width, height) in [(2, 2), (3, 3), (5, 5), (2, 6), (6, 3), (10, 10)] {
        Game::new(size(width, height)).check(None);
    }
}

#[test]
fn the_gap_may_be_in_any_cell() {
    for gap in [0, 2, 5, 12] {
        let mut numbers: Vec<u8> = (1..16).collect();
        numbers.insert(gap, 0);
        Game::towards(Board::new(Size::FIFTEEN, &numbers).unwrap()).check(None);
    }
}

#[test]
fn corners_may_be_two_pixels_out() {
    let game = Game::new(Size::FIFTEEN);
    let out = 2.0 / (4 * CELL) as f32;
    let corners = [[out, -out], [1.0 + out, out], [1.0, 1.0 + out], [out, 1.0]];
    let tiles = read(&game.screenshot(), Corners(corners), Size::FIFTEEN, None)
        .unwrap()
        .tiles;
    assert_eq!(tiles.board(), &game.board);
}

#[test]
fn a_board_that_is_nearly_solved_is_read() {
    let mut game = Game::new(Size::FIFTEEN);
    game.board = "1 2 3 4/5 6 7 8/9 10 12 15/13 14 0 11".parse().unwrap();
    game.check(None);
}

#[test]
fn pieces_whose_edges_say_nothing_are_ringed() {
    let (tiles, _) = Game::patchwork().read(None);
    assert!(tiles.unsure().len() >= 8, "{:?}", tiles.unsure());
}

#[test]
fn the_finished_picture_places_pieces_whose_edges_say_nothing() {
    let game = Game::patchwork();
    game.check(Some(&game.picture));
}

#[test]
fn the_finished_picture_is_found_small_and_dim_in_a_screenshot() {
    // With its rows in reverse, so that the edges alone would give another order.
    let mut game = Game::new(size(3, 3));
    let upright = game.picture.clone();
    for row in 0..3 {
        let strip = imageops::crop_imm(&upright, 0, row * CELL, 3 * CELL, CELL);
        imageops::replace(&mut game.picture, &*strip, 0, ((2 - row) * CELL).into());
    }
    let mut thumbnail = imageops::thumbnail(&game.picture, 110, 110);
    (thumbnail.iter_mut()).for_each(|level| *level = *level / 4 * 3);
    let mut screen = RgbImage::from_pixel(420, 260, Rgb([250; 3]));
    imageops::replace(&mut screen, &game.screenshot(), 10, 40);
    imageops::replace(&mut screen, &thumbnail, 263, 31);
    game.check(Some(&screen));
}

#[test]
fn another_finished_picture_is_ignored() {
    let game = Game::new(Size::FIFTEEN);
    for other in [
        waves(Size::FIFTEEN, 9),
        RgbImage::new(1, 1),
        RgbImage::new(0, 0),
    ] {
        game.check(Some(&other));
    }
}

#[test]
fn pieces_that_look_alike_take_the_choice_that_can_be_solved() {
    let mut game = Game::new(Size::FIFTEEN);
    let homes = [Cell::new(0, 0), Cell::new(0, 3)];
    for home in homes {
        paint(&mut game.picture, home, [90, 160, 230]);
    }
    for seed in 0..4 {
        game.board = scramble(&game.goal, seed).board().clone();
        let (tiles, _) = game.read(Some(&game.picture));
        assert_eq!(tiles.board(), &game.board);
        assert_eq!(
            tiles.alike.map(sorted),
            Some(sorted(homes.map(|home| game.seen(home))))
        );
    }
}

#[test]
fn a_board_that_plainly_cannot_be_solved_is_read_as_it_stands() {
    let mut game = Game::new(Size::FIFTEEN);
    let [first, second] = [Cell::new(1, 1), Cell::new(2, 2)].map(|home| game.seen(home));
    game.board.swap(first, second);
    let (mut tiles, _) = game.read(Some(&game.picture));
    assert_eq!(tiles.board(), &game.board);
    assert!(tiles.puzzle().is_none());

    tiles.swap(tiles.likeliest_swap().unwrap());
    assert!(tiles.puzzle().is_some());
    assert_eq!(tiles.likeliest_swap(), None);
}

#[test]
fn the_likeliest_swap_is_of_the_pieces_that_differ_least() {
    let mut game = Game::new(Size::FIFTEEN);
    let homes = [Cell::new(0, 0), Cell::new(0, 3)];
    paint(&mut game.picture, homes[0], [90, 160, 230]);
    paint(&mut game.picture, homes[1], [150, 220, 230]);
    let cells = homes.map(|home| game.seen(home));
    game.board.swap(cells[0], cells[1]);
    let (tiles, _) = game.read(Some(&game.picture));
    assert_eq!(tiles.likeliest_swap().map(sorted), Some(sorted(cells)));
}

#[test]
fn a_swap_exchanges_two_pieces_and_settles_their_doubts() {
    let (mut tiles, _) = Game::patchwork().read(None);
    let mut expected = tiles.board().clone();
    let cells: Vec<Cell> = expected.tiles().map(|(cell, _)| cell).collect();
    expected.swap(cells[0], cells[1]);
    tiles.swap([cells[0], cells[1]]);
    assert_eq!(tiles.board(), &expected);
    let unsure: Vec<bool> = (cells[..3].iter().map(|cell| tiles.unsure().contains(cell))).collect();
    assert_eq!(unsure, [false, false, true]);
}

#[test]
fn a_swap_with_the_blank_moves_the_gap_and_leaves_the_blank() {
    let game = Game::new(size(3, 3));
    let (mut tiles, _) = game.read(None);
    let (blank, piece) = (game.board.blank(), game.seen(Cell::new(0, 0)));
    tiles.swap([blank, piece]);
    assert_eq!(tiles.board().blank(), blank);
    assert_eq!(tiles.goal().blank(), Cell::new(0, 0));
    let home = tiles.goal().find(tiles.board().tile_at(piece).unwrap());
    assert_eq!(home, Some(Cell::new(2, 2)));
}

#[test]
fn what_is_not_a_shuffled_picture_fits_poorly() {
    let game = Game::new(Size::FIFTEEN);
    let (board, side) = (game.screenshot(), 4 * CELL);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let noise = RgbImage::from_fn(side, side, |_, _| Rgb(random.random()));
    let square = |x: u32, y: u32| Rgb([[60, 220][((x / CELL + y / CELL) % 2) as usize]; 3]);
    let mut soft = Game::new(size(3, 3));
    soft.picture = imageops::resize(
        &waves(size(2, 2), 1),
        3 * CELL,
        3 * CELL,
        imageops::Triangle,
    );
    let smooth = soft.screenshot();
    let shifted = Corners(Corners::WHOLE.0.map(|[x, y]| [x + 0.1, y]));
    let (whole, fifteen) = (Corners::WHOLE, Size::FIFTEEN);
    for (name, picture, corners, size) in [
        ("too few cells", &board, whole, size(2, 2)),
        ("too many cells", &board, whole, size(5, 5)),
        ("quarter cells", &board, whole, size(8, 8)),
        (
            "quarter cells of a smooth picture",
            &smooth,
            whole,
            size(6, 6),
        ),
        ("a shifted frame", &board, shifted, fifteen),
        ("a point", &board, Corners([[0.5; 2]; 4]), fifteen),
        ("no corners", &board, Corners([[f32::NAN; 2]; 4]), fifteen),
        ("an uncut picture", &game.picture, whole, fifteen),
        ("icons", &Game::patchwork().screenshot(), whole, size(3, 3)),
        (
            "a chessboard",
            &RgbImage::from_fn(side, side, square),
            whole,
            fifteen,
        ),
        ("noise", &noise, whole, fifteen),
        ("nothing", &RgbImage::new(0, 0), whole, fifteen),
    ] {
        let fit = read(picture, corners, size, None).map_or(0.0, |read| read.fit);
        assert!(fit < POOR_FIT, "{name}: {fit}");
    }
}
