use fifteen_core::{Board, Puzzle, Size, scramble};

use super::node::Node;
use super::*;
use crate::breadth_first::distances;
use crate::construct::Construction;
use crate::estimate::first_floor;
use crate::frame::Frame;
use crate::position::Position;
use crate::simple::{PushDeepening, Simple};
use crate::{Algorithm, Heuristic, Solver};

/// Each kind of home of the blank on 3×3, and some other shapes.
const GOALS: [(usize, usize, u8); 6] = [
    (3, 3, 0),
    (3, 3, 1),
    (3, 3, 4),
    (2, 2, 0),
    (2, 4, 2),
    (4, 2, 0),
];

fn grid((width, height, home): (usize, usize, u8)) -> Grid {
    Grid::new(Size::new(width, height).unwrap(), home)
}

fn frame(grid: &Grid, position: &Position) -> Frame {
    let board = |tiles: &[u8]| {
        let numbers = tiles.iter().map(|&tile| match tile {
            _ if tile == grid.blank_home => 0,
            0 => grid.blank_home,
            _ => tile,
        });
        Board::new(grid.size, &Vec::from_iter(numbers)).unwrap()
    };
    let goal = board(&Vec::from_iter(grid.cells()));
    Frame::new(&Puzzle::new(board(position.tiles()), goal).unwrap())
}

/// With the long answer of the rule, so that the proof has to find the shortest itself.
fn standing(frame: Frame, metric: Metric) -> Standing {
    let mut work = Construction::new(&frame.grid, &frame.start);
    while !work.position().is_solved() {
        work.finish_more();
    }
    let path = work.into_path();
    Standing::new(frame, metric, path)
}

fn tree(tables: &Tables, grid: &Grid, metric: Metric, wanted: &Catalogue<Group>) -> Tree {
    let never = &mut |_| false;
    let meter = &mut Meter::new(never);
    let reach = Reach {
        size: grid.size,
        metric,
        boards: 500,
    };
    Tree {
        grid: grid.clone(),
        metric,
        catalogue: tables.library.build(grid, wanted, meter).unwrap(),
        routes: tables.routes(reach, meter).unwrap(),
    }
}

/// The length that the rounds prove in short turns, and their nodes.
fn proved(tree: Tree, standing: &Standing, visits: &mut Visits) -> (u32, u64) {
    let never = &mut |_| false;
    let (rounds, meter) = (Rounds::new(tree, standing, None), &mut Meter::new(never));
    while !standing.is_proved() {
        rounds.work(1000, standing, visits, meter).unwrap();
    }
    let mut end = standing.frame.start.clone();
    standing.best().iter().for_each(|&cell| end.slide(cell));
    assert!(end.is_solved());
    (standing.length(), meter.nodes())
}

#[test]
fn no_bound_in_pushes_is_too_high_and_one_group_of_all_tiles_is_exact() {
    let tables = Tables::default();
    for grid in GOALS.into_iter().chain([(3, 2, 0), (2, 3, 2)]).map(grid) {
        let tree = tree(
            &tables,
            &grid,
            Metric::Push,
            &Catalogue::in_pushes(&grid, 16),
        );
        let mut tight = 0;
        for (position, distance) in distances(&grid, Metric::Push)
            .iter()
            .skip(1)
            .step_by(grid.size.area() / 9 * 22 + 1)
        {
            let least = tree.roots(position).iter().map(Node::least).min().unwrap();
            assert!(least <= *distance, "{position:?}");
            assert!(least == *distance || grid.size.area() > 7, "{position:?}");
            let floor = first_floor(&frame(&grid, position), Metric::Push);
            assert!((1..=*distance).contains(&floor), "{position:?}");
            tight += usize::from(floor == *distance);
        }
        assert!(tight > 0);
    }
}

#[test]
fn no_view_of_the_many_splits_is_too_high() {
    let tables = Tables::default();
    for grid in GOALS.map(grid) {
        let Tree { catalogue, .. } =
            tree(&tables, &grid, Metric::Tile, &Catalogue::many(&grid, 25));
        assert!(catalogue.views.len() > usize::from(grid.size.area() == 9));
        for (position, distance) in distances(&grid, Metric::Tile).iter().step_by(29) {
            for view in &catalogue.views {
                let distances = view
                    .iter()
                    .map(|&group| catalogue.members[group].read(position, None).1);
                assert!(distances.sum::<u32>() <= *distance, "{position:?}");
            }
        }
    }
}

#[test]
fn the_rounds_alone_end_on_the_distance_of_breadth_first_search() {
    let tables = Tables::default();
    for (goal, metric) in GOALS
        .into_iter()
        .flat_map(|goal| [(goal, Metric::Tile), (goal, Metric::Push)])
    {
        let boards = distances(&grid(goal), metric);
        let sample = boards[1..]
            .iter()
            .take(8)
            .chain(boards[1..].iter().rev().step_by(boards.len() / 100 + 1));
        for (position, distance) in sample {
            let standing = standing(frame(&grid(goal), position), metric);
            let Frame { grid, start, .. } = &standing.frame;
            let mut tree = match metric {
                Metric::Tile => tree(&tables, grid, metric, &Catalogue::many(grid, 25)),
                Metric::Push => tree(&tables, grid, metric, &Catalogue::in_pushes(grid, 16)),
            };
            if metric == Metric::Tile {
                let (catalogue, routes) = (&tree.catalogue, &*tree.routes);
                let survey = Survey {
                    grid,
                    start,
                    catalogue,
                    routes,
                    bound: *distance,
                };
                let (views, _) = survey.choose(&mut Meter::new(&mut |_| false)).unwrap();
                tree.catalogue = catalogue.only(views);
            }
            assert_eq!(
                proved(tree, &standing, &mut Visits::new(0)).0,
                *distance,
                "{position:?}"
            );
        }
    }
}

#[test]
fn remembering_visits_saves_nodes_and_loses_no_solution_longer_than_a_trail() {
    let (solver, mut nodes, mut longest) = (Solver::new(), [0; 2], 0);
    for seed in 0..12 {
        let puzzle = scramble(&Board::ordered(Size::new(2, 7).unwrap()), seed);
        let plain = solver.solve(
            &puzzle,
            Algorithm::IdaStar(Heuristic::Patterns),
            &mut |_| false,
        );
        let shortest = plain.unwrap().moves.len() as u32;
        for (nodes, bytes) in nodes.iter_mut().zip([0, 8 << 20]) {
            let standing = standing(Frame::new(&puzzle), Metric::Tile);
            let grid = &standing.frame.grid;
            let tree = tree(&solver.tables, grid, Metric::Tile, &Catalogue::few(grid, 6));
            let (length, spent) = proved(tree, &standing, &mut Visits::new(bytes));
            assert_eq!(length, shortest, "{puzzle:?}");
            *nodes += spent;
        }
        longest = longest.max(shortest);
    }
    assert!(longest > 70 && nodes[1] < nodes[0], "{longest} {nodes:?}");
}

#[test]
fn the_chosen_views_leave_fewer_nodes_than_the_first_two_and_about_as_many_as_foreseen() {
    let (solver, mut nodes, mut foreseen) = (Solver::new(), [0; 2], 0.0);
    for seed in 0..8 {
        let puzzle = scramble(&Board::ordered(Size::FIFTEEN), seed);
        let (shortest, frame) = (
            solver.auto(&puzzle, &mut |_| false).moves,
            Frame::new(&puzzle),
        );
        let Frame { grid, start, .. } = &frame;
        let many = || {
            tree(
                &solver.tables,
                grid,
                Metric::Tile,
                &Catalogue::many(grid, 12),
            )
        };
        let (
            Tree {
                catalogue, routes, ..
            },
            bound,
        ) = (&many(), shortest.len() as u32 - 2);
        let survey = Survey {
            grid,
            start,
            catalogue,
            routes,
            bound,
        };
        let (chosen, sampled) = survey.choose(&mut Meter::new(&mut |_| false)).unwrap();
        foreseen += sampled;
        for (nodes, views) in nodes.iter_mut().zip([chosen, vec![0, 1]]) {
            let standing = Standing::new(Frame::new(&puzzle), Metric::Tile, frame.path(&shortest));
            standing.raise(bound);
            let tree = Tree {
                catalogue: catalogue.only(views),
                ..many()
            };
            *nodes += proved(tree, &standing, &mut Visits::new(0)).1;
        }
    }
    assert!(nodes[0] * 3 < nodes[1] * 2, "{nodes:?}");
    assert!(
        (0.7..1.4).contains(&(foreseen / nodes[0] as f64)),
        "{foreseen} {nodes:?}"
    );
}

#[test]
fn the_first_stage_of_every_goal_fits_a_node_and_the_usual_memory() {
    let library = &Tables::default().library;
    for (width, height) in
        (2..=5_usize).flat_map(|width| (2..=10).map(move |height| (width, height)))
    {
        for home in (0..(width * height).div_ceil(2) as u8).filter(|_| width * height <= 25) {
            let grid = &grid((width, height, home));
            for metric in [Metric::Tile, Metric::Push] {
                let Some(first) = Stage::all(grid, metric).first() else {
                    continue;
                };
                let catalogue = first.catalogue(grid, library);
                assert!(library.fits(&catalogue), "{grid:?}");
                let Catalogue { members, views } = catalogue;
                let endings = if metric == Metric::Push { 2 } else { 1 };
                assert!(
                    (1..=node::VIEWS * endings).contains(&views.len()),
                    "{grid:?}"
                );
                assert!(members.len() <= node::GROUPS, "{grid:?}");
            }
        }
    }
}

#[test]
fn deepening_in_pushes_alone_ends_on_the_distance_of_breadth_first_search() {
    for grid in GOALS.map(grid) {
        let near = distances(&grid, Metric::Push)
            .into_iter()
            .take(3000)
            .step_by(37);
        for (position, distance) in near {
            let (standing, mut search) = (
                standing(frame(&grid, &position), Metric::Push),
                PushDeepening::default(),
            );
            search
                .work(u64::MAX, &standing, &mut Meter::new(&mut |_| false))
                .unwrap();
            let mut end = standing.frame.start.clone();
            standing.best().iter().for_each(|&cell| end.slide(cell));
            assert!(
                end.is_solved() && standing.length() == distance,
                "{position:?}"
            );
        }
    }
}
