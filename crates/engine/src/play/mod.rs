//! The game on show, with its cursor, clock, hints and lesson, and the other games in play. What
//! differs between modes it asks of the game's `Mode` and `Rules`.

mod answering;
mod assist;
mod attempt;
mod clock;
mod controls;
mod cursor;
mod drag;
mod draw;
mod games;
mod hints;
mod hover_path;
mod in_play;
mod input;
mod lesson;
mod meter;
mod moves;
mod on_show;
mod opening;
mod own_link;
mod par;
mod playback;
mod questions;
mod result;
mod rival;
mod route;
mod share_text;
mod sharing;
mod stopwatch;
mod stuck;
mod studies;
mod view;

pub(crate) use clock::Clock;
pub use drag::{Drag, Spot};
pub(crate) use games::Games;
pub use hover_path::HoverPath;
pub(crate) use own_link::{is_from, possible_games};
pub(crate) use questions::echo;
pub(crate) use rival::method_of;
pub(crate) use share_text::score_of;
pub(crate) use studies::costliest;
pub use view::{
    CardView, ClockView, Comparison, GameView, HintView, LessonView, MeterView, NoteView, Phase,
    PlaybackView, SquareView, TilePicture,
};
