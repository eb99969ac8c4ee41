//! A game as flat JSON, which is how every format has stored and exported it.

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use fifteen_core::{Help, NamedGoal, Puzzle, Size, daily_puzzle};
use serde::{Deserialize, Serialize};

use crate::model::{
    Difficulty, DrillTask, Event, GameId, Origin, Par, Record, SessionId, Split, Summary,
    board_sum, is_default,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Kind {
    Daily,
    Free,
    /// It counts for nothing, so it stands in for an unknown kind.
    #[default]
    Pasted,
    Practice,
    Picture,
    WarmUp,
    Drill,
    Speed,
    Seen,
    Result,
    Extra,
    FewestMoves,
    Relay,
    Marathon,
    Blindfold,
}

/// An origin's kind, date, step and photo. A marathon's step is how many boards it has.
pub(super) type FlatOrigin = (Kind, Option<NaiveDate>, usize, bool);

pub(super) const fn flatten(origin: Origin) -> FlatOrigin {
    match origin {
        Origin::Daily { date } => (Kind::Daily, Some(date), 0, false),
        Origin::ResultAlone { date } => (Kind::Result, Some(date), 0, false),
        Origin::Free => (Kind::Free, None, 0, false),
        Origin::Pasted => (Kind::Pasted, None, 0, false),
        Origin::Practice => (Kind::Practice, None, 0, false),
        Origin::Picture { step, photo } => (Kind::Picture, None, step, photo),
        Origin::WarmUp { step } => (Kind::WarmUp, None, step, false),
        Origin::Drill(_) => (Kind::Drill, None, 0, false),
        Origin::Extra { date } => (Kind::Extra, Some(date), 0, false),
        Origin::FewestMoves => (Kind::FewestMoves, None, 0, false),
        Origin::Speed(Event::Single) => (Kind::Speed, None, 0, false),
        Origin::Speed(Event::Relay) => (Kind::Relay, None, 0, false),
        Origin::Speed(Event::Marathon(boards)) => (Kind::Marathon, None, boards as usize, false),
        Origin::Speed(Event::Blindfold) => (Kind::Blindfold, None, 0, false),
        Origin::Seen => (Kind::Seen, None, 0, false),
    }
}

/// `None` if its kind and its date disagree.
fn origin(flat: FlatOrigin, drill: Option<DrillTask>) -> Option<Origin> {
    let (kind, date, step, photo) = flat;
    Some(match (kind, date) {
        (Kind::Daily | Kind::Pasted, Some(date)) => Origin::Daily { date },
        (Kind::Result, Some(date)) => Origin::ResultAlone { date },
        (Kind::Extra, Some(date)) => Origin::Extra { date },
        (Kind::Daily | Kind::Result | Kind::Extra, None) | (_, Some(_)) => return None,
        (Kind::Free, None) => Origin::Free,
        (Kind::Pasted, None) => Origin::Pasted,
        (Kind::Practice, None) => Origin::Practice,
        (Kind::Picture, None) => Origin::Picture { step, photo },
        (Kind::WarmUp, None) => Origin::WarmUp { step },
        (Kind::Drill, None) => drill.map_or(Origin::Practice, Origin::Drill),
        (Kind::FewestMoves, None) => Origin::FewestMoves,
        (Kind::Speed, None) => Origin::Speed(Event::Single),
        (Kind::Relay, None) => Origin::Speed(Event::Relay),
        (Kind::Marathon, None) => {
            Origin::Speed(Event::Marathon(step.try_into().unwrap_or(u8::MAX)))
        }
        (Kind::Blindfold, None) => Origin::Speed(Event::Blindfold),
        (Kind::Seen, None) => Origin::Seen,
    })
}

/// Declares the stored fields once, in their order. Each that is not `@origin` is a field of
/// [`Record`] too, and the compiler finds one that is missing on either side.
macro_rules! stored_game {
    ($($(#[$rule:meta])* $field:ident: $type:ty,)+ @origin $($(#[$origin_rule:meta])* $origin_field:ident: $origin_type:ty,)+) => {
        /// Only its id, puzzle and slides must be there to be read.
        #[derive(Serialize, Deserialize)]
        pub(super) struct StoredGame {
            id: GameId,
            $($(#[$origin_rule])* $origin_field: $origin_type,)+
            $($(#[$rule])* $field: $type,)+
        }

        impl From<&Record> for StoredGame {
            fn from(record: &Record) -> Self {
                let (kind, date, step, photo) = flatten(record.origin);
                let drill = match record.origin {
                    Origin::Drill(task) => Some(task),
                    _ => None,
                };
                Self { id: record.id, kind, date, step, photo, drill, $($field: record.$field.clone(),)+ }
            }
        }

        impl StoredGame {
            /// `None` if its kind and its date disagree.
            pub(super) fn record(self) -> Option<Record> {
                let flat = (self.kind, self.date, self.step, self.photo);
                Some(Record { id: self.id, origin: origin(flat, self.drill)?, $($field: self.$field,)+ })
            }
        }
    };
}

stored_game! {
    puzzle: Puzzle,
    goal_name: Option<NamedGoal>,
    #[serde(default)] difficulty: Difficulty,
    #[serde(skip_serializing_if = "is_default")] dealt: Option<DateTime<Utc>>,
    slides: String,
    #[serde(default, skip_serializing_if = "is_default")] times: Vec<u64>,
    started: Option<DateTime<FixedOffset>>,
    zone: Option<String>,
    finished: Option<DateTime<Utc>>,
    #[serde(default)] played_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")] looked_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")] earlier: Vec<Split>,
    #[serde(default, skip_serializing_if = "is_default")] continued: bool,
    #[serde(default, skip_serializing_if = "is_default")] missed: bool,
    #[serde(skip_serializing_if = "is_default")] session: Option<SessionId>,
    #[serde(default)] help: Help,
    #[serde(skip_serializing_if = "is_default")] helped: Option<DateTime<Utc>>,
    #[serde(default, skip_serializing_if = "is_default")] keeps_day: bool,
    #[serde(default = "first")] attempt: u32,
    #[serde(default)] replay: bool,
    #[serde(default)] overtime: bool,
    #[serde(default)] abandoned: bool,
    #[serde(default, skip_serializing_if = "is_default")] hinted: bool,
    #[serde(default, skip_serializing_if = "is_default")] tutor_on: bool,
    #[serde(skip_serializing_if = "is_default")] par: Option<Par>,
    #[serde(skip_serializing_if = "is_default")] rival: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")] result_moves: u32,
    #[serde(default, skip_serializing_if = "is_default")] result_stages: Vec<u32>,
    @origin
    #[serde(default)] kind: Kind,
    date: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "is_default")] step: usize,
    #[serde(default, skip_serializing_if = "is_default")] photo: bool,
    #[serde(skip_serializing_if = "is_default")] drill: Option<DrillTask>,
}

const fn first() -> u32 {
    1
}

/// Declares the order of a summary's values. They are stored with no names, which would be most of
/// their length: its id, kind and date, the first of these, its help, the rest, and what format 2 lacks.
macro_rules! stored_summary {
    ($($first:ident: $first_type:ty),+; $($rest:ident: $rest_type:ty),+; $($added:ident: $added_type:ty),+) => {
        #[derive(Serialize, Deserialize)]
        pub(super) struct StoredSummary(
            GameId, Kind, Option<NaiveDate>, $($first_type,)+ (u32, bool, bool), $($rest_type,)+
            #[serde(default)] Option<($($added_type,)+ usize)>,
        );

        impl From<Summary> for StoredSummary {
            fn from(game: Summary) -> Self {
                let ((kind, date, step, _), Help { hints, tutor, solution, .. }) = (flatten(game.origin), game.help);
                let added = Some(($(game.$added,)+ step));
                Self(game.id, kind, date, $(game.$first,)+ (hints, tutor, solution), $(game.$rest,)+ added)
            }
        }

        impl StoredSummary {
            /// `None` sends the reader to the record.
            pub(super) fn summary(self) -> Option<Summary> {
                let (Self(id, kind, date, $($first,)+ helps, $($rest,)+ added), mut help) = (self, Help::default());
                (help.hints, help.tutor, help.solution) = helps;
                let ($($added,)+ step) = added.unwrap_or_default();
                let origin = origin((kind, date, step, false), None)?;
                let game = Summary { id, origin, help, $($first,)+ $($rest,)+ $($added,)+ };
                added.map_or_else(|| of_format_2(game), |_| Some(game))
            }
        }
    };
}

stored_summary! {
    size: Size, goal_name: Option<NamedGoal>, moves: u32,
    started: Option<DateTime<FixedOffset>>, finished: Option<DateTime<Utc>>, played_ms: u64;
    attempt: u32, replay: bool, abandoned: bool, par: Option<Par>;
    board: Option<u32>, overtime: bool, keeps_day: bool,
    pushes: u32, looked_ms: u64, continued: bool, missed: bool, session: Option<SessionId>
}

/// A daily's board follows from its date. Whether a long game missed a deadline only its record says.
fn of_format_2(game: Summary) -> Option<Summary> {
    let board = game
        .origin
        .date()
        .map(|date| board_sum(&daily_puzzle(date)));
    (Some(game.played_ms) < Difficulty::Hard.deadline_ms()).then_some(Summary { board, ..game })
}
