//! The tutor at the player's side.

use fifteen_core::{Board, Direction, Puzzle};
use fifteen_messages::{Message, lesson_step, m};
use fifteen_tutor::{Method, Step, Trouble, Tutor};

use super::view::LessonView;
use crate::output::Output;
use crate::player::blanks_route;
use crate::results::Context;
use crate::voice::names;

pub(super) struct Lesson {
    tutor: Tutor,
    pub(super) method: Method,
    /// The number of the step that was last said.
    said: Option<usize>,
}

impl Lesson {
    pub(super) fn new(position: &Puzzle, method: Method) -> Self {
        Self {
            tutor: Tutor::new(position, method),
            method,
            said: None,
        }
    }

    /// A slide that makes the step longer has the step said again, as it now stands.
    pub(super) fn follow(&mut self, direction: Direction) {
        let before = self.tutor.next_slides().len();
        self.tutor.follow(direction);
        if self.tutor.next_slides().len() > before {
            self.said = None;
        }
    }

    pub(super) fn homes(&self) -> &Board {
        self.tutor.homes()
    }

    pub(super) fn next_slide(&self) -> Option<Direction> {
        self.tutor.next_slides().first().copied()
    }

    pub(super) fn step(&self) -> Option<Step> {
        self.tutor.unworded_step()
    }

    pub(super) fn say_if_new(&mut self, out: &mut Output) {
        let number = Some(self.tutor.step_number());
        if self.said != number
            && let Some(step) = self.step()
        {
            self.said = number;
            out.say(lesson_step(&step));
        }
    }

    /// All that the lesson's card and marks show, in words.
    pub(super) fn describe(&self, board: &Board) -> Option<Message> {
        let step = self.step()?;
        let (stage, number, total) = (
            step.messages.stage.into(),
            step.stage_index + 1,
            step.stage_count,
        );
        let mut sentences = vec![
            m::LessonStage {
                stage,
                number,
                total,
            }
            .into(),
            lesson_step(&step),
        ];
        if let Some((tile, home)) = step.tile.zip(step.target)
            && let Some(cell) = board.find(tile).filter(|cell| *cell != home)
        {
            sentences.push(m::LessonTileGoing { tile, cell, home }.into());
        }
        if !step.locked_before.is_empty() {
            sentences.push(
                m::LessonLocked {
                    tiles: Message::series(step.locked_before),
                }
                .into(),
            );
        }
        Some(Message::sentences(sentences))
    }

    pub(super) fn view(&self, board: &Board, context: Context<'_>) -> Option<LessonView> {
        let step = self.step()?;
        let (stage, topic) = (step.messages.stage.into(), step.messages.topic.into());
        let method = names::method(self.method).into();
        let (say, watched) = (
            lesson_step(&step),
            step.tile.and_then(|tile| board.find(tile)),
        );
        let mut route = blanks_route(board, step.moves.iter().copied());
        route.truncate(
            route
                .iter()
                .position(|cell| Some(*cell) == watched)
                .unwrap_or(route.len()),
        );
        Some(LessonView {
            heading: match step.trouble {
                // The stage in hand is not the one that was broken.
                Some(Trouble::BrokenRow) => context.say(m::LESSON_HEADING_UNDO),
                _ => context.say(m::LessonHeading {
                    method,
                    stage,
                    topic,
                }),
            },
            stage_index: step.stage_index,
            stage_count: step.stage_count,
            named: say.cells(),
            say: context.say(say),
            route,
            tile: step.tile,
            target: step.target,
            locked: step.locked_before,
            trouble: step.trouble.is_some(),
        })
    }
}
