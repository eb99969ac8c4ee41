//! The static site.

use std::path::Path;

use anyhow::Result;
use fifteen_messages::Language;
use serde_json::{Map, json};

use crate::files::{Files, digest, text};
use crate::wasm::Size;
use crate::{first_load, page, privacy};

/// Each file's place in the repository, and in the site.
const COPIED: [(&str, &str); 8] = [
    ("assets/icon-maskable.svg", "icon-maskable.svg"),
    ("assets/preview.png", "preview.png"),
    ("src-tauri/icons/icon.png", "icon.png"),
    ("src-tauri/icons/ios/AppIcon-60x60@3x.png", "icon-apple.png"),
    ("web/elsewhere.css", "elsewhere.css"),
    ("web/elsewhere.html", "elsewhere.html"),
    ("web/elsewhere.js", "elsewhere.js"),
    ("web/manifest.webmanifest", "manifest.webmanifest"),
];

/// When a browser fetches a file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fetched {
    BeforeTheFirstMove,
    /// After the first board is drawn, to be kept for offline play.
    Afterwards,
    /// A language, its letters, or the reader of pictures. It is kept once it has been used.
    WhenUsed,
    /// By a chat app, or by a system that installs the site and keeps its own copy.
    ByOthers,
}

impl Fetched {
    pub(crate) fn of(path: &str) -> Self {
        let starts = |starts: &[&str]| starts.iter().any(|start| path.starts_with(start));
        // English stands in for a language that cannot be fetched, so it is always kept.
        if path == Language::ENGLISH.file() {
            Self::Afterwards
        } else if starts(&["languages/", "fonts/inter-", "scan-"]) {
            Self::WhenUsed
        } else if starts(&[
            "search-",
            "pictures/",
            "elsewhere.",
            "privacy.",
            "service-worker.",
        ]) {
            Self::Afterwards
        } else if starts(&["icon-", "icon.png", "preview.", "fonts/LICENSE"]) {
            Self::ByOthers
        } else {
            Self::BeforeTheFirstMove
        }
    }
}

pub(crate) fn bundle(compiled: &Path, size: Size) -> Result<Files> {
    let (mut files, mut page) = page::front_end(compiled, size)?;
    for (from, path) in COPIED {
        files.copy(from, path)?;
    }
    for language in Language::all() {
        files.add(language.file(), language.text());
    }
    page.add_worker("search", compiled, size, &mut files)?;
    files.add("index.html", page.for_the_site());
    files.add("privacy.html", privacy::page()?);
    files.add("service-worker.js", service_worker(&files)?);
    if size == Size::Smallest {
        first_load::check(&files)?;
    }
    Ok(files)
}

fn service_worker(files: &Files) -> Result<String> {
    let (mut kept, mut extras) = (Vec::new(), Map::new());
    for (path, bytes) in files.iter() {
        let address = format!("./{}", path.trim_end_matches("index.html"));
        match Fetched::of(path) {
            Fetched::BeforeTheFirstMove | Fetched::Afterwards => kept.push(address),
            Fetched::WhenUsed => _ = extras.insert(address, digest(bytes).into()),
            Fetched::ByOthers => {}
        }
    }
    Ok(format!(
        "const VERSION=\"{}\";\nconst FILES={};\nconst EXTRAS={};\n\n{}",
        files.sum(),
        json!(kept),
        json!(extras),
        text("web/service-worker.js")?,
    ))
}
