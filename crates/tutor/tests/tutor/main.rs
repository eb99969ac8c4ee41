//! The tutor, tested through its public API.

mod boards;
mod breadth_first;
mod coaching;
mod habits;
mod learner;
mod lessons;
mod listener;
mod messages;
mod reading;
mod sentences;
mod troubles;
