//! Why a link or a written solve cannot be read.

use fifteen_core::{
    ChallengeError, Fault, MAX_SOLVE_MOVES, MAX_SOLVE_TEXT, Mover, PuzzleError, ReadSolveError,
    SlidysimError, SolutionError, SolveError,
};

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
            ReadSolveError::Slidysim(SlidysimError::Time) => m::REPLAY_TIME.into(),
            ReadSolveError::Moves(error) => error.into(),
            ReadSolveError::Solution(error) => error.into(),
            ReadSolveError::Solve(SolveError::Move(error)) => error.into(),
            ReadSolveError::Solve(SolveError::Unfinished) => m::MOVES_UNFINISHED.into(),
            ReadSolveError::Solve(SolveError::OffTheBoard { size, .. }) => {
                m::MovesNeedBoard { size }.into()
            }
            ReadSolveError::Solve(SolveError::Puzzle(PuzzleError::Unsolvable)) => {
                m::MOVES_OF_UNSOLVABLE.into()
            }
            ReadSolveError::Solve(SolveError::TooManyMoves(_)) => m::MovesTooMany {
                limit: MAX_SOLVE_MOVES,
            }
            .into(),
            _ => m::LINK_NOT_FOUND.into(),
        }
    }
}

impl From<SolutionError> for Message {
    fn from(error: SolutionError) -> Self {
        let why: Self = match error.fault {
            Fault::Text(cause) => cause.into(),
            Fault::Edge(Mover::Tile, direction) => m::NoTileCanSlide { direction }.into(),
            Fault::Edge(Mover::Blank, way) => m::NoTileCanSlide {
                direction: way.opposite(),
            }
            .into(),
            Fault::NoSuchTile(number, size) => m::ReadNotATile {
                text: number.to_string(),
                row: 0,
                size,
                total: size.area() - 1,
            }
            .into(),
            Fault::OutOfReach(_) => m::OUT_OF_REACH.into(),
            Fault::WrongWay(tile, direction) => m::TileCannotSlide { tile, direction }.into(),
            Fault::NoStart(size) => return m::MovesNeedBoard { size }.into(),
            _ => return m::MOVES_UNFINISHED.into(),
        };
        Self::from(m::LogSlide {
            number: error.number,
        })
        .then(why)
    }
}
