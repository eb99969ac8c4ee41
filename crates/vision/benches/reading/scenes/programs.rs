//! Screenshots of real programs, which `scripts/reading-programs.sh` takes.

use std::path::{Path, PathBuf};
use std::{env, fs};

use fifteen_core::{Board, Size};
use fifteen_vision::Corners;

use super::{Drawn, taquin};

/// The screenshots whose names start so. Each is named `PROGRAM-SIZE-TAKE.png`.
pub(crate) fn screenshots(program: &str) -> Vec<PathBuf> {
    let folder =
        env::var_os("FIFTEEN_PROGRAMS").expect("scripts/bench-reading takes the screenshots");
    let entries = fs::read_dir(folder).expect("the screenshots are taken");
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(program) && name.ends_with(".png")
    });
    files.sort();
    files
}

/// Tatham's Fifteen is told its board, which lies beside the screenshot.
pub(crate) fn tatham(file: &Path) -> Drawn {
    let answer = fs::read_to_string(file.with_extension("txt")).expect("an answer");
    let board: Board = answer.trim().parse().expect("a board");
    Drawn {
        image: image::open(file).expect("a screenshot").into_rgb8(),
        corners: Corners::WHOLE,
        goal: Board::ordered(board.size()),
        board,
        finished: None,
        alike: Vec::new(),
    }
}

/// Taquin shuffles for itself, so its board is worked out from its theme's files.
pub(crate) fn taquin(file: &Path) -> Drawn {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let [_, theme, size, _] = name.split('-').collect::<Vec<_>>()[..] else {
        panic!("{name} does not give a theme and a size");
    };
    let size: Size = size.parse().expect("a size");
    taquin::identify(
        image::open(file).expect("a screenshot").into_rgb8(),
        theme,
        size,
    )
}
