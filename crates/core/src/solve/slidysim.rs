//! slidysim's replay links: base64 of zlib of a JSON array, in one of two layouts.

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::timed::{MAX_SOLVE_TEXT, Solve, SolveError};
use crate::{Board, Moves, Size};

/// The most bytes that a link, or the solve inside it, may unpack to.
const MAX_UNPACKED: usize = 1024 * 1024;
/// The longest that a solve is believed to take: a week, in milliseconds.
const MAX_TIME: f64 = 7.0 * 24.0 * 3600.0 * 1000.0;

/// Why text gives no slidysim solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SlidysimError {
    /// There is no link in the text.
    #[error("there is no slidysim replay link in the text")]
    NotFound,
    /// The link ends before its data does.
    #[error("this slidysim link is cut short: copy the whole link")]
    CutShort,
    /// The data is not a replay.
    #[error("this slidysim link is damaged, or is not a replay")]
    Damaged,
    /// A time is below zero, or over a week.
    #[error("this slidysim link is damaged: it has an impossible time, below zero or over a week")]
    Time,
    /// The text, or what it unpacks to, is over a limit.
    #[error("this slidysim link is too large: it is, or unpacks to, over {} KiB", .limit / 1024)]
    #[non_exhaustive]
    TooLarge {
        /// That limit, in bytes.
        limit: usize,
    },
    /// A side of the board is under 2 or over 10.
    #[error("this replay is of a {width}x{height} board, and each side must be from 2 to 10")]
    #[non_exhaustive]
    Size {
        /// The board's width.
        width: usize,
        /// The board's height.
        height: usize,
    },
    /// The game is in this mode, cut short if its name is long, and not in `Standard`.
    #[error("this replay is in the {0:?} mode, and only Standard can be read")]
    Mode(String),
    /// The replay is an average of this many solves.
    #[error("this replay is an average of {0} solves, and only a single solve can be read")]
    Average(u64),
    /// The moves and times are no solve.
    #[error("this replay is not a solve: {0}")]
    Solve(#[from] SolveError),
}

/// Reads the solve in a slidysim replay link of either kind, which may stand among other words.
/// Each tile that slides is one press.
///
/// # Errors
/// Unless it is one `Standard` solve that replays to the usual goal, and unpacks to at most 1 MiB.
pub fn read_slidysim(text: &str) -> Result<Solve, SlidysimError> {
    if text.len() > MAX_SOLVE_TEXT {
        let limit = MAX_SOLVE_TEXT;
        return Err(SlidysimError::TooLarge { limit });
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (_, value) =
        (text.split_once("?r=").or(text.split_once("&r="))).ok_or(SlidysimError::NotFound)?;
    let items: Vec<Value> =
        serde_json::from_str(&unpack(value)?).or(Err(SlidysimError::Damaged))?;
    match &items[..] {
        [game, solve, ..] if items.len() >= 10 => read_long(game, solve),
        [moves, _, board, rest @ ..] => read_short(string(moves)?, string(board)?, rest.first()),
        _ => Err(SlidysimError::Damaged),
    }
}

/// `[moves, rate, board, times]`.
fn read_short(moves: &str, board: &str, times: Option<&Value>) -> Result<Solve, SlidysimError> {
    let first_row = board.split('/').next().unwrap_or_default();
    let size = size(
        first_row.split_whitespace().count(),
        board.split('/').count(),
    )?;
    let board = board.parse().or(Err(SlidysimError::Damaged))?;
    solve(moves, Some(&board), size, times)
}

/// The game's settings, and then `moves;seconds;count;rate;memo;[times]`, packed again.
fn read_long(game: &Value, packed: &Value) -> Result<Solve, SlidysimError> {
    let number = |name| game[name].as_u64().ok_or(SlidysimError::Damaged);
    let side = |name| number(name)?.try_into().or(Err(SlidysimError::Damaged));
    match (string(&game["gameMode"])?, number("avglen")?) {
        ("Standard", 1) => {}
        ("Standard", solves) => return Err(SlidysimError::Average(solves)),
        (mode, _) => return Err(SlidysimError::Mode(mode.chars().take(40).collect())),
    }
    let size = size(side("width")?, side("height")?)?;
    let text = unpack(string(packed)?)?;
    let mut fields = text.split(';');
    let moves = fields.next().unwrap_or_default();
    if let Some(Ok(seconds @ Value::Number(_))) = fields.next().map(serde_json::from_str) {
        milliseconds(&seconds, 1000.0)?;
    }
    let times = match fields.nth(3) {
        Some(list) if list.starts_with('[') => {
            Some(serde_json::from_str(list).or(Err(SlidysimError::Damaged))?)
        }
        _ => None,
    };
    solve(moves, None, size, times.as_ref())
}

fn solve(
    moves: &str,
    board: Option<&Board>,
    size: Size,
    times: Option<&Value>,
) -> Result<Solve, SlidysimError> {
    let moves: Moves = moves.parse().or(Err(SlidysimError::Damaged))?;
    let times = times
        .and_then(Value::as_array)
        .filter(|list| !list.is_empty());
    let times = times.map(|list| {
        list.iter()
            .map(|time| milliseconds(time, 1.0))
            .collect::<Result<_, SlidysimError>>()
    });
    Ok(Solve::from_slides(
        &moves,
        board,
        &Board::ordered(size),
        times.transpose()?,
    )?)
}

/// A time that is written in units of so many milliseconds.
fn milliseconds(time: &Value, unit: f64) -> Result<u64, SlidysimError> {
    let time = time.as_f64().ok_or(SlidysimError::Damaged)? * unit;
    match (0.0..=MAX_TIME).contains(&time) {
        true => Ok(time.round() as u64),
        false => Err(SlidysimError::Time),
    }
}

fn string(value: &Value) -> Result<&str, SlidysimError> {
    value.as_str().ok_or(SlidysimError::Damaged)
}

fn size(width: usize, height: usize) -> Result<Size, SlidysimError> {
    Size::new(width, height).or(Err(SlidysimError::Size { width, height }))
}

/// What the base64 at the start of a text unpacks to. zlib knows its own end, so the base64 may be
/// broken over lines, and words may follow it.
fn unpack(text: &str) -> Result<String, SlidysimError> {
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        NO_PAD.with_decode_allow_trailing_bits(true),
    );
    let mut digits: Vec<u8> = text
        .bytes()
        .filter(|byte| !b"\r\n".contains(byte))
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte))
        .collect();
    // A cut may leave one digit, which is less than a byte.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    let packed = BASE64.decode(digits).or(Err(SlidysimError::Damaged))?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).map_err(|error| {
        match error.status {
            TINFLStatus::FailedCannotMakeProgress => SlidysimError::CutShort,
            TINFLStatus::HasMoreOutput => SlidysimError::TooLarge {
                limit: MAX_UNPACKED,
            },
            _ => SlidysimError::Damaged,
        }
    })?;
    String::from_utf8(bytes).or(Err(SlidysimError::Damaged))
}
