//! What there is to keep: games, settings, progress and bookmarks.

mod attempt;
mod bookmarks;
mod drill;
mod few;
mod figures;
mod ladder;
mod notebook;
mod picture;
mod progress;
mod record;
mod settings;
mod speed;
mod stars;
mod summary;
mod unlisted;

pub(crate) use attempt::Attempt;
pub use bookmarks::{Bookmarks, Slot};
pub(crate) use drill::Drill;
pub use drill::Skill;
pub use few::Few;
pub use figures::{Average, Best, Latest, Records};
pub use ladder::PictureStep;
pub(crate) use ladder::WarmUp;
pub use notebook::Notebook;
pub(crate) use notebook::{Stretch, Study};
pub use picture::{Photo, Picture};
pub use progress::Progress;
pub use record::{Difficulty, GameId, Kind, Record};
pub(crate) use record::{both_helps, goal_name};
pub use settings::{
    Arrows, Colours, Ear, LetterKeys, Rate, Recipe, Setting, Settings, Sounds, Speech, TextSize,
    Theme, Turn, Zoom,
};
pub use speed::{SpeedCommand, SpeedKeys};
pub use stars::{Par, Stars};
pub use summary::Summary;
pub use unlisted::Unlisted;
