//! A game's stages as they are finished, each beside the tutor's.

use std::sync::{Arc, OnceLock};

use fifteen_core::{Board, Game, Moves, Puzzle, Tile};

use crate::chart::until;
use crate::course::Course;
use crate::method::Method;
use crate::plan::lesson_slides;
use crate::stage::Stage;

/// Follows a game slide by slide. Its figures are those of [`coach`](crate::coach). Of stages that
/// one slide finished, the first has the moves of them all, and the others none.
///
/// ```
/// use fifteen_core::{Board, Size, read_solve};
/// use fifteen_tutor::{Method, Scorecard};
///
/// let solve = read_solve("UDULU", Some(&"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12".parse()?), &Board::ordered(Size::FIFTEEN))?;
/// let card = Scorecard::of(solve.game(), Method::Rows);
/// assert_eq!(Vec::from_iter(card.moves()), [0, 1, 0, 0, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scorecard {
    course: Arc<Course>,
    board: Board,
    count: usize,
    /// The stage under way comes after the finished ones.
    stretches: Vec<Stretch>,
}

#[derive(Clone, Debug)]
struct Stretch {
    board: Board,
    moves: usize,
    tutor: OnceLock<usize>,
}

impl Stretch {
    fn from(board: &Board) -> Self {
        Self {
            board: board.clone(),
            moves: 0,
            tutor: OnceLock::new(),
        }
    }
}

impl Scorecard {
    /// With the slides that have been made so far.
    pub fn of(game: &Game, method: Method) -> Self {
        let (course, board) = (
            Course::new(game.start().goal(), method),
            game.start().board(),
        );
        let mut card = Self {
            stretches: vec![Stretch::from(board); course.stages_finished(board) + 1],
            course: Arc::new(course),
            board: board.clone(),
            count: 0,
        };
        card.follow(game);
        card
    }

    /// Takes in the slides that its game has had since.
    pub fn follow(&mut self, game: &Game) {
        if game.count() <= self.count {
            return;
        }
        for &slide in &game.slides()[self.count..] {
            let stage = self.finished();
            self.board.slide(slide);
            self.stretches[stage].moves += 1;
            let reached = self.course.stages_finished(&self.board);
            if reached > stage {
                self.stretches
                    .resize(reached + 1, Stretch::from(&self.board));
            }
        }
        self.count = game.count();
    }

    /// The method whose stages it has.
    pub fn method(&self) -> Method {
        self.course.method
    }

    /// Every stage, in order.
    pub fn stages(&self) -> &[Stage] {
        &self.course.stages
    }

    /// How many are finished. One that is broken again stays so.
    pub fn finished(&self) -> usize {
        self.stretches.len() - 1
    }

    /// The player's moves, undos included, in each finished stage and then in any that is under way.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        self.stretches
            .iter()
            .map(|it| it.moves)
            .take(self.stages().len())
    }

    /// The tutor's moves through a finished stage, from the position where the player began it. They
    /// are worked out once, and those of all stages cost as much as one lesson.
    pub fn tutor(&self, stage: usize) -> Option<usize> {
        let (course, [stretch, next]) =
            (&*self.course, self.stretches.get(stage..)?.first_chunk()?);
        Some(*stretch.tutor.get_or_init(|| {
            let (board, reached) = (&stretch.board, course.stages_finished(&next.board));
            match stretch.moves {
                0 => 0,
                _ => until(board, lesson_slides(course, board), |it| {
                    course.stages_finished(it) >= reached
                })
                .len(),
            }
        }))
    }

    /// The tiles that the stage with this index brings home.
    pub fn tiles(&self, stage: usize) -> impl Iterator<Item = Tile> {
        self.course.seats_of(stage).map(|seat| seat.tile)
    }
}

/// The moves of the [`lesson`](crate::lesson), without the cost of its words.
pub fn lesson_moves(puzzle: &Puzzle, method: Method) -> Moves {
    lesson_slides(&Course::new(puzzle.goal(), method), puzzle.board()).collect()
}

/// How many [`lesson_moves`] there are.
pub fn lesson_length(puzzle: &Puzzle, method: Method) -> usize {
    lesson_moves(puzzle, method).len()
}
