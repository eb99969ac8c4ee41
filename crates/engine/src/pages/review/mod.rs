//! Review: looking back over a finished game.

mod advice;
mod plot;
mod replay;

pub use advice::{Advice, MomentView, StageView};
pub use plot::Plot;
pub(super) use replay::ReviewPage;
pub use replay::ReviewView;
