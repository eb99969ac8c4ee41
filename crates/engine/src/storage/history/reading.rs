//! Reading the history. A game that cannot be read is left in the store, and reported.

use chrono::NaiveDate;

use super::state::{History, STEP};
use crate::effects::{Cause, Change, Export, Query, Stored, Trouble};
use crate::model::{GameId, PutInOrder, Record, Summary, board_sum};
use crate::storage::codec;
use crate::storage::store::{Read, Store};

impl<S: Store> History<S> {
    /// All that start-up needs.
    pub(super) async fn stored(&mut self, today: NaiveDate) -> Result<Stored, Cause> {
        let mut stored = self.documents().await?;
        let (first, last) = codec::DATES;
        stored.dailies = self.summaries_on(Some((first, last))).await?;
        let date = stored.bookmarks.date_to_open(today);
        let attempts = stored.dailies.iter().filter(|game| {
            game.origin.date() == Some(date)
                || game.finished.is_none() && game.origin.date() >= today.pred_opt()
        });
        let bookmarked = stored.bookmarks.games().map(|id| *id);
        let ids = attempts.map(|game| game.id).chain(bookmarked).collect();
        stored.games = self.games(ids).await?;
        Ok(stored)
    }

    /// If they cannot be read, the player is told and there are none.
    pub async fn attempts(&mut self, query: Query) -> Vec<Record> {
        let attempts = async {
            let (puzzle, date) = match query {
                Query::Board(puzzle, date) => (puzzle, date),
                Query::Games(ids) => return self.games(ids).await,
                Query::Game(id) => match self.games(vec![id]).await?.pop() {
                    Some(game) => (game.puzzle, game.origin.dated()),
                    None => return Ok(Vec::new()),
                },
            };
            let mut ids = Vec::new();
            let other = codec::other_board(board_sum(&puzzle));
            for board in date.map(codec::date_board).into_iter().chain([other]) {
                let summaries = self.summaries_on(Some((&board, &board))).await?;
                ids.extend(summaries.iter().map(|game| game.id));
            }
            let mut games = self.games(ids).await?;
            // Different boards can share a checksum.
            games.retain(|game| game.puzzle == puzzle);
            Ok(games)
        };
        attempts.await.unwrap_or_else(|cause: Cause| {
            self.troubles.push(Trouble::GamesNotRead {
                games: 1,
                fault: cause.into(),
            });
            Vec::new()
        })
    }

    /// Of every game, in any order.
    pub async fn summaries(&mut self) -> Result<Vec<Summary>, Cause> {
        self.summaries_on(None).await
    }

    /// Everything, and the text of each game that cannot be read.
    pub async fn everything(&mut self) -> Result<(Export, Vec<String>), Cause> {
        let Stored {
            settings,
            progress,
            notebook,
            friends,
            ..
        } = self.documents().await?;
        let (mut games, unreadable) = self.records(Read::AllRecords).await?;
        games.extend(self.unsaved.games().cloned());
        Ok((
            Export {
                settings,
                progress,
                games,
                notebook,
                friends,
            },
            unreadable,
        ))
    }

    /// All that is not a game.
    pub(super) async fn documents(&mut self) -> Result<Stored, Cause> {
        let texts = self.read(Read::Documents).await?;
        let saved = codec::documents(&texts).into_iter();
        let mut stored = Stored::default();
        for change in saved.chain(self.unsaved.changes().iter().cloned()) {
            match change {
                Change::Settings(settings) => stored.settings = settings,
                Change::Progress(progress) => stored.progress = progress,
                Change::Unlisted(slot, game) => stored.unlisted.insert(slot, *game),
                Change::Bookmarks(bookmarks) => stored.bookmarks = bookmarks,
                Change::Notebook(notebook) => stored.notebook = notebook,
                Change::Friends(friends) => stored.friends = friends,
                Change::Photo(photo) => stored.photo = Some(photo),
                Change::Guidance(place) => stored.guidance = place.map(|place| *place),
                Change::Scan(scan) => stored.scan = scan,
                Change::Par(date, par) => drop(stored.pars.insert(date, par)),
                Change::Game(_) | Change::Forget(_) => {}
            }
        }
        Ok(stored)
    }

    pub(crate) async fn games(&mut self, mut ids: Vec<GameId>) -> Result<Vec<Record>, Cause> {
        ids.order_with(Ord::cmp);
        ids.dedup();
        let texts: Vec<String> = ids.iter().copied().map(String::from).collect();
        let (mut games, _) = self.records(Read::Records(&texts)).await?;
        games.extend(
            self.unsaved
                .games()
                .filter(|game| ids.contains(&game.id))
                .cloned(),
        );
        Ok(games)
    }

    async fn summaries_on(&mut self, boards: Option<(&str, &str)>) -> Result<Vec<Summary>, Cause> {
        let what = boards.map_or(Read::AllSummaries, |(first, last)| {
            Read::Summaries(first, last)
        });
        let (mut summaries, mut lacking) = (Vec::new(), Vec::new());
        for (number, (id, text)) in (1..).zip(self.read(what).await?) {
            match codec::summary(&text) {
                Some(summary) => summaries.push(summary),
                None => lacking.push(id),
            }
            self.pause_after(number).await;
        }
        let (lacking, _) = self.records(Read::Records(&lacking)).await?;
        let is_wanted = |game: &&Record| {
            boards.is_none_or(|(first, last)| (first..=last).contains(&codec::board(game).as_str()))
        };
        let whole = lacking.iter().chain(self.unsaved.games().filter(is_wanted));
        summaries.extend(whole.map(Summary::from));
        Ok(summaries)
    }

    /// The stored games that can be read, and the text of the rest.
    async fn records(&mut self, what: Read<'_>) -> Result<(Vec<Record>, Vec<String>), Cause> {
        let (mut games, mut unreadable, mut first_fault) = (Vec::new(), Vec::new(), None);
        for (number, (_, text)) in (1..).zip(self.read(what).await?) {
            match codec::record(&text) {
                Ok((game, _)) => games.push(game),
                Err(fault) => {
                    first_fault.get_or_insert(fault);
                    unreadable.push(text);
                }
            }
            self.pause_after(number).await;
        }
        self.troubles
            .extend(first_fault.map(|fault| Trouble::GamesNotRead {
                games: unreadable.len(),
                fault,
            }));
        Ok((games, unreadable))
    }

    /// What the store holds, less the games that have changed since.
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause> {
        if self.unread.is_some() || what == Read::Records(&[]) {
            return Ok(Vec::new());
        }
        let mut texts = self.store.read(what).await?;
        let replaced = self.unsaved.replaced();
        texts.retain(|(id, _)| !replaced.contains(id));
        Ok(texts)
    }

    /// Long work calls this with each game's number, from 1. It says whether it paused.
    pub(crate) async fn pause_after(&self, number: usize) -> bool {
        let due = number.is_multiple_of(STEP);
        if due {
            self.store.pause().await;
        }
        due
    }
}
