//! A marathon: so many boards of one size, on one clock.

use fifteen_core::{NamedGoal, Size};
use fifteen_messages::{Message, m};

use super::mode::Mode;
use super::rules::Rules;

pub(super) const LENGTHS: [u8; 5] = [5, 10, 25, 42, 100];

pub(super) struct Marathon(pub(super) u8);

impl Mode for Marathon {
    fn rules(&self) -> Rules {
        Rules::raced()
    }

    fn about(&self, _goal: Option<NamedGoal>) -> Message {
        m::MarathonOf {
            boards: self.0.into(),
        }
        .into()
    }

    fn boards(&self, first: Size) -> Vec<Size> {
        vec![first; self.0.into()]
    }
}
