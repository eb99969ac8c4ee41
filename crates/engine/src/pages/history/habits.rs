//! Each stage and each cause over the last games, and the habit that costs most.

use fifteen_messages::{Message, Words, m};
use fifteen_tutor::Span;
use fifteen_tutor::message::Cause;

use super::view::{Figure, Habits, RecordTable};
use crate::model::{Notebook, Study};
use crate::voice::names::habit;

const GAMES: usize = 10;

/// Of the last games at the size of the latest.
pub(super) fn view(notebook: &Notebook, words: Words) -> Option<Habits> {
    let size = notebook.studies().first()?.size;
    let studies: Vec<&Study> = notebook
        .studies()
        .iter()
        .filter(|study| study.size == size)
        .take(GAMES)
        .collect();
    let figure = |label: Message, value: Message| Figure {
        label: words.say(label),
        value: words.say(value),
    };

    let stage = |&(span, [games, moves, tutor]): &(Span, [u64; 3])| {
        let [moves, tutor_moves] = [moves, tutor].map(|sum| ((sum + games / 2) / games) as usize);
        figure(span.into(), m::AgainstTutor { moves, tutor_moves }.into())
    };

    let mean = |cause: &Cause| {
        Message::decimal(Study::cost(&studies, *cause) as f64 / studies.len() as f64)
    };
    let worst = Study::worst_habit(&studies);
    let sentence = worst.map_or(m::NO_HABITS_LATELY.into(), |cause| {
        let (name, remedy) = habit(cause);
        Message::from(m::WorstHabit { habit: name.into() }).then(remedy)
    });
    let games = studies.len();
    Some(Habits {
        sentence: words.say(sentence),
        tables: vec![
            RecordTable {
                title: words.say(m::HabitsLately { games, size }),
                figures: Cause::ALL
                    .iter()
                    .map(|cause| figure(habit(*cause).0.into(), mean(cause)))
                    .collect(),
            },
            RecordTable {
                title: words.say(m::STAGES_LATELY),
                figures: stages(&studies).iter().map(stage).collect(),
            },
        ],
    })
}

/// Each with how many games had it, and the sums of the player's moves and the tutor's. Games are cut in
/// different ways, so one that is new goes straight after the one before it in its own game.
fn stages(studies: &[&Study]) -> Vec<(Span, [u64; 3])> {
    let mut stages: Vec<(Span, [u64; 3])> = Vec::new();
    for study in studies {
        let mut next = 0;
        for &(span, moves, tutor) in &study.stages {
            let known = stages.iter().position(|(known, _)| *known == span);
            let at = known.unwrap_or_else(|| {
                stages.insert(next, (span, [0; 3]));
                next
            });
            for (sum, more) in stages[at].1.iter_mut().zip([1, moves, tutor]) {
                *sum += u64::from(more);
            }
            next = at + 1;
        }
    }
    stages
}
