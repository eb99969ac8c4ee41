//! Numbers for the orders in which a group's tiles can stand, read across the board.
//!
//! Fewer than six tiles have the ranks of six whose first few are the smallest, in order.

use std::sync::LazyLock;

pub(crate) const MOST_TILES: usize = 6;

/// How many orders six tiles have.
pub(super) const ORDERS: usize = count(MOST_TILES);

/// How many orders so many tiles have.
pub(super) const fn count(tiles: usize) -> usize {
    [1, 1, 2, 6, 24, 120, 720][tiles]
}

/// An order's place among all orders of its tiles, sorted as words are.
pub(super) fn rank(order: &[u8]) -> u16 {
    let smaller_later = |at: usize| order[at..].iter().filter(|&&tile| tile < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + smaller_later(at)) as u16
}

pub(super) fn unrank(rank: usize) -> [u8; MOST_TILES] {
    let mut order = std::array::from_fn(|tile| tile as u8);
    for at in 0..MOST_TILES {
        let smaller_later = rank / count(MOST_TILES - at - 1) % (MOST_TILES - at);
        order[at..=at + smaller_later].rotate_right(1);
    }
    order
}

/// A *reorder* is what a move does to every order. It is named by what it makes of the first.
pub(super) struct Reorders {
    /// By reorder, then by order: the order afterwards.
    pub(super) results: Vec<u16>,
    /// By reorder: the fewest exchanges of a place with the next that make it.
    pub(super) exchanges: Vec<Vec<u8>>,
}

pub(super) static REORDERS: LazyLock<Reorders> = LazyLock::new(|| {
    let exchanged = |before: usize, place: usize| {
        let mut order = unrank(before);
        order.swap(place, place + 1);
        rank(&order)
    };
    let exchanged: [[u16; ORDERS]; MOST_TILES - 1] =
        std::array::from_fn(|place| std::array::from_fn(|before| exchanged(before, place)));
    let mut results = Vec::with_capacity(ORDERS * ORDERS);
    results.extend(0..ORDERS as u16);
    let mut exchanges = vec![Vec::new()];
    for reorder in 1..ORDERS {
        let simpler = |place: usize| usize::from(exchanged[place][reorder]);
        let last = (0..MOST_TILES - 1).find(|&place| simpler(place) < reorder);
        let last = last.expect("only the first order rises all the way");
        exchanges.push([&exchanges[simpler(last)][..], &[last as u8]].concat());
        results.extend_from_within(simpler(last) * ORDERS..(simpler(last) + 1) * ORDERS);
        for result in &mut results[reorder * ORDERS..] {
            *result = exchanged[last][usize::from(*result)];
        }
    }
    Reorders { results, exchanges }
});
