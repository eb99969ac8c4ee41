//! How promising a board looks to the beam search. Lower is better.
//!
//! A board's score is a sum of learned [`Weights`]: for each tile alone, and for the tiles round
//! it. It only ranks boards of one depth, so it takes no part in a proof, and only its changes are
//! worked out.

use super::heading::{Fine, RING};
use super::weights::{SINGLES_A_KIND, Squares, Weights, pair};
use crate::grid::{CELLS, Grid};
use crate::position::Position;

/// A board as the guide reads it: each tile's heading by its cell, the same by its home, a wall's
/// heading, and the tile in each cell. A *spot* is the place of a heading in it. It runs on past
/// the end of any board, so that reading a spot needs no bounds check.
pub(crate) type Spots = [u8; 512];

/// The spots round one, in the order of [`RING`].
type Ring = [u8; 8];

/// One of the numbers that a slide adds to the score, or takes from it.
#[derive(Clone, Copy)]
pub(crate) enum Term {
    Single { tile: u8, cell: u8 },
    Neighbours { view: usize, entry: usize },
}

/// What the guide makes of a tile alone in a cell.
#[derive(Clone, Copy)]
struct Placed {
    score: i16,
    heading: u8,
}

/// A slide of the tile in `cell` into the blank, which goes that `way`.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub(crate) blank: u8,
    pub(crate) way: usize,
    pub(crate) cell: u8,
}

pub(crate) struct Guide<'a> {
    weights: &'a Weights,
    area: u8,
    blank_home: u8,
    /// By tile, then by cell.
    placed: Vec<Placed>,
    /// By spot.
    rings: [Ring; 256],
    /// By the blank's cell and its way: the ring round it, as if that neighbour had already left.
    vacated: [[Ring; 4]; CELLS],
}

impl<'a> Guide<'a> {
    /// How many bytes of [`Spots`] a board fills.
    pub(crate) fn board_bytes(grid: &Grid) -> usize {
        3 * grid.size.area() + 1
    }

    pub(crate) fn new(grid: &Grid, weights: &'a Weights) -> Self {
        let area = grid.size.area() as u8;
        let mut guide = Self {
            weights,
            area,
            blank_home: grid.blank_home,
            placed: Vec::with_capacity(grid.size.area().pow(2)),
            rings: [Ring::default(); 256],
            vacated: [[Ring::default(); 4]; CELLS],
        };
        for home in grid.cells() {
            let at = usize::from(home);
            let ring = |view: u8| {
                RING.map(|step| grid.offset(home, step).map_or(2 * area, |next| view + next))
            };
            guide.rings[at] = ring(0);
            guide.rings[at + usize::from(area)] = ring(area);
            guide.vacated[at] = grid
                .steps(home)
                .map(|left| guide.rings[at].map(|spot| if spot == left { home } else { spot }));
            for cell in grid.cells() {
                let mut score = 0;
                singles(grid, home, cell, |at| score += weights.singles[at]);
                let heading = if home == grid.blank_home {
                    Fine::BLANK
                } else {
                    Fine::number(grid.between(cell, home))
                };
                guide.placed.push(Placed { score, heading });
            }
        }
        guide
    }

    /// Minds each tile in each cell a little more or less, which leads a search another way.
    pub(crate) fn vary(&mut self, mut seed: u64) {
        for placed in &mut self.placed {
            seed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            placed.score += (seed >> 61) as i16;
        }
    }

    #[inline(always)]
    fn placed(&self, tile: u8, cell: u8) -> Placed {
        self.placed[usize::from(tile) * usize::from(self.area) + usize::from(cell)]
    }

    #[inline(always)]
    fn tile_index(&self, cell: u8) -> usize {
        usize::from(2 * self.area + 1) + usize::from(cell)
    }

    #[inline(always)]
    pub(crate) fn tile_at(&self, spots: &Spots, cell: u8) -> u8 {
        spots[self.tile_index(cell)]
    }

    #[inline(always)]
    fn put(&self, spots: &mut Spots, tile: u8, cell: u8) {
        let heading = self.placed(tile, cell).heading;
        spots[usize::from(cell)] = heading;
        spots[usize::from(self.area + tile)] = heading;
        spots[self.tile_index(cell)] = tile;
    }

    pub(crate) fn spots(&self, position: &Position) -> Spots {
        let mut spots = [Fine::WALL; size_of::<Spots>()];
        for (cell, &tile) in (0..).zip(position.tiles()) {
            self.put(&mut spots, tile, cell);
        }
        spots
    }

    /// Slides a tile. The blank's old cell is written over, and no one asks what its new one holds.
    #[inline(always)]
    pub(crate) fn slide(&self, spots: &mut Spots, tile: u8, slide: Slide) {
        self.put(spots, tile, slide.blank);
        spots[usize::from(slide.cell)] = Fine::BLANK;
    }

    /// How a slide changes the score.
    #[inline(always)]
    pub(crate) fn change(&self, spots: &Spots, slide: Slide) -> i32 {
        let mut change = 0_i16;
        let views = self.weights.views.each_ref().map(|view| &**view);
        self.terms(spots, slide, |sign, term| {
            change += sign
                * match term {
                    Term::Single { tile, cell } => self.placed(tile, cell).score,
                    Term::Neighbours { view, entry } => views[view][entry],
                };
        });
        change.into()
    }

    /// Lists what a slide adds to the score, with 1, and what it takes, with -1.
    #[inline(always)]
    pub(crate) fn terms(&self, spots: &Spots, slide: Slide, mut list: impl FnMut(i16, Term)) {
        let Slide { blank, way, cell } = slide;
        let tile = self.tile_at(spots, cell);
        for (tile, from, to) in [(tile, cell, blank), (self.blank_home, blank, cell)] {
            list(-1, Term::Single { tile, cell: from });
            list(1, Term::Single { tile, cell: to });
        }
        let before = (-1, spots[usize::from(cell)]);
        let after = (1, self.placed(tile, blank).heading);
        let vacated = &self.vacated[usize::from(blank) % CELLS][way % 4];
        let ring = |spot: u8| &self.rings[usize::from(spot)];
        self.ring_terms(spots, 0, ring(cell), [before], &mut list);
        self.ring_terms(spots, 0, vacated, [after], &mut list);
        self.ring_terms(spots, 1, ring(self.area + tile), [before, after], &mut list);
    }

    /// Lists the pairs and squares that some headings would make in the middle of a ring.
    #[inline(always)]
    fn ring_terms<const N: usize>(
        &self,
        spots: &Spots,
        view: usize,
        ring: &Ring,
        middles: [(i16, u8); N],
        list: &mut impl FnMut(i16, Term),
    ) {
        let mut list = |sign, entry| list(sign, Term::Neighbours { view, entry });
        let (squares, mut word) = (&self.weights.squares, 0);
        for (place, &spot) in ring.iter().enumerate() {
            let other = spots[usize::from(spot)];
            word += squares.part(place, other);
            for (sign, own) in middles {
                list(sign, pair(own, place, other));
            }
        }
        for (sign, own) in middles {
            let word = word + squares.part(Squares::OWN, own);
            for quarter in 0..4 {
                list(sign, Squares::entry(word, quarter));
            }
        }
    }
}

/// Lists the weights of a tile alone in a cell. They know how far it has to go, and where that is
/// from the walls and from the blank's home, beside which a solution ends.
pub(crate) fn singles(grid: &Grid, tile: u8, cell: u8, mut list: impl FnMut(usize)) {
    let mut weight = |kind: usize, first: i8, second: i8| {
        list(kind * SINGLES_A_KIND + first as usize * 19 + second as usize);
    };
    let (right, down) = grid.between(tile, cell);
    let (near, far) = (right.abs().min(down.abs()), right.abs().max(down.abs()));
    if tile == grid.blank_home {
        return weight(0, far + 1, near);
    }
    weight(0, near, far);
    let from_end = |cell| grid.distance(grid.blank_home, cell) as i8;
    weight(1, from_end(tile), from_end(cell));
    let (home, end) = (grid.place(tile), grid.between(grid.blank_home, tile));
    for (side, home, end, along, across) in [
        (grid.size.width(), home.column, end.0, right, down),
        (grid.size.height(), home.row, end.1, down, right),
    ] {
        let (side, home) = (side as i8, home as i8);
        let inward = if 2 * home < side { along } else { -along };
        let outward = if end == 0 {
            along.abs()
        } else {
            along * end.signum()
        };
        weight(2, end.abs(), 9 + outward);
        weight(3, home.min(side - 1 - home), 9 + inward);
        weight(4, end.abs(), across.abs());
        weight(5, (end + along).abs(), across.abs());
        weight(6, side, along.abs());
    }
}

#[cfg(test)]
mod tests {
    use fifteen_core::Size;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::grid::NO_CELL;

    #[test]
    fn a_boards_score_does_not_depend_on_the_way_to_it() {
        let (weights, random) = (
            Weights::learned(0),
            &mut Xoshiro256PlusPlus::seed_from_u64(1),
        );
        for (width, height, home) in [(2, 2, 0), (3, 7, 4), (6, 6, 0), (10, 10, 45)] {
            let grid = Grid::new(Size::new(width, height).unwrap(), home);
            let guide = Guide::new(&grid, &weights);
            let mut spots = guide.spots(&Position::new(&Vec::from_iter(grid.cells()), home));
            let (mut blank, mut loops) = (home, 0);
            let mut slide = |way: usize| {
                let cell = Some(grid.steps(blank)[way]).filter(|&cell| cell != NO_CELL)?;
                let (slide, tile) = (Slide { blank, way, cell }, guide.tile_at(&spots, cell));
                let change = guide.change(&spots, slide);
                guide.slide(&mut spots, tile, slide);
                blank = cell;
                Some(change)
            };
            for _ in 0..3000 {
                slide(random.random_range(0..4));
                // Three times round a square puts its tiles back.
                let ways = [0, 3, 1, 2].repeat(3).into_iter();
                if let Some(changes) = ways.map(&mut slide).collect::<Option<Vec<_>>>() {
                    assert_eq!(changes.iter().sum::<i32>(), 0);
                    loops += usize::from(changes[0] != 0);
                }
                for _ in 0..5 {
                    slide(random.random_range(0..4));
                }
            }
            assert!(loops > 100);
        }
    }
}
