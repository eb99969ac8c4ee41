//! The English for every message. No other module holds any.

use std::fmt::{self, Display};

use fifteen_core::{Direction, Notation, Tile};

use crate::message::{Cause, Extent, Habit, Obstacle, Sentence, Slide, Topic, Turn};
use crate::stage::{Span, Stage};

impl Stage {
    /// Its name as a heading, such as `Top row`.
    pub fn english(self) -> String {
        capitalised(stage_name(self))
    }
}

impl Span {
    /// Its name as a heading, such as `Second row to last three`.
    pub fn english(self) -> String {
        capitalised(match self {
            Self::One { stage } => stage_name(stage),
            Self::Two { first, last } => format!("{} and {}", stage_name(first), stage_name(last)),
            Self::Several { first, last } => {
                format!("{} to {}", stage_name(first), stage_name(last))
            }
        })
    }
}

impl Topic {
    /// Its words, in lower case.
    pub const fn english(self) -> &'static str {
        match self {
            Self::OneTile => "one tile at a time",
            Self::LastTwo => "the last two go in together",
            Self::BothTiles => "both tiles go in together",
            Self::Rotation => "the last one rotates in",
            Self::StraightIn => "the last one slides straight in",
            Self::GoRound => "they only go round",
            Self::BlankHome => "the blank goes home",
            Self::ShortCut => "a short cut",
            Self::Undo => "undo at once",
            Self::BlockedPair => "the pair block each other",
            Self::OtherWay => "turn the other way",
            Self::EarlierTile => "an earlier tile is wrong",
        }
    }
}

impl Sentence {
    /// The whole sentence, with cells named in a notation.
    #[rustfmt::skip]
    pub fn english(&self, notation: Notation) -> String {
        let at = |&cell| notation.cell(cell);
        match self {
            Self::BringHome { tile, cell } => format!("Bring {tile} home to {}.", at(cell)),
            Self::BringUntilWalk { tile, cell } => format!(
                "Bring {tile} to {}, its home until the final walk.", at(cell)),
            Self::Seat { tile, cell, last } => format!(
                "Bring {tile} home to {}; it may move and return when {last} goes in.", at(cell)),
            Self::SeatUntilWalk { tile, cell, last } => format!(
                "Bring {tile} to {}, its home until the final walk; it may move and return when \
                 {last} goes in.", at(cell)),
            Self::BringBelowHome { tiles, last, cell } => format!(
                "With {} seated, bring {last} to {}, directly below its home.",
                all(tiles), at(cell)),
            Self::Park { lead, trail, cell } => format!(
                "{lead} and {trail} go in together, so park {lead} in {trail}'s home, {}.",
                at(cell)),
            Self::ParkFromHome { lead, trail, cell } => format!(
                "{trail} cannot get in while {lead} is home, so park {lead} in {trail}'s home, {}.",
                at(cell)),
            Self::ParkInColumn { lead, trail, cell } => format!(
                "The last two rows are done as columns, {lead} with {trail}, so park {lead} in \
                 {trail}'s home, {}.", at(cell)),
            Self::Fetch { lead, trail, parked, side, cell } => format!(
                "With {lead} parked in {}, bring {trail} directly {} it, to {}.",
                at(parked), beside(*side), at(cell)),
            Self::FetchToParked { lead, trail, side, cell } => format!(
                "{lead} is already in {trail}'s home, so leave it parked there and bring {trail} \
                 directly {} it, to {}.", beside(*side), at(cell)),
            Self::MoveAway { lead, trail, cell } => format!(
                "Move {trail} away to {}, so that it is not shut in when you park {lead}.",
                at(cell)),
            Self::Unblock { lead, trail, cell } => format!(
                "{lead} and {trail} block each other, so move {trail} away to {}, pulling {lead} \
                 out as you go, and then set them up again.", at(cell)),
            Self::TurnShorter { tiles, turn } => format!(
                "{} can only go round in their square, and {} is the shorter way.",
                all(tiles), way(*turn)),
            Self::TurnEither { tiles, turn } => format!(
                "{} can only go round in their square, and {} is as short a way as any.",
                all(tiles), way(*turn)),
            Self::TurnBack { turn } => format!(
                "You are going the long way round, so turn the three tiles {}.", way(*turn)),
            Self::WalkHome { cell } => format!(
                "All that is left is to walk the blank home to {}.", at(cell)),
            Self::GoalNear { count } => format!(
                "The goal is only {} away.", counted(*count, "slide")),
            Self::WalkNear { count } => format!(
                "The final walk is only {} away.", counted(*count, "slide")),

            Self::Slide { slides, extent: Extent::Whole } => format!("Slide {}.", each(slides)),
            Self::Slide { slides, extent: Extent::Start } => format!(
                "Slide {} to begin with.", each(slides)),
            Self::SlideLine { tiles, direction } => format!("Slide {} {direction}.", all(tiles)),
            Self::SlideTwoLines { tiles, direction, next_tiles, next_direction } => format!(
                "Slide {} {direction}, then {} {next_direction}.", all(tiles), all(next_tiles)),
            Self::SlideNow { side, tile, slides, extent } => format!(
                "The blank is just {} {tile}, so slide {}{}.",
                beside(*side), each(slides), first(*extent)),
            Self::Steer { tile, direction, extent, cell } => format!(
                "To move {tile} {direction}{}, steer the blank to {}, just {} it.",
                first(*extent), at(cell), beside(*direction)),
            Self::SteerRound { tile, direction, extent, cell, obstacles } => format!(
                "To move {tile} {direction}{}, steer the blank to {}, just {} it, without moving \
                 {}.", first(*extent), at(cell), beside(*direction), any(obstacles)),
            Self::SteerAndSlide { cell, side, tile, slides } => format!(
                "Steer the blank to {}, just {} {tile}, then slide {}.",
                at(cell), beside(*side), each(slides)),
            Self::SteerRoundAndSlide { cell, side, tile, obstacles, slides } => format!(
                "Steer the blank to {}, just {} {tile}, without moving {}, then slide {}.",
                at(cell), beside(*side), any(obstacles), each(slides)),
            Self::KeepFree { tile, slides, extent } => format!(
                "So that {tile} is not shut in, slide {}{}.", each(slides), first(*extent)),
            Self::BringAlong { tile, slides, extent } => format!(
                "Go the way that brings {tile} along: slide {}{}.", each(slides), first(*extent)),
            Self::FinishPair { tile, slides } => format!(
                "{tile} is home, so slide {} to finish the pair.", each(slides)),
            Self::GoOnRotating { tile, slides } => format!(
                "Go on rotating {tile} in: slide {}.", each(slides)),
            Self::Restore { tile, slides } => format!(
                "{tile} is in, so restore the row: slide {}.", each(slides)),
            Self::Lift { tile } => format!(
                "The blank is in {tile}'s home, so just slide {tile} up."),
            Self::FinishLastThree { slides } => format!(
                "To finish the last three, slide {}.", each(slides)),
            Self::Undo { slides } => format!("Undo at once: slide {}.", each(slides)),

            Self::FinishesStage { stage } => format!("That finishes the {}.", stage_name(*stage)),
            Self::NoRotation => "That finishes the row with no rotation.".to_owned(),
            Self::RotatesIn { last, tiles } => format!(
                "That rotates {last} in, and moves {} out until the next step.", all(tiles)),
            Self::RestoreNext => "The next step restores the row.".to_owned(),

            Self::SolveAsIf { cell } => format!(
                "Solve as if the blank belonged in the last corner; the last few slides walk it \
                 home to {}.", at(cell)),
            Self::WrongTile { tile, cell, owner } => format!(
                "Turning these three is not enough: {tile} is in {}, which is {owner}'s home.",
                at(cell)),
            Self::OnlyLooksRight { tile, cell, owner } => format!(
                "Turning these three is not enough: {tile} only looks right in {}, which is \
                 {owner}'s home.", at(cell)),
            Self::PairComesFirst { lead, trail } => format!(
                "Turning these three is not enough: {lead} is parked, and must go in together \
                 with {trail}."),
            Self::LeftHome { tile } => format!("{tile} was locked, and it has left its home."),
            Self::LeftStage { tile, stage } => format!(
                "{tile} has left the {}, which was finished.", stage_name(*stage)),
            Self::LeftRotation =>
                "The blank has left the rotation before the row is restored.".to_owned(),
            Self::LeftWalk => "The blank has left its way home.".to_owned(),
        }
    }
}

impl Habit {
    /// The whole sentence.
    pub fn english(self) -> String {
        let cause = match self.cause {
            Cause::TakenBack => "Slides that you took straight back",
            Cause::BrokenRow => "Breaking finished tiles out of their places",
            Cause::BlockedPair => "Shutting one tile of a pair in behind the other",
            Cause::LongWay => "Going the long way round",
            Cause::LeftBehind => "Leaving the next tile behind",
        };
        format!("{cause} cost {}.", counted(self.moves, "move"))
    }
}

fn stage_name(stage: Stage) -> String {
    const ORDINALS: [&str; 8] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    ];
    let (line, number) = match stage {
        Stage::Row(1) => return "top row".to_owned(),
        Stage::LastThree => return "last three".to_owned(),
        Stage::FinalWalk => return "final walk".to_owned(),
        Stage::Row(number) => ("row", number),
        Stage::Column(number) => ("column", number),
    };
    match ORDINALS.get(usize::from(number.wrapping_sub(1))) {
        Some(ordinal) => format!("{ordinal} {line}"),
        None => format!("{line} {number}"),
    }
}

fn capitalised(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}

/// `1 move` or `2 moves`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1`, `1 and 2`, or `1, 2 and 3`, with any word for "and".
fn list(items: impl Iterator<Item = impl Display>, and: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {and} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn all(tiles: &[Tile]) -> String {
    list(tiles.iter(), "and")
}

fn each(slides: &[Slide]) -> String {
    let named = |slide: &Slide| format!("{} {}", slide.tile, slide.direction);
    list(slides.iter().map(named), "and")
}

fn any(obstacles: &[Obstacle]) -> String {
    let named = |&obstacle| {
        fmt::from_fn(move |f| match obstacle {
            Obstacle::Tile(tile) => tile.fmt(f),
            Obstacle::Locked => f.write_str("a locked tile"),
        })
    };
    list(obstacles.iter().map(named), "or")
}

const fn beside(side: Direction) -> &'static str {
    match side {
        Direction::Up => "above",
        Direction::Down => "below",
        Direction::Left => "left of",
        Direction::Right => "right of",
    }
}

const fn first(extent: Extent) -> &'static str {
    match extent {
        Extent::Whole => "",
        Extent::Start => " first",
    }
}

const fn way(turn: Turn) -> &'static str {
    match turn {
        Turn::Clockwise => "clockwise",
        Turn::Anticlockwise => "anticlockwise",
    }
}
