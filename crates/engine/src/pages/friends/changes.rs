//! Saying whose results are: renaming, joining, removing, and the question about two under one name.

use chrono::NaiveDate;
use fifteen_core::{Score, isolated_name, plain_name};
use fifteen_messages::{Message, m};

use crate::actions::{Action, Control, FriendsAction, PageAction, controls};
use crate::effects::Change;
use crate::model::{Labelled, Labels, Who};
use crate::output::Output;
use crate::results::{Context, Finish};
use crate::voice::names;

/// Each change made since the page opened, with what undoes it.
#[derive(Default)]
pub(super) struct Changes(Vec<(Message, Labels)>);

impl Changes {
    /// The last change and the open question, each with its buttons.
    pub(super) fn asides(&self, context: Context<'_>) -> Vec<(String, Vec<Control>)> {
        let undo = controls! { Row m::UNDO => does(FriendsAction::Undo); };
        let last = self.0.last().map(|(words, _)| (context.say(words), undo));
        last.into_iter().chain(question(context)).collect()
    }

    pub(super) fn reassign(
        &mut self,
        from: Who,
        to: Who,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<()> {
        let friends = context.results.friends();
        let to = plain(to, out).filter(|to| *to != from)?;
        let words = match (&from, &to) {
            (_, Who::Removed(_)) => Message::from(m::FriendRemoved { name: from.name() }),
            (Who::Removed(_), _) => m::FriendBack { name: to.name() }.into(),
            _ if friends.people().contains(&to) => m::FriendJoined {
                name: from.name(),
                second: to.name(),
            }
            .into(),
            _ => m::FriendRenamed {
                name: from.name(),
                second: to.name(),
            }
            .into(),
        };
        self.change(friends.reassigning(&from, &to), words, context, out);
        Some(())
    }

    pub(super) fn assign(
        &mut self,
        code: String,
        to: Who,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<()> {
        let to = plain(to, out)?;
        let words = m::ResultAssigned { name: to.name() }.into();
        self.change(
            vec![(Labelled::Result(code), Some(to))],
            words,
            context,
            out,
        );
        Some(())
    }

    pub(super) fn separate(&mut self, name: String, context: Context<'_>, out: &mut Output) {
        let friends = context.results.friends();
        let joined = friends.signer(&name);
        let theirs = friends.entries().filter(|it| {
            it.score.name() == Some(&name) && friends.is_settled(it) && friends.owner(it) == joined
        });
        let labels = theirs
            .map(|it| Labelled::Result(it.code.clone()))
            .chain([Labelled::Signed(name.clone())]);
        let words = m::FriendBack {
            name: isolated_name(&name).into(),
        }
        .into();
        self.change(labels.map(|of| (of, None)).collect(), words, context, out);
    }

    pub(super) fn undo(&mut self, context: Context<'_>, out: &mut Output) -> Option<()> {
        let ((_, labels), mut friends) = (self.0.pop()?, context.results.friends().clone());
        friends.relabel(labels, context.now.utc());
        out.save(Change::Friends(friends));
        out.tell(m::CHANGE_UNDONE);
        Some(())
    }

    /// Makes a change that can be undone.
    fn change(&mut self, labels: Labels, words: Message, context: Context<'_>, out: &mut Output) {
        let mut friends = context.results.friends().clone();
        self.0
            .push((words.clone(), friends.relabel(labels, context.now.utc())));
        out.save(Change::Friends(friends));
        out.add(words);
    }

    /// The second gets a name that nobody has on that day.
    pub(super) fn answer(
        &mut self,
        are_two: bool,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<()> {
        let ([first, second], friends) = (doubt(context)?, context.results.friends());
        let settled = |it: &Finish<'_>, who: &Who| {
            Some((Labelled::Result(it.entry?.code.clone()), Some(who.clone())))
        };
        let (mut who, mut labels) = (
            first.who.clone(),
            Vec::from_iter(settled(&first, &first.who)),
        );
        let mut words = Message::from(m::ONE_PERSON_NOTED);
        if are_two {
            let signed = second.entry?.score.name();
            let taken = context.results.finishes(first.date);
            let base = match &first.who {
                Who::Friend(name) => name,
                _ => signed.or(friends.name()).unwrap_or_default(),
            };
            let numbered = |number| {
                let base = String::from_iter(base.chars().take(Score::LONGEST_NAME - 4));
                Who::Friend(format!("{base} {number}").trim().to_owned())
            };
            who = (2..)
                .map(numbered)
                .find(|who| taken.iter().all(|it| it.who != *who))?;
            // The player's own links are known by their stages, so from now on that name is this friend's.
            let signed = signed.filter(|_| first.entry.is_none());
            labels
                .extend(signed.map(|name| (Labelled::Signed(name.to_owned()), Some(who.clone()))));
            words = m::SecondNamed {
                moves: second.count as usize,
                name: who.name(),
            }
            .into();
        }
        labels.extend(settled(&second, &who));
        self.change(labels, words, context, out);
        Some(())
    }
}

/// The seven days that end today, which are the same for friends whose weeks begin on different days.
pub(super) fn week(context: Context<'_>) -> Vec<NaiveDate> {
    context
        .results
        .week(context.now)
        .map(|day| day.date)
        .collect()
}

/// The latest pair of results that may be of two people.
fn doubt(context: Context<'_>) -> Option<[Finish<'_>; 2]> {
    let mut dates = week(context).into_iter().rev();
    dates.find_map(|date| context.results.doubts(date).into_iter().next())
}

fn question(context: Context<'_>) -> Option<(String, Vec<Control>)> {
    let [first, second] = doubt(context)?;
    let name = match (&first.who, context.results.friends().name()) {
        (Who::You, Some(name)) => isolated_name(name).into(),
        (who, _) => who.name(),
    };
    let (day, count, moves) = (
        names::date(first.date, context.now.today()),
        first.count as usize,
        second.count as usize,
    );
    let answers = controls! {
        Row m::TWO_PEOPLE => does(FriendsAction::TwoPeople(true));
        Row m::ONE_PERSON => does(FriendsAction::TwoPeople(false));
    };
    Some((
        context.say(m::TwoResults {
            name,
            day,
            count,
            moves,
        }),
        answers,
    ))
}

const fn does(action: FriendsAction) -> Action {
    Action::Page(PageAction::Friends(action))
}

/// Refuses a friend with no name.
fn plain(who: Who, out: &mut Output) -> Option<Who> {
    let who = match who {
        Who::Friend(name) => plain_name(&name).map(Who::Friend),
        Who::You | Who::Removed(_) => Some(who),
        Who::Unnamed(_) => None,
    };
    if who.is_none() {
        out.refuse(m::NAME_IS_EMPTY);
    }
    who
}
