//! A game cut wherever more stages are finished than ever before.

use std::ops::Range;

use fifteen_core::{Board, Direction, Game};

use crate::chart::{Route, after};
use crate::course::Course;
use crate::plan::lesson_slides;

pub(super) struct Stretch {
    pub(super) stages: Range<usize>,
    pub(super) from: usize,
    pub(super) board: Board,
    pub(super) played: Route,
    pub(super) finished: bool,
    pub(super) tutor: Route,
    /// The length of the lesson from where the tutor's way ends, and from where the player's does.
    left_by_tutor: usize,
    left_by_player: usize,
    /// How many more moves the player took to solve the board, if they did.
    rest_of_game: Option<usize>,
}

impl Stretch {
    pub(super) const fn head_start(&self) -> isize {
        self.left_by_tutor as isize - self.left_by_player as isize
    }

    /// How many moves the stretch could take with none lost: the tutor's, and any that it saved
    /// later. A shortest solution finishes its top row late, and wastes nothing.
    pub(super) fn allowance(&self) -> usize {
        let left = self
            .rest_of_game
            .unwrap_or(usize::MAX)
            .min(self.left_by_player);
        self.tutor.len() + self.left_by_tutor.saturating_sub(left)
    }

    /// A route from the stretch's board, as far as it takes to finish the stages.
    pub(super) fn through(&self, course: &Course, route: &[Direction]) -> Route {
        course.to_finish(&self.board, route, self.stages.end)
    }
}

/// The length of the lesson from the start, and the stretches.
pub(super) fn cut(course: &Course, game: &Game) -> (usize, Vec<Stretch>) {
    let slides = game.slides();
    let mut board = game.start().board().clone();
    let mut lesson = Vec::from_iter(lesson_slides(course, &board));
    let whole_lesson = lesson.len();
    let (mut stage, mut from) = (course.stage(course.progress(&board)), 0);
    let mut stretches = Vec::new();
    while from < slides.len() {
        let played = course.to_finish(&board, &slides[from..], stage + 1);
        let (end, to) = (after(&board, &played), from + played.len());
        let reached = course.stages_finished(&end);
        let stages = stage..reached.max(stage + 1);
        let tutor = course.to_finish(&board, &lesson, stages.end);
        let left_by_tutor = lesson.len() - tutor.len();
        lesson = lesson_slides(course, &end).collect();
        stretches.push(Stretch {
            from,
            board,
            played,
            finished: reached > stage,
            stages,
            tutor,
            left_by_tutor,
            left_by_player: lesson.len(),
            rest_of_game: game.is_solved().then_some(slides.len() - to),
        });
        (board, stage, from) = (end, reached, to);
    }
    (whole_lesson, stretches)
}

/// The places of the slides that are left once each that was taken straight back is struck out,
/// with the slide that took it back.
pub(super) fn standing(slides: &[Direction]) -> Vec<usize> {
    let mut standing: Vec<usize> = Vec::new();
    for (index, slide) in slides.iter().enumerate() {
        if standing
            .pop_if(|last| slides[*last] == slide.opposite())
            .is_none()
        {
            standing.push(index);
        }
    }
    standing
}
