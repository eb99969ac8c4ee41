//! Everything that the crate says, as data to be worded in any language.
//!
//! A message is one whole sentence, or one label. It is serialised as an `id` in kebab case beside
//! its named arguments, and no list among them is empty. The enums are exhaustive, so that a
//! translation that lacks a message does not compile. Each variant's doc is its English.
#![expect(missing_docs, reason = "each variant's sentence names its fields")]

use fifteen_core::{Cell, Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::stage::Stage;

/// One tile's move: `3 left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slide {
    pub tile: Tile,
    pub direction: Direction,
}

/// How much of the step the slides in a sentence make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Extent {
    /// All that is left of it.
    Whole,
    /// Only its start, so English adds `first` or `to begin with`.
    Start,
}

/// What the blank must go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "id", content = "tile", rename_all = "kebab-case")]
pub enum Obstacle {
    /// `3`
    Tile(Tile),
    /// `a locked tile`
    Locked,
}

/// The way that the last three tiles go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Turn {
    Clockwise,
    Anticlockwise,
}

/// The idea at work in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// one tile at a time
    OneTile,
    /// the last two go in together
    LastTwo,
    /// both tiles go in together
    BothTiles,
    /// the last one rotates in
    Rotation,
    /// the last one slides straight in
    StraightIn,
    /// they only go round
    GoRound,
    /// the blank goes home
    BlankHome,
    /// a short cut
    ShortCut,
    /// undo at once
    Undo,
    /// the pair block each other
    BlockedPair,
    /// turn the other way
    OtherWay,
    /// an earlier tile is wrong
    EarlierTile,
}

/// A sentence of a step.
///
/// Of a pair, the `lead` is parked in the home of the `trail`. A `side` is a direction seen from a
/// tile: up is `above`, and left is `left of`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Sentence {
    // What the step is for.
    /// Bring `tile` home to `cell`.
    BringHome { tile: Tile, cell: Cell },
    /// Bring `tile` to `cell`, its home until the final walk.
    BringUntilWalk { tile: Tile, cell: Cell },
    /// Bring `tile` home to `cell`; it may move and return when `last` goes in.
    Seat { tile: Tile, cell: Cell, last: Tile },
    /// Bring `tile` to `cell`, its home until the final walk; it may move and return when `last`
    /// goes in.
    SeatUntilWalk { tile: Tile, cell: Cell, last: Tile },
    /// With `tiles` seated, bring `last` to `cell`, directly below its home.
    BringBelowHome { tiles: Vec<Tile>, last: Tile, cell: Cell },
    /// `lead` and `trail` go in together, so park `lead` in `trail`'s home, `cell`.
    Park { lead: Tile, trail: Tile, cell: Cell },
    /// `trail` cannot get in while `lead` is home, so park `lead` in `trail`'s home, `cell`.
    ParkFromHome { lead: Tile, trail: Tile, cell: Cell },
    /// The last two rows are done as columns, `lead` with `trail`, so park `lead` in `trail`'s
    /// home, `cell`.
    ParkInColumn { lead: Tile, trail: Tile, cell: Cell },
    /// With `lead` parked in `parked`, bring `trail` directly `side` it, to `cell`.
    Fetch { lead: Tile, trail: Tile, parked: Cell, side: Direction, cell: Cell },
    /// `lead` is already in `trail`'s home, so leave it parked there and bring `trail` directly
    /// `side` it, to `cell`.
    FetchToParked { lead: Tile, trail: Tile, side: Direction, cell: Cell },
    /// Move `trail` away to `cell`, so that it is not shut in when you park `lead`.
    MoveAway { lead: Tile, trail: Tile, cell: Cell },
    /// `lead` and `trail` block each other, so move `trail` away to `cell`, pulling `lead` out as
    /// you go, and then set them up again.
    Unblock { lead: Tile, trail: Tile, cell: Cell },
    /// `tiles` can only go round in their square, and `turn` is the shorter way.
    TurnShorter { tiles: Vec<Tile>, turn: Turn },
    /// `tiles` can only go round in their square, and `turn` is as short a way as any.
    TurnEither { tiles: Vec<Tile>, turn: Turn },
    /// You are going the long way round, so turn the three tiles `turn`.
    TurnBack { turn: Turn },
    /// All that is left is to walk the blank home to `cell`.
    WalkHome { cell: Cell },
    /// The goal is only `count` slides away.
    GoalNear { count: usize },
    /// The final walk is only `count` slides away.
    WalkNear { count: usize },

    // The next slide. Every step has exactly one of these.
    /// Slide `slides` (to begin with).
    Slide { slides: Vec<Slide>, extent: Extent },
    /// Slide `tiles` `direction`.
    SlideLine { tiles: Vec<Tile>, direction: Direction },
    /// Slide `tiles` `direction`, then `next_tiles` `next_direction`.
    SlideTwoLines {
        tiles: Vec<Tile>, direction: Direction, next_tiles: Vec<Tile>, next_direction: Direction,
    },
    /// The blank is just `side` `tile`, so slide `slides` (first).
    SlideNow { side: Direction, tile: Tile, slides: Vec<Slide>, extent: Extent },
    /// To move `tile` `direction` (first), steer the blank to `cell`, just `direction` it.
    Steer { tile: Tile, direction: Direction, extent: Extent, cell: Cell },
    /// To move `tile` `direction` (first), steer the blank to `cell`, just `direction` it, without
    /// moving `obstacles`.
    SteerRound {
        tile: Tile, direction: Direction, extent: Extent, cell: Cell, obstacles: Vec<Obstacle>,
    },
    /// Steer the blank to `cell`, just `side` `tile`, then slide `slides`.
    SteerAndSlide { cell: Cell, side: Direction, tile: Tile, slides: Vec<Slide> },
    /// Steer the blank to `cell`, just `side` `tile`, without moving `obstacles`, then slide
    /// `slides`.
    SteerRoundAndSlide {
        cell: Cell, side: Direction, tile: Tile, obstacles: Vec<Obstacle>, slides: Vec<Slide>,
    },
    /// So that `tile` is not shut in, slide `slides` (first).
    KeepFree { tile: Tile, slides: Vec<Slide>, extent: Extent },
    /// Go the way that brings `tile` along: slide `slides` (first).
    BringAlong { tile: Tile, slides: Vec<Slide>, extent: Extent },
    /// `tile` is home, so slide `slides` to finish the pair.
    FinishPair { tile: Tile, slides: Vec<Slide> },
    /// Go on rotating `tile` in: slide `slides`.
    GoOnRotating { tile: Tile, slides: Vec<Slide> },
    /// `tile` is in, so restore the row: slide `slides`.
    Restore { tile: Tile, slides: Vec<Slide> },
    /// The blank is in `tile`'s home, so just slide `tile` up.
    Lift { tile: Tile },
    /// To finish the last three, slide `slides`.
    FinishLastThree { slides: Vec<Slide> },
    /// Undo at once: slide `slides`.
    Undo { slides: Vec<Slide> },

    // What comes of it.
    /// That finishes the `stage`.
    FinishesStage { stage: Stage },
    /// That finishes the row with no rotation.
    NoRotation,
    /// That rotates `last` in, and moves `tiles` out until the next step.
    RotatesIn { last: Tile, tiles: Vec<Tile> },
    /// The next step restores the row.
    RestoreNext,

    // What must be known first.
    /// Solve as if the blank belonged in the last corner; the last few slides walk it home to
    /// `cell`.
    SolveAsIf { cell: Cell },
    /// Turning these three is not enough: `tile` is in `cell`, which is `owner`'s home.
    WrongTile { tile: Tile, cell: Cell, owner: Tile },
    /// Turning these three is not enough: `tile` only looks right in `cell`, which is `owner`'s
    /// home.
    OnlyLooksRight { tile: Tile, cell: Cell, owner: Tile },
    /// Turning these three is not enough: `lead` is parked, and must go in together with `trail`.
    PairComesFirst { lead: Tile, trail: Tile },
    /// `tile` was locked, and it has left its home.
    LeftHome { tile: Tile },
    /// `tile` has left the `stage`, which was finished.
    LeftStage { tile: Tile, stage: Stage },
    /// The blank has left the rotation before the row is restored.
    LeftRotation,
    /// The blank has left its way home.
    LeftWalk,
}

/// A way to lose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Slides that you took straight back cost `moves` moves.
    TakenBack,
    /// Breaking finished tiles out of their places cost `moves` moves.
    BrokenRow,
    /// Shutting one tile of a pair in behind the other cost `moves` moves.
    BlockedPair,
    /// Going the long way round cost `moves` moves.
    LongWay,
    /// Leaving the next tile behind cost `moves` moves.
    LeftBehind,
}

impl Cause {
    /// Every cause, from the plainest slip to the finest point.
    pub const ALL: &[Self] = &[
        Self::TakenBack,
        Self::BrokenRow,
        Self::BlockedPair,
        Self::LongWay,
        Self::LeftBehind,
    ];
}

/// A cause and its cost, which make one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Habit {
    #[serde(rename = "id")]
    pub cause: Cause,
    pub moves: usize,
}
