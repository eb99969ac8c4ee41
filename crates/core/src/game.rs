//! One game: a start, a goal and every slide, undos included.

use std::iter;

use crate::moves::runs;
use crate::{Board, Cell, Direction, Moves, MovesError, Puzzle};

/// One press, which slides one tile or pushes several in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Press {
    direction: Direction,
    tiles: u8,
}

impl Press {
    fn reversed(self) -> Self {
        Self {
            direction: self.direction.opposite(),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Press(Press),
    Undo(Press),
}

/// The rules of a game's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    /// Every slide counts, and the game locks once it is solved.
    #[default]
    Usual,
    /// Only the presses that stand count. One that takes the last straight back is an undo.
    FreeUndo,
    /// The game never locks, since that would tell the player who cannot see it that it is solved.
    Blind,
}

/// A game from its start to where it stands. As a rule it locks once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Puzzle,
    position: Puzzle,
    entries: Vec<Entry>,
    /// The presses not yet undone, latest last.
    standing: Vec<Press>,
    count: usize,
    variant: Variant,
}

/// Why nothing slid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SlideError {
    /// The game is over.
    #[error("the board is solved")]
    Solved,
    /// The blank is against that edge.
    #[error("no tile can slide {0}")]
    NoTile(Direction),
    /// The cell holds no tile that the blank's place lets move.
    #[error("that tile is not beside the blank")]
    OutOfReach,
    /// Every press has been taken back.
    #[error("there is nothing to undo")]
    NothingToUndo,
}

/// Why a log is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// The text is not moves.
    #[error(transparent)]
    Text(#[from] MovesError),
    /// A move cannot be made where it stands. Moves count from 1.
    #[error("move {0} cannot be made: {1}")]
    Slide(usize, SlideError),
    /// An undo is not the reverse of the press before it. Moves count from 1.
    #[error("move {0} is marked as an undo, but does not take back the press before it")]
    Undo(usize),
}

impl Game {
    /// A game with no moves made.
    pub fn new(start: Puzzle) -> Self {
        Self::of(start, Variant::Usual)
    }

    /// The same, under other rules.
    pub fn of(start: Puzzle, variant: Variant) -> Self {
        Self {
            position: start.clone(),
            start,
            entries: Vec::new(),
            standing: Vec::new(),
            count: 0,
            variant,
        }
    }

    /// Replays a [`Game::log`].
    ///
    /// # Errors
    /// If the log is not one that play from this start could have made.
    pub fn from_log(start: Puzzle, log: &str) -> Result<Self, LogError> {
        Self::new(start).with_log(log)
    }

    /// Goes on with the presses of a [`Game::log`].
    ///
    /// # Errors
    /// If play from here could not have made them.
    pub fn with_log(self, log: &str) -> Result<Self, LogError> {
        let mut game = self;
        for run in runs(log) {
            let (letter, direction, tiles) = run?;
            let (press, number) = (Press { direction, tiles }, game.count + 1);
            let done = if letter.is_ascii_uppercase() {
                game.make(press)
            } else if game.standing.last() == Some(&press.reversed()) {
                game.undo()
            } else {
                return Err(LogError::Undo(number));
            };
            done.map_err(|cause| LogError::Slide(number, cause))?;
        }
        Ok(game)
    }

    /// Every press as text: a letter each, with a number if it pushed several tiles, and in lower
    /// case if it was an undo. `UL3r3` is a slide up, a push of three tiles left, and its undo.
    pub fn log(&self) -> String {
        let mut log = String::with_capacity(self.entries.len());
        for entry in &self.entries {
            let (letter, tiles) = match entry {
                Entry::Press(press) => (press.direction.letter(), press.tiles),
                Entry::Undo(press) => (press.direction.letter().to_ascii_lowercase(), press.tiles),
            };
            log.push(letter);
            if tiles > 1 {
                log.push(char::from(b'0' + tiles));
            }
        }
        log
    }

    /// Where the game began.
    pub const fn start(&self) -> &Puzzle {
        &self.start
    }

    /// Where the game stands.
    pub const fn position(&self) -> &Puzzle {
        &self.position
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        self.position.board()
    }

    /// How many single tiles have slid, undos included unless they are free.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// Each slide of the [count](Self::count), in order.
    pub fn slides(&self) -> Moves {
        let singles = |press: &Press| iter::repeat_n(press.direction, press.tiles.into());
        match self.variant {
            Variant::FreeUndo => self.standing.iter().flat_map(singles).collect(),
            Variant::Usual | Variant::Blind => self
                .entries
                .iter()
                .flat_map(|(Entry::Press(press) | Entry::Undo(press))| singles(press))
                .collect(),
        }
    }

    /// The rules of its moves.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether the board is the goal.
    pub fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    /// Whether [`Game::undo`] would take a press back.
    pub fn can_undo(&self) -> bool {
        !self.standing.is_empty() && !self.is_locked()
    }

    /// Slides one tile this way.
    ///
    /// # Errors
    /// If no tile can, or the game is solved.
    pub fn slide(&mut self, direction: Direction) -> Result<(), SlideError> {
        self.make(Press {
            direction,
            tiles: 1,
        })
    }

    /// Slides the tile in a cell beside the blank.
    ///
    /// # Errors
    /// If the cell is any other, or the game is solved.
    pub fn press(&mut self, cell: Cell) -> Result<(), SlideError> {
        if !self.is_locked() && cell.distance(self.board().blank()) > 1 {
            return Err(SlideError::OutOfReach);
        }
        self.push(cell)
    }

    /// Slides a tile in the blank's row or column, and those between them, as one press. It stops
    /// early if the goal appears on the way.
    ///
    /// # Errors
    /// If the cell is any other, or the game is solved.
    pub fn push(&mut self, cell: Cell) -> Result<(), SlideError> {
        if self.is_locked() {
            return Err(SlideError::Solved);
        }
        let blank = self.board().blank();
        let direction = cell
            .direction_to(blank)
            .filter(|_| self.start.size().contains(cell))
            .ok_or(SlideError::OutOfReach)?;
        let mut ahead = self.position.clone();
        let reach = cell.distance(blank) as u8;
        let solving = (1..reach).find(|_| ahead.slide(direction).is_some() && ahead.is_solved());
        self.make(Press {
            direction,
            tiles: solving
                .filter(|_| self.variant != Variant::Blind)
                .unwrap_or(reach),
        })
    }

    /// Takes back the latest press that still stands. As a rule its tiles count as moves again.
    ///
    /// # Errors
    /// If there is none, or the game is solved.
    pub fn undo(&mut self) -> Result<(), SlideError> {
        let press = self
            .standing
            .last()
            .ok_or(SlideError::NothingToUndo)?
            .reversed();
        self.apply(press)?;
        self.standing.pop();
        if self.variant == Variant::FreeUndo {
            self.count -= 2 * usize::from(press.tiles);
        }
        self.entries.push(Entry::Undo(press));
        Ok(())
    }

    fn is_locked(&self) -> bool {
        self.variant != Variant::Blind && self.is_solved()
    }

    fn make(&mut self, press: Press) -> Result<(), SlideError> {
        if self.variant == Variant::FreeUndo && self.standing.last() == Some(&press.reversed()) {
            return self.undo();
        }
        self.apply(press)?;
        self.standing.push(press);
        self.entries.push(Entry::Press(press));
        Ok(())
    }

    /// Only a log can hold a press that fails part-way, and its game is then dropped.
    fn apply(&mut self, press: Press) -> Result<(), SlideError> {
        for _ in 0..press.tiles {
            if self.is_locked() {
                return Err(SlideError::Solved);
            }
            self.position
                .slide(press.direction)
                .ok_or(SlideError::NoTile(press.direction))?;
            self.count += 1;
        }
        Ok(())
    }
}
