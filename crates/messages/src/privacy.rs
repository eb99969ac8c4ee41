//! The privacy policy, which About shows and the site publishes.

use crate::{Phrase, m};

/// The paragraphs that stand under [`m::PRIVACY_TITLE`], in order.
pub const PRIVACY_PARAGRAPHS: &[Phrase] = &[
    m::PRIVACY_NOTHING_COLLECTED,
    m::PRIVACY_STORED,
    m::PRIVACY_PHOTO,
    m::PRIVACY_SCAN,
    m::PRIVACY_FRIENDS,
    m::PRIVACY_BACKUPS,
    m::PRIVACY_SHARING,
    m::PRIVACY_VOICES,
    m::PRIVACY_SITE,
    m::PRIVACY_DELETING,
];
