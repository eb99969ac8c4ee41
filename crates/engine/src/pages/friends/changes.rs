//! Saying whose results are: renaming, joining, removing, and answering a doubt.

use fifteen_core::{isolated_name, plain_name};
use fifteen_messages::{Message, m};

use super::doubts::{Doubt, doubt};
use crate::actions::{Action, FriendsAction, PageAction};
use crate::effects::Change;
use crate::model::{Labelled, Labels, Who};
use crate::output::Output;
use crate::results::Context;

/// Each change made since the page opened, with what undoes it.
#[derive(Default)]
pub(super) struct Changes(Vec<(Message, Labels)>);

impl Changes {
    /// The last change and the open question, each with its buttons.
    pub(super) fn asides(&self, context: Context<'_>) -> Vec<(String, Vec<(String, Action)>)> {
        let undo = vec![(context.say(m::UNDO), does(FriendsAction::Undo))];
        let last = self.0.last().map(|(words, _)| (context.say(words), undo));
        let question = doubt(context).map(|Doubt { question, answers }| {
            let buttons = answers.into_iter().enumerate();
            let buttons =
                buttons.map(|(at, it)| (context.say(it.button), does(FriendsAction::Answer(at))));
            (context.say(question), buttons.collect())
        });
        last.into_iter().chain(question).collect()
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
            (_, Who::You) => m::RESULTS_ARE_YOURS.into(),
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

    pub(super) fn answer(
        &mut self,
        at: usize,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<()> {
        let answer = doubt(context)?.answers.into_iter().nth(at)?;
        self.change(answer.labels, answer.outcome, context, out);
        Some(())
    }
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
