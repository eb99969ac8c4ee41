//! From a file to an upright picture with no transparency.

use std::io::Cursor;

use fifteen_vision::{MOST_MEGABYTES, MOST_MEGAPIXELS};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use crate::refusal::Refusal;
use crate::source::Source;

const MILLION: usize = 1_000_000;

/// Why a file gives no picture.
enum Fault {
    TooLarge,
    TooManyPixels,
    Heic,
    NotAPicture,
    Damaged,
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooManyPixels,
            ImageError::Unsupported(_) => Self::NotAPicture,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn open(source: Source) -> Result<RgbImage, Refusal> {
    let bytes = source.bytes(MOST_MEGABYTES * MILLION)?;
    let picture = bytes
        .ok_or(Fault::TooLarge)
        .and_then(|bytes| decode(&bytes));
    picture.map_err(|fault| {
        let name = source.name();
        Refusal::unreadable(match fault {
            Fault::TooLarge => {
                format!("{name} is over {MOST_MEGABYTES} MB; give a smaller picture")
            }
            Fault::TooManyPixels => {
                format!("{name} is over {MOST_MEGAPIXELS} megapixels; give a smaller picture")
            }
            Fault::Heic => format!(
                "{name} is HEIC or AVIF, which cannot be opened; save it as a JPEG or a PNG"
            ),
            Fault::NotAPicture => {
                format!("{name} is not a picture that can be opened: PNG, JPEG, WebP, GIF or BMP")
            }
            Fault::Damaged => format!("{name} is damaged or cut short"),
        })
    })
}

fn decode(bytes: &[u8]) -> Result<RgbImage, Fault> {
    if let Some(b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypavif") = bytes.get(4..12) {
        return Err(Fault::Heic);
    }
    let format = image::guess_format(bytes)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > (MOST_MEGAPIXELS * MILLION) as u64 {
        return Err(Fault::TooManyPixels);
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(Fault::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(over_white(picture))
}

/// The decoder fills what is missing with grey, which would be read as a board with tiles missing.
fn is_whole_jpeg(mut bytes: &[u8]) -> bool {
    const START: u8 = 0xD8;
    const SCAN: u8 = 0xDA;
    const END: u8 = 0xD9;
    // Segments are stepped over, since one may hold a thumbnail with an end of its own.
    loop {
        let length = match *bytes {
            [] => return false,
            [0xFF, SCAN, ..] => return bytes.windows(2).any(|pair| pair == [0xFF, END]),
            [0xFF, marker, high, low, ..] if ![START, 0xFF].contains(&marker) => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        bytes = bytes.get(length..).unwrap_or_default();
    }
}

fn over_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u16::from);
        Rgb([red, green, blue].map(|value| 255 - ((255 - value) * alpha / 255) as u8))
    })
}
