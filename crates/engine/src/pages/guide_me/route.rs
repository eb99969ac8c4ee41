//! The way that Guide me follows. It gets shorter as the player goes, but a move that they have
//! been shown never changes: they may be making it.

use fifteen_core::{Direction, Moves, Puzzle};
use fifteen_messages::m;
use fifteen_tutor::lesson_moves;

use crate::effects::job::{Job, Way, is_provable};
use crate::model::{Aim, Guidance};
use crate::output::{Output, Running};
use crate::player::{Player, Track};
use crate::results::Context;

/// The move on show, and those under it.
pub(super) const SHOWN: usize = 4;
/// A better way is sought from this many moves on, so that it comes before the player does.
const AHEAD: usize = 2 * SHOWN;
/// The time for a search that the player waits for, and for one that they do not.
const FIRST_MS: u64 = 250;
const LATER_MS: u64 = 2_000;
/// The time for either, where the fewest pushes can be proved. That mostly takes a second or less.
const PUSH_PROOF_MS: u64 = 3_000;
/// A searcher that has yet to be fetched is waited for no more than this beyond its time.
const PATIENCE_MS: u64 = 1_250;

/// What to do with an answer to a search that began after these slides.
pub(super) type Found<P> = fn(&mut P, &[Direction], Way, Context<'_>, &mut Output);

pub(super) struct Route {
    pub(super) player: Player,
    start: Puzzle,
    aim: Aim,
    aimed_from: usize,
    /// How many slides have been shown.
    shown: usize,
    /// Until when the next move is held back for a first search.
    held_until_ms: Option<u64>,
    search: Option<Running>,
    /// The count of slides from which the next search is due. None is, once the rest is proved shortest.
    due: Option<usize>,
    /// The count of slides from which the rest is proved to be the best for its aim.
    proved_from: Option<usize>,
}

impl Route {
    /// `best` is a short way in single slides, if one is known.
    pub(super) fn new(start: Puzzle, best: Option<Moves>, context: Context<'_>) -> Self {
        let aim = Aim {
            pushes: false,
            tutor: best.is_none().then_some(context.settings.method),
        };
        let slides = best.unwrap_or_else(|| lesson_moves(&start, context.settings.method));
        Self::along(start, &slides, aim, 0)
    }

    pub(super) fn resumed(place: &Guidance) -> Self {
        let Guidance { start, slides, .. } = place;
        let mut route = Self::along(start.clone(), slides, place.aim, place.aimed_from);
        route
            .player
            .follow(track(start, slides, place.aim, place.aimed_from), place.at);
        route
    }

    fn along(start: Puzzle, slides: &[Direction], aim: Aim, aimed_from: usize) -> Self {
        Self {
            player: Player::new(track(&start, slides, aim, aimed_from), None),
            start,
            aim,
            aimed_from,
            shown: 0,
            held_until_ms: None,
            search: None,
            due: Some(0),
            proved_from: None,
        }
    }

    pub(super) const fn start(&self) -> &Puzzle {
        &self.start
    }

    pub(super) fn track(&self) -> &Track {
        self.player.track()
    }

    /// Whether there is no move to show yet.
    pub(super) const fn is_held(&self) -> bool {
        self.held_until_ms.is_some()
    }

    /// Whether it is proved that no way from the board on show takes fewer pushes.
    pub(super) fn has_fewest_pushes(&self) -> bool {
        let is_proved = (self.proved_from).is_some_and(|from| self.track().at() >= from);
        self.aim.pushes && is_proved && !self.is_held() && !self.track().ahead().is_empty()
    }

    pub(super) fn place(&self, sure: usize, scan: Option<u32>) -> Guidance {
        Guidance {
            start: self.start.clone(),
            slides: self.track().slides().clone(),
            at: self.track().at(),
            sure,
            aim: self.aim,
            aimed_from: self.aimed_from,
            scan,
            is_open: true,
        }
    }

    /// Follows the settings and the player's progress, and starts whatever search is due.
    pub(super) fn settle<P: 'static>(
        &mut self,
        found: Found<P>,
        context: Context<'_>,
        out: &mut Output,
    ) {
        let (aim, now_ms) = (Aim::from(context.settings), context.now.monotonic_ms);
        let at = self.track().at();
        if aim != self.aim && !self.track().ahead().is_empty() {
            (self.aim, self.aimed_from, self.shown) = (aim, at, at);
            (self.search, self.due, self.held_until_ms) = (None, Some(at), None);
            match aim.tutor {
                Some(method) => self.go(at, &lesson_moves(self.track().position(), method)),
                None => {
                    self.go(at, &Vec::from(self.track().ahead()));
                    self.held_until_ms = Some(now_ms + self.limit_ms(FIRST_MS) + PATIENCE_MS);
                    self.seek(at, FIRST_MS, found, out);
                }
            }
        }
        self.held_until_ms.take_if(|until| now_ms >= *until);
        if self.is_held() {
            return;
        }
        self.shown = self.shown.max(self.track().slides_after(SHOWN));
        let from = self.track().slides_after(AHEAD);
        let is_due = self.due.is_some_and(|due| self.shown >= due) && from > self.shown;
        if is_due && self.aim.tutor.is_none() && self.search.is_none() {
            self.seek(from, LATER_MS, found, out);
        }
    }

    /// Takes a way from the board after `lead`, if it is better and none of it is too late.
    pub(super) fn found(&mut self, lead: &[Direction], way: Way) {
        let (mut from, mut rest) = (lead.len(), &way.moves[..]);
        // The new way may begin by undoing the last slides of its lead.
        while from > self.shown + 1 && rest.first() == Some(&lead[from - 1].opposite()) {
            (from, rest) = (from - 1, &rest[1..]);
        }
        let new = Moves::from([&lead[..from], rest].concat());
        let is_in_time = from > self.shown || self.is_held();
        let (pushes, aimed_from) = (self.aim.pushes, self.aimed_from);
        let count = |slides: &[Direction]| match pushes {
            true => slides.chunk_by(PartialEq::eq).count(),
            false => slides.len(),
        };
        let cost = |slides: &[Direction]| (count(&slides[aimed_from..]), slides.len());
        if is_in_time && cost(&new) < cost(self.track().slides()) {
            self.go(0, &new);
        }
        if way.shortest {
            let slides = self.track().slides();
            self.proved_from = match slides.strip_prefix(lead) {
                Some(rest) if count(rest) == count(&way.moves) => Some(lead.len()),
                // Where the undoing ends may be in the middle of a push, of which nothing is proved.
                _ => (*slides == new).then_some(from + 1),
            };
        }
        if way.last {
            (self.search, self.held_until_ms) = (None, None);
            self.due = (!way.shortest || !is_in_time).then_some(from);
            self.due.take_if(|_| self.proved_from.is_some());
        }
    }

    fn limit_ms(&self, usual_ms: u64) -> u64 {
        match self.aim.pushes && is_provable(self.start.size()) {
            true => PUSH_PROOF_MS,
            false => usual_ms,
        }
    }

    fn seek<P: 'static>(&mut self, from: usize, usual_ms: u64, found: Found<P>, out: &mut Output) {
        let mut there = self.track().clone();
        there.go_to(from);
        let (puzzle, limit_ms) = (there.position().clone(), self.limit_ms(usual_ms));
        let job = match self.aim.pushes {
            true => Job::Pushes { puzzle, limit_ms },
            false => Job::Solve {
                puzzles: vec![puzzle],
                limit_ms,
            },
        };
        // An earlier answer of this search may have changed the slides that led to its board.
        let lead = Vec::from(&there.slides()[..from]);
        self.search = Some(out.seek(job, move |page, way, context, out| {
            found(page, &lead, way, context, out);
        }));
    }

    /// Puts these in place of the slides after so many.
    fn go(&mut self, from: usize, rest: &[Direction]) {
        let slides = [&self.track().slides()[..from], rest].concat();
        let at = self.track().at();
        self.proved_from = None;
        self.player
            .follow(track(&self.start, &slides, self.aim, self.aimed_from), at);
    }
}

fn track(start: &Puzzle, slides: &[Direction], aim: Aim, aimed_from: usize) -> Track {
    let mut track = Track::new(m::SOLUTION, start, slides);
    track.go_to(aimed_from);
    if aim.pushes {
        track.push_from_here();
    }
    match aim.tutor {
        Some(method) => track.taught(method),
        None => track,
    }
}
