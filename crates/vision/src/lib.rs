//! Reads a sliding puzzle's board from a screenshot or a photo.
//!
//! The crate does no I/O: the caller decodes the picture.
#![warn(missing_docs)]

mod choose;
mod corners;
mod cut;
mod find;
mod homography;
mod limits;
mod numbers;
mod numeric;
mod pieces;
mod read;
mod tiles;
mod warp;

pub use corners::Corners;
pub use image::RgbImage;
pub use limits::{MOST_MEGABYTES, MOST_MEGAPIXELS};
pub use read::{Hints, LONGEST_SIDE, NoBoard, Reading, read, straighten};
pub use tiles::{Faces, Tiles};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
