//! Grids that have no straight lines: bare numbers, or round tiles, evenly spaced each way.

use fifteen_core::Size;
use image::RgbImage;

use super::blots::{Blot, blots};
use super::lines::regress;
use super::{Grid, LONGEST_CELL, Showing};
use crate::homography::Point;

/// How far a number may be from where its neighbour puts it, as a share of a cell.
const STRAY: f32 = 0.16;
/// The least share of its cell's height that a number fills.
const LEAST_SHARE: f32 = 0.125;
/// Fewer shapes than this line up by chance.
const FEWEST: usize = 5;
/// The share of the numbers that may be missed, having run into something else.
const MISSED: f32 = 0.15;
/// What each row and column scores. A clear line scores more, and places a grid better.
const WORTH: f32 = 0.4;

/// A shape's column and row, counted from any one of them, and its centre.
type Member = ([i32; 2], Point);

pub(super) fn grids(picture: &RgbImage) -> Vec<Grid> {
    let blots = blots(picture);
    let mut members_so_far: Vec<Point> = Vec::new();
    let mut grids = Vec::new();
    for &seed in &blots {
        if members_so_far.contains(&seed.centre()) {
            continue;
        }
        let alike = blots.iter().filter(|blot| blot.is_like(seed));
        let centres: Vec<Point> = alike.map(|blot| blot.centre()).collect();
        let Some(pitch) = pitch(seed, &centres) else {
            continue;
        };
        let members = spread(seed.centre(), pitch, centres.clone());
        if members.len() >= FEWEST {
            members_so_far.extend(members.iter().map(|&(_, centre)| centre));
            grids.extend(grid(picture, &members, &centres));
        }
    }
    grids
}

/// The ways to a shape's nearest neighbours, rightward and downward, if they could be a cell's sides.
fn pitch(seed: Blot, centres: &[Point]) -> Option<[f32; 2]> {
    let (from, height) = (seed.centre(), seed.height() as f32);
    let nearest = |axis: usize| {
        let ways = centres
            .iter()
            .map(|to| [to[axis] - from[axis], to[1 - axis] - from[1 - axis]]);
        ways.filter(|&[ahead, aside]| ahead > height / 2.0 && aside.abs() < STRAY * ahead)
            .map(|[ahead, _]| ahead)
            .min_by(f32::total_cmp)
            .filter(|&ahead| ahead * LEAST_SHARE < height)
    };
    let (across, down) = (nearest(0)?, nearest(1)?);
    (across.max(down) < LONGEST_CELL * across.min(down)).then_some([across, down])
}

/// All the shapes that can be reached from one, a cell at a time.
fn spread(start: Point, pitch: [f32; 2], mut others: Vec<Point>) -> Vec<Member> {
    let mut members = vec![([0, 0], start)];
    let mut visited = 0;
    while let Some(&(place, centre)) = members.get(visited) {
        visited += 1;
        for step in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
            let next = [0, 1].map(|axis| place[axis] + step[axis]);
            let is_there = |other: &Point| {
                let cells = |axis: usize| (other[axis] - centre[axis]) / pitch[axis];
                (0..2).all(|axis| (cells(axis) - step[axis] as f32).abs() < STRAY)
            };
            if members.iter().all(|&(taken, _)| taken != next)
                && let Some(index) = others.iter().position(is_there)
            {
                members.push((next, others.swap_remove(index)));
            }
        }
    }
    members
}

/// The grid that has these shapes in the middles of its cells, if they nearly fill it.
fn grid(picture: &RgbImage, members: &[Member], alike: &[Point]) -> Option<Grid> {
    let [(columns, across), (rows, down)] = [0, 1].map(|axis| {
        let places = members.iter().map(|(place, _)| place[axis]);
        let (first, last) = (places.clone().fold(0, i32::min), places.fold(0, i32::max));
        let points = members
            .iter()
            .map(|(place, centre)| (place[axis] as f32, centre[axis], 1.0));
        let (origin, pitch) = regress(points);
        let bounds = [first as f32 - 0.5, last as f32 + 0.5].map(|place| origin + place * pitch);
        ((last - first + 1) as usize, bounds)
    });
    let size = Size::new(columns, rows).ok()?;
    let filled = (members.len() as f32 / (size.area() - 1) as f32).min(1.0);
    // Among a crowd of shapes, as in leaves or print, some always line up.
    let is_within =
        |[x, y]: &&Point| (across[0]..across[1]).contains(x) && (down[0]..down[1]).contains(y);
    let alone =
        members.len() as f32 / alike.iter().filter(is_within).count().max(members.len()) as f32;
    let evidence = WORTH * (columns + rows) as f32 * filled * alone * alone;
    (filled >= 1.0 - MISSED)
        .then(|| Grid::upright(picture, [across, down], size, Showing::Shapes, evidence))
}
