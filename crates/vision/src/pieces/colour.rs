//! Colours as JPEG keeps them: the brightness, which is sharp, apart from the tint, which is blurred.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use image::Rgb;

/// Brightness, blueness and redness, in levels of 255.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Colour(pub(super) [f32; 3]);

impl Colour {
    pub(super) fn brightness(self) -> f32 {
        self.0[0]
    }

    /// The square of the distance from grey.
    pub(super) fn tint_squared(self) -> f32 {
        self.0[1] * self.0[1] + self.0[2] * self.0[2]
    }

    pub(super) fn squared(self) -> f32 {
        self.0[0] * self.0[0] + self.tint_squared()
    }

    pub(super) fn length(self) -> f32 {
        self.squared().sqrt()
    }

    /// The product of each channel with the other's.
    pub(super) fn times(self, other: Self) -> Self {
        self.zip(other, f32::mul)
    }

    /// Combines two colours channel by channel.
    pub(super) fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([combine(a, x), combine(b, y), combine(c, z)])
    }
}

impl From<Rgb<u8>> for Colour {
    fn from(pixel: Rgb<u8>) -> Self {
        let [red, green, blue] = pixel.0.map(f32::from);
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self([
            brightness,
            0.564 * (blue - brightness),
            0.713 * (red - brightness),
        ])
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, f32::sub)
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.times(Self([factor; 3]))
    }
}

impl Sum for Colour {
    fn sum<I: Iterator<Item = Self>>(colours: I) -> Self {
        colours.fold(Self::default(), Add::add)
    }
}
