//! Files that the player brings or takes away. Nothing is uploaded.

use std::rc::Rc;

use fifteen_engine::effects::Delivery;
use fifteen_engine::{Cause, Files};
use fifteen_web_store::js;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File};

use super::download;
use super::inbox::{Message, send};
use super::share::{self, Sheet};
use crate::dom;

/// The browser's own file picker and downloads. A file that has been dropped takes the picker's place.
pub(super) struct Picker(pub(super) Option<File>);

impl Files for Picker {
    async fn open(&mut self, at_most: u64) -> Result<Option<Vec<u8>>, Cause> {
        let file = match self.0.take() {
            None => dom::choose_file("", false).await.map_err(js::cause)?,
            dropped => dropped,
        };
        match file {
            Some(file) if file.size() > at_most as f64 => Err(Cause::FileTooLarge),
            Some(file) => read(&file, at_most).await.map(Some).map_err(js::cause),
            None => Ok(None),
        }
    }

    async fn save(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        download::start(name, text).map_err(js::cause)?;
        Ok(Some(Delivery::Download))
    }

    /// A browser refuses its sheet once the press is a few seconds past, and the file is then a download.
    async fn share(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        let Some(file) = download::as_file(name, text) else {
            return self.save(name, text).await;
        };
        match share::open_sheet(file).await {
            Sheet::Shared => Ok(Some(Delivery::Shared)),
            Sheet::Closed => Ok(None),
            Sheet::Refused => self.save(name, text).await,
        }
    }
}

/// Left to itself, the browser would leave the game to show the file.
pub(super) fn take_drops(on_picture: Rc<dyn Fn(File)>) {
    for name in ["dragover", "drop"] {
        let on_picture = Rc::clone(&on_picture);
        dom::intercept(name, move |event: DragEvent| {
            let Some(data) = event
                .data_transfer()
                .filter(|data| data.types().includes(&"Files".into(), 0))
            else {
                return;
            };
            event.prevent_default();
            if let Some(file) = data
                .files()
                .and_then(|files| files.get(0))
                .filter(|_| name == "drop")
            {
                match file.type_().starts_with("image/") {
                    true => on_picture(file),
                    false => send(Message::Dropped(file)),
                }
            }
        });
    }
}

/// The start of a file that the player chooses, if they choose one.
pub(super) async fn read_board(at_most: usize) -> Option<Result<Vec<u8>, Cause>> {
    let bytes = match dom::choose_file("", false).await.transpose()? {
        Ok(file) => read(&file, at_most as u64).await,
        Err(error) => Err(error),
    };
    Some(bytes.map_err(js::cause))
}

async fn read(file: &File, at_most: u64) -> Result<Vec<u8>, JsValue> {
    let bytes = JsFuture::from(
        file.slice_with_f64_and_f64(0.0, at_most as f64)?
            .array_buffer(),
    )
    .await?;
    Ok(Uint8Array::new(&bytes).to_vec())
}
