//! A drill: a stretch of the player's own to play again, or a fresh board for one skill.

use fifteen_core::{Board, Direction, Puzzle, Size};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::{Exercise, Method, Span};
use serde::{Deserialize, Serialize};

/// So many slides leave the tiles that are free in no order at all.
const SHUFFLE_SLIDES: usize = 400;
const LEAST_CELLS_AWAY: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) exercise: Exercise,
    pub(crate) subject: Subject,
    /// The player's moves when they last played it.
    pub(crate) last_time: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    Stretch(Span),
    Skill(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    OneTile,
    LastTwo,
    Row,
    ColumnPair,
    LastSix,
    TwoTiles,
}

impl Skill {
    pub const ALL: [Self; 6] = [
        Self::OneTile,
        Self::LastTwo,
        Self::Row,
        Self::ColumnPair,
        Self::LastSix,
        Self::TwoTiles,
    ];

    /// Its name, and what to look out for.
    pub const fn words(self) -> (Phrase, Phrase) {
        match self {
            Self::OneTile => (m::SKILL_ONE_TILE, m::SKILL_ONE_TILE_ADVICE),
            Self::LastTwo => (m::SKILL_LAST_TWO, m::SKILL_LAST_TWO_ADVICE),
            Self::Row => (m::SKILL_ROW, m::SKILL_ROW_ADVICE),
            Self::ColumnPair => (m::SKILL_COLUMN_PAIR, m::SKILL_COLUMN_PAIR_ADVICE),
            Self::LastSix => (m::SKILL_LAST_SIX, m::SKILL_LAST_SIX_ADVICE),
            Self::TwoTiles => (m::SKILL_TWO_TILES, m::SKILL_TWO_TILES_ADVICE),
        }
    }

    /// How many tiles of a 4×4 board are home, in the order of Rows, at its start and at its end.
    const fn tiles(self) -> (usize, usize) {
        match self {
            Self::OneTile => (0, 1),
            Self::LastTwo => (2, 4),
            Self::Row => (0, 4),
            Self::ColumnPair => (8, 10),
            Self::LastSix => (10, 15),
            Self::TwoTiles => (0, 2),
        }
    }
}

impl Drill {
    pub(crate) fn of_stretch(start: &Puzzle, method: Method, span: Span, moves: usize) -> Self {
        Self {
            exercise: Exercise::through(start, method, span),
            subject: Subject::Stretch(span),
            last_time: Some(moves),
        }
    }

    /// None of the tiles that it asks for is home, and they have some way to go.
    pub(crate) fn of_skill(skill: Skill, mut seed: u64) -> Self {
        let (home, wanted) = skill.tiles();
        let mut puzzle = Puzzle::solved(Board::ordered(Size::FIFTEEN));
        let order: Vec<_> = Exercise::new(&puzzle, Method::Rows, wanted)
            .order()
            .collect();
        let is_ready = |puzzle: &Puzzle| {
            let away = order[home..wanted].iter().filter_map(|&tile| {
                let (at, home) = (puzzle.board().find(tile)?, puzzle.goal().find(tile)?);
                Some(at.row.abs_diff(home.row) + at.column.abs_diff(home.column))
            });
            away.clone().all(|cells| cells > 0) && away.sum::<u8>() >= LEAST_CELLS_AWAY
        };
        for slides in 0.. {
            if slides >= SHUFFLE_SLIDES && is_ready(&puzzle) {
                break;
            }
            // Knuth's linear congruential generator, whose top bits are its best.
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let direction = Direction::ALL[(seed >> 62) as usize];
            if puzzle
                .slide(direction)
                .is_some_and(|tile| order[..home].contains(&tile))
            {
                puzzle.slide(direction.opposite());
            }
        }
        Self {
            exercise: Exercise::new(&puzzle, Method::Rows, wanted),
            subject: Subject::Skill(skill),
            last_time: None,
        }
    }

    /// A stretch has none.
    pub(crate) const fn skill(&self) -> Option<Skill> {
        match self.subject {
            Subject::Skill(skill) => Some(skill),
            Subject::Stretch(_) => None,
        }
    }

    pub(crate) const fn is_stretch(&self) -> bool {
        matches!(self.subject, Subject::Stretch(_))
    }

    pub(crate) fn name(&self) -> Message {
        match self.subject {
            Subject::Stretch(span) => span.into(),
            Subject::Skill(skill) => skill.words().0.into(),
        }
    }
}
