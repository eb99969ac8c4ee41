//! What there is to keep: games, settings, progress, friends and bookmarks.

mod bookmarks;
mod difficulty;
mod drill;
mod few;
mod fewest;
mod figures;
mod friends;
mod guidance;
mod notebook;
mod order;
mod origin;
mod picture;
mod progress;
mod record;
mod reminder;
mod run;
mod seen;
mod sessions;
mod settings;
mod speed;
mod stars;
mod summary;

pub use bookmarks::{Bookmarks, Slot};
pub use difficulty::Difficulty;
pub(crate) use drill::Subject;
pub use drill::{DrillTask, Skill};
pub use few::Few;
pub use fewest::{Bounded, Side, WantedPar};
pub use figures::{Average, Best, Latest, Records};
pub(crate) use friends::{Entry, Label, Labelled, Labels};
pub use friends::{Friends, Who};
pub(crate) use guidance::Aim;
pub use guidance::{Guidance, Scan};
pub use notebook::Notebook;
pub(crate) use notebook::{Stretch, Study};
pub(crate) use order::PutInOrder;
pub use origin::Origin;
pub use picture::{Photo, Picture};
pub use progress::Progress;
pub use record::{GameId, Record, Split};
pub(crate) use record::{board_sum, checksum, goal_name, is_default};
pub use reminder::{Hour, Minute, TimePart};
pub(crate) use seen::{Seen, both_helps};
pub use sessions::{SessionId, SessionList};
pub use settings::{
    Arrows, Colours, Ear, GuideArrows, GuideWay, LetterKeys, Rate, Recipe, Setting, Settings,
    Sounds, Speech, TextSize, Theme, Turn, Zoom,
};
pub use speed::{Event, SpeedCommand, SpeedKeys};
pub use stars::{Par, Stars};
pub use summary::Summary;
