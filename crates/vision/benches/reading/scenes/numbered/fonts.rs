//! The fonts that `scripts/reading.sh` unpacks, a folder for each package.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use ab_glyph::{Font, FontVec};
use rand::Rng;
use rand::seq::IndexedRandom;

/// Parts of the names of files that no app would number tiles with: dingbats, key caps, and a bold
/// that was never finished.
const UNFIT: [&str; 3] = ["D050000L", "Biolinum_K", "Garamond12-Bold"];
/// Strokes thinner than this share of a digit's height are for headlines.
const HAIRLINE: f32 = 0.035;

static TUNING: LazyLock<Vec<Vec<FontVec>>> = LazyLock::new(|| packages("tuning"));
static HELD_BACK: LazyLock<Vec<Vec<FontVec>>> = LazyLock::new(|| packages("held-back"));

/// Any package's any font, so that a family of forty weights counts for no more than another.
pub(crate) fn choose(rng: &mut impl Rng, held_back: bool) -> &'static FontVec {
    let packages = if held_back { &HELD_BACK } else { &TUNING };
    let fonts = packages.choose(rng).expect("the fonts are unpacked");
    fonts.choose(rng).expect("each package has a font")
}

/// The mean width of a font's strokes, as a share of its digits' height.
pub(super) fn stroke(font: &FontVec) -> f32 {
    /// The length of the line that draws an 8, in heights.
    const LENGTH: f32 = 3.0;
    let eight = font.outline_glyph(font.glyph_id('8').with_scale(48.0));
    let eight = eight.expect("a font has every digit");
    let mut ink = 0.0;
    eight.draw(|_, _, cover| ink += cover);
    ink / LENGTH / eight.px_bounds().height().powi(2)
}

fn packages(half: &str) -> Vec<Vec<FontVec>> {
    let folder = env::var_os("FIFTEEN_FONTS").expect("need_reading_fonts sets FIFTEEN_FONTS");
    let fonts = |package: &PathBuf| {
        listing(package)
            .iter()
            .filter_map(|file| load(file))
            .collect()
    };
    listing(&Path::new(&folder).join(half))
        .iter()
        .map(fonts)
        .collect()
}

/// In order of name, so that a seed draws the same boards everywhere.
fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the fonts are unpacked");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn load(file: &Path) -> Option<FontVec> {
    let name = file.file_name()?.to_str()?;
    let font = FontVec::try_from_vec(fs::read(file).ok()?).ok()?;
    let has = |digit| font.glyph_id(digit).0 != 0 && font.outline(font.glyph_id(digit)).is_some();
    let is_fit = ('0'..='9').all(has) && !UNFIT.iter().any(|part| name.contains(part));
    (is_fit && stroke(&font) > HAIRLINE).then_some(font)
}
