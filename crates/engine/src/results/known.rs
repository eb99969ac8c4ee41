//! The results that the engine keeps at hand: the dailies' and extras', the latest win's records, the
//! player's progress, their friends, the coach's notebook, the photo and their place in Guide me.

use std::collections::BTreeMap;

use chrono::{Days as DayCount, NaiveDate};
use fifteen_core::{Dated, Puzzle, daily_puzzle};

use super::days::{Day, Days};
use super::session::Sessions;
use super::standing::Standing;
use super::streak::{MOST_DAYS_AHEAD, Streaks};
use crate::effects::{Change, Now, Query, Stored};
use crate::model::{
    Best, Few, Friends, GameId, Guidance, Notebook, Par, Photo, Progress, Record, Scan, Summary,
    board_sum, checksum,
};

#[derive(Debug)]
pub(crate) struct Results {
    days: Days,
    /// Apart, so that no streak can count them.
    extras: Days,
    /// The attempts under way at the dailies of yesterday and today, and at any opened since the launch.
    pub(crate) dailies_under_way: Vec<Record>,
    pars: BTreeMap<NaiveDate, u32>,
    /// Those that were found since the launch for other games, whose lists were read without them.
    pub(crate) late_pars: Few<GameId, Par>,
    /// With its checksum.
    photo: Option<(u32, Photo)>,
    guidance: Option<Guidance>,
    scan: Option<Scan>,
    pub(crate) sessions: Sessions,
    pub(crate) progress: Progress,
    notebook: Notebook,
    friends: Friends,
    new_records: Option<(GameId, Vec<Best>)>,
}

impl Results {
    pub(crate) fn new(stored: &Stored) -> Self {
        let (days, extras): (Vec<Summary>, Vec<Summary>) = stored
            .dailies
            .iter()
            .partition(|game| game.origin.date().is_some());
        Self {
            days: Days::new(days),
            extras: Days::new(extras),
            dailies_under_way: stored
                .games
                .iter()
                .filter(|game| is_a_daily_under_way(game))
                .cloned()
                .collect(),
            pars: stored.pars.clone(),
            late_pars: Few::default(),
            photo: stored.photo.as_ref().map(with_checksum),
            guidance: stored.guidance.clone(),
            scan: stored.scan.clone(),
            sessions: Sessions::default(),
            progress: stored.progress.clone(),
            notebook: stored.notebook.clone(),
            friends: stored.friends.clone(),
            new_records: None,
        }
    }

    /// Takes in what is being saved.
    pub(crate) fn note(&mut self, changes: &[Change]) {
        for change in changes {
            self.sessions.note(change, &self.progress);
            match change {
                Change::Game(game) => {
                    match game.origin.dated() {
                        Some(Dated::Daily(_)) => self.days.note((&**game).into()),
                        Some(Dated::Extra(_)) => self.extras.note((&**game).into()),
                        None => {}
                    }
                    self.dailies_under_way.retain(|known| known.id != game.id);
                    self.dailies_under_way.extend(
                        Some(&**game)
                            .filter(|game| is_a_daily_under_way(game))
                            .cloned(),
                    );
                }
                Change::Par(date, par) => drop(self.pars.insert(*date, *par)),
                Change::Progress(progress) => self.progress = progress.clone(),
                Change::Notebook(notebook) => self.notebook = notebook.clone(),
                Change::Friends(friends) => self.friends = friends.clone(),
                Change::Photo(photo) => self.photo = Some(with_checksum(photo)),
                Change::Guidance(place) => self.guidance = place.as_deref().cloned(),
                Change::Scan(scan) => self.scan = scan.clone(),
                _ => {}
            }
        }
    }

    pub(crate) const fn days(&self) -> &Days {
        &self.days
    }

    /// The attempts at a daily or an extra.
    pub(crate) fn at(&self, puzzle: Dated) -> Day<'_> {
        match puzzle {
            Dated::Daily(date) => self.days.on(date),
            Dated::Extra(date) => self.extras.on(date),
        }
    }

    pub(crate) fn par(&self, date: NaiveDate) -> Option<u32> {
        self.pars.get(&date).copied()
    }

    /// A game with its par, wherever that is known.
    pub(crate) fn with_par(&self, game: &Summary) -> Summary {
        let par = game.origin.date().and_then(|date| self.par(date));
        Summary {
            par: par
                .map(Par::proved)
                .or(game.par)
                .or_else(|| self.late_pars.get(&game.id).copied()),
            ..*game
        }
    }

    pub(crate) fn standing(&self, game: &Summary) -> Standing {
        Standing::of(&self.with_par(game))
    }

    /// The days that have a result, in order.
    pub(crate) fn solved_dates(&self) -> Vec<NaiveDate> {
        let days = self.days.iter().filter(|day| day.result().is_some());
        days.map(|day| day.date).collect()
    }

    /// The date whose daily a board is, among those that have been begun and those that are today's somewhere.
    pub(crate) fn date_of(&self, puzzle: &Puzzle, now: &Now) -> Option<NaiveDate> {
        let (sum, today) = (Some(board_sum(puzzle)), now.today());
        let begun = self
            .days
            .iter()
            .filter(|day| day.attempts.iter().any(|game| game.board == sum));
        let near = today
            .pred_opt()
            .unwrap_or(today)
            .iter_days()
            .take(2 + MOST_DAYS_AHEAD as usize);
        begun
            .map(|day| day.date)
            .chain(near)
            .find(|date| daily_puzzle(*date) == *puzzle)
    }

    /// For every record at a board, whatever its origin.
    pub(crate) fn query(&self, puzzle: &Puzzle, now: &Now) -> Query {
        let sum = Some(board_sum(puzzle));
        let is_it = |day: &Day<'_>| day.attempts.iter().any(|game| game.board == sum);
        // A small board can be the extra of several dates.
        let extra = || {
            self.extras
                .iter()
                .rev()
                .find(is_it)
                .map(|day| Dated::Extra(day.date))
        };
        Query::Board(
            puzzle.clone(),
            self.date_of(puzzle, now).map(Dated::Daily).or_else(extra),
        )
    }

    /// The seven days that end today.
    pub(crate) fn week(&self, now: &Now) -> impl Iterator<Item = Day<'_>> {
        let today = now.today();
        let dates = (0..7)
            .rev()
            .filter_map(move |ago| today.checked_sub_days(DayCount::new(ago)));
        dates.map(|date| self.days.on(date))
    }

    pub(crate) fn has_won_a_daily(&self) -> bool {
        self.days.iter().rev().any(|day| day.solve().is_some())
    }

    pub(crate) const fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    pub(crate) const fn friends(&self) -> &Friends {
        &self.friends
    }

    pub(crate) fn photo(&self) -> Option<&Photo> {
        self.photo.as_ref().map(|(_, photo)| photo)
    }

    pub(crate) fn photo_id(&self) -> Option<u32> {
        self.photo.as_ref().map(|(id, _)| *id)
    }

    pub(crate) const fn guidance(&self) -> Option<&Guidance> {
        self.guidance.as_ref()
    }

    pub(crate) const fn scan(&self) -> Option<&Scan> {
        self.scan.as_ref()
    }

    /// Whether any attempt at a date's board is finished.
    pub(crate) fn is_solved(&self, date: NaiveDate) -> bool {
        self.days.on(date).result().is_some()
    }

    pub(crate) fn streaks(&self, now: &Now) -> Streaks {
        Streaks::of(&self.days, now)
    }

    /// The streak, as a finish may tell of it. Yesterday's board counts too, for a game that ran past midnight.
    pub(crate) fn streak_of(&self, game: &Summary, now: &Now) -> usize {
        let is_recent = |date: NaiveDate| (0..=1).contains(&(now.today() - date).num_days());
        let counts = |date| is_recent(date) && self.days.on(date).counts();
        match game.is_own_finish() && game.origin.date().is_some_and(counts) {
            true => self.streaks(now).current as usize,
            false => 0,
        }
    }

    /// Yesterday's date, if its board was begun on time and has not been finished.
    pub(crate) fn unfinished_yesterday(&self, now: &Now) -> Option<NaiveDate> {
        let day = self.days.on(now.today().pred_opt()?);
        (day.begun_on_time().is_some() && day.result().is_none()).then_some(day.date)
    }

    pub(crate) fn note_records(&mut self, id: GameId, broken: Vec<Best>) {
        self.new_records = Some((id, broken));
    }

    /// The records that a game broke, if it is the latest win.
    pub(crate) fn records_of(&self, id: GameId) -> &[Best] {
        match &self.new_records {
            Some((holder, broken)) if *holder == id => broken,
            _ => &[],
        }
    }
}

fn with_checksum(photo: &Photo) -> (u32, Photo) {
    (checksum(photo.jpeg.bytes()), photo.clone())
}

fn is_a_daily_under_way(game: &Record) -> bool {
    game.origin.date().is_some() && game.is_under_way()
}
