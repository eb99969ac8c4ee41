//! The one player of moves, for the solution, a lesson's step, Review, Watch and Solve a board.

mod steering;
mod track;

pub(crate) use steering::Player;
pub use steering::PlayerView;
pub(crate) use track::{Track, blanks_route};
