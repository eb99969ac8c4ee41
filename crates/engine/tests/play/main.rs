//! The engine, driven through its runtime by a host that lives in memory and whose time is passed in.

mod account;
mod blindfold;
mod challenges;
mod clock;
#[path = "../shared/contract.rs"]
mod contract;
mod days;
mod every_mode;
mod extra;
mod fewest;
mod first_win;
mod friends;
mod games;
mod gestures;
mod guide_me;
mod habit;
mod help;
mod history;
#[path = "../shared/host.rs"]
mod host;
mod importing;
mod keys;
mod languages;
mod layers;
mod memory;
mod model;
mod names;
mod narration;
mod offers;
mod other_device;
mod phones;
mod pictures;
mod practice;
mod random_steps;
mod reminder;
mod review;
mod rig;
mod runs;
#[path = "../shared/samples.rs"]
mod samples;
mod saving;
mod sessions;
mod sharing;
mod sliding;
mod solve_a_board;
mod speed;
mod stack;
mod standing;
mod stars;
mod two_devices;
mod unfinished;
mod voices;
