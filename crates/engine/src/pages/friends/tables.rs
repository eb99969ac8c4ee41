//! The page of Friends: today's table and the week's.

use fifteen_core::{Dated, isolated_name};
use fifteen_messages::{Message, Phrase, m};

use super::changes::Changes;
use super::extras;
use super::view::FriendsView;
use crate::actions::{Action, FriendsAction, PageAction, Screen, Sendable, controls};
use crate::effects::Destination::{Clipboard, ShareSheet};
use crate::model::Who;
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::pages::pars::seek_pars;
use crate::results::{Context, PlaceView};
use crate::voice::names;

pub(in crate::pages) struct FriendsPage {
    is_week: bool,
    changes: Changes,
    _pars: Option<Running>,
}

impl FriendsPage {
    pub(in crate::pages) fn new(context: Context<'_>, out: &mut Output) -> Self {
        Self {
            is_week: false,
            changes: Changes::default(),
            _pars: seek_pars(context.week(), context.results, out),
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> FriendsView {
        let table = self.table(context);
        let has_friends = table.iter().any(|row| row.who != Who::You);
        let rule = match (self.is_week, has_friends) {
            (false, true) => m::DAY_RULE,
            (true, true) => m::WEEK_RULE,
            (_, false) => m::NO_FRIENDS_YET,
        };
        let mut lists = vec![(None, table)];
        if self.is_week {
            lists.extend(unranked(&lists[0].1, context));
        }
        lists.retain(|(_, rows)| !rows.is_empty());
        FriendsView {
            is_week: self.is_week,
            asides: self.changes.asides(context),
            lists,
            rule: context.say(rule),
            controls: controls! {
                Main m::PASTE_RESULTS => Action::PasteResults;
                BesideMain m::YOUR_NAME => Action::Open(Screen::YourName);
                Result m::SHARE_TABLE => Action::Send(Sendable::Page, ShareSheet), if has_friends;
                Result m::COPY => Action::Send(Sendable::Page, Clipboard), if has_friends && context.platform.has_share_sheet;
            },
        }
    }

    fn table(&self, context: Context<'_>) -> Vec<PlaceView> {
        if !self.is_week {
            let mut rows = PlaceView::of_day(context.now.today(), usize::MAX, context);
            extras::add_day(&mut rows, context.now.today(), context);
            return rows;
        }
        let table = context.results.week_table(&context.week());
        let rows = table.iter().map(|tally| {
            let place = 1 + table.partition_point(|other| other.rank() < tally.rank());
            let helped = tally.solved - tally.unaided;
            let mut details = vec![m::DaysOfSeven { days: tally.solved }.into()];
            details.extend((helped > 0).then(|| m::DaysHelped { days: helped }.into()));
            let moves = Some(tally.moves).filter(|_| tally.solved > 0);
            PlaceView::new(
                Some(place),
                &tally.who,
                moves,
                tally.stars.unwrap_or(0),
                details,
                context,
            )
        });
        let mut rows = Vec::from_iter(rows);
        extras::add_week(&mut rows, context);
        rows
    }
}

/// The week's results that have no name, the friends who have none in it, and those who were removed.
fn unranked(table: &[PlaceView], context: Context<'_>) -> [(Option<Phrase>, Vec<PlaceView>); 3] {
    let (mut unnamed, mut absent, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for finish in context
        .week()
        .into_iter()
        .rev()
        .flat_map(|date| context.results.day_table(date))
    {
        if matches!(finish.who, Who::Unnamed(_)) {
            let (day, stars) = (
                names::date(finish.date, context.now.today()),
                finish.stars(context.results),
            );
            unnamed.push(PlaceView::new(
                None,
                &finish.who,
                Some(finish.count.into()),
                stars.unwrap_or(0),
                vec![day],
                context,
            ));
        }
    }
    for who in context.results.friends().people() {
        let row = |details| PlaceView::new(None, &who, None, 0, details, context);
        match &who {
            Who::Removed(name) if !name.is_empty() => {
                removed.push(row(vec![m::BRING_BACK_FRIEND.into()]))
            }
            Who::Friend(_) if table.iter().all(|row| row.who != who) => {
                absent.push(row(Vec::new()))
            }
            _ => {}
        }
    }

    [
        (Some(m::UNNAMED_RESULTS), unnamed),
        (Some(m::ABSENT_FRIENDS), absent),
        (Some(m::REMOVED_FRIENDS), removed),
    ]
}

impl Page for FriendsPage {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Friends(action) = action else {
            return None;
        };
        match action {
            FriendsAction::Week(is_week) => self.is_week = is_week,
            FriendsAction::Open(Who::Removed(name), _) => {
                self.changes.reassign(
                    Who::Removed(name.clone()),
                    Who::Friend(name),
                    context,
                    out,
                )?;
            }
            FriendsAction::Open(Who::You, date) => {
                // A link of theirs stands in for a game that was played elsewhere, unless it is a namesake's.
                let own = date.and_then(|date| {
                    context
                        .results
                        .day_table(date)
                        .into_iter()
                        .find(|it| it.who == Who::You)
                });
                return Some(Next::Open(
                    match own.and_then(|it| Some((it.entry?.code.clone(), it.count, it.date))) {
                        Some(result) => Opening::FriendName(Who::You, Some(result)),
                        None => Opening::Screen(Screen::YourName),
                    },
                ));
            }
            // An extra has no stages to show, so one with no name is asked about at once.
            FriendsAction::Open(who @ Who::Unnamed(_), Some(date))
                if context.results.days_with(&who).is_empty() =>
            {
                let table = context.results.day_table(Dated::Extra(date));
                let finish = table.iter().find(|it| it.who == who)?;
                let result = (finish.entry?.code.clone(), finish.count, date);
                return Some(Next::Open(Opening::FriendName(who, Some(result))));
            }
            FriendsAction::Open(who, date) => return Some(Next::Open(Opening::Friend(who, date))),
            FriendsAction::Reassign(from, to) => self.changes.reassign(from, to, context, out)?,
            FriendsAction::Assign(code, to) => self.changes.assign(code, to, context, out)?,
            FriendsAction::Separate(name) => self.changes.separate(name, context, out),
            FriendsAction::Answer(at) => self.changes.answer(at, context, out)?,
            FriendsAction::Undo => self.changes.undo(context, out)?,
        }
        None
    }

    /// Each row starts with its place, so that a spreadsheet takes no name for a formula.
    fn text(&self, context: Context<'_>) -> Option<String> {
        let date = context.now.today();
        let title = if self.is_week {
            Message::from(m::TableOfWeek { date })
        } else {
            m::TableOfDay { date }.into()
        };
        let line = |row: PlaceView| {
            let name = match (&row.who, context.results.friends().name()) {
                (Who::You, Some(name)) => isolated_name(name),
                (Who::You, None) => context.say(m::ME),
                _ => row.name,
            };
            let moves = row.count.map(|moves| {
                m::Moves {
                    moves: moves as usize,
                }
                .into()
            });
            let stars = match row.stars {
                0 => String::new(),
                stars if self.is_week => format!("★{stars}"),
                stars => "★".repeat(stars),
            };
            let extra = row.extra.map(|figure| names::labelled(m::EXTRA, figure));
            let value = Message::series(
                moves
                    .into_iter()
                    .chain([stars, row.detail].map(Message::text))
                    .chain(extra),
            );
            format!(
                "{} {}",
                row.place
                    .map_or("·".to_owned(), |place| format!("{place}.")),
                context.say(m::LabelAndValue {
                    label: name.into(),
                    value
                })
            )
        };
        let lines = [context.say(title)]
            .into_iter()
            .chain(self.table(context).into_iter().map(line));
        Some(Vec::from_iter(lines).join("\n"))
    }
}
