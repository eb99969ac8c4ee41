//! The languages that there are, and which of them a system asks for.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
use crate::locale;

struct Row {
    tag: &'static str,
    long_tag: &'static str,
    name: &'static str,
    locale: &'static str,
    file: &'static str,
    entries: usize,
}

/// One for each folder of `languages/`, English first.
const ROWS: &[Row] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Apart from the rows, so that a page that never asks for them is linked without them.
const TEXTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/texts.rs"));

static CATALOGUES: [OnceLock<Catalogue>; ROWS.len()] = [const { OnceLock::new() }; ROWS.len()];

/// Its text is its tag, such as `es`. It is read from any tag that starts so, such as `es-MX`,
/// or with three letters, as Android names a voice: `spa-MEX-f000`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Language(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS.len() as u8).map(Self)
    }

    pub const fn tag(self) -> &'static str {
        self.row().tag
    }

    /// Its name in itself.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Where the site has its catalogue: `languages/TAG-SUM.ftl`, with a sum of the text.
    pub const fn file(self) -> &'static str {
        self.row().file
    }

    /// The text of its [`file`](Self::file). A page that calls this carries every language.
    pub const fn text(self) -> &'static str {
        TEXTS[self.0 as usize]
    }

    /// The site's file to [`load`](Self::load), unless that has been done. Only a page has to load any.
    pub fn file_to_fetch(self) -> Option<&'static str> {
        self.catalogue().is_none().then_some(self.file())
    }

    /// Keeps the text of its file for as long as the program runs. A damaged text is refused, and
    /// the file is then still to fetch.
    pub fn load(self, text: String) {
        if let Some(catalogue) = self.parse(text) {
            self.kept().get_or_init(|| catalogue);
        }
    }

    /// Whose plurals, lists, dates and numbers it takes.
    pub const fn locale(self) -> &'static str {
        self.row().locale
    }

    pub(crate) fn catalogue(self) -> Option<&'static Catalogue> {
        // A page loads only the language that it shows.
        if cfg!(target_arch = "wasm32") {
            return self.kept().get();
        }
        let parse = || self.parse(self.text().to_owned());
        Some((self.kept()).get_or_init(|| parse().expect("the build checks it")))
    }

    fn parse(self, text: String) -> Option<Catalogue> {
        Catalogue::parse(text, self.row().entries, self.locale())
    }

    fn kept(self) -> &'static OnceLock<Catalogue> {
        &CATALOGUES[usize::from(self.0)]
    }

    const fn row(self) -> &'static Row {
        &ROWS[self.0 as usize]
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let first = tag.split(['-', '_']).next().unwrap_or(tag);
        let is_it = |language: &Self| {
            let Row { tag, long_tag, .. } = language.row();
            tag.eq_ignore_ascii_case(first) || long_tag.eq_ignore_ascii_case(first)
        };
        Self::all().find(is_it).ok_or(UnknownLanguage)
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(tag: String) -> Result<Self, UnknownLanguage> {
        tag.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags: Vec<&str> = Language::all().map(Language::tag).collect();
        write!(f, "the languages are {}", tags.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

/// What a system's or a browser's list of languages comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The first on the list that the app has, or else English.
    pub language: Language,
    first_weekday: Option<u32>,
    /// Whether the system's spreadsheet writes a half as 0,5, whatever language the app is in.
    pub has_decimal_comma: bool,
    /// Whether it expects a semicolon between the fields of a table.
    pub has_semicolons: bool,
}

impl Preferences {
    /// From tags such as `es-MX`, the most wanted first.
    pub fn new(tags: &[String]) -> Self {
        let language = tags.iter().find_map(|tag| tag.parse().ok());
        let regional = tags.first().filter(|tag| tag.contains('-'));
        let system = tags.first().map_or("en", String::as_str);
        let has_decimal_comma = locale::number(system, 50, 2).contains(',');
        Self {
            has_decimal_comma,
            // The Swiss have a decimal point, and their neighbours' tables.
            has_semicolons: has_decimal_comma || system.ends_with("-CH") || system.ends_with("-LI"),
            language: language.unwrap_or_default(),
            first_weekday: regional.and_then(|tag| locale::first_weekday(tag)),
        }
    }

    /// How many days after Monday a week starts: in the system's region if it names one, and
    /// otherwise in that of the language on show.
    pub fn first_weekday(self, on_show: Language) -> u32 {
        let of_language = || locale::first_weekday(on_show.locale());
        self.first_weekday.or_else(of_language).unwrap_or(0)
    }
}
