//! A way through a board, to step along or to watch.

use std::ops::Range;

use fifteen_core::{Board, Cell, Direction, Moves, Puzzle};
use fifteen_messages::{Message, lesson_step, m};
use fifteen_tutor::{Method, Tutor};

#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub(crate) name: Message,
    slides: Moves,
    /// The milliseconds at each slide, where they are known.
    times: Option<Vec<u64>>,
    /// What the tutor says, each with the count from which it holds.
    sentences: Vec<(usize, Message)>,
    /// After this many slides, a run in one direction is one move. Before it, each slide is.
    pushes_from: usize,
    at: usize,
    /// After `at` slides.
    position: Puzzle,
}

impl Track {
    pub(crate) fn new(name: impl Into<Message>, start: &Puzzle, slides: &[Direction]) -> Self {
        Self {
            name: name.into(),
            slides: slides.iter().copied().collect(),
            times: None,
            sentences: Vec::new(),
            pushes_from: usize::MAX,
            at: 0,
            position: start.clone(),
        }
    }

    pub(crate) fn timed(self, times: Option<Vec<u64>>) -> Self {
        Self { times, ..self }
    }

    pub(crate) const fn push_from_here(&mut self) {
        self.pushes_from = self.at;
    }

    /// For slides that are the tutor's own from here on.
    pub(crate) fn taught(mut self, method: Method) -> Self {
        let (mut tutor, mut said) = (Tutor::new(&self.position, method), None);
        for (count, &slide) in self.slides.iter().enumerate().skip(self.at) {
            if said.replace(tutor.step_number()) != said {
                self.sentences.extend(
                    tutor
                        .unworded_step()
                        .map(|step| (count, lesson_step(&step))),
                );
            }
            tutor.follow(slide);
        }
        self
    }

    pub(crate) fn len(&self) -> usize {
        self.slides.len()
    }

    pub(crate) const fn at(&self) -> usize {
        self.at
    }

    pub(crate) const fn position(&self) -> &Puzzle {
        &self.position
    }

    pub(crate) const fn board(&self) -> &Board {
        self.position.board()
    }

    pub(crate) const fn slides(&self) -> &Moves {
        &self.slides
    }

    pub(crate) fn ahead(&self) -> &[Direction] {
        &self.slides[self.at..]
    }

    /// The slides of each move in a part of it.
    fn as_moves(&self, part: Range<usize>) -> impl Iterator<Item = &[Direction]> {
        let joint = self.pushes_from.clamp(part.start, part.end);
        let singles = self.slides[part.start..joint].chunks(1);
        singles.chain(self.slides[joint..part.end].chunk_by(PartialEq::eq))
    }

    pub(crate) fn moves_ahead(&self) -> impl Iterator<Item = &[Direction]> {
        self.as_moves(self.at..self.len())
    }

    /// How many moves the first so many slides make.
    pub(crate) fn moves_in(&self, count: usize) -> usize {
        self.as_moves(0..count.min(self.len())).count()
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves_in(self.at)
    }

    pub(crate) fn moves(&self) -> usize {
        self.moves_made() + self.moves_ahead().count()
    }

    /// The count of slides after so many more moves.
    pub(crate) fn slides_after(&self, moves: usize) -> usize {
        self.at + self.moves_ahead().take(moves).flatten().count()
    }

    pub(super) fn go_to_move(&mut self, number: usize) {
        let made = self.as_moves(0..self.at);
        self.go_to(
            made.chain(self.moves_ahead())
                .take(number)
                .flatten()
                .count(),
        );
    }

    /// The time played after so many slides.
    pub(crate) fn time_at(&self, count: usize) -> Option<u64> {
        let times = self.times.as_ref()?;
        count
            .checked_sub(1)
            .map_or(Some(0), |last| times.get(last).copied())
    }

    pub(crate) fn sentence(&self) -> Option<&(usize, Message)> {
        self.sentences.iter().rfind(|(from, _)| *from <= self.at)
    }

    /// The sentence that the tutor began during the latest move.
    pub(crate) fn new_sentence(&self) -> Option<&Message> {
        let (from, sentence) = self.sentence()?;
        let latest = self.as_moves(0..self.at).last();
        (self.at - from < latest.map_or(1, <[_]>::len)).then_some(sentence)
    }

    pub(crate) fn go_to(&mut self, at: usize) {
        let at = at.min(self.len());
        let back = self.slides[at.min(self.at)..self.at]
            .iter()
            .rev()
            .map(|slide| slide.opposite());
        for direction in back.chain(self.slides[self.at..at.max(self.at)].iter().copied()) {
            self.position.slide(direction);
        }
        self.at = at;
    }

    /// The latest slide, in words.
    pub(crate) fn caption(&self) -> Message {
        let slide = self.at.checked_sub(1).and_then(|before| {
            let (board, direction) = (self.board(), self.slides[before]);
            let cell = board.size().step(board.blank(), direction)?;
            Some(
                m::ReplayMove {
                    number: self.at,
                    total: self.len(),
                    tile: board.tile_at(cell)?,
                    direction,
                    cell,
                }
                .into(),
            )
        });
        slide.unwrap_or(m::REPLAY_START.into())
    }
}

/// The cells that these slides take the blank through, its own first, as far as that can be drawn
/// without crossing itself.
pub(crate) fn blanks_route(board: &Board, slides: impl Iterator<Item = Direction>) -> Vec<Cell> {
    let mut route = vec![board.blank()];
    for slide in slides {
        match board.size().step(route[route.len() - 1], slide.opposite()) {
            Some(next) if !route.contains(&next) => route.push(next),
            _ => break,
        }
    }
    route
}
