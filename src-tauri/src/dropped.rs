//! A file that is dropped on the window. A picture is the page's to decode, and any other is an import.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::thread;

use fifteen_engine::Photo;

use crate::inbox::{Inbox, Message};

/// One byte more than the page will open, so that it notices a larger file.
const MOST_BYTES: u64 = Photo::MOST_MEGABYTES as u64 * 1_000_000 + 1;

pub(crate) fn take(path: PathBuf, inbox: Inbox) {
    // By its name, as a browser goes: to look inside could be to open the store's own file.
    let is_a_picture = mime_guess::from_path(&path)
        .iter()
        .any(|kind| kind.type_() == "image");
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let mut read = || File::open(&path)?.take(MOST_BYTES).read_to_end(&mut bytes);
        // An import says why a file cannot be read.
        inbox.send(match is_a_picture && read().is_ok() {
            true => Message::Picture(bytes),
            false => Message::Dropped(path),
        })
    });
}
