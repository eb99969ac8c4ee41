//! Compare searches: the textbook searches on one board, one after another.

use fifteen_core::Puzzle;
use fifteen_messages::{Message, m};
use fifteen_solver::{Algorithm, Heuristic};
use serde::{Deserialize, Serialize};

use crate::effects::job::{Answer, Cost, Ending, Job};
use crate::output::{Output, Running};
use crate::pages::page::Page;
use crate::results::Context;

const LIMIT_MS: u64 = 2_000;
/// A full bar is ten to this power of boards.
const DIGITS: f64 = 8.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComparisonView {
    /// How the comparison stands, or what it found.
    pub summary: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    pub name: String,
    pub text: String,
    /// On a scale where each eighth is ten times as many boards.
    pub percent: u8,
    pub at_limit: bool,
}

pub(in crate::pages) struct Comparison {
    /// Of the searches that have begun.
    costs: Vec<Cost>,
    _job: Running,
}

impl Page for Comparison {}

impl Comparison {
    pub(in crate::pages) fn new(puzzle: Puzzle, out: &mut Output) -> Self {
        let job = Job::Compare {
            puzzle,
            from: 0,
            limit_ms: LIMIT_MS,
        };
        Self {
            costs: Vec::new(),
            _job: out.start(job, Self::found),
        }
    }

    fn found(&mut self, answer: Answer, _context: Context<'_>, out: &mut Output) {
        if let Answer::Cost { search, cost } = answer {
            self.costs.truncate(search);
            self.costs.push(cost);
            if self.ended() == Algorithm::COMPARED.len() {
                out.say(self.summary());
            }
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> ComparisonView {
        let words = context.words();
        let bar = |(search, &algorithm): (usize, &Algorithm)| {
            let cost = self.costs.get(search);
            let digits = (cost.map_or(0, |cost| cost.boards) as f64 + 1.0).log10();
            Bar {
                name: words.say(name(algorithm)),
                text: words.say(cost.map_or(m::SEARCH_WAITING.into(), |cost| in_words(*cost))),
                percent: (100.0 * digits / DIGITS).min(100.0) as u8,
                at_limit: cost.is_some_and(|cost| {
                    matches!(cost.ending, Some(Ending::OutOfTime | Ending::OutOfMemory))
                }),
            }
        };
        ComparisonView {
            summary: words.say(self.summary()),
            bars: Algorithm::COMPARED.iter().enumerate().map(bar).collect(),
        }
    }

    fn ended(&self) -> usize {
        self.costs
            .iter()
            .filter(|cost| cost.ending.is_some())
            .count()
    }

    fn summary(&self) -> Message {
        let all = Algorithm::COMPARED.len();
        let proofs = self
            .costs
            .iter()
            .zip(Algorithm::COMPARED)
            .filter(|(cost, _)| matches!(cost.ending, Some(Ending::Shortest(_))));
        match proofs.min_by_key(|(cost, _)| cost.boards) {
            _ if self.ended() < all => m::ComparisonRunning {
                number: self.ended() + 1,
                total: all,
            }
            .into(),
            Some((_, &best)) => m::ComparisonBest { search: name(best) }.into(),
            None => m::COMPARISON_UNPROVED.into(),
        }
    }
}

fn name(algorithm: Algorithm) -> Message {
    let search = match algorithm {
        Algorithm::AStar(_) => Message::text("A*"),
        Algorithm::IdaStar(_) => Message::text("IDA*"),
        Algorithm::Weighted(_, weight) => m::SearchWeighted {
            text: weight.to_string(),
        }
        .into(),
        Algorithm::Greedy(_) => m::SEARCH_GREEDY.into(),
        _ => m::SEARCH_BREADTH_FIRST.into(),
    };
    match algorithm.heuristic() {
        Some(Heuristic::Misplaced) => m::SearchMisplaced { search }.into(),
        Some(Heuristic::Manhattan) => m::SearchManhattan { search }.into(),
        Some(Heuristic::LinearConflict) => m::SearchLinearConflict { search }.into(),
        Some(Heuristic::Patterns) => m::SearchPatterns { search }.into(),
        _ => search,
    }
}

fn in_words(Cost { boards, ending }: Cost) -> Message {
    let boards = boards as usize;
    match ending {
        None => m::CostSoFar { boards }.into(),
        Some(Ending::Shortest(moves)) => m::CostShortest { boards, moves }.into(),
        Some(Ending::Solved(moves)) => m::CostUnproved { boards, moves }.into(),
        Some(Ending::OutOfTime) => m::CostOutOfTime { boards }.into(),
        Some(Ending::OutOfMemory) => m::CostOutOfMemory { boards }.into(),
    }
}
