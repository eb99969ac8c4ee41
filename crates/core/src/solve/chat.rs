//! Every link in a text of any length.

use std::collections::BTreeSet;

use super::code::ChallengeError;
use super::dailies::Dailies;
use super::scan;
use super::score::Score;

/// What the links in a chat hold, in whatever app it was copied or exported. Each counts once,
/// however often it was quoted or forwarded.
///
/// ```
/// use fifteen_core::{Chat, Score};
///
/// let link = Score::daily("2026-12-31".parse()?, 82).with_name("Ada").link(None);
/// let chat = Chat::read(&format!("[09:02] Ada: {link}\n[09:05] Bo: > {link}\nand {}", &link[..25]))?;
/// assert_eq!((chat.scores.len(), chat.scores[0].name()), (1, Some("Ada")));
/// assert_eq!(chat.refused.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chat {
    /// Those of links in the order of the text, and then those of bare codes.
    pub scores: Vec<Score>,
    /// The last link that was made for another device.
    pub dailies: Option<Dailies>,
    /// Why each of the other links cannot be read.
    pub refused: Vec<ChallengeError>,
}

impl Chat {
    /// The longest text that is read.
    pub const MOST_BYTES: usize = 10 << 20;
    /// The most different links that are read.
    pub const MOST_LINKS: usize = 20_000;

    /// Finds every link and every bare code.
    ///
    /// # Errors
    /// [`TooLong`](ChallengeError::TooLong), if the text is past either limit.
    pub fn read(text: &str) -> Result<Self, ChallengeError> {
        if text.len() > Self::MOST_BYTES {
            return Err(ChallengeError::TooLong);
        }
        let text = scan::unescaped(text);
        let linked = scan::links_to_count(&text).map(|link| match link.code {
            Ok(code) => (code, None),
            Err(refusal) => (link.start.to_owned(), Some(refusal)),
        });
        let bare = scan::words(&text).map(|code| (code.to_owned(), None));
        let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
        for (code, refusal) in linked.chain(bare) {
            if seen.insert(code.clone()) {
                found.push((code, refusal));
            }
            if found.len() > Self::MOST_LINKS {
                return Err(ChallengeError::TooLong);
            }
        }

        let mut chat = Self::default();
        for (code, refusal) in found {
            let refusal = refusal.or_else(|| match Dailies::of_code(&code) {
                Some(dailies) => {
                    chat.dailies = Some(dailies);
                    None
                }
                None => Score::of_code(&code)
                    .map(|score| chat.scores.push(score))
                    .err(),
            });
            chat.refused.extend(refusal);
        }
        Ok(chat)
    }
}
