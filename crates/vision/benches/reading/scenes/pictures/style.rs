//! How a game draws its picture tiles.

use fifteen_core::{Board, Cell, Size};
use fifteen_vision::Corners;
use image::{Rgb, RgbImage};
use rand::{Rng, RngExt};

type Colour = [f32; 3];

/// Lengths are in pixels.
pub(super) struct Style {
    cell: u32,
    gap: u32,
    /// How much of each piece is lost at each edge, under the gap or trimmed away.
    hidden: f32,
    radius: f32,
    bevel: f32,
    bevel_strength: f32,
    border: f32,
    border_colour: Colour,
    frame: u32,
    frame_colour: Colour,
    /// What shows in the gaps and the blank.
    ground: Colour,
    /// The depth of the ground's grain, in levels.
    grain: f32,
}

impl Style {
    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let cell = rng.random_range(50..=200);
        let mut sometimes = |chance, most: f32| match rng.random_bool(chance) {
            true => rng.random_range(1.0..=most).round(),
            false => 0.0,
        };
        let gap = sometimes(0.7, 0.06 * cell as f32);
        let trim = sometimes(0.4, 2.0);
        let radius = sometimes(0.35, 0.14 * cell as f32);
        let bevel = sometimes(0.35, 0.05 * cell as f32);
        let border = sometimes(0.25, 2.0);
        let frame = sometimes(0.8, 0.2 * cell as f32);
        let grain = sometimes(0.25, 14.0);
        let ground = colour(rng);
        let gap_hides = rng.random_bool(0.5);
        Self {
            cell,
            gap: gap as u32,
            hidden: if gap_hides { trim.max(gap / 2.0) } else { trim },
            radius,
            bevel,
            bevel_strength: rng.random_range(0.2..0.6),
            border,
            border_colour: colour(rng),
            frame: frame as u32,
            frame_colour: if rng.random() { ground } else { colour(rng) },
            ground,
            grain,
        }
    }

    /// The side of a piece of the picture, with what is hidden of it.
    pub(super) fn piece_side(&self) -> u32 {
        self.cell - self.gap + (2.0 * self.hidden) as u32
    }

    pub(super) fn corners(&self, size: Size) -> Corners {
        let [x, y] = (self.extent(size))
            .map(|length| (self.frame as f32 + self.gap as f32 / 2.0) / length as f32);
        Corners([[x, y], [1.0 - x, y], [1.0 - x, 1.0 - y], [x, 1.0 - y]])
    }

    pub(super) fn draw(&self, picture: &RgbImage, board: &Board, goal: &Board) -> RgbImage {
        let [width, height] = self.extent(board.size());
        let mut image = RgbImage::from_fn(width, height, |x, y| {
            let within = |at, length| (self.frame..length - self.frame).contains(&at);
            match within(x, width) && within(y, height) {
                true => pixel(self.ground_at(x, y)),
                false => pixel(self.frame_colour),
            }
        });
        for (cell, tile) in board.tiles() {
            let home = goal.find(tile).expect("the goal has the same tiles");
            self.draw_tile(&mut image, cell, picture, home);
        }
        image
    }

    fn extent(&self, size: Size) -> [u32; 2] {
        [size.width(), size.height()]
            .map(|cells| u32::from(cells) * self.cell + self.gap + 2 * self.frame)
    }

    /// Streaks, as of wood.
    fn ground_at(&self, x: u32, y: u32) -> Colour {
        let (x, y) = (x as f32, y as f32);
        let streak = (0.7 * y + 2.0 * (0.03 * x).sin()).sin() * (0.23 * y + 0.011 * x).cos();
        self.ground.map(|level| level + self.grain * streak)
    }

    fn draw_tile(&self, image: &mut RgbImage, cell: Cell, picture: &RgbImage, home: Cell) {
        let side = self.cell - self.gap;
        let [left, top] = [cell.column, cell.row]
            .map(|place| self.frame + self.gap + u32::from(place) * self.cell);
        let [from_x, from_y] = [home.column, home.row]
            .map(|place| u32::from(place) * self.piece_side() + self.hidden as u32);
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let [across, down] = [x, y].map(|at| at as f32 + 0.5 - side as f32 / 2.0);
            let depth = self.depth(across, down, side as f32 / 2.0);
            let light = if across + down < 0.0 { 255.0 } else { 0.0 };
            let shade = (self.border + self.bevel - depth + 0.5).clamp(0.0, 1.0);
            let outline = (self.border - depth + 0.5).clamp(0.0, 1.0);

            let face = picture.get_pixel(from_x + x, from_y + y).0.map(f32::from);
            let face = mix(
                face,
                [light; 3],
                shade.min(self.bevel) * self.bevel_strength,
            );
            let face = mix(face, self.border_colour, outline.min(self.border));
            let under = image.get_pixel_mut(left + x, top + y);
            *under = pixel(mix(under.0.map(f32::from), face, depth + 0.5));
        }
    }

    /// How far a point, measured from a tile's centre, lies inside its rounded outline.
    fn depth(&self, across: f32, down: f32, half: f32) -> f32 {
        let [x, y] = [across, down].map(|at| at.abs() - half + self.radius);
        self.radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
    }
}

/// Dark, light or any colour at all.
pub(super) fn colour(rng: &mut impl Rng) -> Colour {
    let range = [0.0..50.0, 215.0..255.0, 0.0..255.0][rng.random_range(0..3)].clone();
    [(); 3].map(|()| rng.random_range(range.clone()))
}

pub(super) fn pixel(colour: Colour) -> Rgb<u8> {
    Rgb(colour.map(|level| level.round() as u8))
}

fn mix(under: Colour, over: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| under[i] + (over[i] - under[i]) * share.clamp(0.0, 1.0))
}
