//! Which tiles share a table. Neighbours get in each other's way most, so groups are compact.

use fifteen_core::Size;

use super::orders::MOST_TILES;
use crate::grid::Grid;

/// Groups of tiles, named by their homes. Every tile is in one group.
pub(crate) type Split = Vec<Vec<u8>>;

/// Two splits into groups of `tiles` at most: one along the rows, one along the columns.
pub(super) fn splits(grid: &Grid, tiles: usize) -> [Split; 2] {
    let (width, height) = (grid.size.width(), grid.size.height());
    let thickness = if tiles < 4 { 1 } else { 2 };
    let rows = snake(height, width, thickness).map(|(row, column)| grid.at(row, column));
    let columns = snake(width, height, thickness).map(|(column, row)| grid.at(row, column));
    match (grid.size, tiles, grid.blank_home) {
        // On 4×4 the split decides the search's size. These did best of those measured.
        (Size::FIFTEEN, 6, 0) => [".abb aabb aabb accc", ".aaa aaac bbbc bbbc"].map(drawn),
        (Size::FIFTEEN, 6, 1) => ["a.bb aabb aabb accc", "a.aa aaac bbbc bbbc"].map(drawn),
        (Size::FIFTEEN, 6, 5) => ["aabb a.bb aabb accc", "aaaa a.ac bbbc bbbc"].map(drawn),
        _ => [cut(grid, rows, tiles), cut(grid, columns, tiles)],
    }
}

/// Further splits that repay their look-ups, and need no large table that [`splits`] do not.
pub(super) fn free_splits(grid: &Grid, tiles: usize) -> Vec<Split> {
    match (grid.size, tiles, grid.blank_home) {
        (Size::FIFTEEN, 6, 0) => [".aaa caaa cbbb cbbb", ".ccc aabb aabb aabb"]
            .map(drawn)
            .into(),
        _ => Vec::new(),
    }
}

/// Groups for counting pushes, the best first. Nothing is added up, so they may overlap. The
/// first three hold every tile.
pub(super) fn overlapping(grid: &Grid) -> Vec<Vec<u8>> {
    let (width, height) = (grid.size.width(), grid.size.height());
    let rows = snake(height, width, 2).map(|(row, column)| grid.at(row, column));
    let columns = snake(width, height, 2).map(|(column, row)| grid.at(row, column));
    let is_tile = |&cell: &u8| cell != grid.blank_home;
    let snakes: [Vec<u8>; 2] = [
        rows.filter(is_tile).collect(),
        columns.filter(is_tile).collect(),
    ];
    let tiles = MOST_TILES.min(snakes[0].len());
    let last = snakes[0].len() - tiles;
    let group =
        |(snake, start): (usize, usize)| sorted(snakes[snake][start..][..tiles].iter().copied());
    let covering = [0, 1]
        .into_iter()
        .flat_map(|snake| [0, last * 2 / 3, last].map(|start| (snake, start)));
    covering
        .chain([(0, last / 3), (1, last / 3)])
        .map(group)
        .collect()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}

/// A split from a picture of the goal in which each tile shows its group's letter.
fn drawn(picture: &str) -> Split {
    let letters = || picture.bytes().filter(|&letter| letter != b' ').zip(0..);
    let group = |name| letters().filter_map(move |(letter, home)| (letter == name).then_some(home));
    (b'a'..=b'z')
        .map(|name| group(name).collect::<Vec<u8>>())
        .take_while(|group| !group.is_empty())
        .collect()
}

/// Every (line, place), to and fro in bands of `thickness` lines. It starts in the corner furthest
/// from the blank's home, where tiles are hardest to place and full groups pay most.
fn snake(lines: u8, length: u8, thickness: u8) -> impl Iterator<Item = (u8, u8)> {
    (0..lines.div_ceil(thickness)).flat_map(move |band| {
        let end = lines - band * thickness;
        (0..length).flat_map(move |step| {
            let place = if band % 2 == 0 {
                length - 1 - step
            } else {
                step
            };
            (end.saturating_sub(thickness)..end)
                .rev()
                .map(move |line| (line, place))
        })
    })
}

fn cut(grid: &Grid, cells: impl Iterator<Item = u8>, tiles: usize) -> Split {
    let homes: Vec<u8> = cells.filter(|&cell| cell != grid.blank_home).collect();
    homes
        .chunks(tiles)
        .map(|group| sorted(group.iter().copied()))
        .collect()
}
