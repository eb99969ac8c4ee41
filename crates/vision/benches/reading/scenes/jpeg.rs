//! What saving as JPEG does to a picture.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

/// The picture as it is after being saved at this quality and opened again.
pub(crate) fn saved(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality)
        .encode_image(&with_half_chroma(picture))
        .and_then(|()| image::load_from_memory(&bytes))
        .expect("a picture survives JPEG")
        .into_rgb8()
}

/// Phones and browsers keep one hue for each four pixels, which this encoder does not.
fn with_half_chroma(picture: &RgbImage) -> RgbImage {
    let luma = |[red, green, blue]: [f32; 3]| 0.299 * red + 0.587 * green + 0.114 * blue;
    let mut halved = picture.clone();
    for y in (1..picture.height()).step_by(2) {
        for x in (1..picture.width()).step_by(2) {
            let block = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            let colours = block.map(|at| picture[at].0.map(f32::from));
            let mean = [0, 1, 2].map(|i| colours.iter().map(|colour| colour[i] / 4.0).sum());
            for (at, colour) in block.into_iter().zip(colours) {
                let lighter = luma(colour) - luma(mean);
                halved[at].0 = mean.map(|level: f32| (level + lighter + 0.5) as u8);
            }
        }
    }
    halved
}
