//! Slides, sizes, and the facts of a result.

use std::time::Duration;

use fifteen_core::{Direction, LogError, ShareFact, Size, SlideError, clock_text};

use crate::{Message, m};

/// `1:07.250`.
pub fn precise_time(time: Duration) -> Message {
    let (clock, thousandths) = (clock_text(time), format!("{:03}", time.subsec_millis()));
    m::PreciseTime { clock, thousandths }.into()
}

impl From<Direction> for Message {
    fn from(direction: Direction) -> Self {
        Self::from(match direction {
            Direction::Up => m::DIRECTION_UP,
            Direction::Down => m::DIRECTION_DOWN,
            Direction::Left => m::DIRECTION_LEFT,
            Direction::Right => m::DIRECTION_RIGHT,
        })
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        let (width, height) = (size.width().into(), size.height().into());
        m::Size { width, height }.into()
    }
}

impl From<SlideError> for Message {
    fn from(error: SlideError) -> Self {
        match error {
            SlideError::Solved => m::BOARD_IS_SOLVED.into(),
            SlideError::NoTile(direction) => m::NoTileCanSlide { direction }.into(),
            SlideError::OutOfReach => m::OUT_OF_REACH.into(),
            SlideError::NothingToUndo => m::NOTHING_TO_UNDO.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<LogError> for Message {
    fn from(error: LogError) -> Self {
        match error {
            LogError::Text(error) => error.into(),
            LogError::Slide(number, why) => Self::from(m::LogSlide { number }).then(why),
            LogError::Undo(number) => m::LogUndo { number }.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<ShareFact> for Message {
    fn from(fact: ShareFact) -> Self {
        match fact {
            ShareFact::InProgress => m::FACT_IN_PROGRESS.into(),
            ShareFact::OutOfTime => m::FACT_OUT_OF_TIME.into(),
            ShareFact::Solved(moves) => m::FactSolved { moves }.into(),
            ShareFact::Time(time) => m::FactTime {
                time: precise_time(time),
            }
            .into(),
            ShareFact::Par(par) => m::FactPar { par }.into(),
            ShareFact::Hints(hints) => m::FactHints {
                hints: hints as usize,
            }
            .into(),
            ShareFact::Tutor => m::FACT_TUTOR.into(),
            ShareFact::Solution => m::FACT_SOLUTION.into(),
            ShareFact::Replay => m::FACT_REPLAY.into(),
            ShareFact::Overtime => m::FACT_OVERTIME.into(),
            ShareFact::Practice => m::FACT_PRACTICE.into(),
            other => other.to_string().into(),
        }
    }
}
