//! A board's geometry in the form that searches want: cells are numbers in reading order.

use fifteen_core::{Cell, Direction, Size};

/// Room for the largest board, rounded up so that a masked index needs no bounds check.
pub(crate) const CELLS: usize = 128;

/// Stands for a cell off the board.
pub(crate) const NO_CELL: u8 = CELLS as u8 - 1;

/// A set of cells, one bit each.
pub(crate) type CellSet = u128;

pub(crate) fn set_of(cells: impl Iterator<Item = u8>) -> CellSet {
    cells.fold(0, |set, cell| set | 1 << cell)
}

/// The cells of a set, in reading order.
pub(crate) fn members(mut set: CellSet) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) fn crossed(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }
}

/// A size, and the cell where the blank ends. Searches need know no more of a goal.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) blank_home: u8,
    places: [Cell; CELLS],
    steps: [[u8; 4]; CELLS],
}

impl Grid {
    pub(crate) fn new(size: Size, blank_home: u8) -> Self {
        let mut places = [Cell::new(0, 0); CELLS];
        let mut steps = [[NO_CELL; 4]; CELLS];
        for (index, cell) in size.cells().enumerate() {
            places[index] = cell;
            steps[index] = Direction::ALL.map(|way| {
                size.step(cell, way)
                    .map_or(NO_CELL, |next| size.index(next) as u8)
            });
        }
        Self {
            size,
            blank_home,
            places,
            steps,
        }
    }

    /// The same grid with no steps into cells outside `open`.
    pub(crate) fn within(&self, open: CellSet) -> Self {
        let step = |cell: u8| if open >> cell & 1 != 0 { cell } else { NO_CELL };
        Self {
            steps: self.steps.map(|steps| steps.map(step)),
            ..*self
        }
    }

    pub(crate) fn cells(&self) -> std::ops::Range<u8> {
        0..self.size.area() as u8
    }

    /// Every tile, named by its home.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = u8> + Clone {
        self.cells().filter(|&home| home != self.blank_home)
    }

    #[inline]
    pub(crate) fn place(&self, cell: u8) -> Cell {
        self.places[usize::from(cell) % CELLS]
    }

    #[inline]
    pub(crate) fn at(&self, row: u8, column: u8) -> u8 {
        row * self.size.width() + column
    }

    /// The steps right and down from one cell to another.
    pub(crate) fn between(&self, from: u8, to: u8) -> (i8, i8) {
        let (from, to) = (self.place(from), self.place(to));
        (
            to.column as i8 - from.column as i8,
            to.row as i8 - from.row as i8,
        )
    }

    /// The axis of the line that two different cells share.
    pub(crate) fn axis(&self, first: u8, second: u8) -> Axis {
        match self.place(first).row == self.place(second).row {
            true => Axis::Row,
            false => Axis::Column,
        }
    }

    /// How far apart the numbers of a line's cells are.
    pub(crate) fn stride(&self, axis: Axis) -> u8 {
        match axis {
            Axis::Row => 1,
            Axis::Column => self.size.width(),
        }
    }

    /// The cells of the row or the column that a cell is in.
    pub(crate) fn line(&self, cell: u8, axis: Axis) -> impl Iterator<Item = u8> + use<> {
        let (Cell { row, column }, stride) = (self.place(cell), self.stride(axis));
        let (first, length) = match axis {
            Axis::Row => (self.at(row, 0), self.size.width()),
            Axis::Column => (column, self.size.height()),
        };
        (0..length).map(move |place| first + place * stride)
    }

    /// The cell so many steps right and down, if that is on the board.
    pub(crate) fn offset(&self, cell: u8, (right, down): (i8, i8)) -> Option<u8> {
        let Cell { row, column } = self.place(cell);
        let (row, column) = (
            row.wrapping_add_signed(down),
            column.wrapping_add_signed(right),
        );
        (row < self.size.height() && column < self.size.width()).then(|| self.at(row, column))
    }

    /// The cells above, below, left and right, with [`NO_CELL`] past an edge.
    #[inline]
    pub(crate) fn steps(&self, cell: u8) -> [u8; 4] {
        self.steps[usize::from(cell) % CELLS]
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: u8) -> impl Iterator<Item = u8> + use<> {
        self.steps(cell).into_iter().filter(|&next| next != NO_CELL)
    }

    #[inline]
    pub(crate) fn distance(&self, from: u8, to: u8) -> u32 {
        self.place(from).distance(self.place(to)) as u32
    }
}
