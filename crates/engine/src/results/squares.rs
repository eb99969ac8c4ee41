//! A square for each stage of a game, and the line of signs that Share sends.

use std::fmt;

use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::{Scorecard, Stage};
use serde::{Deserialize, Serialize};

use crate::model::Stars;

/// How a stage's moves stand against the tutor's, from the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Green,
    Yellow,
    Orange,
}

/// In the order of their type.
const GRADES: [(Grade, char, Phrase); 3] = [
    (Grade::Green, '🟩', m::SQUARE_GREEN),
    (Grade::Yellow, '🟨', m::SQUARE_YELLOW),
    (Grade::Orange, '🟧', m::SQUARE_ORANGE),
];
const STAR: char = '★';
const NO_STAR: char = '☆';
const FLAME: char = '🔥';

impl Grade {
    pub(crate) const fn name(self) -> Phrase {
        GRADES[self as usize].2
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub(crate) stage: Stage,
    /// `None` until it is begun.
    pub(crate) moves: Option<usize>,
    /// `None` until it is finished and graded.
    pub(crate) tutor: Option<usize>,
}

impl Square {
    pub(crate) fn all(card: &Scorecard, graded: bool) -> Vec<Self> {
        let mut moves = card.moves();
        let square = |(at, &stage)| Self {
            stage,
            moves: moves.next(),
            tutor: graded.then(|| card.tutor(at)).flatten(),
        };
        card.stages().iter().enumerate().map(square).collect()
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        Some(match (self.moves?, self.tutor?) {
            (moves, tutor) if moves <= tutor => Grade::Green,
            (moves, tutor) if 2 * moves <= 3 * tutor => Grade::Yellow,
            _ => Grade::Orange,
        })
    }
}

/// `★★★ 🟩🟨🟩🟧🟩 🔥6`.
pub(crate) struct Signs {
    pub(crate) stars: usize,
    pub(crate) grades: Vec<Grade>,
    /// In days. It is left out until it is two.
    pub(crate) streak: usize,
}

impl Signs {
    /// Of a line that has been sent.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let grade = |sign| GRADES.iter().find(|it| it.1 == sign).map(|it| it.0);
        let signs = Self {
            stars: line.matches(STAR).count(),
            grades: line.chars().filter_map(grade).collect(),
            streak: line
                .split_once(FLAME)
                .map_or(Some(0), |(_, days)| days.parse().ok())?,
        };
        (!signs.grades.is_empty()).then_some(signs)
    }

    pub(crate) fn in_words(&self) -> Message {
        let colours = Message::series(self.grades.iter().map(|grade| grade.name()));
        let parts = [
            (self.stars > 0).then(|| m::Stars { count: self.stars }.into()),
            Some(Message::from(m::SquaresAloud { colours })),
            (self.streak > 1).then(|| m::DaysInARow { days: self.streak }.into()),
        ];
        Message::sentences(parts.into_iter().flatten())
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let star = |at| if at < self.stars { STAR } else { NO_STAR };
        let parts: [Option<String>; 3] = [
            (self.stars > 0).then(|| (0..Stars::MOST).map(star).collect()),
            (!self.grades.is_empty()).then(|| {
                self.grades
                    .iter()
                    .map(|grade| GRADES[*grade as usize].1)
                    .collect()
            }),
            (self.streak > 1).then(|| format!("{FLAME}{}", self.streak)),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(" "))
    }
}
