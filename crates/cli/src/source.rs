//! Where input comes from: arguments, a file or standard input.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use fifteen_core::decode_text;

use crate::output::tell;
use crate::refusal::Refusal;

/// The most bytes of a file that so many bytes of text can fill: in UTF-16, with a mark.
pub(crate) const fn file_bytes(text: usize) -> usize {
    2 * text + 2
}

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Words(&'a [String]),
    File(&'a Path),
    /// With what to ask a person for, such as "a board".
    Standard(&'static str),
}

impl<'a> Source<'a> {
    pub(crate) fn new(words: &'a [String], file: Option<&'a Path>, wanted: &'static str) -> Self {
        match file {
            Some(path) if path != "-" => Self::File(path),
            _ if words.is_empty() || words == ["-"] => Self::Standard(wanted),
            _ => Self::Words(words),
        }
    }

    /// The file that a lone argument names, if there is one.
    pub(crate) fn named_file(self) -> Option<&'a Path> {
        match self {
            Self::Words([word]) => Some(Path::new(word)).filter(|path| path.is_file()),
            _ => None,
        }
    }

    /// Whether all of the text is there already, so that reading on never waits for its writer.
    pub(crate) fn is_stored(self) -> bool {
        match self {
            Self::Words(_) => true,
            Self::File(path) => path.is_file(),
            Self::Standard(_) => cfg!(unix) && Path::new("/dev/stdin").is_file(),
        }
    }

    pub(crate) fn open(self) -> Result<Box<dyn Read + Send>, Refusal> {
        Ok(match self {
            Self::Words(words) => Box::new(Cursor::new(words.join(" "))),
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.failure(&error))?),
            Self::Standard(wanted) => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) {
                        "Ctrl-Z and Enter"
                    } else {
                        "Ctrl-D"
                    };
                    tell(format_args!(
                        "type or paste {wanted}, then press {end} on an empty line"
                    ));
                }
                Box::new(io::stdin())
            }
        })
    }

    /// All of the bytes, or none as soon as there are over `most`.
    pub(crate) fn bytes(self, most: usize) -> Result<Option<Vec<u8>>, Refusal> {
        let mut bytes = Vec::new();
        let read = self.open()?.take(most as u64 + 1).read_to_end(&mut bytes);
        Ok((read.map_err(|error| self.failure(&error))? <= most).then_some(bytes))
    }

    /// All of the text, or none as soon as it must be over `most` bytes.
    pub(crate) fn text(self, most: usize) -> Result<Option<String>, Refusal> {
        let bytes = self.bytes(file_bytes(most))?;
        Ok(bytes.as_deref().map(decode_text).transpose()?)
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            _ => "standard input".to_owned(),
        }
    }

    pub(crate) fn failure(self, error: &io::Error) -> Refusal {
        Refusal::unreadable(format!("cannot read {}: {error}", self.name()))
    }
}
