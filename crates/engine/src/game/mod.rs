//! The game on show, with its cursor, clock, hints and lesson, and the other games in play.

mod action;
mod answering;
mod assist;
mod beginning;
mod clock;
mod cursor;
mod drag;
mod draw;
mod drill;
mod ending;
mod games;
mod hints;
mod hover_path;
mod in_play;
mod input;
mod lesson;
mod moves;
mod on_show;
mod par;
mod playback;
mod questions;
mod rival;
mod route;
mod share_text;
mod sharing;
mod speed;
mod speed_panel;
mod stopwatch;
mod stuck;
mod track;
mod view;

pub use action::{PlayAction, PlaybackAction, Question};
pub(crate) use clock::Clock;
pub use drag::{Drag, Spot};
pub(crate) use games::Games;
pub use hover_path::HoverPath;
pub(crate) use questions::echo;
pub(crate) use route::blanks_route;
pub use speed::SpeedAction;
pub(crate) use speed_panel::method_played;
pub use speed_panel::{SessionView, SpeedView};
pub(crate) use track::Track;
pub use view::{
    ClockView, Comparison, GameView, HintView, LessonView, MeterView, NextPicture, Offer, Phase,
    PlaybackView, TilePicture, Unfinished,
};
