//! Putting messages into a language.

use std::fmt;

use fifteen_core::Notation;
use fluent_bundle::FluentValue;

use crate::language::Language;
use crate::message::{Join, Kind, Message, Phrase};
use crate::{locale, m};

/// For each message, the names of its arguments.
const ARGUMENTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/arguments.rs"));

/// A language, and a way to name cells in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words {
    language: Language,
    notation: Notation,
    touch: bool,
    brief: bool,
}

impl Words {
    /// For a language that has not been loaded, the first that has stands in: English, if it can.
    pub fn new(language: Language, notation: Notation) -> Self {
        let mut choices = [language].into_iter().chain(Language::all());
        Self {
            language: choices
                .find(|it| it.catalogue().is_some())
                .unwrap_or(language),
            notation,
            ..Self::default()
        }
    }

    /// For a listener with a finger and no keys, a message takes its `touch` form if it has one.
    #[must_use]
    pub const fn touch(self, touch: bool) -> Self {
        Self { touch, ..self }
    }

    /// The same for `brief`, which is for speech alone.
    #[must_use]
    pub const fn brief(self, brief: bool) -> Self {
        Self { brief, ..self }
    }

    pub const fn language(self) -> Language {
        self.language
    }

    pub const fn notation(self) -> Notation {
        self.notation
    }

    pub fn say(self, message: impl Into<Message>) -> String {
        self.in_form(&message.into(), "")
    }

    fn in_form(self, Message(kind): &Message, form: &str) -> String {
        let tag = self.language.locale();
        match kind {
            Kind::Worded(place, values) => self.worded(*place, values, form).unwrap_or_default(),
            Kind::Text(text) => text.clone(),
            // The plural rules in `fluent-bundle` lack the Romance languages' `many`, for whole millions.
            Kind::Number(number) if form == "millions" => {
                self.say(*number > 0 && number.is_multiple_of(1_000_000))
            }
            Kind::Number(number) if *number < locale::GROUPED_FROM => number.to_string(),
            Kind::Number(number) => locale::number(tag, *number as u64, 0),
            Kind::Hundredths(hundredths) => locale::number(tag, *hundredths, 2),
            Kind::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            Kind::Date(date) => date.to_string(),
            Kind::Cell(cell) if self.notation == Notation::Letters => self.notation.cell(*cell),
            Kind::Cell(cell) => {
                let (row, column) = (usize::from(cell.row) + 1, usize::from(cell.column) + 1);
                self.in_form(&m::CellByNumbers { row, column }.into(), form)
            }
            Kind::Joined(join @ (Join::And | Join::Or), items) => {
                let items = items.iter().map(|item| self.in_form(item, form)).collect();
                locale::list(tag, items, *join == Join::Or)
            }
            Kind::Joined(Join::Nor, items) => {
                let mut items = Vec::from_iter(items.iter().map(|item| self.in_form(item, form)));
                match items.pop().unwrap_or_default() {
                    only if items.is_empty() => only,
                    last => self.say(m::ListNor {
                        first: items.join(&self.say(m::SERIES_GAP)).into(),
                        second: last.into(),
                    }),
                }
            }
            Kind::Joined(Join::Series, items) => self.series(items, form),
            Kind::Joined(Join::Sentences, items) => self.sentences(items),
        }
    }

    fn worded(self, place: u16, values: &[Message], form: &str) -> Option<String> {
        let arguments = ARGUMENTS.get(usize::from(place))?.split(' ').zip(values);
        let is_asked = |attribute: &str| match attribute {
            "touch" if self.touch => true,
            "brief" if self.brief => true,
            _ => attribute == form,
        };
        let plain = (arguments.clone()).map(|(name, value)| (name, self.variable(value)));
        // `$stage-the` is the argument `stage` in the form `the`.
        let in_form = |variable: &str| {
            let (argument, form) = variable.split_once('-')?;
            let (_, value) = arguments.clone().find(|(name, _)| *name == argument)?;
            Some(self.in_form(value, form))
        };
        (self.language.catalogue()?).word(place, is_asked, plain.collect(), in_form)
    }

    fn variable(self, value: &Message) -> FluentValue<'static> {
        match value.0 {
            // Fluent's numbers are floats, which would change the last digits of a huge one.
            Kind::Number(number) if number as f64 as usize == number => number.into(),
            _ => self.in_form(value, "").into(),
        }
    }

    fn series(self, items: &[Message], form: &str) -> String {
        let mut text = String::new();
        for item in items {
            let (gap, form) = match &*text {
                "" => (None, form),
                so_far if self.is_stopped(so_far) => (Some(m::SENTENCE_GAP), "inline"),
                _ => (Some(m::SERIES_GAP), "inline"),
            };
            let item = self.in_form(item, form);
            text.extend(gap.filter(|_| !item.is_empty()).map(|gap| self.say(gap)));
            text += &item;
        }
        text
    }

    fn sentences(self, items: &[Message]) -> String {
        let sentence = |item| match self.in_form(item, "") {
            text if text.is_empty() => None,
            text if self.is_stopped(&text) => Some(text),
            text => Some(text + &self.say(m::FULL_STOP)),
        };
        let sentences: Vec<String> = items.iter().filter_map(sentence).collect();
        sentences.join(&self.say(m::SENTENCE_GAP))
    }

    fn is_stopped(self, text: &str) -> bool {
        let stops = self.say(m::STOPS);
        text.ends_with(|last| stops.contains(last))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().say(self))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}
