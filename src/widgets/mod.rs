//! The pieces that screens are made of.

pub(crate) mod bars;
pub(crate) mod button;
pub(crate) mod cells;
pub(crate) mod chart;
pub(crate) mod controls;
pub(crate) mod days;
pub(crate) mod icon;
pub(crate) mod label;
pub(crate) mod marks;
pub(crate) mod menu;
pub(crate) mod messages;
mod overlay;
pub(crate) mod page;
pub(crate) mod places;
pub(crate) mod player;
pub(crate) mod question;
pub(crate) mod redraw;
pub(crate) mod stars;
pub(crate) mod stepper;
pub(crate) mod surface;
pub(crate) mod tabs;
pub(crate) mod tiles;
