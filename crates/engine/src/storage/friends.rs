//! Friends as text. A result or a label that cannot be read costs only itself.

use chrono::{DateTime, Utc};
use fifteen_core::{Score, plain_name};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::model::{Entry, Friends, Label, Who};

/// Far more than any two devices' days come to. Each is looked at after every move.
const MOST_A_DAY: usize = 5 * Friends::MOST_A_DAY;

#[derive(Deserialize)]
struct StoredFriends<'a> {
    #[serde(borrow, default)]
    results: Vec<&'a RawValue>,
    #[serde(default)]
    labels: Vec<&'a RawValue>,
}

pub(super) fn text(friends: &Friends) -> String {
    let results = Vec::from_iter(friends.entries().map(|entry| (&entry.code, entry.added)));
    let lists = [
        serde_json::to_string(&results),
        serde_json::to_string(&Vec::from_iter(friends.labels())),
    ];
    let [results, labels] = lists.map(|list| list.expect("friends are plain data"));
    format!("{{\"results\":{results},\"labels\":{labels}}}")
}

/// With how many of its values were not understood.
pub(super) fn read(text: &str) -> (Friends, usize) {
    let (mut friends, mut unknown) = (Friends::default(), 0);
    let Ok(StoredFriends { results, labels }) = serde_json::from_str(text) else {
        return (friends, 1);
    };
    for text in results {
        let has_room = |entry: &Entry| {
            entry
                .score
                .dated()
                .is_some_and(|date| friends.on(date).len() < MOST_A_DAY)
        };
        match entry(text.get()).filter(has_room) {
            Some(entry) => friends.add(entry),
            None => unknown += 1,
        }
    }
    for text in labels {
        match label(text.get()) {
            Some(label) => friends.add_label(label),
            None => unknown += 1,
        }
    }
    (friends, unknown)
}

fn entry(text: &str) -> Option<Entry> {
    let (code, added): (String, DateTime<Utc>) = serde_json::from_str(text).ok()?;
    let score = Score::find(&code).ok()?.without_solve();
    Some(Entry {
        added,
        code: score.code(),
        score,
    })
}

fn label(text: &str) -> Option<Label> {
    let mut label: Label = serde_json::from_str(text).ok()?;
    match &mut label.is {
        Some(Who::Friend(name)) => *name = plain_name(name)?,
        Some(Who::Removed(name)) => *name = plain_name(name).unwrap_or_default(),
        Some(Who::Unnamed(_)) => return None,
        Some(Who::You) | None => {}
    }
    Some(label)
}
