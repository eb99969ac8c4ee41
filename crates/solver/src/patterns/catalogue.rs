//! Several ways to count the moves left, of which the highest holds.
//!
//! Each way is a *view*. In tiles it adds up the groups of one split. A push moves tiles of several
//! groups, so in pushes a view is one group alone.

use super::covers::covers;
use super::groups::{Split, free_splits, overlapping, splits};
use super::pattern::{Group, Key, Pattern};
use crate::grid::{Axis, Grid};

/// More views would cost more to choose among than they could save.
const MOST_VIEWS: usize = 100;

/// Views, as lists of its members. Those are [`Group`]s until their tables are built.
#[derive(Clone)]
pub(crate) struct Catalogue<M = Pattern> {
    pub(crate) members: Vec<M>,
    pub(crate) views: Vec<Vec<usize>>,
}

impl<M: Clone> Catalogue<M> {
    /// Some of its views, and only their members.
    pub(crate) fn only(&self, views: impl IntoIterator<Item = usize>) -> Self {
        let mut kept = Vec::new();
        let views = views.into_iter().map(|view| {
            let members = self.views[view].iter();
            members.map(|&member| place(&mut kept, member)).collect()
        });
        Self {
            views: views.collect(),
            members: kept.iter().map(|&at| self.members[at].clone()).collect(),
        }
    }
}

/// An item's place in a list, to which it is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

impl Catalogue<Group> {
    fn of(grid: &Grid, splits: &[Split]) -> Self {
        let mut groups = Vec::new();
        let views = splits
            .iter()
            .map(|split| Vec::from_iter(split.iter().map(|homes| place(&mut groups, homes))));
        Self {
            views: views.collect(),
            members: Vec::from_iter(groups.iter().map(|homes| Group::new(grid, homes, None))),
        }
    }

    /// Two splits into groups of up to so many tiles.
    pub(super) fn pair(grid: &Grid, tiles: usize) -> Self {
        Self::of(grid, &splits(grid, tiles))
    }

    /// Those two, and any that come almost free with them.
    pub(crate) fn few(grid: &Grid, tiles: usize) -> Self {
        Self::of(
            grid,
            &[&splits(grid, tiles)[..], &free_splits(grid, tiles)].concat(),
        )
    }

    /// As many compact splits as so many tables can serve. Those that need the fewest new tables
    /// come first, so a catalogue with more tables has those of one with fewer.
    pub(crate) fn many(grid: &Grid, tables: usize) -> Self {
        // Finding the splits takes milliseconds, which a solver with no room need not spend.
        let all = Self::of(
            grid,
            &if tables == 0 {
                Vec::new()
            } else {
                covers(grid)
            },
        );
        let (mut keys, mut chosen) = (Vec::new(), Vec::new());
        let mut left = Vec::from_iter(0..all.views.len());
        while !left.is_empty() && chosen.len() < MOST_VIEWS {
            let with = |view: usize| all.keys_after(keys.clone(), &all.views[view]);
            let next = (0..left.len()).map(|at| (with(left[at]), at));
            match next.min_by_key(|(keys, _)| keys.len()) {
                Some((more, at)) if more.len() <= tables => {
                    chosen.push(left.remove(at));
                    keys = more;
                }
                _ => break,
            }
        }
        all.only(chosen)
    }

    /// As many groups as so many tables can serve in pushes, each with both endings.
    pub(crate) fn in_pushes(grid: &Grid, tables: usize) -> Self {
        let (mut members, mut groups) = (Vec::new(), Vec::new());
        let mut keys = Vec::new();
        for homes in overlapping(grid) {
            let both = [Axis::Row, Axis::Column].map(|axis| Group::new(grid, &homes, Some(axis)));
            both.iter()
                .for_each(|group| _ = place(&mut keys, group.key));
            if keys.len() <= tables && !groups.contains(&homes) {
                members.extend(both);
                groups.push(homes);
            }
        }
        // Only tables that know of every tile can tell the goal.
        if !grid
            .tiles()
            .all(|tile| groups.iter().any(|homes| homes.contains(&tile)))
        {
            members.clear();
        }
        let views = (0..members.len()).map(|member| vec![member]).collect();
        Self { members, views }
    }

    /// The names of its tables.
    pub(super) fn keys(&self) -> Vec<Key> {
        self.keys_after(Vec::new(), &Vec::from_iter(0..self.members.len()))
    }

    fn keys_after(&self, mut keys: Vec<Key>, members: &[usize]) -> Vec<Key> {
        for &member in members {
            place(&mut keys, self.members[member].key);
        }
        keys
    }
}
