//! History's page. A tab reads what it needs as it is opened.

use chrono::NaiveDate;
use fifteen_messages::{Message, m};

use super::games::Listing;
use super::lines::not_read;
use super::view::{DaysView, Figure, HistoryView, Pending, RecordTable, RecordsView};
use super::{calendar, habits, plot};
use crate::actions::{Filter, PageAction, Tab};
use crate::effects::Cause;
use crate::model::{GameId, Records};
use crate::modes::{fewest_records, with_records};
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Page};
use crate::pages::pars::seek_pars;
use crate::results::{Context, records};

/// A title and its figures, from a mode that has records of its own kind.
type OwnRecords = (Message, Vec<(Message, Message)>);

type AllRecords = (Vec<Records>, Vec<OwnRecords>);

pub(in crate::pages) struct HistoryPage {
    tab: Tab,
    selected: NaiveDate,
    /// The games that were last asked for. Those before stay on show until they have come.
    wanted: (Filter, usize),
    games: Option<Result<Listing, Cause>>,
    records: Option<Result<AllRecords, Cause>>,
    pars: Option<Running>,
}

impl HistoryPage {
    /// The calendar opens where it was left today, or else on today.
    pub(in crate::pages) fn new(drafts: &Drafts, context: Context<'_>, out: &mut Output) -> Self {
        let today = context.now.today();
        let left = drafts.day.filter(|&(_, on)| on == today);
        Self {
            tab: Tab::Days,
            selected: left.map_or(today, |(date, _)| date),
            wanted: Default::default(),
            games: None,
            records: None,
            pars: seek_pars(context.results.solved_dates(), context.results, out),
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> HistoryView {
        let (results, words) = (context.results, context.words());
        match self.tab {
            Tab::Days => HistoryView::Days(Box::new(DaysView {
                totals: totals(context),
                calendar: calendar::view(self.selected, context),
                plot: plot::view(results, words),
            })),
            Tab::Games => HistoryView::Games(pending(&self.games, context, |it| it.view(context))),
            Tab::Records => HistoryView::Records(RecordsView {
                records: pending(&self.records, context, |(all, own)| {
                    let own = own
                        .iter()
                        .cloned()
                        .map(|(title, figures)| RecordTable::of(title, figures, words));
                    all.iter()
                        .map(|it| RecordTable::new(it, words))
                        .chain(own)
                        .collect()
                }),
                habits: habits::view(results.notebook(), words),
            }),
        }
    }

    fn read_games(&self, out: &mut Output) {
        let wanted @ (filter, page) = self.wanted;
        out.summarise(
            move |games| Listing::new(filter, page, games),
            move |history: &mut Self, listing, context, out| {
                // Answers can cross.
                if history.wanted == wanted && history.tab == Tab::Games {
                    out.say(listing.as_ref().map_or_else(not_read, Listing::caption));
                    history.wanted.1 = listing.as_ref().map_or(page, Listing::page);
                    history.games = Some(listing);
                    history.seek_pars(context, out);
                }
            },
        );
    }

    fn read_records(out: &mut Output) {
        out.summarise(
            |games| {
                let own = fewest_records(&games);
                (records::tables(with_records(games)), own)
            },
            |history: &mut Self, records, _, _| history.records = Some(records),
        );
    }

    fn seek_pars(&mut self, context: Context<'_>, out: &mut Output) {
        self.pars = seek_pars(context.results.solved_dates(), context.results, out);
    }
}

impl Page for HistoryPage {
    fn apply(
        &mut self,
        action: PageAction,
        drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        match action {
            PageAction::Tab(tab) => self.tab = tab,
            PageAction::Narrow(filter) => self.wanted = (filter, 0),
            PageAction::Games(by) => self.wanted.1 = self.wanted.1.saturating_add_signed(by),
            PageAction::Calendar(action) => {
                self.selected = calendar::steer(self.selected, action, context, out);
                drafts.day = Some((self.selected, context.now.today()));
                return None;
            }
            _ => return None,
        }
        self.read_again(out);
        if self.tab == Tab::Days {
            self.seek_pars(context, out);
        }
        None
    }

    fn read_again(&mut self, out: &mut Output) {
        // Each par is saved, and a long read would wait for them all.
        self.pars = None;
        match self.tab {
            Tab::Days => {}
            Tab::Games => self.read_games(out),
            Tab::Records => Self::read_records(out),
        }
    }

    fn listed_games(&self, context: Context<'_>) -> Vec<GameId> {
        match self.tab {
            Tab::Days => Vec::from_iter(
                context
                    .results
                    .days()
                    .on(self.selected)
                    .finishes()
                    .iter()
                    .map(|game| game.id),
            ),
            Tab::Games => self
                .games
                .iter()
                .flatten()
                .flat_map(Listing::finished)
                .collect(),
            Tab::Records => Vec::new(),
        }
    }
}

fn pending<T, V>(
    read: &Option<Result<T, Cause>>,
    context: Context<'_>,
    draw: impl FnOnce(&T) -> V,
) -> Pending<V> {
    match read {
        None => Pending::Waiting,
        Some(Err(cause)) => Pending::Failed(context.say(not_read(cause))),
        Some(Ok(value)) => Pending::Ready(draw(value)),
    }
}

fn totals(context: Context<'_>) -> Vec<Figure> {
    let streaks = context.results.streaks(context.now);
    let solved = context
        .results
        .days()
        .iter()
        .filter_map(|day| day.solve())
        .count();
    let [current, best] = [streaks.current, streaks.best].map(|days| days as usize);
    let figures = [
        (current, context.say(m::TOTAL_IN_A_ROW)),
        (best, context.say(m::TOTAL_BEST_RUN)),
        (solved, context.say(m::TotalSolved { days: solved })),
    ];
    figures
        .map(|(value, label)| Figure {
            label,
            value: context.say(value),
        })
        .into()
}
