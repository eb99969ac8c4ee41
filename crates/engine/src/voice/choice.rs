//! Which of a browser's voices speaks. One that is not local is sent every sentence.

use fifteen_messages::Language;

/// A voice as a browser lists it.
#[derive(Clone, Debug)]
pub struct ListedVoice {
    /// Such as `en-GB`.
    pub tag: String,
    pub is_local: bool,
    pub is_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoiceChoice {
    /// The place in the list of the voice to use. With none, nothing is said.
    pub place: Option<usize>,
    pub lack: Option<VoiceLack>,
}

/// Why the voice is not one for the language. A local voice for another is better than silence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceLack {
    NoVoice,
    OnlyOnline,
}

impl VoiceChoice {
    /// `wanted` has the player's own tags, the most wanted first.
    pub fn among(
        voices: &[ListedVoice],
        language: Language,
        wanted: &[String],
        may_go_online: bool,
    ) -> Self {
        let speaks_it = |voice: &ListedVoice| voice.tag.parse() == Ok(language);
        let region = |voice: &ListedVoice| {
            // Android writes `en_GB`.
            let tag = voice.tag.replace('_', "-");
            wanted
                .iter()
                .take_while(|wanted| !wanted.eq_ignore_ascii_case(&tag))
                .count()
        };
        let best = voices
            .iter()
            .enumerate()
            .filter(|(_, voice)| voice.is_local || may_go_online && speaks_it(voice))
            .min_by_key(|(_, voice)| {
                (
                    !speaks_it(voice),
                    !voice.is_local,
                    !voice.is_default,
                    region(voice),
                )
            });
        Self {
            place: best.map(|(place, _)| place),
            lack: match best {
                Some((_, voice)) if speaks_it(voice) => None,
                _ if voices.iter().any(speaks_it) => Some(VoiceLack::OnlyOnline),
                _ => Some(VoiceLack::NoVoice),
            },
        }
    }
}
