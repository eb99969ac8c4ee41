//! What the player is asked when a name does not tell whose a result is.

use fifteen_core::{Score, isolated_name};
use fifteen_messages::{Message, m};

use crate::model::{Friends, Labelled, Labels, Who};
use crate::results::{Context, Finish};
use crate::voice::names;

pub(super) struct Doubt {
    pub(super) question: Message,
    pub(super) answers: Vec<Answer>,
}

pub(super) struct Answer {
    pub(super) button: Message,
    pub(super) labels: Labels,
    pub(super) outcome: Message,
}

/// The latest of the week.
pub(super) fn doubt(context: Context<'_>) -> Option<Doubt> {
    context.week().into_iter().rev().find_map(|date| {
        let day = context.results.finishes(date.into());
        (0..day.len())
            .find_map(|at| two_under_one_name(&day, at, context))
            .or_else(|| under_the_players_name(&day, context))
    })
}

fn two_under_one_name(day: &[Finish<'_>], at: usize, context: Context<'_>) -> Option<Doubt> {
    let (friends, second) = (context.results.friends(), &day[at]);
    let first = day[..at].iter().find(|it| it.who == second.who)?;
    let both = [first, second];
    let is_explained = first.replay != second.replay && is_known_to_replay(&first.who, friends);
    if is_explained || !both.iter().any(|it| is_open(it, friends)) {
        return None;
    }
    let signed = second.entry?.score.name();
    let name = match &first.who {
        Who::Friend(name) => name,
        _ => signed.or(friends.name()).unwrap_or_default(),
    };
    let other = namesake(name, day, friends)?;
    let split = |stays: &Finish<'_>, goes: &Finish<'_>, button: Message| {
        // The player's own links are known by their stages, so from now on that name is this friend's.
        let theirs = signed.filter(|_| stays.entry.is_none());
        let theirs = theirs.map(|name| (Labelled::Signed(name.to_owned()), Some(other.clone())));
        let labels = [settling(stays, &stays.who), settling(goes, &other), theirs];
        Answer {
            button,
            labels: labels.into_iter().flatten().collect(),
            outcome: now_under(goes, &other),
        }
    };
    let took = |it: &Finish<'_>| {
        m::NamedTook {
            name: other.name(),
            count: it.count as usize,
        }
        .into()
    };
    // Once there are two, it matters which is which.
    let mut answers = match first.entry.is_some() && friends.people().contains(&other) {
        true => vec![
            split(second, first, took(first)),
            split(first, second, took(second)),
        ],
        false => vec![split(first, second, m::TWO_PEOPLE.into())],
    };
    answers.push(Answer {
        button: m::ONE_PERSON.into(),
        labels: both.iter().filter_map(|it| settling(it, &it.who)).collect(),
        outcome: m::ONE_PERSON_NOTED.into(),
    });
    let question = m::TwoResults {
        name: if name.is_empty() {
            first.who.name()
        } else {
            isolated_name(name).into()
        },
        day: names::date(first.date, context.now.today()),
        count: first.count as usize,
        moves: second.count as usize,
    };
    let replays = both
        .into_iter()
        .filter(|it| it.replay)
        .map(Finish::in_words);
    Some(Doubt {
        question: Message::sentences([question.into()].into_iter().chain(replays)),
        answers,
    })
}

/// It is from another device of theirs, or from a namesake. The answer holds for all that carry the name.
fn under_the_players_name(day: &[Finish<'_>], context: Context<'_>) -> Option<Doubt> {
    let friends = context.results.friends();
    let name = friends.name()?;
    let signed = Labelled::Signed(name.to_owned());
    let is_in_doubt = |it: &&Finish<'_>| {
        it.entry
            .is_some_and(|entry| entry.score.name() == Some(name))
            && is_open(it, friends)
    };
    let finish = day
        .iter()
        .find(is_in_doubt)
        .filter(|_| friends.label(&signed).is_none())?;
    let other = namesake(name, day, friends)?;
    let answer = |button: Message, who: Who, outcome| Answer {
        button,
        labels: vec![(signed.clone(), Some(who))],
        outcome,
    };
    let (moves, day) = (
        finish.count as usize,
        names::date(finish.date, context.now.today()),
    );
    Some(Doubt {
        question: m::IsItYours { moves, day }.into(),
        answers: vec![
            answer(
                m::THIS_IS_MINE.into(),
                Who::You,
                m::RESULTS_ARE_YOURS.into(),
            ),
            answer(
                m::SOMEONE_ELSES.into(),
                other.clone(),
                now_under(finish, &other),
            ),
        ],
    })
}

fn is_open(finish: &Finish<'_>, friends: &Friends) -> bool {
    finish.entry.is_some_and(|entry| !friends.is_settled(entry))
}

/// Whether the player has said before that a replay was theirs.
fn is_known_to_replay(who: &Who, friends: &Friends) -> bool {
    friends
        .entries()
        .any(|it| it.score.is_replay() && friends.is_settled(it) && friends.owner(it) == *who)
}

fn settling(finish: &Finish<'_>, who: &Who) -> Option<(Labelled, Option<Who>)> {
    Some((
        Labelled::Result(finish.entry?.code.clone()),
        Some(who.clone()),
    ))
}

/// A name like this one that is not the player's, and that nobody has on that day.
fn namesake(name: &str, day: &[Finish<'_>], friends: &Friends) -> Option<Who> {
    let stem = String::from_iter(name.chars().take(Score::LONGEST_NAME - 4));
    let numbered = (2..).map(|number| format!("{stem} {number}").trim().to_owned());
    let names = [name.to_owned()].into_iter().chain(numbered);
    names
        .filter(|name| !name.is_empty() && friends.name() != Some(name))
        .map(Who::Friend)
        .find(|who| day.iter().all(|it| it.who != *who))
}

fn now_under(finish: &Finish<'_>, who: &Who) -> Message {
    m::SecondNamed {
        moves: finish.count as usize,
        name: who.name(),
    }
    .into()
}
