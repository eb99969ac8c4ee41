//! Styles and scripts made smaller.

use anyhow::{Error, Result};

/// Only the comments go. `minifier` would also take the space out of `.a ::b`, which changes its meaning.
pub(crate) fn styles(text: &str) -> String {
    let before_comment = |part| str::split(part, "/*").take(1);
    text.split("*/").flat_map(before_comment).collect()
}

pub(crate) fn script(text: &str) -> Result<String> {
    Ok(minifier::js::minify(text).map_err(Error::msg)?.to_string())
}
