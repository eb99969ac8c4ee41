//! Taking results in. Nothing else of a chat is kept.

use fifteen_core::{ChallengeError, Chat, Score, StageOrder, isolated_name, plain_name};
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Scorecard};

use super::doubts::doubt;
use crate::effects::{Change, Query};
use crate::model::{Entry, Friends, Labelled, Record, Who};
use crate::output::Output;
use crate::play::{is_from, possible_games};
use crate::results::{Context, is_same_finish};

/// What became of a chat's links.
#[derive(Default)]
struct Counts {
    new: usize,
    known: usize,
    own: usize,
    removed: usize,
    other_boards: usize,
    no_room: usize,
    /// Of the new ones, those whose day has not come here.
    early: usize,
}

/// Adds the results of dailies and extras to Friends. `then` is given what to tell of that.
pub(crate) fn keep(
    chat: Chat,
    context: Context<'_>,
    out: &mut Output,
    then: impl Fn(Message, Context<'_>, &mut Output) + Clone + 'static,
) {
    let ids = chat
        .scores
        .iter()
        .flat_map(|score| possible_games(score, context.results))
        .collect();
    out.read(Query::Games(ids), move |(): &mut (), own, context, out| {
        let (mut friends, mut counts) = (context.results.friends().clone(), Counts::default());
        // Those with names go first, so that a copy with none is known for what it is.
        for is_named in [true, false] {
            for (place, score) in (0..)
                .zip(&chat.scores)
                .filter(|(_, score)| score.name().is_some() == is_named)
            {
                let added = context.now.utc() + chrono::TimeDelta::milliseconds(place);
                let score = without_moves(score);
                add(
                    Entry {
                        added,
                        code: score.code(),
                        score,
                    },
                    &own,
                    &mut friends,
                    &mut counts,
                    context,
                );
            }
        }
        if friends != *context.results.friends() {
            out.save(Change::Friends(friends));
        }
        let (words, is_new, then) = (in_words(&counts, &chat), counts.new > 0, then.clone());
        out.afterwards(move |(): &mut (), context, out| {
            let asks = (is_new && doubt(context).is_some()).then(|| m::RESULTS_IN_DOUBT.into());
            then(
                Message::sentences([words.clone()].into_iter().chain(asks)),
                context,
                out,
            );
        });
    });
}

fn add(
    entry: Entry,
    own: &[Record],
    friends: &mut Friends,
    counts: &mut Counts,
    context: Context<'_>,
) {
    let Some(puzzle) = entry.score.dated() else {
        return counts.other_boards += 1;
    };
    let (day, who) = (friends.on(puzzle), friends.owner(&entry));
    let is_it = |known: &Entry| {
        let has_its_name = entry.score.name().is_none()
            || known.score.name() == entry.score.name()
            || friends.owner(known) == who;
        has_its_name && is_same_finish(&known.score, &entry.score)
    };
    let count = match who {
        _ if day.iter().any(|known| known.code == entry.code) && who != Who::You => {
            &mut counts.known
        }
        _ if own.iter().any(|game| is_from(&entry.score, game, friends)) => &mut counts.own,
        _ if day.iter().any(is_it) => &mut counts.known,
        _ if day.len() >= Friends::MOST_A_DAY => &mut counts.no_room,
        _ => {
            friends.add(entry);
            if matches!(who, Who::Removed(_)) {
                &mut counts.removed
            } else {
                counts.early += usize::from(puzzle.date() > context.now.today());
                &mut counts.new
            }
        }
    };
    *count += 1;
}

/// A link of format 1 has moves and no stages.
fn without_moves(score: &Score) -> Score {
    let solve = score
        .solve()
        .filter(|_| score.stages().is_none() && score.date().is_some());
    let stages = solve.map(|solve| {
        Vec::from_iter(
            Scorecard::of(solve.game(), Method::Rows)
                .moves()
                .map(|moves| moves as u32),
        )
    });
    stages
        .iter()
        .fold(score.clone(), |score, stages| {
            score.with_stages(StageOrder::Rows, stages)
        })
        .without_solve()
}

fn in_words(counts: &Counts, chat: &Chat) -> Message {
    let refused = &chat.refused;
    let newer = refused
        .iter()
        .filter(|cause| **cause == ChallengeError::Newer)
        .count();
    let some = |count: usize, words: fn(usize) -> Message| (count > 0).then(|| words(count));
    let sentences = [
        Some(m::ResultsNew { count: counts.new }.into()),
        some(counts.early, |count| m::ResultsEarly { count }.into()),
        some(refused.len() - newer, |count| {
            m::ResultsDamaged { count }.into()
        }),
        some(counts.known, |count| m::ResultsKnown { count }.into()),
        some(counts.own, |count| m::ResultsOwn { count }.into()),
        some(counts.removed, |count| m::ResultsRemoved { count }.into()),
        some(counts.other_boards, |count| {
            m::ResultsOtherBoards { count }.into()
        }),
        some(newer, |count| m::ResultsNewer { count }.into()),
        some(counts.no_room, |count| {
            m::ResultsNoRoom {
                count,
                limit: Friends::MOST_A_DAY,
            }
            .into()
        }),
        chat.dailies.as_ref().map(|_| m::RESULTS_DEVICE_LINK.into()),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

/// After a merge: a result that came before its own game did is the player's.
pub(crate) fn claim_own_results(context: Context<'_>, out: &mut Output) {
    let is_open = |entry: &&Entry, friends: &Friends| {
        !friends.is_settled(entry) && friends.owner(entry) != Who::You
    };
    let friends = context.results.friends();
    let open = friends.entries().filter(|entry| is_open(entry, friends));
    let ids = open
        .flat_map(|entry| possible_games(&entry.score, context.results))
        .collect();
    out.read(Query::Games(ids), move |(): &mut (), own, context, out| {
        let friends = context.results.friends();
        let is_own = |entry: &&Entry| {
            own.iter().any(|game| {
                game.finished <= Some(entry.added) && is_from(&entry.score, game, friends)
            })
        };
        let own = friends
            .entries()
            .filter(|entry| is_open(entry, friends))
            .filter(is_own);
        let labels =
            Vec::from_iter(own.map(|entry| (Labelled::Result(entry.code.clone()), Some(Who::You))));
        if !labels.is_empty() {
            let mut friends = friends.clone();
            friends.relabel(labels, context.now.utc());
            out.save(Change::Friends(friends));
        }
    });
}

pub(crate) fn set_name(text: &str, context: Context<'_>, out: &mut Output) {
    let (name, mut friends) = (plain_name(text), context.results.friends().clone());
    out.add(name.as_deref().map_or(m::NAME_CLEARED.into(), |name| {
        Message::from(m::NameSet {
            name: isolated_name(name).into(),
        })
    }));
    friends.relabel(friends.naming(name), context.now.utc());
    out.save(Change::Friends(friends));
}
