//! Merging two histories.
//!
//! A game that was exported while in play can go on separately on each device. Of two copies, one
//! whose slides begin the other's is only an earlier state: it is dropped, and hands on its help.
//! Copies that have parted are all kept, and are told apart by the first 8 digits of their ids.
//! Two histories come to the same whichever imports the other, and however often.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::export::ImportError;
use super::game::flatten;
use crate::effects::{Change, Tally};
use crate::model::{Bookmarks, GameId, PutInOrder, Record, both_helps, checksum};

/// What an import comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merge {
    pub changes: Vec<Change>,
    pub tally: Tally,
}

impl Merge {
    /// Plans some more games, and moves the bookmarks of any that are renamed. `here` must hold at
    /// least the stored games whose ids end in the same 24 digits as an incoming game's.
    ///
    /// # Errors
    /// If games at different boards share an id.
    pub fn add(
        &mut self,
        here: Vec<Record>,
        incoming: Vec<Record>,
        bookmarks: &mut Bookmarks,
    ) -> Result<(), ImportError> {
        let mut lineages: BTreeMap<u128, (Vec<Record>, Vec<Record>)> = BTreeMap::new();
        for game in incoming {
            lineages
                .entry(game.id.lineage())
                .or_insert_with(|| (Vec::new(), Vec::with_capacity(1)))
                .1
                .push(game);
        }
        for game in here {
            if let Some((ours, _)) = lineages.get_mut(&game.id.lineage()) {
                ours.push(game);
            }
        }
        for (ours, theirs) in lineages.into_values() {
            let offered = theirs.len();
            let kept = survivors(ours.iter().cloned().chain(theirs).collect())?;
            for mark in bookmarks.games() {
                let old = ours.iter().find(|old| old.id == *mark);
                let new = old.and_then(|old| kept.iter().find(|game| continues(game, old)));
                *mark = new.map_or(*mark, |game| game.id);
            }
            self.replace(&ours, kept, offered);
        }
        Ok(())
    }

    fn replace(&mut self, ours: &[Record], kept: Vec<Record>, offered: usize) {
        let is_news = |game: &&Record| {
            !ours.iter().any(|old| {
                (&old.slides, old.help) == (&game.slides, game.help) && rank(old) == rank(game)
            })
        };
        let news = kept.iter().filter(is_news).count();
        let added = kept.len().saturating_sub(ours.len());
        // A run is one game, however many boards it has.
        if !kept.iter().any(|game| game.is_sighting() || game.continued) {
            self.tally.added += added;
            self.tally.updated += news.saturating_sub(added);
            self.tally.already_here += offered.saturating_sub(news);
        }

        let gone = ours
            .iter()
            .filter(|old| kept.iter().all(|game| game.id != old.id));
        self.changes.extend(gone.map(|old| Change::Forget(old.id)));
        let written = kept.into_iter().filter(|game| {
            !ours
                .iter()
                .any(|old| old == game && rank(old) == rank(game))
        });
        self.changes.extend(written.map(Change::from));
    }
}

/// The copies of one game that no other continues, each under its own id.
fn survivors(mut copies: Vec<Record>) -> Result<Vec<Record>, ImportError> {
    let board = |game: &Record| {
        let (kind, date, ..) = flatten(game.origin);
        (kind, date, game.goal_name)
    };
    if let Some([odd, _]) = copies
        .array_windows()
        .find(|[a, b]| board(a) != board(b) || a.puzzle != b.puzzle)
    {
        return Err(ImportError::SharedId(odd.id));
    }
    let Some(first_id) = copies.iter().map(|game| game.id).min() else {
        return Ok(copies);
    };
    // Digits sort last, so that whatever continues a copy comes straight after it.
    let place = |byte: u8| (byte.is_ascii_digit(), byte);
    copies.order_with(|a, b| {
        let by_slides = a.slides.bytes().map(place).cmp(b.slides.bytes().map(place));
        by_slides.then_with(|| rank(a).cmp(&rank(b)))
    });
    // The copies that the last one continues, earliest first, and then that one.
    let mut line: Vec<Record> = Vec::with_capacity(1);
    let mut kept: Vec<Record> = Vec::with_capacity(1);
    for mut copy in copies {
        kept.extend(line.pop_if(|last| !continues(&copy, last)));
        while line.pop_if(|earlier| !continues(&copy, earlier)).is_some() {}
        if let Some(earlier) = line.last() {
            copy.take_help(earlier.help, earlier.helped);
            copy.keeps_day |= copy.help.solution && earlier.is_own_finish();
        }
        line.push(copy);
    }
    kept.extend(line.pop());
    match &mut kept[..] {
        [only] => only.id = first_id,
        parted => name_branches(parted, first_id),
    }
    Ok(kept)
}

/// Names each copy after its slides up to where it parts from all the others. The name stays as
/// the copy is played on, and never passes to another copy. They must be in order of slides.
fn name_branches(copies: &mut [Record], id: GameId) {
    let shared = |[a, b]: &[Record; 2]| {
        a.slides
            .bytes()
            .zip(b.slides.bytes())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let shared: Vec<usize> = [0]
        .into_iter()
        .chain(copies.array_windows().map(shared))
        .chain([0])
        .collect();
    let mut taken = BTreeSet::new();
    for (copy, &[before, after]) in copies.iter_mut().zip(shared.array_windows()) {
        // The name must be the same on every device and in every version.
        let mut branch = checksum(copy.slides.bytes().take(before.max(after) + 1));
        while !taken.insert(branch) {
            branch = branch.wrapping_add(1);
        }
        copy.id = id.branch(branch);
    }
}

/// Whether `game` is a later state of `earlier`. `L3` does not continue `L`. Nor does a finish
/// continue one that was made at another moment, or a copy that was helped only after it.
/// Nothing goes on from a miss.
fn continues(game: &Record, earlier: &Record) -> bool {
    let rest = game.slides.strip_prefix(&earlier.slides);
    let is_same_way = match (game.finished, earlier.finished) {
        (finished, Some(at)) => finished == Some(at),
        (Some(at), None) => {
            earlier.helped <= Some(at) || both_helps(game.help, earlier.help) == game.help
        }
        (None, None) => true,
    };
    let goes_on =
        |rest: &str| !earlier.missed && !rest.starts_with(|next: char| next.is_ascii_digit());
    is_same_way && rest.is_some_and(|rest| rest.is_empty() || goes_on(rest))
}

/// Of copies with the same slides and finish, the greatest is kept: the latest state. The remaining
/// fields only make the choice the same on every device.
fn rank(game: &Record) -> impl Ord + use<'_> {
    // With no `..`, so that a new field must be given its place.
    let Record {
        // The same in all such copies, or else joined by `survivors`.
        id: _,
        puzzle: _,
        goal_name: _,
        slides: _,
        help: _,
        helped: _,
        keeps_day: _,
        // Only a result alone has these, and none comes here.
        result_moves: _,
        result_stages: _,
        origin,
        difficulty,
        dealt,
        times,
        started,
        zone,
        finished,
        played_ms,
        looked_ms,
        earlier,
        continued,
        missed,
        session,
        attempt,
        replay,
        overtime,
        abandoned,
        hinted,
        tutor_on,
        par,
        rival,
    } = game;
    let state = (finished, missed, played_ms, abandoned, overtime, replay);
    let start = started.map(|at| Reverse((at, at.offset().local_minus_utc())));
    let rest = (
        times, hinted, tutor_on, par, rival, dealt, looked_ms, earlier, continued, session,
    );
    (
        state,
        start,
        zone,
        attempt,
        difficulty,
        flatten(*origin),
        rest,
    )
}
