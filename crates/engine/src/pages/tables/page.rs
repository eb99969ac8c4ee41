//! A page that shows a table.

use fifteen_messages::{Message, Phrase, m};

use super::table::{Table, TableView};
use super::{bests, session, sessions, splits};
use crate::actions::{Action, PageAction, Start, TableAction};
use crate::effects::Change;
use crate::model::{Progress, Record, Summary};
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Page};
use crate::results::{Context, solves_among};

/// Makes a table of every solve that is in a session.
type Maker = fn(Vec<Summary>, &Progress) -> Table;

pub(in crate::pages) struct TablePage {
    /// With none, it is the session on show, which is always at hand.
    table: Option<Table>,
    maker: Option<(Phrase, Maker)>,
    page: usize,
}

impl TablePage {
    pub(in crate::pages) const fn session() -> Self {
        Self {
            table: None,
            maker: None,
            page: 0,
        }
    }

    pub(in crate::pages) fn sessions(out: &mut Output) -> Self {
        Self::read(m::SESSIONS, sessions::table, out)
    }

    pub(in crate::pages) fn bests(out: &mut Output) -> Self {
        Self::read(m::BESTS, bests::table, out)
    }

    pub(in crate::pages) fn splits(run: &Record) -> Self {
        Self {
            table: Some(splits::table(run)),
            ..Self::session()
        }
    }

    fn read(title: Phrase, maker: Maker, out: &mut Output) -> Self {
        let mut page = Self {
            table: Some(Table::empty(title, m::RECORDS_PENDING)),
            maker: Some((title, maker)),
            page: 0,
        };
        page.read_again(out);
        page
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> TableView {
        match &self.table {
            Some(table) => table.view(self.page, context),
            None => session::view(self.page, context),
        }
    }
}

impl Page for TablePage {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let (mut progress, now) = (context.results.progress.clone(), context.now.utc());
        match action {
            PageAction::Table(TableAction::Turn(by)) => {
                let session = self.table.is_none().then(|| session::table(context));
                let table = self.table.as_ref().or(session.as_ref())?;
                self.page = self.page.saturating_add_signed(by).min(table.last_page());
                out.say(table.caption(self.page));
                return None;
            }
            PageAction::Table(TableAction::Reopen(id, event, size)) => {
                progress.sessions.reopen(id, now);
                out.act(Action::Begin(Start::Speed(event, size)));
            }
            PageAction::Table(TableAction::Rename(name)) => {
                let id = context.results.sessions.latest()?.of.session;
                progress.sessions.rename(id, &name, now);
            }
            _ => return None,
        }
        out.save(Change::Progress(progress));
        None
    }

    fn read_again(&mut self, out: &mut Output) {
        let Some((title, maker)) = self.maker else {
            return;
        };
        out.afterwards(move |_: &mut Self, context, out| {
            let (progress, on_show) = (
                context.results.progress.clone(),
                context.results.sessions.on_show,
            );
            out.summarise(
                move |games| maker(solves_among(games, on_show), &progress),
                move |page: &mut Self, table, _, _| {
                    let not_read = |cause| {
                        Table::empty(
                            title,
                            m::HistoryNotRead {
                                cause: Message::from(cause),
                            },
                        )
                    };
                    page.table = Some(table.unwrap_or_else(not_read));
                },
            );
        });
    }
}
