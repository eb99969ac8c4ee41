//! What a board's tiles can show: one of the app's pictures, or the player's photo.

use fifteen_core::Size;
use fifteen_messages::{Phrase, m};
use serde::{Deserialize, Serialize};

macro_rules! pictures {
    ($($name:ident, $file:literal, $title:path, $description:path;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Picture {
            $($name,)+
            Photo,
        }

        impl Picture {
            /// Each with its title.
            pub const ALL: &[(Self, Phrase)] = &[$((Self::$name, $title),)+ (Self::Photo, m::YOUR_PHOTO)];

            /// Its place among the app's files.
            pub const fn file(self) -> Option<&'static str> {
                match self {
                    $(Self::$name => Some(concat!("pictures/", $file, ".svg")),)+
                    Self::Photo => None,
                }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($file => Some(Self::$name),)+
                    _ => None,
                }
            }

            pub const fn description(self) -> Phrase {
                match self {
                    $(Self::$name => $description,)+
                    Self::Photo => m::YOUR_PHOTO_DESCRIPTION,
                }
            }
        }
    };
}

pictures! {
    Lighthouse, "lighthouse", m::PICTURE_LIGHTHOUSE, m::PICTURE_LIGHTHOUSE_DESCRIPTION;
    Cat, "cat", m::PICTURE_CAT, m::PICTURE_CAT_DESCRIPTION;
    Rocket, "rocket", m::PICTURE_ROCKET, m::PICTURE_ROCKET_DESCRIPTION;
    Fish, "fish", m::PICTURE_FISH, m::PICTURE_FISH_DESCRIPTION;
    Train, "train", m::PICTURE_TRAIN, m::PICTURE_TRAIN_DESCRIPTION;
    Owl, "owl", m::PICTURE_OWL, m::PICTURE_OWL_DESCRIPTION;
    Balloon, "balloon", m::PICTURE_BALLOON, m::PICTURE_BALLOON_DESCRIPTION;
    Castle, "castle", m::PICTURE_CASTLE, m::PICTURE_CASTLE_DESCRIPTION;
    Dinosaur, "dinosaur", m::PICTURE_DINOSAUR, m::PICTURE_DINOSAUR_DESCRIPTION;
    Butterfly, "butterfly", m::PICTURE_BUTTERFLY, m::PICTURE_BUTTERFLY_DESCRIPTION;
    Robot, "robot", m::PICTURE_ROBOT, m::PICTURE_ROBOT_DESCRIPTION;
    Farm, "farm", m::PICTURE_FARM, m::PICTURE_FARM_DESCRIPTION;
}

impl Picture {
    /// No two tiles of the app's own pictures look alike on a board of up to this many a side.
    pub const DISTINCT_UP_TO: u8 = 5;

    pub const fn title(self) -> Phrase {
        Self::ALL[self as usize].1
    }
}

/// The player's photo, as the window cropped and scaled it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Photo {
    /// A JPEG, in base64.
    pub jpeg: String,
    /// See [`Photo::distinct_up_to`].
    pub distinct_up_to: u8,
}

impl Photo {
    /// The largest file that is opened, in megabytes, and the largest picture, in megapixels.
    pub const MOST_MEGABYTES: usize = fifteen_vision::MOST_MEGABYTES;
    pub const MOST_MEGAPIXELS: usize = fifteen_vision::MOST_MEGAPIXELS;
    /// The side of the copy that is kept, and of the one whose tiles are compared, in pixels.
    pub const KEPT_SIDE: u32 = 900;
    pub const SAMPLE_SIDE: usize = 120;

    /// A tile is compared as this many blocks a side.
    const BLOCKS: usize = 3;
    /// Tiles whose blocks differ by less than this, in the mean and of 255, look alike.
    const ALIKE: usize = 12;

    /// The most tiles a side that a picture can be cut into with no two alike, from the RGBA pixels
    /// of a square of [`SAMPLE_SIDE`](Self::SAMPLE_SIDE).
    pub fn distinct_up_to(pixels: &[u8]) -> u8 {
        let is_distinct = |side: &u8| {
            let tiles = Self::cut(pixels, usize::from(*side));
            let differ = |a: &[usize], b: &[usize]| {
                let apart: usize = a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).sum();
                apart >= Self::ALIKE * a.len()
            };
            (0..tiles.len()).all(|at| tiles[..at].iter().all(|other| differ(&tiles[at], other)))
        };
        (Size::MIN_SIDE..=Size::MAX_SIDE)
            .take_while(is_distinct)
            .last()
            .unwrap_or(1)
    }

    /// Each tile as the mean red, green and blue of each of its blocks.
    fn cut(pixels: &[u8], side: usize) -> Vec<Vec<usize>> {
        let blocks = side * Self::BLOCKS;
        let span = |block: usize| {
            block * Self::SAMPLE_SIDE / blocks..(block + 1) * Self::SAMPLE_SIDE / blocks
        };
        let mut tiles = vec![Vec::new(); side * side];
        for (row, column) in (0..blocks * blocks).map(|at| (at / blocks, at % blocks)) {
            for colour in 0..3 {
                let at = |y| span(column).map(move |x| (y * Self::SAMPLE_SIDE + x) * 4 + colour);
                let values = span(row).flat_map(at).filter_map(|at| pixels.get(at));
                let sum: usize = values.map(|value| usize::from(*value)).sum();
                tiles[row / Self::BLOCKS * side + column / Self::BLOCKS]
                    .push(sum / span(row).len() / span(column).len());
            }
        }
        tiles
    }
}
