//! Boards that come in order, each a little harder: the warm-up, and the picture puzzle.

use fifteen_core::{Board, Direction, Moves, NamedGoal, Puzzle, Size, scramble};
use fifteen_messages::{Phrase, m};

use super::picture::Picture;
use super::record::{GameId, Kind, Record};

/// A tiny board that teaches one thing.
#[derive(Debug)]
pub(crate) struct WarmUp {
    size: (usize, usize),
    /// The board is the goal with these undone.
    way: &'static str,
    pub(crate) advice: Phrase,
}

impl WarmUp {
    pub(crate) const LAST_STEP: usize = Self::ALL.len() - 1;

    pub(crate) const ALL: [Self; 4] = [
        Self::new((2, 2), "L", m::WARM_UP_SLIDE),
        Self::new((3, 2), "LUL", m::WARM_UP_ORDER),
        Self::new((3, 2), "LURRDLUL", m::WARM_UP_STEER),
        Self::new((3, 3), "URDDLUU", m::WARM_UP_LAST_TWO),
    ];

    const fn new(size: (usize, usize), way: &'static str, advice: Phrase) -> Self {
        Self { size, way, advice }
    }

    pub(crate) fn of(record: &Record) -> Option<&'static Self> {
        Self::ALL
            .get(record.step)
            .filter(|_| record.kind == Kind::WarmUp)
    }

    /// The slides that its arrows show.
    pub(crate) fn way(&self) -> Moves {
        self.way.parse().unwrap_or_default()
    }

    pub(crate) fn begin(step: usize, id: GameId) -> Option<Record> {
        let warm_up = Self::ALL.get(step)?;
        let mut puzzle = Puzzle::solved(Board::ordered(
            Size::new(warm_up.size.0, warm_up.size.1).ok()?,
        ));
        for slide in warm_up.way().iter().rev() {
            puzzle.slide(slide.opposite())?;
        }
        Some(Record {
            step,
            ..Record::new(id, Kind::WarmUp, puzzle, Some(NamedGoal::Rows))
        })
    }
}

/// A step of the picture puzzle.
#[derive(Debug)]
pub struct PictureStep {
    pub picture: Picture,
    pub side: usize,
    /// Exactly how many moves it is from solved. With none, it is any board at all.
    pub(crate) depth: Option<usize>,
    pub effort: Phrase,
}

impl PictureStep {
    pub const ALL: [Self; 12] = [
        Self::new(Picture::Lighthouse, 3, Some(3), m::EFFORT_GENTLE),
        Self::new(Picture::Cat, 3, Some(5), m::EFFORT_GENTLE),
        Self::new(Picture::Rocket, 3, Some(7), m::EFFORT_GENTLE),
        Self::new(Picture::Fish, 3, Some(10), m::EFFORT_MIXED),
        Self::new(Picture::Train, 3, Some(13), m::EFFORT_MIXED),
        Self::new(Picture::Owl, 3, Some(16), m::EFFORT_MUDDLED),
        Self::new(Picture::Balloon, 4, Some(18), m::EFFORT_GENTLE),
        Self::new(Picture::Castle, 4, Some(24), m::EFFORT_MIXED),
        Self::new(Picture::Dinosaur, 4, Some(32), m::EFFORT_MUDDLED),
        Self::new(Picture::Butterfly, 4, None, m::EFFORT_FULL),
        Self::new(Picture::Robot, 5, Some(56), m::EFFORT_MUDDLED),
        Self::new(Picture::Farm, 5, None, m::EFFORT_FULL),
    ];

    const fn new(picture: Picture, side: usize, depth: Option<usize>, effort: Phrase) -> Self {
        Self {
            picture,
            side,
            depth,
            effort,
        }
    }

    pub(crate) fn of(record: &Record) -> Option<&'static Self> {
        Self::ALL
            .get(record.step)
            .filter(|_| record.kind == Kind::Picture)
    }

    /// The last step is followed by itself.
    pub(crate) fn after(step: usize) -> usize {
        step.saturating_add(1).min(Self::ALL.len() - 1)
    }

    pub(crate) fn begin(step: usize, photo: bool, id: GameId) -> Option<Record> {
        let Self { side, depth, .. } = *Self::ALL.get(step)?;
        let goal = Board::ordered(Size::new(side, side).ok()?);
        let mut near = Puzzle::solved(goal.clone());
        let puzzle = match depth.is_some_and(|depth| lead_away(&mut near, depth, id.0)) {
            true => near,
            false => scramble(&goal, id.0 as u64),
        };
        Some(Record {
            step,
            photo,
            ..Record::new(id, Kind::Picture, puzzle, Some(NamedGoal::Rows))
        })
    }
}

/// Makes so many slides that each take a tile further from its home, and says whether it could. No
/// way back is then shorter, and on the shortest every slide looks right.
fn lead_away(puzzle: &mut Puzzle, slides: usize, seed: u128) -> bool {
    let Some(left) = slides.checked_sub(1) else {
        return true;
    };
    let mut directions = Direction::ALL;
    directions.rotate_left((seed % 4) as usize);
    directions.into_iter().any(|direction| {
        let (board, blank) = (puzzle.board(), puzzle.board().blank());
        let leads_away = board.source(direction).is_some_and(|cell| {
            let home = board
                .tile_at(cell)
                .and_then(|tile| puzzle.goal().find(tile));
            home.is_some_and(|home| blank.distance(home) > cell.distance(home))
        });
        if !leads_away {
            return false;
        }
        puzzle.slide(direction);
        let done = lead_away(puzzle, left, seed.rotate_right(2));
        if !done {
            puzzle.slide(direction.opposite());
        }
        done
    })
}
