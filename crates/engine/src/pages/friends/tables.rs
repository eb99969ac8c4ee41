//! The page of Friends: today's table and the week's, and the changes that are made to them.

use chrono::NaiveDate;
use fifteen_core::{Score, isolated_name, plain_name};
use fifteen_messages::{Message, Phrase, m};

use super::view::FriendsView;
use crate::actions::{Action, Control, FriendsAction, PageAction, Screen, Sendable, controls};
use crate::effects::Change;
use crate::effects::Destination::{Clipboard, ShareSheet};
use crate::model::{Labelled, Labels, Who};
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::pages::pars::seek_pars;
use crate::results::{Context, Finish, PlaceView};
use crate::voice::names;

pub(in crate::pages) struct FriendsPage {
    is_week: bool,
    /// Each change made since the page opened, with what undoes it.
    changes: Vec<(Message, Labels)>,
    _pars: Option<Running>,
}

/// The seven days that end today, which are the same for friends whose weeks begin on different days.
fn week(context: Context<'_>) -> Vec<NaiveDate> {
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

const fn does(action: FriendsAction) -> Action {
    Action::Page(PageAction::Friends(action))
}

impl FriendsPage {
    pub(in crate::pages) fn new(context: Context<'_>, out: &mut Output) -> Self {
        Self {
            is_week: false,
            changes: Vec::new(),
            _pars: seek_pars(week(context), context.results, out),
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
        let undo = controls! { Row m::UNDO => does(FriendsAction::Undo); };
        let change = self
            .changes
            .last()
            .map(|(words, _)| (context.say(words), undo));
        FriendsView {
            is_week: self.is_week,
            asides: change.into_iter().chain(question(context)).collect(),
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
            return PlaceView::of_day(context.now.today(), usize::MAX, context);
        }
        let table = context.results.week_table(&week(context));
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
        rows.collect()
    }

    /// Makes a change that can be undone.
    fn change(&mut self, labels: Labels, words: Message, context: Context<'_>, out: &mut Output) {
        let mut friends = context.results.friends().clone();
        self.changes
            .push((words.clone(), friends.relabel(labels, context.now.utc())));
        out.save(Change::Friends(friends));
        out.add(words);
    }

    /// The second gets a name that nobody has on that day.
    fn answer(&mut self, are_two: bool, context: Context<'_>, out: &mut Output) -> Option<()> {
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

/// The week's results that have no name, the friends who have none in it, and those who were removed.
fn unranked(table: &[PlaceView], context: Context<'_>) -> [(Option<Phrase>, Vec<PlaceView>); 3] {
    let (mut unnamed, mut absent, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for finish in week(context)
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

impl Page for FriendsPage {
    fn apply(
        &mut self,
        action: PageAction,
        drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let (PageAction::Friends(action), friends) = (action, context.results.friends()) else {
            return None;
        };
        match action {
            FriendsAction::Week(is_week) => self.is_week = is_week,
            FriendsAction::Open(Who::Removed(name), _) => {
                let back = FriendsAction::Reassign(Who::Removed(name.clone()), Who::Friend(name));
                return self.apply(PageAction::Friends(back), drafts, context, out);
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
            FriendsAction::Open(who, date) => return Some(Next::Open(Opening::Friend(who, date))),
            FriendsAction::Reassign(from, to) => {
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
            }
            FriendsAction::Assign(code, to) => {
                let to = plain(to, out)?;
                let words = m::ResultAssigned { name: to.name() }.into();
                self.change(
                    vec![(Labelled::Result(code), Some(to))],
                    words,
                    context,
                    out,
                );
            }
            FriendsAction::Separate(name) => {
                let joined = friends.signer(&name);
                let theirs = friends.entries().filter(|it| {
                    it.score.name() == Some(&name)
                        && friends.is_settled(it)
                        && friends.owner(it) == joined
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
            FriendsAction::TwoPeople(are_two) => self.answer(are_two, context, out)?,
            FriendsAction::Undo => {
                let ((_, labels), mut friends) = (self.changes.pop()?, friends.clone());
                friends.relabel(labels, context.now.utc());
                out.save(Change::Friends(friends));
                out.tell(m::CHANGE_UNDONE);
            }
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
            let value = Message::series(
                moves
                    .into_iter()
                    .chain([stars, row.detail].map(Message::text)),
            );
            format!(
                "{}. {}",
                row.place.unwrap_or(0),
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
