//! A relay: boards from N×N down to 2×2, on one clock.

use fifteen_core::{NamedGoal, Size};
use fifteen_messages::{Message, m};

use super::mode::Mode;
use super::rules::Rules;

pub(super) struct Relay;

impl Mode for Relay {
    fn rules(&self) -> Rules {
        Rules::raced()
    }

    fn about(&self, _goal: Option<NamedGoal>) -> Message {
        m::RELAY.into()
    }

    fn boards(&self, first: Size) -> Vec<Size> {
        let smaller = |size: &Size| {
            Size::new(
                usize::from(size.width()) - 1,
                usize::from(size.height()) - 1,
            )
            .ok()
        };
        std::iter::successors(Some(first), smaller).collect()
    }
}
