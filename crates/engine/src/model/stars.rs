//! Par, and the stars that a finish earns against it.

use fifteen_core::{Size, Variant};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

/// Two slips, since each costs two moves.
const NEAR_PAR: usize = 4;

/// The fewest moves known to solve a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Par {
    pub moves: usize,
    pub proved: bool,
    /// If it is not proved: no way is shorter than this. An earlier release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    pub count: usize,
    /// Whether it was a proved par, made unaided.
    pub perfect: bool,
}

impl Par {
    pub(crate) const fn proved(moves: u32) -> Self {
        Self {
            moves: moves as usize,
            proved: true,
            lower_bound: None,
        }
    }

    pub(crate) fn between(lower_bound: usize, moves: usize) -> Self {
        Self {
            moves,
            proved: lower_bound >= moves,
            lower_bound: (lower_bound < moves).then_some(lower_bound),
        }
    }

    /// Once the board has been solved in so many moves.
    pub(crate) fn at_most(self, moves: usize) -> Self {
        let moves = moves.min(self.moves);
        match self.lower_bound {
            Some(lower_bound) => Self::between(lower_bound, moves),
            None => Self { moves, ..self },
        }
    }

    pub(crate) fn fact(self) -> Message {
        let par = self.moves;
        match self.lower_bound {
            _ if self.proved => m::FactPar { par }.into(),
            Some(fewest) => m::FactParBetween { fewest, par }.into(),
            None => m::FactParAtMost { par }.into(),
        }
    }

    /// The most moves that earn three stars, and two.
    pub fn limits(self, size: Size, variant: Variant) -> [usize; 2] {
        // Where undo is free, par itself is the task.
        if variant == Variant::FreeUndo {
            return [self.moves, self.moves.saturating_add(NEAR_PAR)];
        }
        let allowance = (size.area() * usize::from(size.width() + size.height() - 3)).div_ceil(2);
        [1, 2].map(|allowances| self.moves.saturating_add(allowances * allowance))
    }
}

impl Stars {
    pub const MOST: usize = 3;
}

impl From<Stars> for Message {
    fn from(Stars { count, .. }: Stars) -> Self {
        m::Stars { count }.into()
    }
}
