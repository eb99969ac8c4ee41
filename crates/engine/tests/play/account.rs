//! An account of what a player has seen, kept only from what the window was given to draw.

use std::collections::BTreeSet;

use fifteen_core::{Board, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Hint,
    Tutor,
    Solution,
    Solved,
}

pub(crate) type Facts = BTreeSet<Fact>;

/// Each fact with the board that it is about, and the step at which it was seen. Every goal is the usual one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Account(BTreeSet<(String, Fact, usize)>);

impl Account {
    pub(crate) fn note(&mut self, board: &Board, fact: Fact, step: usize) {
        self.0.insert((board.to_string(), fact, step));
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    pub(crate) fn before(&self, step: usize, board: &Board) -> Facts {
        let board = board.to_string();
        let about_it = self
            .0
            .iter()
            .filter(|(about, _, at)| *about == board && *at < step);
        about_it.map(|(_, fact, _)| *fact).collect()
    }
}

/// What a card, a share line or a line of History declares.
pub(crate) fn in_words(text: &str) -> Facts {
    let words = [
        ("hint", Fact::Hint),
        ("with the tutor", Fact::Tutor),
        ("solution shown", Fact::Solution),
        ("replay", Fact::Solved),
    ];
    let line = text.lines().next().unwrap_or_default().to_lowercase();
    words
        .into_iter()
        .filter(|(words, _)| line.contains(words))
        .map(|(_, fact)| fact)
        .collect()
}

pub(crate) fn in_link(text: &str) -> Facts {
    let link = Score::find(text).unwrap();
    let help = link.help();
    let flags = [
        (help.hints > 0, Fact::Hint),
        (help.tutor, Fact::Tutor),
        (help.solution, Fact::Solution),
        (link.is_replay(), Fact::Solved),
    ];
    flags
        .into_iter()
        .filter(|(is_set, _)| *is_set)
        .map(|(_, fact)| fact)
        .collect()
}
