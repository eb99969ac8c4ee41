//! The one player of moves, for the solution, a lesson's step, Review, Watch, Solve a board and Guide me.

mod steering;
mod track;

pub(crate) use steering::Player;
pub use steering::PlayerView;
pub(crate) use track::{Track, blanks_route};
