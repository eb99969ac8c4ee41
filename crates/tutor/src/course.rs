//! The order in which a method finishes the tiles of one goal.

use std::sync::Arc;

use fifteen_core::{Board, Cell, Direction, Tile};

use crate::chart::{Chart, Room, Route, Wanted, until};
use crate::corner::Corner;
use crate::drill::Seat;
use crate::ending::Ending;
use crate::method::Method;
use crate::pair::Pair;
use crate::stage::Stage;
use crate::task::Task;

/// How a group's tiles are put in.
#[derive(Debug)]
enum Technique {
    Single(Tile, Arc<Chart>),
    Pair(Arc<Pair>),
    Corner(Arc<Corner>),
    Turn,
}

/// Tiles that lock together.
#[derive(Debug)]
struct Group {
    stage: usize,
    seats: Vec<Seat>,
    technique: Technique,
}

/// How many of a course's groups are finished, counting from the first until one is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress(usize);

impl Progress {
    pub(crate) const fn ahead(self, groups: usize) -> Self {
        Self(self.0.saturating_add(groups))
    }
}

#[derive(Debug)]
pub(crate) struct Course {
    pub(crate) method: Method,
    pub(crate) ending: Ending,
    pub(crate) stages: Vec<Stage>,
    /// Each tile's cell in what the method builds, by its number.
    pub(crate) homes: Vec<Cell>,
    groups: Vec<Group>,
}

impl Course {
    pub(crate) fn new(goal: &Board, method: Method) -> Self {
        let ending = Ending::new(goal);
        let mut homes = vec![ending.built.blank(); goal.size().area()];
        for (cell, tile) in ending.built.tiles() {
            homes[usize::from(tile.number())] = cell;
        }
        let mut course = Self {
            method,
            ending,
            stages: Vec::new(),
            homes,
            groups: Vec::new(),
        };
        let (width, height) = (goal.size().width(), goal.size().height());
        let (mut top, mut left) = (0, 0);
        while top + 2 < height || left + 2 < width {
            let columns_turn = method == Method::Fringe && left < top && left + 2 < width;
            if top + 2 < height && !columns_turn {
                let row = (left..width).map(|column| Cell::new(top, column));
                course.add_line(Stage::Row(top + 1), Direction::Down, row.collect());
                top += 1;
            } else {
                let column = (top..height).map(|row| Cell::new(row, left));
                course.add_line(Stage::Column(left + 1), Direction::Right, column.collect());
                left += 1;
            }
        }
        course.add_ending();
        course
    }

    /// Adds a row or column as a stage. `open` is the side from which its tiles come.
    fn add_line(&mut self, stage: Stage, open: Direction, cells: Vec<Cell>) {
        self.stages.push(stage);
        // A line of two has no seated tiles to rotate past, so Corners ends it as Rows does.
        let together = match self.method {
            Method::Corners => cells.len().min(3),
            Method::Rows | Method::Fringe => 2,
        };
        let (singles, end) = cells.split_at(cells.len() - together);
        for group in singles.chunks(1).chain([end]) {
            self.add_group(open, group);
        }
    }

    fn add_group(&mut self, open: Direction, cells: &[Cell]) {
        let built = &self.ending.built;
        let seat = |cell| built.tile_at(cell).map(|tile| Seat { tile, cell });
        let seats: Vec<Seat> = cells.iter().copied().filter_map(seat).collect();
        let room = Room::whole(built.size()).without(self.seats().map(|seat| seat.cell));
        let technique = match seats[..] {
            [seat] => Technique::Single(seat.tile, Arc::new(seat.chart(room))),
            [lead, trail] => Technique::Pair(Arc::new(Pair::new([lead, trail], open, room))),
            [a, b, c] => Technique::Corner(Arc::new(Corner::new([a, b, c], room))),
            _ => unreachable!("a group outside the last square has one to three tiles"),
        };
        self.push(seats, technique);
    }

    fn add_ending(&mut self) {
        let seats = (self.ending.turned.tiles())
            .filter(|&(cell, _)| self.seats().all(|seat| seat.cell != cell))
            .map(|(cell, tile)| Seat { tile, cell })
            .collect();
        self.stages.push(Stage::LastThree);
        self.push(seats, Technique::Turn);
        self.stages
            .extend(self.ending.has_walk().then_some(Stage::FinalWalk));
    }

    fn push(&mut self, seats: Vec<Seat>, technique: Technique) {
        self.groups.push(Group {
            stage: self.stages.len() - 1,
            seats,
            technique,
        });
    }

    /// Every tile's home, in the order of the method.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.locked(Progress(self.groups.len()))
    }

    pub(crate) fn locked(&self, Progress(groups): Progress) -> impl Iterator<Item = Seat> {
        let finished = self.groups[..groups].iter();
        finished.flat_map(|group| group.seats.iter().copied())
    }

    /// Every group counts as finished during the final walk, though the walk shifts some.
    pub(crate) fn progress(&self, board: &Board) -> Progress {
        if self.ending.walk(board).is_some() {
            return Progress(self.groups.len());
        }
        self.seated(board)
    }

    /// Progress by the tiles that are in their seats, whatever is left to do.
    pub(crate) fn seated(&self, board: &Board) -> Progress {
        let finished = |group: &&Group| group.seats.iter().all(|seat| seat.is_taken(board));
        Progress(self.groups.iter().take_while(finished).count())
    }

    /// The index of the stage that comes next.
    pub(crate) fn stage(&self, Progress(groups): Progress) -> usize {
        let next = self.groups.get(groups);
        next.map_or(self.stages.len() - 1, |group| group.stage)
    }

    /// How many stages are finished, counting from the first until one is not.
    ///
    /// Before the goal a stage depends on its own tiles alone, which is what lets the search for
    /// the shortest way ignore the others.
    pub(crate) fn stages_finished(&self, board: &Board) -> usize {
        if *board == self.ending.goal {
            self.stages.len()
        } else {
            self.stage(self.seated(board))
        }
    }

    /// As many of these slides as it takes to finish so many stages: all, if they never do.
    pub(crate) fn to_finish(&self, board: &Board, slides: &[Direction], stages: usize) -> Route {
        until(board, slides.iter().copied(), |it| {
            self.stages_finished(it) >= stages
        })
    }

    /// The seats of the stage with this index. The final walk has none.
    pub(crate) fn seats_of(&self, stage: usize) -> impl Iterator<Item = Seat> {
        let groups = self.groups.iter().filter(move |it| it.stage == stage);
        groups.flat_map(|group| group.seats.iter().copied())
    }

    /// The stage in which a tile is finished.
    pub(crate) fn stage_of(&self, seat: Seat) -> Option<Stage> {
        let group = self.groups.iter().find(|it| it.seats.contains(&seat))?;
        Some(self.stages[group.stage])
    }

    /// Whether the stage that comes next is a column with no tiles but its pair.
    pub(crate) fn is_column_of_two(&self, progress: Progress) -> bool {
        let stage = self.stage(progress);
        matches!(self.stages[stage], Stage::Column(_)) && self.seats_of(stage).count() == 2
    }

    /// Up to `count` equally short ways to do a task.
    pub(crate) fn routes(&self, task: &Task, board: &Board, count: usize) -> Vec<Route> {
        let homes = &self.homes;
        task.routes(&self.ending, board, Wanted::shortest(count, homes))
    }

    /// How many steps along rows and columns a tile is from its home.
    pub(crate) fn way_home(&self, board: &Board, tile: Tile) -> usize {
        let home = self.homes[usize::from(tile.number())];
        board.find(tile).map_or(0, |cell| cell.distance(home))
    }

    /// The tiles that the method turns to after a task's own, in order.
    pub(crate) fn tiles_after(&self, task: &Task, board: &Board) -> impl Iterator<Item = Tile> {
        let own = if matches!(task, Task::Fetch(_)) { 2 } else { 1 };
        let locked = self.locked(self.progress(board)).count();
        self.seats().skip(locked + own).map(|seat| seat.tile)
    }

    /// What the method does next, unless the board is solved.
    pub(crate) fn task(&self, board: &Board) -> Option<Task> {
        self.task_at(self.progress(board), board)
    }

    /// The same, for a caller that has the board's progress in hand.
    pub(crate) fn task_at(&self, Progress(groups): Progress, board: &Board) -> Option<Task> {
        let Some(group) = self.groups.get(groups) else {
            return (*board != self.ending.goal).then_some(Task::Walk);
        };
        Some(match &group.technique {
            Technique::Single(tile, chart) => Task::Place(*tile, Arc::clone(chart)),
            Technique::Pair(pair) => Task::for_pair(pair, board, &self.homes),
            Technique::Corner(corner) => Task::for_corner(corner, board),
            Technique::Turn => Task::Turn,
        })
    }
}
