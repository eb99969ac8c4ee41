#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod chart;
mod coach;
mod corner;
mod course;
mod drill;
mod ending;
mod english;
mod exercise;
mod look_ahead;
pub mod message;
mod method;
mod pair;
mod plan;
mod scene;
mod scorecard;
mod stage;
mod steering;
mod step;
mod task;
mod tutor;

pub use coach::{Coaching, Moment, StageReport, coach};
pub use exercise::{Exercise, Ways, splits};
pub use fifteen_core;
pub use method::Method;
pub use scorecard::{Scorecard, lesson_length, lesson_moves};
pub use stage::{Span, Stage};
pub use step::{Messages, Step, Trouble};
pub use tutor::{Tutor, lesson};
