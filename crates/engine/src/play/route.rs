//! A way to the goal that stays true whatever the player does.

use fifteen_core::Direction;

use crate::effects::job::Way;

/// A search's solution, with the way back to it in front whenever the player has strayed.
#[derive(Clone, Debug)]
pub(super) struct Route {
    /// The next slide is last.
    slides: Vec<Direction>,
    /// How many of the slides, from the goal's end, are the search's own.
    searched: usize,
    shortest: bool,
}

impl Route {
    pub(super) fn new(answer: &Way) -> Self {
        Self::of(&answer.moves, answer.shortest)
    }

    pub(super) fn of(slides: &[Direction], shortest: bool) -> Self {
        Self {
            slides: slides.iter().rev().copied().collect(),
            searched: slides.len(),
            shortest,
        }
    }

    /// The route from where these slides lead.
    pub(super) fn after(mut self, slides: &[Direction]) -> Self {
        for &direction in slides {
            self.follow(direction);
        }
        self
    }

    pub(super) fn follow(&mut self, direction: Direction) {
        if self.slides.pop_if(|next| *next == direction).is_none() {
            self.slides.push(direction.opposite());
        }
        self.searched = self.searched.min(self.slides.len());
    }

    pub(super) const fn len(&self) -> usize {
        self.slides.len()
    }

    pub(super) fn slides(&self) -> impl Iterator<Item = Direction> {
        self.slides.iter().rev().copied()
    }

    /// Whether the player is on the search's own solution, so that another would gain little.
    pub(super) const fn is_direct(&self) -> bool {
        self.searched == self.slides.len()
    }

    /// Any tail of a shortest solution is itself shortest.
    pub(super) const fn is_shortest(&self) -> bool {
        self.shortest && self.is_direct()
    }

    /// Takes the way back as part of the solution, which is then no longer proved.
    pub(super) const fn settle(&mut self) {
        self.shortest = self.is_shortest();
        self.searched = self.slides.len();
    }
}
