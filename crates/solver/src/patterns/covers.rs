//! Every way to split a board into groups of six tiles that hang together.

use super::groups::Split;
use super::orders::MOST_TILES;
use crate::grid::{Grid, members};

/// Some cells, and how many borders they share with each other.
#[derive(Clone, Copy)]
struct Piece {
    cells: u32,
    borders: usize,
}

impl Piece {
    /// Whether it holds no square of four. Its tiles then seldom get in each other's way.
    fn is_loose(self) -> bool {
        self.borders < self.cells.count_ones() as usize
    }
}

/// The splits with the fewest loose groups, the most compact first. One group takes any remainder.
pub(super) fn covers(grid: &Grid) -> Vec<Split> {
    let all = grid.tiles().fold(0, |set, cell| set | 1 << cell);
    let mut covers = Vec::new();
    cover(all, &pieces(grid), &mut Vec::new(), &mut covers);
    let loose = |cover: &Vec<Piece>| cover.iter().filter(|piece| piece.is_loose()).count();
    let fewest = covers.iter().map(loose).min();
    covers.retain(|cover| Some(loose(cover)) == fewest);
    let borders = |cover: &Vec<Piece>| cover.iter().map(|piece| piece.borders).sum::<usize>();
    covers.sort_by_key(|cover| std::cmp::Reverse(borders(cover)));
    let homes = |piece: Piece| members(piece.cells.into()).collect();
    let split = |cover: Vec<Piece>| cover.into_iter().map(homes).collect();
    covers.into_iter().map(split).collect()
}

/// By their first cell: the connected sets of six homes, and of as many as those would leave over.
fn pieces(grid: &Grid) -> Vec<Vec<Piece>> {
    let beside = |cells: u32| members(cells.into()).flat_map(|cell| grid.neighbours(cell));
    let mut pieces = vec![Vec::new(); grid.size.area()];
    let mut sets = Vec::from_iter(grid.tiles().map(|cell| 1_u32 << cell));
    for tiles in 1..=MOST_TILES {
        if tiles == MOST_TILES || tiles == (grid.size.area() - 1) % MOST_TILES {
            for &cells in &sets {
                let borders = beside(cells).filter(|cell| cells >> cell & 1 != 0).count() / 2;
                pieces[cells.trailing_zeros() as usize].push(Piece { cells, borders });
            }
        }
        let grown = |cells: u32| {
            let is_new = move |&cell: &u8| cell != grid.blank_home && cells >> cell & 1 == 0;
            beside(cells)
                .filter(is_new)
                .map(move |cell| cells | 1 << cell)
        };
        sets = sets.into_iter().flat_map(grown).collect();
        sets.sort_unstable();
        sets.dedup();
    }
    pieces
}

fn cover(free: u32, pieces: &[Vec<Piece>], laid: &mut Vec<Piece>, covers: &mut Vec<Vec<Piece>>) {
    if free == 0 {
        return covers.push(laid.clone());
    }
    let sizes = [MOST_TILES as u32, free.count_ones() % MOST_TILES as u32];
    for &piece in &pieces[free.trailing_zeros() as usize] {
        if piece.cells & !free == 0 && sizes.contains(&piece.cells.count_ones()) {
            laid.push(piece);
            cover(free ^ piece.cells, pieces, laid, covers);
            laid.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use fifteen_core::Size;

    use super::*;

    #[test]
    fn every_goal_of_17_to_25_cells_has_splits_and_each_holds_every_tile_once() {
        for (width, height) in [
            (2, 9),
            (2, 10),
            (3, 6),
            (7, 3),
            (3, 8),
            (4, 5),
            (6, 4),
            (5, 5),
        ] {
            let size = Size::new(width, height).unwrap();
            for home in 0..size.area().div_ceil(2) as u8 {
                let grid = Grid::new(size, home);
                let covers = covers(&grid);
                assert!(!covers.is_empty(), "{size:?} {home}");
                for split in covers {
                    assert_eq!(split.len(), (size.area() - 1).div_ceil(MOST_TILES));
                    let mut homes = split.concat();
                    homes.sort_unstable();
                    assert_eq!(homes, Vec::from_iter(grid.tiles()));
                }
            }
        }
    }
}
