//! The flags that take a board from a picture, and what is told of the reading.

mod decode;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fifteen_core::{Finding, Size, Tile, Verdict};
use fifteen_vision::{Faces, Hints, NoBoard, Tiles};

use crate::goal::Goal;
use crate::refusal::Refusal;
use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Picture {
    /// Read the board from a screenshot or a photo: PNG, JPEG, WebP, GIF or BMP
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "file", "batch"])]
    image: Option<PathBuf>,
    /// The finished picture that the tiles of --image make
    #[arg(long, value_name = "FILE", requires = "image", conflicts_with_all = ["board", "file", "batch"])]
    finished: Option<PathBuf>,
}

impl Picture {
    /// `None` if the board is not given as a picture.
    pub(crate) fn read(&self, size: Option<Size>, goal: &Goal) -> Result<Option<Tiles>, Refusal> {
        let Some(image) = &self.image else {
            return Ok(None);
        };
        if image == "-" && self.finished.as_ref() == Some(image) {
            return Err(Refusal::unreadable(
                "only one of --image and --finished can be standard input",
            ));
        }
        let picture = decode::open(source(image))?;
        let finished = self
            .finished
            .as_deref()
            .map(source)
            .map(decode::open)
            .transpose()?;
        let hints = Hints {
            size,
            finished: finished.as_ref(),
            goal: Some(&|size| goal.board(size, &mut Vec::new()).ok()),
            ..Hints::default()
        };
        let name = source(image).name();
        match (fifteen_vision::read(&picture, hints), size) {
            (Ok(reading), _) => Ok(Some(reading.tiles)),
            (Err(NoBoard), Some(size)) => Err(Refusal::unreadable(format!(
                "no {size} board was found in {name}"
            ))),
            (Err(NoBoard), None) => Err(Refusal::unreadable(format!(
                "no board was found in {name}; if it has one, crop the picture to it and give --size WxH"
            ))),
        }
    }
}

fn source(path: &Path) -> Source<'_> {
    Source::new(&[], Some(path), "a picture")
}

/// Lays the board out as its picture does, so that a person can compare the two.
pub(crate) fn draw(out: &mut dyn Write, tiles: &Tiles) -> io::Result<()> {
    let (board, unsure) = (tiles.board(), tiles.unsure_tiles());
    match tiles.faces() {
        Faces::Numbers => writeln!(out, "Read from the picture:")?,
        Faces::Pieces => writeln!(
            out,
            "Read from the picture, with each piece numbered by where it belongs:"
        )?,
    }
    for row in board.numbers().chunks(board.size().width().into()) {
        let shown = |&number| match Tile::new(number) {
            Some(tile) if unsure.contains(&tile) => format!("{number:>4}?"),
            Some(_) => format!("{number:>4} "),
            None => "   . ".to_owned(),
        };
        writeln!(
            out,
            "{}",
            row.iter().map(shown).collect::<String>().trim_end()
        )?;
    }
    if !unsure.is_empty() {
        let numbers: Vec<_> = unsure.iter().map(Tile::to_string).collect();
        writeln!(out, "Unsure: {}", numbers.join(" "))?;
    }
    if tiles.matched() == Some(false) {
        writeln!(
            out,
            "The finished picture does not match these pieces, so it was not used."
        )?;
    }
    writeln!(out)
}

/// Makes a verdict name the swap that the picture bears best, since a misreading is likelier than a trick.
pub(crate) fn amend(verdict: &mut Verdict, tiles: &Tiles) {
    if let Some((first, second)) = tiles.tiles_to_swap() {
        let (low, high) = (first.min(second), first.max(second));
        verdict.swap = Some((low, high));
        verdict.summary = Finding::Unsolvable(low, high).to_string();
    }
    // A picture has only one goal.
    if tiles.faces() == Faces::Pieces {
        verdict.advice = None;
    }
}
