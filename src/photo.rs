//! The player's photo. The webview decodes, turns and scales it, and the engine keeps the copy.

use fifteen_engine::{Action, Photo, Picture};
use fifteen_messages::{Message, m};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::link::Link;
use crate::reactive::effect;

/// The square that is chosen at first, as [`crop`] takes it.
pub(crate) const MIDDLE: [f64; 3] = [0.0, 50.0, 50.0];

/// A photo that has been opened and not yet played. It outlives its page, so that Back loses nothing.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub(crate) image: StoredValue<Option<HtmlImageElement>, LocalStorage>,
    /// As [`crop`] takes it.
    pub(crate) square: RwSignal<Option<[f64; 3]>>,
    /// If the player has chosen one.
    pub(crate) step: RwSignal<Option<usize>>,
}

impl Draft {
    pub(crate) fn new() -> Self {
        Self {
            image: StoredValue::new_local(None),
            square: RwSignal::new(None),
            step: RwSignal::new(None),
        }
    }

    /// Throws it away whenever a photo is kept, or the player's data is deleted.
    pub(crate) fn follow(self, link: Link) {
        let kept_or_deleted = link.watch(|view| (view.photo_id, view.deletions));
        effect(move || {
            kept_or_deleted.get();
            self.discard();
        });
    }

    pub(crate) fn hold(self, image: HtmlImageElement, link: Link) {
        self.image.set_value(Some(image));
        self.square.set(Some(MIDDLE));
        link.send(Action::Dismiss);
        link.narrate(m::PHOTO_OPENED);
    }

    pub(crate) fn discard(self) {
        self.image.set_value(None);
        self.square.set(None);
        self.step.set(None);
    }
}

/// A picture, as a style's value.
pub(crate) fn address(picture: Picture) -> String {
    picture
        .file()
        .map_or("var(--photo)".into(), |file| format!("url({file})"))
}

/// Decodes a file, upright. The error is for the player.
pub(crate) async fn open(file: &File) -> Result<HtmlImageElement, Message> {
    if file.size() > Photo::MOST_MEGABYTES as f64 * 1e6 {
        return Err(m::PhotoTooLarge {
            limit: Photo::MOST_MEGABYTES,
        }
        .into());
    }
    let image = load(file)
        .await
        .ok()
        .filter(|image| image.natural_width() > 0 && image.natural_height() > 0);
    let image = image.ok_or(m::PHOTO_NOT_A_PICTURE)?;
    // Loading reads only as far as its size, so nothing this large has been decoded.
    if f64::from(image.natural_width()) * f64::from(image.natural_height())
        > Photo::MOST_MEGAPIXELS as f64 * 1e6
    {
        return Err(m::PhotoTooManyPixels {
            limit: Photo::MOST_MEGAPIXELS,
        }
        .into());
    }
    Ok(image)
}

async fn load(file: &File) -> Result<HtmlImageElement, JsValue> {
    let (image, address) = (
        HtmlImageElement::new()?,
        Url::create_object_url_with_blob(file)?,
    );
    let loaded = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let loaded = JsFuture::from(loaded).await;
    Url::revoke_object_url(&address)?;
    loaded.map(|_| image)
}

/// Draws a square of an image. Each of the three is from 0 to 100: how small the square is, and how
/// far across and down.
pub(crate) fn crop(
    image: &HtmlImageElement,
    [zoom, across, down]: [f64; 3],
    canvas: &HtmlCanvasElement,
) -> Result<(), JsValue> {
    let (width, height) = (
        f64::from(image.natural_width()),
        f64::from(image.natural_height()),
    );
    let scale = f64::from(Photo::KEPT_SIDE) / width.min(height) * (1.0 + zoom * 0.03);
    let start =
        |length: f64, along: f64| (f64::from(Photo::KEPT_SIDE) - length * scale) * along / 100.0;
    clear(canvas, Photo::KEPT_SIDE)?.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        start(width, across),
        start(height, down),
        width * scale,
        height * scale,
    )
}

/// What a canvas shows. It has none of the file's metadata.
pub(crate) fn take(canvas: &HtmlCanvasElement) -> Result<Photo, JsValue> {
    let side = Photo::SAMPLE_SIDE as f64;
    let sample = clear(
        document().create_element("canvas")?.unchecked_ref(),
        side as u32,
    )?;
    sample.draw_image_with_html_canvas_element_and_dw_and_dh(canvas, 0.0, 0.0, side, side)?;
    let address = canvas.to_data_url_with_type("image/jpeg")?;
    Ok(Photo {
        jpeg: address.split_once(',').unwrap_or_default().1.to_owned(),
        distinct_up_to: Photo::distinct_up_to(&sample.get_image_data(0.0, 0.0, side, side)?.data()),
    })
}

/// Makes a canvas a white square, since a JPEG would turn what is transparent black.
fn clear(canvas: &HtmlCanvasElement, side: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(side);
    canvas.set_height(side);
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into())?;
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, side.into(), side.into());
    Ok(pen)
}
