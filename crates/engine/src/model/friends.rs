//! Friends' results, and what the player has said of whose they are.
//!
//! A result is its link's code, so one that comes twice is there once. Renaming, joining and removing
//! change no result. They are labels, and of two labels for one thing the later holds, so two devices' merge.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use fifteen_core::{Dated, Score};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Friends {
    /// Each day's are in the order in which they came.
    days: BTreeMap<Dated, Vec<Entry>>,
    labels: BTreeMap<Labelled, Label>,
}

/// The result of a daily or an extra, that came in a link.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) added: DateTime<Utc>,
    pub(crate) code: String,
    pub(crate) score: Score,
}

/// Whose a result is. Friends with one name are one friend.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    You,
    Friend(String),
    /// Their results are kept out of sight, so that the next paste does not bring them back.
    Removed(String),
    /// Whoever sent the result with this code.
    Unnamed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Labelled {
    /// The player, whose label is their name as a friend has it.
    Player,
    /// A name that the player has had, which their old links carry.
    Former(String),
    /// Every result that carries this name.
    Signed(String),
    /// The result with this code, whatever it carries.
    Result(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) at: DateTime<Utc>,
    pub(crate) of: Labelled,
    /// `None` takes an earlier label back.
    pub(crate) is: Option<Who>,
}

/// Labels to give, all at once.
pub(crate) type Labels = Vec<(Labelled, Option<Who>)>;

impl Friends {
    /// The most results that one day takes from links.
    pub(crate) const MOST_A_DAY: usize = 200;

    pub(crate) fn name(&self) -> Option<&str> {
        match self.label(&Labelled::Player)? {
            Who::Friend(name) => Some(name),
            Who::You | Who::Removed(_) | Who::Unnamed(_) => None,
        }
    }

    pub(crate) fn on(&self, puzzle: impl Into<Dated>) -> &[Entry] {
        self.days.get(&puzzle.into()).map_or(&[], Vec::as_slice)
    }

    /// Those whose dailies have a result.
    pub(crate) fn dates(&self) -> impl DoubleEndedIterator<Item = NaiveDate> {
        self.days
            .keys()
            .filter(|it| matches!(it, Dated::Daily(_)))
            .map(|it| it.date())
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.days.values().flatten()
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.labels.values()
    }

    pub(crate) fn label(&self, of: &Labelled) -> Option<&Who> {
        self.labels.get(of)?.is.as_ref()
    }

    /// Whether the player has said whose this very result is.
    pub(crate) fn is_settled(&self, entry: &Entry) -> bool {
        self.label(&Labelled::Result(entry.code.clone())).is_some()
    }

    pub(crate) fn owner(&self, entry: &Entry) -> Who {
        let signed = entry.score.name().map(|name| self.signer(name));
        let own = self.label(&Labelled::Result(entry.code.clone())).cloned();
        own.or(signed)
            .unwrap_or_else(|| Who::Unnamed(entry.code.clone()))
    }

    pub(crate) fn signer(&self, name: &str) -> Who {
        match self.label(&Labelled::Signed(name.to_owned())) {
            Some(who) => who.clone(),
            None if self.name() == Some(name) => Who::You,
            None => Who::Friend(name.to_owned()),
        }
    }

    /// Whether a link of the player's can carry this name.
    pub(crate) fn may_be_players(&self, name: &str) -> bool {
        self.name() == Some(name)
            || self.signer(name) == Who::You
            || self.label(&Labelled::Former(name.to_owned())).is_some()
    }

    /// Everyone who has a result, in order.
    pub(crate) fn people(&self) -> Vec<Who> {
        let mut people = Vec::new();
        for who in self.entries().map(|entry| self.owner(entry)) {
            if let (Who::Friend(_) | Who::Removed(_), Err(at)) = (&who, people.binary_search(&who))
            {
                people.insert(at, who);
            }
        }
        people
    }

    /// Of two copies, the one that came first is kept.
    pub(crate) fn add(&mut self, entry: Entry) {
        let Some(date) = entry.score.dated() else {
            return;
        };
        let day = self.days.entry(date).or_default();
        day.retain(|known| known.code != entry.code || known.added <= entry.added);
        if day.iter().all(|known| known.code != entry.code) {
            let at = day
                .partition_point(|known| (known.added, &known.code) < (entry.added, &entry.code));
            day.insert(at, entry);
        }
    }

    pub(crate) fn add_label(&mut self, label: Label) {
        if self
            .labels
            .get(&label.of)
            .is_none_or(|known| *known < label)
        {
            self.labels.insert(label.of.clone(), label);
        }
    }

    /// Gives what would undo it. A label is later than the one that it replaces, whatever the clock says.
    pub(crate) fn relabel(&mut self, labels: Labels, now: DateTime<Utc>) -> Labels {
        let relabel = |(of, is): (Labelled, Option<Who>)| {
            let before = self.labels.remove(&of);
            let after = before
                .as_ref()
                .and_then(|it| it.at.checked_add_signed(TimeDelta::milliseconds(1)));
            let at = after.map_or(now, |after| after.max(now));
            self.add_label(Label {
                at,
                of: of.clone(),
                is,
            });
            (of, before.and_then(|it| it.is))
        };
        labels.into_iter().map(relabel).collect()
    }

    /// What gives all of one person's results to another, those to come too.
    pub(crate) fn reassigning(&self, from: &Who, to: &Who) -> Labels {
        let labelled = self
            .labels()
            .filter(|it| it.is.as_ref() == Some(from) && it.of != Labelled::Player);
        let unlabelled = match from {
            Who::Friend(name) if self.name() == Some(name) => None,
            Who::Friend(name) => Some(Labelled::Signed(name.clone())),
            Who::Unnamed(code) => Some(Labelled::Result(code.clone())),
            Who::You | Who::Removed(_) => None,
        };
        let all = labelled
            .map(|it| it.of.clone())
            .chain(unlabelled.filter(|of| self.label(of).is_none()));
        all.map(|of| (of, Some(to.clone()))).collect()
    }

    /// What names the player.
    pub(crate) fn naming(&self, name: Option<String>) -> Labels {
        let former = self
            .name()
            .map(|it| (Labelled::Former(it.to_owned()), Some(Who::You)));
        let own = (Labelled::Player, name.map(Who::Friend));
        former.into_iter().chain([own]).collect()
    }

    pub(crate) fn merged(&self, other: Self) -> Self {
        let mut both = self.clone();
        other
            .days
            .into_values()
            .flatten()
            .for_each(|entry| both.add(entry));
        other
            .labels
            .into_values()
            .for_each(|label| both.add_label(label));
        both
    }
}
