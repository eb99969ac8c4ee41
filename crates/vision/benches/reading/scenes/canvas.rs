//! Painting the things that surround a board.

use ab_glyph::{Font, FontVec, ScaleFont, point};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{numbered, pictures};

const WORDS: [&str; 20] = [
    "Moves", "Time", "New game", "Shuffle", "Best", "Hint", "Undo", "Level", "File", "Help", "the",
    "of", "puzzle", "sliding", "and", "12", "00:47", "3", "158", "4x4",
];

/// A rectangle, in pixels. It may overhang the picture.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Area {
    pub(super) const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(super) const fn inset(self, by: u32) -> Self {
        let (width, height) = (
            self.width.saturating_sub(2 * by),
            self.height.saturating_sub(2 * by),
        );
        Self::new(self.x + by, self.y + by, width, height)
    }

    /// Somewhere within it, with this width and height.
    pub(super) fn somewhere(self, rng: &mut impl Rng, width: u32, height: u32) -> Self {
        let x = self.x + rng.random_range(0..=self.width.saturating_sub(width));
        let y = self.y + rng.random_range(0..=self.height.saturating_sub(height));
        Self::new(x, y, width, height)
    }
}

/// A picture that is being painted, from one half of the fonts and wallpapers.
pub(super) struct Canvas {
    pub(super) image: RgbImage,
    held_back: bool,
    font: &'static FontVec,
}

impl Canvas {
    pub(super) fn new(rng: &mut impl Rng, held_back: bool, [width, height]: [u32; 2]) -> Self {
        Self {
            image: RgbImage::from_pixel(width, height, colour(rng)),
            held_back,
            font: numbered::fonts::choose(rng, held_back),
        }
    }

    pub(super) fn whole(&self) -> Area {
        Area::new(0, 0, self.image.width(), self.image.height())
    }

    pub(super) fn fill(&mut self, area: Area, colour: Rgb<u8>) {
        for y in area.y..(area.y + area.height).min(self.image.height()) {
            for x in area.x..(area.x + area.width).min(self.image.width()) {
                self.image[(x, y)] = colour;
            }
        }
    }

    /// Scales a picture to fill an area.
    pub(super) fn show(&mut self, area: Area, picture: &RgbImage) {
        let scaled = imageops::resize(picture, area.width, area.height, FilterType::Triangle);
        imageops::replace(&mut self.image, &scaled, area.x.into(), area.y.into());
    }

    pub(super) fn wallpaper(&mut self, rng: &mut impl Rng, area: Area) {
        self.show(area, &pictures::sources::choose(rng, self.held_back));
    }

    /// A face with a label in its middle.
    pub(super) fn button(&mut self, area: Area, face: Rgb<u8>, label: &str) {
        self.fill(area, face);
        let height = area.height / 2;
        let font = self.font.as_scaled(height as f32);
        let width: f32 = label
            .chars()
            .map(|letter| font.h_advance(font.glyph_id(letter)))
            .sum();
        let indent = area.width.saturating_sub(width as u32) / 2;
        let line = Area::new(
            area.x + indent,
            area.y + height / 2,
            area.width - indent,
            height,
        );
        self.write(line, ink_on(face), label);
    }

    /// A strip of equal buttons.
    pub(super) fn toolbar(&mut self, rng: &mut impl Rng, area: Area) {
        let (ground, face) = (colour(rng), colour(rng));
        let face = if rng.random_bool(0.7) { face } else { ground };
        let width = area.height * rng.random_range(1..=4);
        self.fill(area, ground);
        for index in 0..rng.random_range(2..12).min(area.width / width) {
            let place = Area::new(area.x + index * width, area.y, width, area.height);
            self.button(place.inset(area.height / 8), face, word(rng));
        }
    }

    /// Lines of words, of this height, on a plain ground.
    pub(super) fn page(&mut self, rng: &mut impl Rng, area: Area, line: u32) {
        let ground = colour(rng);
        self.fill(area, ground);
        let text = area.inset(line);
        for y in (0..text.height.saturating_sub(line)).step_by(line as usize * 3 / 2) {
            let words: Vec<_> = (0..rng.random_range(0..50)).map(|_| word(rng)).collect();
            let place = Area::new(text.x, text.y + y, text.width, line);
            self.write(place, ink_on(ground), &words.join(" "));
        }
    }

    /// As much of a line of text as fits.
    fn write(&mut self, area: Area, ink: Rgb<u8>, text: &str) {
        let font = self.font.as_scaled(area.height as f32);
        let mut pen = point(area.x as f32, area.y as f32 + font.ascent());
        for letter in text.chars() {
            let mut glyph = font.scaled_glyph(letter);
            glyph.position = pen;
            pen.x += font.h_advance(glyph.id);
            if pen.x > (area.x + area.width) as f32 {
                return;
            }
            let Some(outline) = font.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (corner.x as u32 + x, corner.y as u32 + y);
                if let Some(Rgb(pixel)) = self.image.get_pixel_mut_checked(x, y) {
                    for (level, ink) in pixel.iter_mut().zip(ink.0) {
                        *level = (f32::from(*level) * (1.0 - cover) + f32::from(ink) * cover) as u8;
                    }
                }
            });
        }
    }
}

/// Dark, light or any colour at all.
pub(super) fn colour(rng: &mut impl Rng) -> Rgb<u8> {
    let range = [10..=60, 220..=255, 0..=255][rng.random_range(0..3)].clone();
    Rgb([(); 3].map(|()| rng.random_range(range.clone())))
}

pub(super) fn word(rng: &mut impl Rng) -> &'static str {
    WORDS.choose(rng).expect("there are words")
}

fn ink_on(Rgb([_, green, _]): Rgb<u8>) -> Rgb<u8> {
    Rgb([if green > 128 { 20 } else { 240 }; 3])
}
