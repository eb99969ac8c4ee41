//! The tutor's steps, and the coach's advice.

use fifteen_core::Tile;
use fifteen_tutor::message::{Cause, Extent, Habit, Obstacle, Sentence, Slide, Topic, Turn};
use fifteen_tutor::{Span, Stage, Step};

use crate::{Message, m};

/// What to do in a step, and why.
pub fn lesson_step(step: &Step) -> Message {
    Message::sentences(step.messages.sentences.iter().cloned())
}

#[rustfmt::skip]
impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        use Sentence as S;
        let (tiles_of, slides_of) = (|tiles: Vec<Tile>| Self::all(tiles.into_iter().map(|tile| m::TutorATile { tile })), |slides: Vec<Slide>| Self::all(slides));
        let (is_whole, is_clockwise) = (|extent| extent == Extent::Whole, |turn| turn == Turn::Clockwise);
        match sentence {
            S::BringHome { tile, cell } => m::TutorBringHome { tile, cell }.into(),
            S::BringUntilWalk { tile, cell } => m::TutorBringUntilWalk { tile, cell }.into(),
            S::Seat { tile, cell, last } => m::TutorSeat { tile, cell, last }.into(),
            S::SeatUntilWalk { tile, cell, last } => m::TutorSeatUntilWalk { tile, cell, last }.into(),
            S::BringBelowHome { tiles, last, cell } =>
                m::TutorBringBelowHome { tiles: tiles_of(tiles), last, cell }.into(),
            S::Park { lead, trail, cell } => m::TutorPark { lead, trail, cell }.into(),
            S::ParkFromHome { lead, trail, cell } => m::TutorParkFromHome { lead, trail, cell }.into(),
            S::ParkInColumn { lead, trail, cell } => m::TutorParkInColumn { lead, trail, cell }.into(),
            S::Fetch { lead, trail, parked, side, cell } => m::TutorFetch { lead, trail, parked, side, cell }.into(),
            S::FetchToParked { lead, trail, side, cell } => m::TutorFetchToParked { lead, trail, side, cell }.into(),
            S::MoveAway { lead, trail, cell } => m::TutorMoveAway { lead, trail, cell }.into(),
            S::Unblock { lead, trail, cell } => m::TutorUnblock { lead, trail, cell }.into(),
            S::TurnShorter { tiles, turn } =>
                m::TutorTurnShorter { tiles: tiles_of(tiles), clockwise: is_clockwise(turn) }.into(),
            S::TurnEither { tiles, turn } =>
                m::TutorTurnEither { tiles: tiles_of(tiles), clockwise: is_clockwise(turn) }.into(),
            S::TurnBack { turn } => m::TutorTurnBack { clockwise: is_clockwise(turn) }.into(),
            S::WalkHome { cell } => m::TutorWalkHome { cell }.into(),
            S::GoalNear { count } => m::TutorGoalNear { count }.into(),
            S::WalkNear { count } => m::TutorWalkNear { count }.into(),

            S::Slide { slides, extent } => m::TutorSlide { slides: slides_of(slides), whole: is_whole(extent) }.into(),
            S::SlideLine { tiles, direction } => m::TutorSlideLine { tiles: tiles_of(tiles), direction }.into(),
            S::SlideTwoLines { tiles, direction, next_tiles, next_direction } => m::TutorSlideTwoLines {
                tiles: tiles_of(tiles), direction, next_tiles: tiles_of(next_tiles), next_direction,
            }.into(),
            S::SlideNow { side, tile, slides, extent } =>
                m::TutorSlideNow { side, tile, slides: slides_of(slides), whole: is_whole(extent) }.into(),
            S::Steer { tile, direction, extent, cell } =>
                m::TutorSteer { tile, direction, whole: is_whole(extent), cell }.into(),
            S::SteerRound { tile, direction, extent, cell, obstacles } => m::TutorSteerRound {
                tile, direction, whole: is_whole(extent), cell, obstacles: Self::none(obstacles),
            }.into(),
            S::SteerAndSlide { cell, side, tile, slides } =>
                m::TutorSteerAndSlide { cell, side, tile, slides: slides_of(slides) }.into(),
            S::SteerRoundAndSlide { cell, side, tile, obstacles, slides } => m::TutorSteerRoundAndSlide {
                cell, side, tile, obstacles: Self::none(obstacles), slides: slides_of(slides),
            }.into(),
            S::KeepFree { tile, slides, extent } =>
                m::TutorKeepFree { tile, slides: slides_of(slides), whole: is_whole(extent) }.into(),
            S::BringAlong { tile, slides, extent } =>
                m::TutorBringAlong { tile, slides: slides_of(slides), whole: is_whole(extent) }.into(),
            S::FinishPair { tile, slides } => m::TutorFinishPair { tile, slides: slides_of(slides) }.into(),
            S::GoOnRotating { tile, slides } => m::TutorGoOnRotating { tile, slides: slides_of(slides) }.into(),
            S::Restore { tile, slides } => m::TutorRestore { tile, slides: slides_of(slides) }.into(),
            S::Lift { tile } => m::TutorLift { tile }.into(),
            S::FinishLastThree { slides } => m::TutorFinishLastThree { slides: slides_of(slides) }.into(),
            S::Undo { slides } => m::TutorUndo { slides: slides_of(slides) }.into(),

            S::FinishesStage { stage } => m::TutorFinishesStage { stage: stage.into() }.into(),
            S::NoRotation => m::TUTOR_NO_ROTATION.into(),
            S::RotatesIn { last, tiles } => m::TutorRotatesIn { last, tiles: tiles_of(tiles) }.into(),
            S::RestoreNext => m::TUTOR_RESTORE_NEXT.into(),

            S::SolveAsIf { cell } => m::TutorSolveAsIf { cell }.into(),
            S::WrongTile { tile, cell, owner } => m::TutorWrongTile { tile, cell, owner }.into(),
            S::OnlyLooksRight { tile, cell, owner } => m::TutorOnlyLooksRight { tile, cell, owner }.into(),
            S::PairComesFirst { lead, trail } => m::TutorPairComesFirst { lead, trail }.into(),
            S::LeftHome { tile } => m::TutorLeftHome { tile }.into(),
            S::LeftStage { tile, stage } => m::TutorLeftStage { tile, stage: stage.into() }.into(),
            S::LeftRotation => m::TUTOR_LEFT_ROTATION.into(),
            S::LeftWalk => m::TUTOR_LEFT_WALK.into(),
        }
    }
}

impl From<Slide> for Message {
    fn from(Slide { tile, direction }: Slide) -> Self {
        m::TutorOneSlide { tile, direction }.into()
    }
}

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Tile(tile) => m::TutorATile { tile }.into(),
            Obstacle::Locked => m::TUTOR_A_LOCKED_TILE.into(),
        }
    }
}

impl From<Topic> for Message {
    fn from(topic: Topic) -> Self {
        Self::from(match topic {
            Topic::OneTile => m::TOPIC_ONE_TILE,
            Topic::LastTwo => m::TOPIC_LAST_TWO,
            Topic::BothTiles => m::TOPIC_BOTH_TILES,
            Topic::Rotation => m::TOPIC_ROTATION,
            Topic::StraightIn => m::TOPIC_STRAIGHT_IN,
            Topic::GoRound => m::TOPIC_GO_ROUND,
            Topic::BlankHome => m::TOPIC_BLANK_HOME,
            Topic::ShortCut => m::TOPIC_SHORT_CUT,
            Topic::Undo => m::TOPIC_UNDO,
            Topic::BlockedPair => m::TOPIC_BLOCKED_PAIR,
            Topic::OtherWay => m::TOPIC_OTHER_WAY,
            Topic::EarlierTile => m::TOPIC_EARLIER_TILE,
        })
    }
}

impl From<Stage> for Message {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Row(number) => m::StageRow {
                number: number.into(),
            }
            .into(),
            Stage::Column(number) => m::StageColumn {
                number: number.into(),
            }
            .into(),
            Stage::LastThree => m::STAGE_LAST_THREE.into(),
            Stage::FinalWalk => m::STAGE_FINAL_WALK.into(),
        }
    }
}

#[rustfmt::skip]
impl From<Span> for Message {
    fn from(span: Span) -> Self {
        match span {
            Span::One { stage } => stage.into(),
            Span::Two { first, last } => m::StagesTwo { first: first.into(), second: last.into() }.into(),
            Span::Several { first, last } => m::StagesSeveral { first: first.into(), second: last.into() }.into(),
        }
    }
}

impl From<Habit> for Message {
    fn from(Habit { cause, moves }: Habit) -> Self {
        match cause {
            Cause::TakenBack => m::HabitTakenBack { moves }.into(),
            Cause::BrokenRow => m::HabitBrokenRow { moves }.into(),
            Cause::BlockedPair => m::HabitBlockedPair { moves }.into(),
            Cause::LongWay => m::HabitLongWay { moves }.into(),
            Cause::LeftBehind => m::HabitLeftBehind { moves }.into(),
        }
    }
}
