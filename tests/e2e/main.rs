//! One binary with a module for each feature, so that the harness is linked once.

mod board_files;
mod boards;
mod browser;
mod by_ear;
mod challenges;
mod days;
mod deadline;
mod first_win;
mod friends;
mod guide_me;
mod habit;
mod history;
mod kills;
mod languages;
mod launching;
mod levels;
mod menus;
mod modes;
mod other_device;
mod pictures;
mod playing;
mod practice;
mod released;
#[path = "../../crates/engine/tests/shared/samples.rs"]
mod samples;
mod screens;
mod seeding;
mod solving;
mod speed;
mod standing;
mod storage;
mod tour;
mod tutor;
mod unfinished;
mod ways_in;
mod window;
