//! One language's Fluent files, parsed.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Message, Pattern, Resource};
use fluent_syntax::{parser, serializer};

/// A message whose id starts so is its language's own, to be used inside others.
const PART: &str = "part-";

pub(crate) struct Folder {
    tag: String,
    /// The messages and terms, in the order of the files, each with its file's name.
    entries: Vec<(String, Entry<String>)>,
    /// Where each id is among them. A term's has its dash.
    places: BTreeMap<String, usize>,
}

impl Folder {
    /// From each file's name and text.
    pub(crate) fn parse(tag: &str, files: Vec<(String, String)>) -> Result<Self, String> {
        let (mut entries, mut places) = (Vec::new(), BTreeMap::new());
        for (file, text) in files {
            let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
            // The runtime parser skips comments.
            let resource = parser::parse_runtime(text.clone()).map_err(|(_, errors)| {
                let before = text.bytes().take(errors[0].pos.start);
                let line = before.filter(|byte| *byte == b'\n').count() + 1;
                format!("languages/{tag}/{file}, line {line}: {}", errors[0])
            })?;
            for entry in resource.body {
                let (dash, name) = match &entry {
                    Entry::Message(message) => ("", &message.id.name),
                    Entry::Term(term) => ("-", &term.id.name),
                    _ => continue,
                };
                // A bundle cannot hold a message and a term of one name.
                if places.contains_key(name) || places.contains_key(&format!("-{name}")) {
                    return Err(format!("languages/{tag}/{file}, {name}: it stands twice"));
                }
                places.insert(format!("{dash}{name}"), entries.len());
                entries.push((file.clone(), entry));
            }
        }
        Ok(Self {
            tag: tag.to_owned(),
            entries,
            places,
        })
    }

    /// The messages that the code can ask for.
    pub(crate) fn whole_messages(&self) -> impl Iterator<Item = &Message<String>> {
        let messages = self.messages();
        messages.filter(|message| !message.id.name.starts_with(PART))
    }

    pub(crate) fn message(&self, id: &str) -> Option<&Message<String>> {
        match self.entry(id)? {
            Entry::Message(message) => Some(message),
            _ => None,
        }
    }

    /// The text of a message or a term, or of one of its attributes.
    pub(crate) fn pattern(&self, id: &str, attribute: Option<&str>) -> Option<&Pattern<String>> {
        let (value, attributes) = match self.entry(id)? {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => return None,
        };
        attribute.map_or(value, |name| {
            Some(&attributes.iter().find(|it| it.id.name == name)?.value)
        })
    }

    pub(crate) fn has_form(&self, form: &str) -> bool {
        let mut forms = self.messages().flat_map(|message| &message.attributes);
        forms.any(|attribute| attribute.id.name == form)
    }

    /// The folder as one Fluent file: these messages in this order, and then its parts and terms.
    /// A message is found by its place, so all take one id, which costs a download nothing.
    pub(crate) fn catalogue<'a>(&'a self, ids: impl Iterator<Item = &'a String>) -> String {
        let own = |start| self.places.keys().filter(move |id| id.starts_with(start));
        let messages = ids.filter_map(|id| self.message(id).cloned());
        let messages = messages.map(|mut message| {
            "m".clone_into(&mut message.id.name);
            Entry::Message(message)
        });
        let shared = own(PART).chain(own("-"));
        let body = messages
            .chain(shared.filter_map(|id| self.entry(id).cloned()))
            .collect();
        serializer::serialize(&Resource { body })
    }

    /// How many messages and terms it has.
    pub(crate) fn count(&self) -> usize {
        self.entries.len()
    }

    /// Says where a fault is.
    pub(crate) fn blame(&self, id: &str, fault: &str) -> String {
        let file = self.places.get(id).map_or("", |at| &self.entries[*at].0);
        format!("languages/{}/{file}, {id}: {fault}", self.tag)
    }

    fn entry(&self, id: &str) -> Option<&Entry<String>> {
        Some(&self.entries[*self.places.get(id)?].1)
    }

    fn messages(&self) -> impl Iterator<Item = &Message<String>> {
        self.entries.iter().filter_map(|(_, entry)| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }
}
