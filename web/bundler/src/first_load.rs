//! The limit on what a new player downloads before the first move.

use std::io::Write;

use anyhow::{Result, ensure};
use fifteen_messages::Language;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::Files;
use crate::site::Fetched;

const MOST_GZIPPED: usize = 950_000;

/// It holds in every language, so the largest catalogue counts too. A language's letters do not
/// hold up the game: the system's stand in until they come.
pub(crate) fn check(files: &Files) -> Result<()> {
    let (mut game, mut english, mut catalogue) = (0, 0, 0);
    for (path, bytes) in files.iter() {
        if Fetched::of(path) == Fetched::BeforeTheFirstMove {
            game += gzipped(bytes)?;
        } else if path.starts_with("languages/") {
            let size = gzipped(bytes)?;
            catalogue = catalogue.max(size);
            if path == Language::ENGLISH.file() {
                english = size;
            }
        }
    }
    let (english, most) = (game + english, game + catalogue);
    let figures = format!(
        "The first load is {english} bytes gzipped in English, and at most {most} in any language"
    );
    ensure!(
        most <= MOST_GZIPPED,
        "{figures}. The limit is {MOST_GZIPPED}."
    );
    eprintln!("{figures}, of {MOST_GZIPPED}");
    Ok(())
}

fn gzipped(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    /// A site of files that do not compress, with their sizes in thousands of bytes.
    fn fits(sizes: &[(&str, usize)]) -> bool {
        let mut files = Files::default();
        for &(path, size) in sizes {
            let noise = (0_u32..).flat_map(|number| Sha256::digest(number.to_le_bytes()));
            files.add(path, Vec::from_iter(noise.take(size * 1000)));
        }
        check(&files).is_ok()
    }

    #[test]
    fn the_limit_counts_the_game_and_one_language_and_nothing_that_comes_after() {
        let site = [
            ("game-0/code.wasm", 900),
            ("languages/es-0.ftl", 30),
            ("languages/ru-0.ftl", 40),
            ("search-0/code.wasm", 20),
            ("pictures/owl.svg", 20),
        ];
        assert!(fits(&site));
        assert!(!fits(&[&site[..], &[("a-new-file", 20)]].concat()));
    }
}
