//! One friend beside the player: their stages on a day, and who has won how often.

use chrono::NaiveDate;
use fifteen_core::{Game, Score, isolated_name};
use fifteen_messages::{Message, m};
use fifteen_tutor::Scorecard;

use super::extras;
use super::view::FriendView;
use crate::actions::{Action, FriendAction, FriendsAction, PageAction, Row};
use crate::effects::Query;
use crate::model::{Labelled, Record, Who};
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::play::{method_of, score_of};
use crate::results::{Context, Finish, record_against};
use crate::voice::names;

/// How many of their latest days are listed.
const DAYS_LISTED: usize = 7;

pub(in crate::pages) struct FriendPage {
    who: Who,
    /// With none, it is their latest.
    date: Option<NaiveDate>,
    /// The player's own result on that day.
    own: Option<Record>,
}

type Day<'a> = (Finish<'a>, Option<Finish<'a>>);

impl FriendPage {
    pub(in crate::pages) fn new(
        who: Who,
        date: Option<NaiveDate>,
        context: Context<'_>,
        out: &mut Output,
    ) -> Self {
        let page = Self {
            who,
            date,
            own: None,
        };
        page.read_own(context, out);
        page
    }

    fn read_own(&self, context: Context<'_>, out: &mut Output) {
        let days = context.results.days_with(&self.who);
        let own = self
            .on_show(&days, context)
            .and_then(|(theirs, _)| context.results.days().on(theirs.date).result());
        let ids = own.iter().map(|game| game.id).collect();
        out.read(Query::Games(ids), |page: &mut Self, mut games, _, _| {
            page.own = games.pop()
        });
    }

    fn on_show<'a, 'b>(&self, days: &'a [Day<'b>], context: Context<'_>) -> Option<&'a Day<'b>> {
        let latest = self.date.unwrap_or(context.now.today());
        days.iter()
            .find(|(theirs, _)| theirs.date <= latest)
            .or(days.last())
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> FriendView {
        let (days, today) = (context.results.days_with(&self.who), context.now.today());
        let [won, lost, tied] = record_against(&days);
        let record = match won + lost + tied {
            0 => Message::from(m::NO_DAY_TOGETHER),
            _ => m::RecordAgainst { won, lost, tied }.into(),
        };
        let day_row = |(theirs, ours): &Day<'_>| {
            let counts = [ours.as_ref(), Some(theirs)]
                .into_iter()
                .flatten()
                .map(Finish::in_words);
            let action = Action::Page(PageAction::Friend(FriendAction::Day(theirs.date)));
            row(
                names::date(theirs.date, today),
                context.say(Message::sentences(counts)),
                action,
                context,
            )
        };
        let shown = self.on_show(&days, context);
        let finishes = shown
            .iter()
            .flat_map(|(theirs, ours)| ours.iter().chain([theirs]));
        FriendView {
            name: context.say(self.who.name()),
            record: context.say(record),
            day: shown
                .map(|(theirs, _)| context.say(names::date(theirs.date, today)))
                .unwrap_or_default(),
            notes: finishes
                .filter(|it| !it.facts().is_empty())
                .map(|it| context.say(it.in_words()))
                .chain(extras::played_by(&self.who, context))
                .collect(),
            stages: shown
                .map(|day| self.stages(day, context))
                .unwrap_or_default(),
            days: days
                .iter()
                .take(DAYS_LISTED)
                .filter(|_| days.len() > 1)
                .map(day_row)
                .collect(),
            changes: self.changes(context),
        }
    }

    /// The player's game is cut as the friend's link is.
    fn stages(
        &self,
        (theirs, ours): &Day<'_>,
        context: Context<'_>,
    ) -> Vec<(String, [Option<u32>; 2])> {
        let mut rows = Vec::new();
        let sent = theirs.entry.map(|entry| &entry.score);
        if let Some((score, method)) = sent.and_then(|score| Some((score, method_of(score)?))) {
            let own = self
                .own
                .as_ref()
                .filter(|game| game.origin.date() == Some(theirs.date));
            let own = own
                .and_then(|game| score_of(game, method))
                .or_else(|| Some(ours.as_ref()?.entry?.score.clone()));
            let card = Scorecard::of(&Game::new(score.puzzle().clone()), method);
            let moves = |it: &Score, at: usize| {
                let (_, moves) = it.stages().filter(|(_, moves)| {
                    method_of(it) == Some(method) && moves.len() == card.stages().len()
                })?;
                Some(moves[at])
            };
            for (at, stage) in card.stages().iter().enumerate() {
                let counts = [
                    own.as_ref().and_then(|own| moves(own, at)),
                    moves(score, at),
                ];
                rows.push((context.say(names::square(*stage)), counts));
            }
        }
        rows.push((
            context.say(m::IN_ALL),
            [ours.as_ref().map(|it| it.count), Some(theirs.count)],
        ));
        rows
    }

    fn changes(&self, context: Context<'_>) -> Vec<Row> {
        let row = |label: Message, action| row(label, String::new(), Action::Page(action), context);
        let remove = |name: &str| {
            let action = FriendsAction::Reassign(self.who.clone(), Who::Removed(name.to_owned()));
            row(m::REMOVE_FRIEND.into(), PageAction::Friends(action))
        };
        let Who::Friend(name) = &self.who else {
            return vec![
                row(
                    m::GIVE_A_NAME.into(),
                    PageAction::Friend(FriendAction::Reassign),
                ),
                remove(""),
            ];
        };
        let mut rows = vec![
            row(
                m::RENAME_FRIEND.into(),
                PageAction::Friend(FriendAction::Rename),
            ),
            row(
                m::NOT_THEIRS.into(),
                PageAction::Friend(FriendAction::Reassign),
            ),
        ];
        // There is no result on show, of someone who has played only extras.
        if context.results.days_with(&self.who).is_empty() {
            rows.pop();
        }
        for label in context
            .results
            .friends()
            .labels()
            .filter(|label| label.is.as_ref() == Some(&self.who))
        {
            if let Labelled::Signed(signed) = &label.of
                && signed != name
            {
                let action = PageAction::Friends(FriendsAction::Separate(signed.clone()));
                rows.push(row(
                    m::Separate {
                        name: isolated_name(signed).into(),
                    }
                    .into(),
                    action,
                ));
            }
        }
        rows.push(remove(name));
        rows
    }
}

fn row(label: Message, detail: String, action: Action, context: Context<'_>) -> Row {
    Row {
        label: context.say(label),
        detail,
        action,
    }
}

impl Page for FriendPage {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let result = match action {
            PageAction::Friend(FriendAction::Day(date)) => {
                self.date = Some(date);
                self.read_own(context, out);
                out.say(Message::sentence(names::date(date, context.now.today())));
                return None;
            }
            PageAction::Friend(FriendAction::Rename) => None,
            PageAction::Friend(FriendAction::Reassign) => {
                let days = context.results.days_with(&self.who);
                let (theirs, _) = self.on_show(&days, context)?;
                Some((theirs.entry?.code.clone(), theirs.count, theirs.date))
            }
            _ => return None,
        };
        Some(Next::Open(Opening::FriendName(self.who.clone(), result)))
    }
}
