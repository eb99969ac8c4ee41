//! The results that the engine keeps at hand: the dailies', the latest win's records, the
//! player's progress, the coach's notebook and the photo.

use std::collections::BTreeMap;

use chrono::{Days as DayCount, NaiveDate};
use fifteen_core::daily_puzzle;

use super::days::{Day, Days};
use super::records::may_count;
use super::session::Sessions;
use super::streak::Streaks;
use crate::effects::job::{Job, Lane, Way};
use crate::effects::{Change, Effect, Now, Output, Stored, Survey, Task};
use crate::model::{Best, GameId, Notebook, Par, Photo, Progress, Record, Summary};

use crate::storage::checksum;

/// The time allowed for proving each par that the cache lacks.
const PAR_LIMIT_MS: u64 = 60_000;

#[derive(Debug)]
pub(crate) struct Results {
    days: Days,
    pars: BTreeMap<NaiveDate, u32>,
    /// With its checksum.
    photo: Option<(u32, Photo)>,
    pub(crate) sessions: Sessions,
    pub(crate) progress: Progress,
    notebook: Notebook,
    new_records: Option<(GameId, Vec<Best>)>,
}

impl Results {
    pub(crate) fn new(stored: &Stored) -> Self {
        Self {
            days: Days::new(stored.dailies.iter().copied()),
            pars: stored.pars.clone(),
            photo: stored.photo.as_ref().map(with_checksum),
            sessions: Sessions::default(),
            progress: stored.progress,
            notebook: stored.notebook.clone(),
            new_records: None,
        }
    }

    /// Takes in what is being saved.
    pub(crate) fn note(&mut self, changes: &[Change]) {
        for change in changes {
            self.sessions.note(change);
            match change {
                Change::Game(record) => self.days.note((&**record).into()),
                Change::Par(date, par) => drop(self.pars.insert(*date, *par)),
                Change::Progress(progress) => self.progress = *progress,
                Change::Notebook(notebook) => self.notebook = notebook.clone(),
                Change::Photo(photo) => self.photo = Some(with_checksum(photo)),
                _ => {}
            }
        }
    }

    pub(crate) const fn days(&self) -> &Days {
        &self.days
    }

    pub(crate) fn par(&self, date: NaiveDate) -> Option<u32> {
        self.pars.get(&date).copied()
    }

    /// A game with its date's par, if it is a daily.
    pub(crate) fn with_par(&self, game: &Summary) -> Summary {
        let par = game.date.and_then(|date| self.par(date)).map(Par::proved);
        Summary {
            par: par.or(game.par),
            ..*game
        }
    }

    /// Searches for the pars that solved days lack, the latest first and back to a date.
    pub(crate) fn seek_pars(&self, since: NaiveDate, out: &mut Output) {
        let dates = self.lacking_pars().filter(|date| *date >= since);
        let puzzles: Vec<_> = dates.map(daily_puzzle).collect();
        if !puzzles.is_empty() {
            out.start(
                Lane::Days,
                Job::Solve {
                    puzzles,
                    limit_ms: PAR_LIMIT_MS,
                },
            );
        }
    }

    pub(crate) fn par_found(&self, way: &Way, out: &mut Output) {
        let is_its_date = |date: &NaiveDate| daily_puzzle(*date) == way.puzzle;
        if way.shortest
            && way.last
            && let Some(date) = self.lacking_pars().rfind(is_its_date)
        {
            out.save(Change::Par(date, way.moves.len() as u32));
        }
    }

    fn lacking_pars(&self) -> impl DoubleEndedIterator<Item = NaiveDate> {
        let lacks = |day: &Day| day.result().is_some() && self.par(day.date).is_none();
        self.days.iter().filter(lacks).map(|day| day.date)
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

    pub(crate) fn photo(&self) -> Option<&Photo> {
        self.photo.as_ref().map(|(_, photo)| photo)
    }

    pub(crate) fn photo_id(&self) -> Option<u32> {
        self.photo.as_ref().map(|(id, _)| *id)
    }

    /// Whether any attempt at a date's board is finished.
    pub(crate) fn is_solved(&self, date: NaiveDate) -> bool {
        self.days.on(date).result().is_some()
    }

    pub(crate) fn streaks(&self, now: &Now) -> Streaks {
        Streaks::of(&self.days, now)
    }

    /// Yesterday's date, if its board was begun on time and has not been finished.
    pub(crate) fn unfinished_yesterday(&self, now: &Now) -> Option<NaiveDate> {
        let day = self.days.on(now.today().pred_opt()?);
        (day.begun_on_time().is_some() && day.result().is_none()).then_some(day.date)
    }

    /// Whether solving this game without its solution would lengthen the streak.
    pub(crate) fn solution_costs_streak(&self, record: &Record, now: &Now) -> bool {
        let solved = Summary {
            started: record.started.or(Some(now.wall)),
            finished: Some(now.utc()),
            ..record.into()
        };
        let known = self
            .days
            .iter()
            .flat_map(|day| day.attempts.iter().copied());
        Streaks::of(&Days::new(known.chain([solved])), now).current > self.streaks(now).current
    }

    /// Asks whether a win broke a record.
    pub(crate) fn check_records(game: &Summary, out: &mut Output) {
        if may_count(game) {
            out.effect(Effect::Background(Task::Survey(Survey::NewRecord(game.id))));
        }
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
