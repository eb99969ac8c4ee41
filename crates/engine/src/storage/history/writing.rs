//! Changing the history: start-up, saves, merges and deletion.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::state::{History, STEP};
use crate::effects::{Cause, Change, Export, ImportStep, Leftover, Stored, Tally, Trouble};
use crate::model::{Bookmarks, GameId, Progress, PutInOrder, Record, Settings, Summary};
use crate::storage::codec;
use crate::storage::merge::Merge;
use crate::storage::store::{Store, Write};
use crate::storage::unsaved::Unsaved;

impl<S: Store> History<S> {
    /// Takes over whatever the last copy of the app could not save, and reads what a launch needs.
    /// It never fails: with a store that cannot be read, the player is told and plays on.
    pub async fn start_up(&mut self, today: NaiveDate) -> Stored {
        let copy = self.store.recovery_copy().unwrap_or_default();
        let (games, forgotten) = self.unsaved.take_recovery_copy(&copy);
        if self.take_over(games.clone(), forgotten).await.is_err() {
            self.unsaved.add(games.into_iter().map(Change::from));
        }
        let stored = self.read_or_bar(today).await;
        // Formats 1 and 2 kept it among the settings, which are saved without it from now on.
        let progress =
            Some(stored.progress.clone()).filter(|progress| *progress != Progress::default());
        self.unsaved.add(progress.map(Change::Progress));
        stored
    }

    /// If the store cannot be read, it is left alone from now on.
    pub(crate) async fn read_or_bar(&mut self, today: NaiveDate) -> Stored {
        match self.stored(today).await {
            Ok(stored) => stored,
            Err(cause) => {
                self.troubles.push(Trouble::StoreNotRead(cause.clone()));
                self.unread = Some(cause);
                self.stored(today).await.unwrap_or_default()
            }
        }
    }

    /// A recovery copy is later than the store. It is merged only where another tab has played on since.
    async fn take_over(&mut self, games: Vec<Record>, forgotten: Vec<GameId>) -> Result<(), Cause> {
        let here = self
            .games(games.iter().map(|game| game.id).collect())
            .await?;
        let has_no_new_move = |game: &Record| {
            here.iter()
                .any(|old| (old.id, &old.slides) == (game.id, &game.slides))
        };
        let (same, others): (Vec<_>, _) = games.into_iter().partition(has_no_new_move);
        let unplayed = self
            .games(forgotten)
            .await?
            .into_iter()
            .filter(|game| game.slides.is_empty());
        self.unsaved.add(same.into_iter().map(Change::from));
        self.unsaved
            .add(unplayed.map(|game| Change::Forget(game.id)));
        let merge = self.plan(others, &mut |_| {}).await?;
        self.unsaved.add(merge.changes);
        Ok(())
    }

    /// Writes these changes and any that failed before them. Whatever fails is kept.
    pub async fn save(&mut self, changes: Vec<Change>) -> Result<(), Cause> {
        self.unsaved.add(changes);
        let saved = match self.commit(Vec::new(), &mut |_| {}).await {
            Ok(()) => self.commit_the_pictures().await,
            failed => failed,
        };
        if saved.is_err() {
            self.keep_recovery_copy(Vec::new());
        }
        saved
    }

    /// Leaves these changes, unsaved, where the next copy of the app will find them.
    pub(crate) fn keep_recovery_copy(&mut self, changes: Vec<Change>) {
        self.unsaved.add(changes);
        self.store
            .set_recovery_copy(Some(&self.unsaved.to_recovery_copy()));
    }

    /// Adds an import to the history, with these settings if there are any, and saves whatever was
    /// unsaved with it. If it fails, nothing has changed.
    pub async fn merge(
        &mut self,
        file: Export,
        settings: Option<Settings>,
        report: &mut dyn FnMut(ImportStep),
    ) -> Result<Tally, Cause> {
        let Export {
            games,
            progress,
            notebook,
            friends,
            settings: _,
        } = file;
        let Merge {
            mut changes,
            mut tally,
        } = self.plan(games, report).await?;
        let ours = self.documents().await?;
        // Whether installing has been offered is a matter of this browser alone.
        let progress = ours.progress.clone().merged(Progress {
            install_offered: None,
            ..progress
        });
        let (notebook, friends) = (ours.notebook.merged(notebook), ours.friends.merged(friends));
        tally.of_friends = friends.entries().count() - ours.friends.entries().count();
        changes.extend((friends != ours.friends).then_some(Change::Friends(friends)));
        changes.extend((progress != ours.progress).then_some(Change::Progress(progress)));
        changes.extend((notebook != ours.notebook).then_some(Change::Notebook(notebook)));
        changes.extend(settings.map(Change::Settings));
        if changes.is_empty() {
            return Ok(tally);
        }
        let mut writes = Vec::with_capacity(changes.len());
        for (number, change) in (1..).zip(changes) {
            writes.push(codec::encode(&change));
            self.pause_after(number).await;
        }
        let games = writes
            .iter()
            .filter(|write| matches!(write, Write::Game(_)))
            .count();
        self.commit(writes, &mut |made| {
            report(ImportStep::Saved(made.min(games), games))
        })
        .await?;
        Ok(tally)
    }

    /// Deletes everything, saved or not. These settings go with the next save, which may yet find
    /// no room.
    pub async fn erase(&mut self, kept: Settings) -> Result<Option<Leftover>, Cause> {
        self.check_read()?;
        let leftover = self.store.clear().await?;
        self.unsaved = Unsaved::default();
        self.unsaved.add([Change::Settings(kept)]);
        self.store.set_recovery_copy(None);
        Ok(leftover)
    }

    /// The changes that would add these games. Copies of one game are always in the same step.
    async fn plan(
        &mut self,
        mut games: Vec<Record>,
        report: &mut dyn FnMut(ImportStep),
    ) -> Result<Merge, Cause> {
        let mut whole = Merge::default();
        if games.is_empty() {
            return Ok(whole);
        }
        let mut copies: BTreeMap<u128, Vec<GameId>> = BTreeMap::new();
        let ours = self.summaries().await?;
        for &Summary { id, .. } in &ours {
            copies.entry(id.lineage()).or_default().push(id);
        }
        let before = self.documents().await?.bookmarks;
        let results = Vec::from_iter(games.extract_if(.., |game| game.origin.is_a_result_alone()));
        let (mut bookmarks, all) = (before.clone(), games.len());
        games.order_by(|game| game.id.lineage());
        while let Some(edge) = games
            .get(games.len().saturating_sub(STEP))
            .map(|game| game.id.lineage())
        {
            let step = games.split_off(games.partition_point(|game| game.id.lineage() < edge));
            let ids = step
                .iter()
                .filter_map(|game| copies.remove(&game.id.lineage()));
            let here = self.games(ids.flatten().collect()).await?;
            whole.add(here, step, &mut bookmarks)?;
            if !games.is_empty() {
                report(ImportStep::Merged(all - games.len(), all));
                self.store.pause().await;
            }
        }
        let here = ours.iter().filter(|game| game.origin.is_a_result_alone());
        let here = self.games(here.map(|game| game.id).collect()).await?;
        whole.add_results(&ours, here, results);
        let met = self.games(whole.met_at_a_board(&ours)).await?;
        whole.answer_for_each_other(met);
        bookmarks.earlier = latest_under_way(&whole, &bookmarks).or(bookmarks.earlier);
        whole
            .changes
            .extend((bookmarks != before).then_some(Change::Bookmarks(bookmarks)));
        Ok(whole)
    }

    /// Of all that is unsaved but the pictures, and these too.
    async fn commit(
        &mut self,
        more: Vec<Write>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause> {
        self.check_read()?;
        let writes: Vec<Write> = self
            .unsaved
            .all_but_the_pictures()
            .map(codec::encode)
            .chain(more)
            .collect();
        self.store.commit(&writes, progress).await?;
        self.unsaved.keep_only_the_pictures();
        self.store.set_recovery_copy(None);
        Ok(())
    }

    /// They go apart: they are large, and kept in a place of their own, so they can fail where a move would not.
    async fn commit_the_pictures(&mut self) -> Result<(), Cause> {
        let pictures = Vec::from_iter(self.unsaved.pictures().map(codec::encode));
        if !pictures.is_empty() {
            self.store.commit(&pictures, &mut |_| {}).await?;
            self.unsaved = Unsaved::default();
        }
        Ok(())
    }

    fn check_read(&self) -> Result<(), Cause> {
        self.unread.clone().map_or(Ok(()), Err)
    }
}

/// Of the games that have no place of their own in the menu, and that are not in play here already.
fn latest_under_way(merge: &Merge, bookmarks: &Bookmarks) -> Option<GameId> {
    merge
        .written()
        .filter(|game| game.origin.dated().is_none() && game.origin.event().is_none())
        .filter(|game| game.is_under_way() && !game.abandoned)
        .filter(|game| !bookmarks.in_play.contains(&game.id))
        .max_by_key(|game| game.started)
        .map(|game| game.id)
}
