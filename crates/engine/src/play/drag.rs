//! What a pointer that is held down on a board means. It lives in the window, which must move the
//! tiles with it at once.

use fifteen_core::{Board, Cell, Direction, Tile};

use crate::actions::PlayAction;

/// A tile slides once it has been pulled this far, in cells. It is over a half, so that a finger
/// which stops there does not slide it to and fro.
const SLIDE: f32 = 0.6;

/// A place on a board, in cells from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub fn cell(self, board: &Board) -> Option<Cell> {
        let cell = Cell::new(self.y as u8, self.x as u8);
        (self.x >= 0.0 && self.y >= 0.0 && board.size().contains(cell)).then_some(cell)
    }

    /// The top left corner of a cell.
    pub fn of(cell: Cell) -> Self {
        Self {
            x: cell.column.into(),
            y: cell.row.into(),
        }
    }

    fn moved(self, direction: Direction, by: f32) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::Up => Self { x, y: y - by },
            Direction::Down => Self { x, y: y + by },
            Direction::Left => Self { x: x - by, y },
            Direction::Right => Self { x: x + by, y },
        }
    }

    /// The way in which this chiefly lies from another, and how far.
    fn from(self, other: Self) -> (Direction, f32) {
        match (self.x - other.x, self.y - other.y) {
            (x, y) if x.abs() > y.abs() && x > 0.0 => (Direction::Right, x),
            (x, y) if x.abs() > y.abs() => (Direction::Left, -x),
            (_, y) if y > 0.0 => (Direction::Down, y),
            (_, y) => (Direction::Up, -y),
        }
    }
}

/// Each cell that the pointer travels, in any direction, is a slide that way.
#[derive(Clone, Debug)]
pub struct Drag {
    /// As the slides so far leave it, which the window may not have drawn yet.
    board: Board,
    landed: Cell,
    /// Where the pointer would be with every tile at rest.
    anchor: Spot,
    at: Spot,
    pushes_lines: bool,
    /// The way of the latest slide or refusal.
    last: Option<Direction>,
}

impl Drag {
    pub fn begin(board: &Board, at: Spot, pushes_lines: bool) -> Option<Self> {
        Some(Self {
            landed: at.cell(board)?,
            board: board.clone(),
            anchor: at,
            at,
            pushes_lines,
            last: None,
        })
    }

    pub fn move_to(&mut self, at: Spot) -> Vec<PlayAction> {
        self.at = at;
        let mut actions = Vec::new();
        // A swipe that runs on off the board has said all that it meant.
        while let (direction, SLIDE..) = at.from(self.anchor)
            && (self.last.is_none() || at.cell(&self.board).is_some())
        {
            actions.extend(self.slide(direction));
        }
        actions
    }

    /// With no slide made, it was a tap, or a swipe if it went `least` cells.
    pub fn lift(mut self, at: Spot, least: f32) -> Vec<PlayAction> {
        let mut actions = self.move_to(at);
        match at.from(self.anchor) {
            _ if self.last.is_some() => {}
            (direction, pulled) if pulled >= least => actions.extend(self.slide(direction)),
            _ => actions.push(PlayAction::Press(self.landed)),
        }
        actions
    }

    /// The tiles that are between cells, and where each is.
    pub fn held(&self) -> Vec<(Tile, Spot)> {
        let (direction, pulled) = self.at.from(self.anchor);
        let mut board = self.board.clone();
        let hold = |_| {
            let cell = board.source(direction)?;
            Some((
                board.slide(direction)?,
                Spot::of(cell).moved(direction, pulled.min(SLIDE)),
            ))
        };
        (0..self.tiles(direction)).map_while(hold).collect()
    }

    /// How many tiles a pull this way takes with it.
    fn tiles(&self, direction: Direction) -> usize {
        let blank = self.board.blank();
        match self.pushes_lines
            && self.last.is_none()
            && self.landed.direction_to(blank) == Some(direction)
        {
            true => self.landed.distance(blank),
            false => 1,
        }
    }

    /// A way that is blocked is refused once.
    fn slide(&mut self, direction: Direction) -> Option<PlayAction> {
        let from = self.last.map_or(self.landed, |_| self.board.blank());
        let slid = (0..self.tiles(direction)).all(|_| self.board.slide(direction).is_some());
        self.anchor = match self.at.from(self.anchor) {
            (_, pulled) if slid => self.at.moved(direction, 1.0 - pulled),
            _ => self.at,
        };
        let is_first = self.last.replace(direction).is_none();
        (slid || is_first).then_some(PlayAction::Swipe(from, direction))
    }
}
