//! The warm-up: four tiny boards that each teach one thing, and then today's.

use chrono::NaiveDate;
use fifteen_core::{Board, Moves, Puzzle, Size};
use fifteen_messages::{Message, Phrase, m};

use super::card::Card;
use super::mode::Mode;
use super::rules::Rules;
use super::scene::{Scene, deal};
use crate::actions::Action;
use crate::effects::Now;
use crate::model::{Origin, Progress, Record};
use crate::output::Output;

/// Each step's width and height, the slides that solve it, and its advice.
const STEPS: [((usize, usize), &str, Phrase); 4] = [
    ((2, 2), "L", m::WARM_UP_SLIDE),
    ((3, 2), "LUL", m::WARM_UP_ORDER),
    ((3, 2), "LURRDLUL", m::WARM_UP_STEER),
    ((3, 3), "URDDLUU", m::WARM_UP_LAST_TWO),
];
const LAST: usize = STEPS.len() - 1;

pub(super) struct WarmUp {
    step: usize,
}

/// One that was left goes on.
pub(super) fn begin(in_play: &[&Record], now: &Now, out: &mut Output) -> Option<Record> {
    let is_left = |game: &&&Record| matches!(game.origin, Origin::WarmUp { step } if !WarmUp::new(step).is_over(game));
    let Some(left) = in_play.iter().find(is_left) else {
        return WarmUp::new(0).deal(now);
    };
    out.act(Action::Continue(left.id));
    None
}

impl WarmUp {
    pub(super) fn new(step: usize) -> Self {
        Self {
            step: step.min(LAST),
        }
    }

    fn deal(&self, now: &Now) -> Option<Record> {
        let ((width, height), ..) = STEPS[self.step];
        let mut puzzle = Puzzle::solved(Board::ordered(Size::new(width, height).ok()?));
        for slide in self.guide()?.iter().rev() {
            puzzle.slide(slide.opposite())?;
        }
        Some(deal(Origin::WarmUp { step: self.step }, puzzle, now))
    }

    const fn is_over(&self, record: &Record) -> bool {
        self.step == LAST && record.finished.is_some()
    }

    /// `2 of 4`.
    fn place(&self) -> Message {
        m::NumberOfTotal {
            number: self.step + 1,
            total: STEPS.len(),
        }
        .into()
    }
}

impl Mode for WarmUp {
    fn rules(&self) -> Rules {
        Rules {
            in_history: false,
            ..Rules::unrated("warm-up")
        }
    }

    fn name(&self, _record: &Record, _today: NaiveDate) -> Message {
        Message::series([m::WARM_UP.into(), self.place()])
    }

    fn titles(&self, _scene: &Scene<'_>) -> (Message, Message) {
        (m::WARM_UP.into(), self.place())
    }

    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        let is_begun = self.step > 0 || !record.is_untouched();
        (is_begun && !self.is_over(record)).then_some(m::CONTINUE_WARM_UP)
    }

    fn tip(&self) -> Option<Message> {
        Some(STEPS[self.step].2.into())
    }

    fn guide(&self) -> Option<Moves> {
        STEPS[self.step].1.parse().ok()
    }

    fn card(&self, _scene: &Scene<'_>) -> Card {
        Card::plain(
            if self.step == LAST {
                m::WARMED_UP
            } else {
                m::WELL_DONE
            },
            None,
        )
    }

    fn progress(&self, Scene { record, .. }: &Scene<'_>) -> Progress {
        Progress {
            won: self.step == LAST && record.is_own_finish(),
            ..Progress::default()
        }
    }

    fn next(&self, scene: &Scene<'_>, out: &mut Output) -> Option<Record> {
        if self.step == LAST {
            out.act(Action::OpenToday);
            return None;
        }
        Self::new(self.step + 1).deal(scene.context.now)
    }
}
