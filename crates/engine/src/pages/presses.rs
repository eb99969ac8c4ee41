//! A double press is one press. Whatever the first opened, the second must not land on it.

/// A repeat sooner than this after a press is part of it. It is the usual limit of a double click.
pub const DOUBLE_PRESS_MS: u32 = 500;
/// How far a finger strays between the taps of a double tap, in CSS pixels.
const SAME_SPOT_PX: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Key(String),
    Spot(i32, i32),
}

impl Source {
    /// Whether a player who makes this press straight after the other has pressed twice.
    pub fn is_again(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Spot(x, y), Self::Spot(other_x, other_y)) => {
                x.abs_diff(*other_x).max(y.abs_diff(*other_y)) <= SAME_SPOT_PX
            }
            _ => self == other,
        }
    }
}

/// It lives in the window, which must know at once whether to let a press through.
#[derive(Debug, Default)]
pub struct Presses {
    /// The last press that acted, when it was made, and whether it was meant to repeat.
    last: Option<(Source, f64, bool)>,
}

impl Presses {
    /// Says whether a press acts. `repeats` is whether it lands on something that is meant to be
    /// pressed again and again, such as a tile. `held` is a key's own repeating.
    pub fn admit(&mut self, source: Source, at_ms: f64, repeats: bool, held: bool) -> bool {
        let is_echo = self
            .last
            .as_ref()
            .is_some_and(|(last, last_ms, last_repeats)| {
                // Some systems time their events by a clock that can be set back.
                let is_quick = held || (at_ms - last_ms).abs() < f64::from(DOUBLE_PRESS_MS);
                is_quick && source.is_again(last) && !(repeats && *last_repeats)
            });
        // The half second runs from the press that acted, so steady presses go on acting.
        if !is_echo {
            self.last = Some((source, at_ms, repeats));
        }
        !is_echo
    }
}
