//! The largest picture that a caller should decode.

/// The largest file that is opened, in millions of bytes.
pub const MOST_MEGABYTES: usize = 40;

/// The largest picture that is decoded, in millions of pixels. It lets in a phone's 108.
pub const MOST_MEGAPIXELS: usize = 110;
