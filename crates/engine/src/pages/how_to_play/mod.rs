//! How to play: the guide's words, and its small boards.

use fifteen_core::{Board, Cell, Direction, Tile};
use fifteen_messages::{Message, Phrase, m};

#[derive(Debug)]
pub enum Passage {
    Heading(Phrase),
    Text(Phrase),
    Example(Example),
}

/// A small board with something to do on it.
#[derive(Debug)]
pub struct Example {
    pub name: Phrase,
    board: &'static str,
    task: Phrase,
    /// The tiles to bring home.
    aim: &'static [u8],
    /// The fewest moves that do it, or `None` if none do.
    fewest: Option<usize>,
}

const fn example(
    name: Phrase,
    board: &'static str,
    task: Phrase,
    aim: &'static [u8],
    fewest: Option<usize>,
) -> Passage {
    Passage::Example(Example {
        name,
        board,
        task,
        aim,
        fewest,
    })
}

use Passage::{Heading, Text};

pub const GUIDE: &[Passage] = &[
    Heading(m::GUIDE_RULES),
    Text(m::GUIDE_RULES_BLANK),
    example(
        m::GUIDE_FIRST,
        "1 2 3/4 0 6/7 5 8",
        m::GUIDE_FIRST_TASK,
        &[1, 2, 3, 4, 5, 6, 7, 8],
        Some(2),
    ),
    Text(m::GUIDE_RULES_MOVES),
    Heading(m::GUIDE_STEER),
    Text(m::GUIDE_STEER_HOW),
    example(
        m::GUIDE_STEERING,
        "4 2 3/7 5 1/0 8 6",
        m::GUIDE_STEERING_TASK,
        &[1],
        Some(9),
    ),
    Heading(m::GUIDE_ROW),
    Text(m::GUIDE_ROW_ORDER),
    Text(m::GUIDE_ROW_LAST_TWO),
    example(
        m::GUIDE_LAST_TWO,
        "1 2 6 3/5 0 7 4/9 10 11 8",
        m::GUIDE_LAST_TWO_TASK,
        &[1, 2, 3, 4],
        Some(4),
    ),
    Text(m::GUIDE_ROW_CORNERS),
    Heading(m::GUIDE_COLUMNS),
    Text(m::GUIDE_COLUMNS_HOW),
    example(
        m::GUIDE_COLUMN,
        "1 2 3/5 0 8/4 7 6",
        m::GUIDE_COLUMN_TASK,
        &[1, 2, 3, 4, 7],
        Some(3),
    ),
    Text(m::GUIDE_COLUMNS_LAST_THREE),
    example(
        m::GUIDE_LAST_THREE,
        "3 1/2 0",
        m::GUIDE_LAST_THREE_TASK,
        &[1, 2, 3],
        Some(4),
    ),
    Heading(m::GUIDE_SAVE),
    Text(m::GUIDE_SAVE_HOW),
    example(
        m::GUIDE_AHEAD,
        "7 1 3/4 2 5/6 0 8",
        m::GUIDE_AHEAD_TASK,
        &[1, 2],
        Some(5),
    ),
    Text(m::GUIDE_FRINGE),
    example(
        m::GUIDE_FRINGE_BOARD,
        "1 2 3 4/6 0 7 8/5 10 11 12/9 13 14 15",
        m::GUIDE_FRINGE_TASK,
        &[1, 2, 3, 4, 5, 9, 13],
        Some(4),
    ),
    Heading(m::GUIDE_STUCK),
    Text(m::GUIDE_STUCK_BROKEN),
    Text(m::GUIDE_STUCK_BLOCKED),
    example(
        m::GUIDE_BLOCKED,
        "1 2 4 3/5 6 0 7/9 10 8 11",
        m::GUIDE_BLOCKED_TASK,
        &[1, 2, 3, 4],
        Some(13),
    ),
    Text(m::GUIDE_STUCK_SPINNING),
    Text(m::GUIDE_STUCK_TUTOR),
    Heading(m::GUIDE_PARITY),
    Text(m::GUIDE_PARITY_SWAPS),
    Text(m::GUIDE_PARITY_HALF),
    example(
        m::GUIDE_IMPOSSIBLE,
        "2 1/3 0",
        m::GUIDE_IMPOSSIBLE_TASK,
        &[1, 2, 3],
        None,
    ),
    Text(m::GUIDE_PARITY_OURS),
];

/// An example as the player has it.
#[derive(Clone, Debug)]
pub struct Trial {
    example: &'static Example,
    start: Board,
    board: Board,
    count: usize,
}

impl Example {
    pub fn begin(&'static self) -> Option<Trial> {
        let start: Board = self.board.parse().ok()?;
        Some(Trial {
            example: self,
            board: start.clone(),
            start,
            count: 0,
        })
    }
}

impl Trial {
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_solved(&self) -> bool {
        self.board == Board::ordered(self.board.size())
    }

    pub fn movable(&self) -> Vec<Cell> {
        let beside = |cell: &Cell| !self.is_done() && cell.distance(self.board.blank()) == 1;
        self.board.size().cells().filter(beside).collect()
    }

    /// Slides the tile if it can go, and says what happened.
    pub fn press(&mut self, cell: Cell) -> Message {
        let blank = self.board.blank();
        match cell
            .direction_to(blank)
            .filter(|_| cell.distance(blank) == 1)
        {
            Some(direction) => self.slide(direction),
            None if self.is_done() => self.caption(),
            None => m::ExampleOutOfReach { cell: blank }.into(),
        }
    }

    pub fn slide(&mut self, direction: Direction) -> Message {
        let cell = self.board.blank();
        let slid = if self.is_done() {
            None
        } else {
            self.board.slide(direction)
        };
        self.count += usize::from(slid.is_some());
        match slid {
            _ if self.is_done() => self.caption(),
            Some(tile) => m::Slid {
                tile,
                direction,
                cell,
            }
            .into(),
            None => m::NoTileCanSlide { direction }.into(),
        }
    }

    pub fn reset(&mut self) {
        (self.board, self.count) = (self.start.clone(), 0);
    }

    pub fn caption(&self) -> Message {
        let moves = self.count;
        match self.example.fewest {
            _ if !self.is_done() => self.example.task.into(),
            Some(fewest) if moves > fewest => m::ExampleDone { moves, fewest }.into(),
            _ => m::ExampleDoneInFewest { moves }.into(),
        }
    }

    fn is_done(&self) -> bool {
        let goal = Board::ordered(self.board.size());
        self.example
            .aim
            .iter()
            .filter_map(|&number| Tile::new(number))
            .all(|tile| self.board.find(tile) == goal.find(tile))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    fn fewest_moves(start: Trial) -> Option<usize> {
        let aim = start.example.aim;
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([start]);
        while let Some(trial) = queue.pop_front() {
            if trial.is_done() {
                return Some(trial.count);
            }
            let pattern: Vec<_> = trial
                .board
                .numbers()
                .iter()
                .map(|n| (*n == 0 || aim.contains(n)).then_some(*n))
                .collect();
            if seen.insert(pattern) {
                queue.extend(trial.movable().into_iter().map(|cell| {
                    let mut next = trial.clone();
                    next.press(cell);
                    next
                }));
            }
        }
        None
    }

    #[test]
    fn each_example_takes_the_moves_that_it_claims() {
        for passage in GUIDE {
            if let Passage::Example(example) = passage {
                assert_eq!(
                    fewest_moves(example.begin().unwrap()),
                    example.fewest,
                    "{}",
                    example.name
                );
            }
        }
    }
}
