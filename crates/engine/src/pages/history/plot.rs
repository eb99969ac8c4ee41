//! Moves and par, day by day.

use chrono::NaiveDate;
use fifteen_messages::{Message, Words, m};

use super::view::{Plot, Point};
use crate::model::Par;
use crate::pages::chart::round_up;
use crate::results::Results;

/// More than this would not fit a phone, nor be heard out.
const MOST_POINTS: usize = 60;

/// How many of the latest days the summary compares with the whole.
const LATELY: usize = 7;

#[derive(Clone, Copy)]
struct Solved {
    date: NaiveDate,
    moves: u32,
    par: u32,
}

impl Solved {
    const fn over_par(&self) -> u32 {
        self.moves.saturating_sub(self.par)
    }
}

pub(super) fn view(results: &Results, words: Words) -> Plot {
    let solves = || {
        results
            .days()
            .iter()
            .filter_map(|day| Some((day.date, day.solve()?.moves)))
    };
    let scores: Vec<Solved> = solves()
        .filter_map(|(date, moves)| {
            Some(Solved {
                date,
                moves,
                par: results.par(date)?,
            })
        })
        .collect();
    let run = scores.len().div_ceil(MOST_POINTS).max(1);
    let points: Vec<Point> = scores
        .rchunks(run)
        .rev()
        .map(|run| point(run, words))
        .collect();

    let mut sentences: Vec<Message> = Vec::new();
    match scores[..] {
        [] => {}
        [day] => sentences.push(
            m::PlotOneDay {
                score: over_par(day.over_par()),
            }
            .into(),
        ),
        _ => {
            let best = scores.iter().map(Solved::over_par).min().unwrap_or(0);
            let (days, score) = (scores.len(), over_par(mean(&scores, Solved::over_par)));
            sentences.push(m::PlotMean { days, score }.into());
            sentences.push(
                m::PlotBest {
                    score: over_par(best),
                }
                .into(),
            );
        }
    }
    if scores.len() >= 2 * LATELY {
        let score = over_par(mean(&scores[scores.len() - LATELY..], Solved::over_par));
        sentences.push(
            m::PlotLately {
                days: LATELY,
                score,
            }
            .into(),
        );
    }
    if run > 1 {
        sentences.push(m::PlotPoints { days: run }.into());
    }
    match solves().count() - scores.len() {
        0 if scores.is_empty() => sentences.push(m::PLOT_EMPTY.into()),
        0 => {}
        days => sentences.push(m::PlotPending { days }.into()),
    }
    let highest = points.iter().map(|point| point.moves).max().unwrap_or(0);
    Plot {
        points,
        top: round_up(highest),
        progress: progress(&scores).map(|it| words.say(it)),
        summary: words.say(Message::sentences(sentences)),
    }
}

/// The latest days against as many of the first.
fn progress(days: &[Solved]) -> Option<Message> {
    let span = LATELY.min(days.len() / 2);
    let [first, latest] =
        [&days[..span], &days[days.len() - span..]].map(|run| mean(run, |day| day.moves));
    (latest < first).then(|| {
        m::PlotProgress {
            count: (first - latest) as usize,
        }
        .into()
    })
}

fn point(run: &[Solved], words: Words) -> Point {
    let (from, to) = (run[0].date, run[run.len() - 1].date);
    let (moves, par) = (mean(run, |day| day.moves), mean(run, |day| day.par));
    let when = if from == to {
        Message::from(m::Date { date: from })
    } else {
        m::Dates {
            date: from,
            last_date: to,
        }
        .into()
    };
    Point {
        from,
        to,
        moves,
        par,
        words: words.say(m::LabelAndValue {
            label: when,
            value: Message::series([
                m::Moves {
                    moves: moves as usize,
                }
                .into(),
                Par::proved(par).fact(),
            ]),
        }),
    }
}

fn mean(scores: &[Solved], figure: fn(&Solved) -> u32) -> u32 {
    let total: f64 = scores.iter().map(|day| f64::from(figure(day))).sum();
    (total / scores.len() as f64).round() as u32
}

fn over_par(over: u32) -> Message {
    m::OverPar {
        moves: over as usize,
    }
    .into()
}
