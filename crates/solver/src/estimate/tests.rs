use fifteen_core::Size;

use super::*;
use crate::breadth_first::distances;
use crate::patterns::ZeroAware;
use crate::tables::Tables;
use crate::watch::Meter;

/// Holds an estimate to its promises on every board, and gives the sum of its values.
fn checked<E: Estimate>(grid: &Grid, boards: &[(Position, u32)], estimate: &E) -> u32 {
    let check = |(at, (position, distance)): (usize, &(Position, u32))| {
        let state = estimate.start(position);
        let slides = E::slides(state);
        assert!(slides <= *distance, "{position:?}");
        assert_eq!(slides == 0, *distance == 0, "{position:?}");

        let cell = grid.steps(position.blank())[at % 4];
        if grid.cells().contains(&cell) {
            let mut next = position.clone();
            next.slide(cell);
            let followed = estimate.after(&next, position.blank(), state);
            assert_eq!(
                E::slides(followed),
                E::slides(estimate.start(&next)),
                "{next:?}"
            );
        }
        slides
    };
    boards.iter().enumerate().map(check).sum()
}

#[test]
fn no_heuristic_overestimates_on_any_3x3_or_2x4_board() {
    let (tables, watcher) = (Tables::default(), &mut |_| false);
    let meter = &mut Meter::new(watcher);
    for (width, height, blank_home, count) in [
        (3, 3, 0, 181_440),
        (3, 3, 1, 181_440),
        (3, 3, 4, 181_440),
        (2, 4, 2, 20_160),
    ] {
        let grid = &Grid::new(Size::new(width, height).unwrap(), blank_home);
        let boards = &distances(grid, Metric::Tile);
        assert_eq!(boards.len(), count);
        let strengths = [
            checked(grid, boards, &Misplaced(grid)),
            checked(grid, boards, &Manhattan(grid)),
            checked(grid, boards, &LinearConflict(grid)),
            checked(grid, boards, &tables.plain(grid, meter).unwrap()),
            checked(
                grid,
                boards,
                &ZeroAware::new(grid, &tables.library, meter).unwrap(),
            ),
        ];
        assert!(strengths.is_sorted_by(u32::lt), "{strengths:?}");
    }
}
