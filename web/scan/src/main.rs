//! The Web Worker that reads a board from a picture. `start.js` decodes the picture for it.

use fifteen_core::Size;
use fifteen_vision::{Corners, Hints, LONGEST_SIDE, RgbImage};
use image::RgbaImage;
use image::buffer::ConvertBuffer;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// About the longer side of the board that is cut out, which is as large as it is ever shown.
const CUT_SIDE: u32 = 900;

#[wasm_bindgen(getter_with_clone)]
pub struct Found {
    /// As JSON.
    pub tiles: String,
    pub corners: Vec<f32>,
    pub cut: ImageData,
}

#[wasm_bindgen(js_name = longestSide)]
pub fn longest_side() -> u32 {
    LONGEST_SIDE
}

/// With no corners, or a side that no board has, those are found.
#[wasm_bindgen]
pub fn read(
    picture: &ImageData,
    finished: Option<ImageData>,
    corners: &[f32],
    width: usize,
    height: usize,
) -> Option<Found> {
    let (picture, finished) = (rgb(picture)?, finished.as_ref().and_then(rgb));
    let hints = Hints {
        size: Size::new(width, height).ok(),
        corners: corners.as_chunks().0.try_into().ok().map(Corners),
        finished: finished.as_ref(),
        goal: None,
    };
    let reading = fifteen_vision::read(&picture, hints).ok()?;
    let size = reading.tiles.board().size();
    let side = CUT_SIDE / u32::from(size.width().max(size.height()));
    let cut: RgbaImage = fifteen_vision::straighten(&picture, &reading, side).convert();
    Some(Found {
        tiles: serde_json::to_string(&reading.tiles).ok()?,
        corners: reading.corners.0.concat(),
        cut: ImageData::new_with_u8_clamped_array(Clamped(&cut), cut.width()).ok()?,
    })
}

fn rgb(pixels: &ImageData) -> Option<RgbImage> {
    Some(RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.data().0)?.convert())
}

fn main() {}
