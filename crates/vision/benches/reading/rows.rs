//! The rows of the table: what is shown to the reader, and what it is told.

use std::ops::RangeInclusive;

use fifteen_core::Size;
use fifteen_vision::{Corners, Tiles};
use image::RgbImage;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::scenes::{Drawn, no_board, numbered, photo, pictures, programs, screenshot};

const PHOTO: [u32; 2] = [1600, 1200];
const TWELVE_MEGAPIXELS: [u32; 2] = [4000, 3000];
/// How far a finger misses a corner, as a share of the board.
const FINGER: f32 = 0.06;

/// One picture, and what the player adds to it.
pub(crate) struct Trial {
    pub(crate) picture: RgbImage,
    pub(crate) finished: Option<RgbImage>,
    pub(crate) marks: Option<Corners>,
    /// `None` if there is no board.
    pub(crate) truth: Option<(Drawn, IsRight)>,
}

type IsRight = fn(&Drawn, &Tiles) -> bool;

impl Trial {
    fn of(mut drawn: Drawn, is_right: IsRight) -> Self {
        Self {
            picture: std::mem::take(&mut drawn.image),
            finished: drawn.finished.take(),
            marks: None,
            truth: Some((drawn, is_right)),
        }
    }

    fn unaided(self) -> Self {
        Self {
            finished: None,
            ..self
        }
    }
}

/// What makes each of a row's trials differ.
pub(crate) struct Draw {
    pub(crate) random: Random,
    pub(crate) held_back: bool,
    pub(crate) index: usize,
}

pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) count: usize,
    /// The percentage that must be right.
    pub(crate) target: Option<usize>,
    pub(crate) trial: fn(&mut Draw) -> Trial,
}

pub(crate) fn rows() -> Vec<Row> {
    let row = |name, count, target, trial| Row {
        name,
        count,
        target,
        trial,
    };
    let taken = |program| programs::screenshots(program).len();
    vec![
        row(
            "Screenshots of numbered boards, 3×3 to 6×6",
            400,
            Some(99),
            |draw| draw.numbered(3..=6, Draw::screenshot),
        ),
        row(
            "Picture boards up to 5×5, with the finished picture",
            300,
            Some(99),
            |draw| draw.pieces(Draw::screenshot),
        ),
        row(
            "The same, with no finished picture",
            300,
            Some(90),
            |draw| draw.pieces(Draw::screenshot).unaided(),
        ),
        row(
            "Screenshots of numbered boards, 2×2 to 10×10",
            100,
            None,
            |draw| draw.numbered(2..=10, Draw::screenshot),
        ),
        row("Photos of numbered boards", 100, None, |draw| {
            draw.numbered(3..=6, Draw::photo)
        }),
        row(
            "The same, with the corners roughly marked",
            100,
            None,
            |draw| {
                let trial = draw.numbered(3..=6, Draw::photo);
                draw.marked(trial)
            },
        ),
        row(
            "Photos of picture boards, with the finished picture",
            100,
            None,
            |draw| draw.pieces(Draw::photo),
        ),
        row(
            "Photos of numbered boards, 12 megapixels",
            10,
            None,
            |draw| {
                draw.numbered(3..=6, |draw, drawn| {
                    photo::take(&mut draw.random, draw.held_back, drawn, TWELVE_MEGAPIXELS)
                })
            },
        ),
        row("Tatham's Fifteen", taken("tatham"), None, |draw| {
            let file = &programs::screenshots("tatham")[draw.index];
            Trial::of(programs::tatham(file), numbered::is_right)
        }),
        row(
            "GNOME Taquin, numbers",
            taken("taquin-numbers"),
            None,
            |draw| draw.taquin("taquin-numbers").unaided(),
        ),
        row(
            "GNOME Taquin, cats, with the finished picture",
            taken("taquin-cats"),
            None,
            |draw| draw.taquin("taquin-cats"),
        ),
        row(
            "GNOME Taquin, cats, with no finished picture",
            taken("taquin-cats"),
            None,
            |draw| draw.taquin("taquin-cats").unaided(),
        ),
        row(
            "Pictures with no board, which should say so",
            140,
            None,
            |draw| Trial {
                picture: no_board::draw(&mut draw.random, draw.held_back, draw.index),
                finished: None,
                marks: None,
                truth: None,
            },
        ),
    ]
}

type Setting = fn(&mut Draw, Drawn) -> Drawn;

impl Draw {
    fn numbered(&mut self, sides: RangeInclusive<usize>, setting: Setting) -> Trial {
        let size = self.size(sides);
        let drawn = numbered::draw(&mut self.random, self.held_back, size);
        Trial::of(setting(self, drawn), numbered::is_right)
    }

    fn pieces(&mut self, setting: Setting) -> Trial {
        let size = self.size(3..=5);
        let drawn = pictures::draw(&mut self.random, self.held_back, size);
        Trial::of(setting(self, drawn), pictures::is_right)
    }

    fn taquin(&self, theme: &str) -> Trial {
        let file = &programs::screenshots(theme)[self.index];
        Trial::of(programs::taquin(file), pictures::is_right)
    }

    /// Most are square.
    fn size(&mut self, sides: RangeInclusive<usize>) -> Size {
        let [width, other] = [(); 2].map(|()| self.random.random_range(sides.clone()));
        let height = if self.random.random_bool(0.75) {
            width
        } else {
            other
        };
        Size::new(width, height).expect("a size that is played")
    }

    fn screenshot(&mut self, drawn: Drawn) -> Drawn {
        screenshot::surround(&mut self.random, self.held_back, drawn)
    }

    fn photo(&mut self, drawn: Drawn) -> Drawn {
        photo::take(&mut self.random, self.held_back, drawn, PHOTO)
    }

    fn marked(&mut self, trial: Trial) -> Trial {
        let marks = trial.truth.as_ref().map(|(drawn, _)| {
            let [first, second, _, last] = drawn.corners.0;
            Corners(drawn.corners.0.map(|corner| {
                let [across, down] = [(); 2].map(|()| self.random.random_range(-FINGER..FINGER));
                [0, 1].map(|i| {
                    corner[i] + across * (second[i] - first[i]) + down * (last[i] - first[i])
                })
            }))
        });
        Trial { marks, ..trial }
    }
}
