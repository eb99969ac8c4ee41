//! Files that the player brings or takes away. Nothing is uploaded.

use fifteen_engine::effects::Delivery;
use fifteen_engine::{Cause, Files};
use fifteen_web_store::js;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::download;
use crate::dom;

/// The browser's own file picker and downloads.
pub(super) struct Picker;

impl Files for Picker {
    async fn open(&mut self, at_most: u64) -> Result<Option<Vec<u8>>, Cause> {
        match dom::choose_file("").await.map_err(js::cause)? {
            Some(file) if file.size() > at_most as f64 => Err(Cause::FileTooLarge),
            Some(file) => read(&file, at_most).await.map(Some).map_err(js::cause),
            None => Ok(None),
        }
    }

    async fn save(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        download::start(name, text).map_err(js::cause)?;
        Ok(Some(Delivery::Download))
    }
}

/// The start of a file that the player chooses, if they choose one.
pub(super) async fn read_board(at_most: usize) -> Option<Result<Vec<u8>, Cause>> {
    let bytes = match dom::choose_file("").await.transpose()? {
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
