//! A player's name. It comes from anyone, and is shown among other text.

pub(super) const LONGEST_NAME: usize = 24;

/// More accents than this on one letter would cover the lines around it.
const MOST_ACCENTS: usize = 3;

/// A name on one line, cut to [`Score::LONGEST_NAME`](crate::Score::LONGEST_NAME) characters, and less
/// any that would reorder or cover the text around it. `None` if nothing of it can be seen.
///
/// ```
/// assert_eq!(fifteen_core::plain_name("  Ada\u{202E}\n L. ").as_deref(), Some("Ada L."));
/// assert_eq!(fifteen_core::plain_name("\u{200B}\u{3164}"), None);
/// ```
pub fn plain_name(text: &str) -> Option<String> {
    let (mut name, mut accents) = (String::new(), 0);
    let kept = text.chars().filter_map(|letter| match letter {
        _ if letter.is_whitespace() => Some(' '),
        _ if letter.is_control() || is_invisible(letter) && !is_joiner(letter) => None,
        _ => Some(letter),
    });
    for letter in kept {
        let is_mark = is_accent(letter) || is_joiner(letter);
        accents = if is_mark { accents + 1 } else { 0 };
        let needs_a_letter = letter == ' ' || is_mark;
        let has_a_letter = !name.is_empty() && !name.ends_with(' ');
        if accents <= MOST_ACCENTS && (has_a_letter || !needs_a_letter) {
            name.push(letter);
        }
        if name.chars().count() == LONGEST_NAME {
            break;
        }
    }
    Some(
        name.trim_end_matches([' ', '\u{200C}', '\u{200D}'])
            .to_owned(),
    )
    .filter(|name| !name.is_empty())
}

/// A name to set among other text. One that runs from right to left would draw the numbers beside it along.
pub fn isolated_name(name: &str) -> String {
    let runs_left = |letter| {
        matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'
            | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    };
    match name.contains(runs_left) {
        true => ["\u{2068}", name, "\u{2069}"].concat(),
        false => name.to_owned(),
    }
}

/// Unicode's default-ignorable characters, its annotation marks and the blank of braille.
pub(super) const fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}'
        | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Persian, the scripts of India and emoji need these.
const fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200C}' | '\u{200D}' | '\u{FE0F}')
}

/// The marks that pile up on a letter: the general ones, and those of Cyrillic, Hebrew, Arabic, Thai and Tibetan.
const fn is_accent(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36F}' | '\u{483}'..='\u{489}' | '\u{591}'..='\u{5BD}'
        | '\u{610}'..='\u{61A}' | '\u{64B}'..='\u{65F}' | '\u{6D6}'..='\u{6DC}' | '\u{F71}'..='\u{F84}'
        | '\u{F8D}'..='\u{FBC}' | '\u{E31}' | '\u{E34}'..='\u{E3A}'
        | '\u{E47}'..='\u{E4E}' | '\u{1AB0}'..='\u{1AFF}' | '\u{1DC0}'..='\u{1DFF}' | '\u{20D0}'..='\u{20FF}'
        | '\u{FE20}'..='\u{FE2F}')
}
