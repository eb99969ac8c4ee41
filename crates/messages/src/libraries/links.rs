//! Why a link cannot be read.

use fifteen_core::{ChallengeError, MAX_SOLVE_TEXT, ReadSolveError, SlidysimError};

use crate::{Message, m};

impl From<ReadSolveError> for Message {
    fn from(error: ReadSolveError) -> Self {
        match error {
            ReadSolveError::TooLong | ReadSolveError::Challenge(ChallengeError::TooLong) => {
                m::LinkTooLong {
                    limit: MAX_SOLVE_TEXT / 1024,
                }
                .into()
            }
            ReadSolveError::Challenge(ChallengeError::CutShort)
            | ReadSolveError::Slidysim(SlidysimError::CutShort) => m::LINK_CUT_SHORT.into(),
            ReadSolveError::Challenge(ChallengeError::Altered) => m::LINK_ALTERED.into(),
            ReadSolveError::Challenge(ChallengeError::NoMoves) => m::LINK_HAS_NO_MOVES.into(),
            ReadSolveError::Challenge(ChallengeError::Newer) => m::LINK_NEWER.into(),
            ReadSolveError::Slidysim(SlidysimError::TooLarge { limit, .. }) => m::ReplayTooLarge {
                limit: limit / 1024,
            }
            .into(),
            ReadSolveError::Slidysim(SlidysimError::Size { width, height, .. }) => {
                m::ReplaySize { width, height }.into()
            }
            ReadSolveError::Slidysim(SlidysimError::Mode(text)) => m::ReplayMode { text }.into(),
            ReadSolveError::Slidysim(SlidysimError::Average(_)) => m::REPLAY_AVERAGE.into(),
            ReadSolveError::Slidysim(SlidysimError::Solve(_)) => m::REPLAY_UNSOLVED.into(),
            ReadSolveError::Slidysim(SlidysimError::Damaged) => m::REPLAY_DAMAGED.into(),
            _ => m::LINK_NOT_FOUND.into(),
        }
    }
}
