//! The finished games, or the unfinished ones, a page at a time.

use std::time::Duration;

use chrono::NaiveDate;
use fifteen_core::ShareFact;
use fifteen_messages::{Message, Words, m};

use super::names;
use super::view::{GameLine, GamesList, Pending};
use crate::effects::job::Lane;
use crate::effects::{Cause, Effect, Findings, Listing, Output, Reply, Survey, Task};
use crate::model::{GameId, Kind, Summary};
use crate::pages::page::{Around, Memory, Next, Page};
use crate::pages::screen::Screen;
use crate::results::Context;

pub(in crate::pages) struct GamesPage {
    finished: bool,
    /// The page that was last asked for. The one before stays on show until it has come.
    page: usize,
    shown: Option<Result<Listing, Cause>>,
}

impl GamesPage {
    const fn survey(&self) -> Survey {
        Survey::Games {
            finished: self.finished,
            page: self.page,
        }
    }

    fn ask(&self, out: &mut Output) {
        out.effect(Effect::Background(Task::Survey(self.survey())));
    }
}

impl Page for GamesPage {
    /// So many pages towards the older games.
    type Action = isize;
    type View = Pending<GamesList>;

    fn open(screen: Screen, around: &mut Around<'_>) -> Option<Self> {
        let Screen::Games { finished } = screen else {
            return None;
        };
        let list = Self {
            finished,
            page: 0,
            shown: None,
        };
        list.ask(around.out);
        around.context.results.seek_pars(NaiveDate::MIN, around.out);
        Some(list)
    }

    fn apply(&mut self, by: isize, around: &mut Around<'_>) -> Option<Next<Self>> {
        self.page = self.page.saturating_add_signed(by);
        self.ask(around.out);
        None
    }

    /// Answers can cross, so one that is not for the page as it now stands is dropped.
    fn hear(&mut self, news: &Reply, around: &mut Around<'_>) -> Option<Next<Self>> {
        match news {
            Reply::Reloaded(_) => self.ask(around.out),
            Reply::Surveyed(survey, _) if *survey != self.survey() => {}
            Reply::Surveyed(_, Ok(Findings::Games(listing))) => {
                around.out.say(caption(listing, self.finished));
                (self.page, self.shown) = (listing.page, Some(Ok(listing.clone())));
            }
            Reply::Surveyed(_, Err(cause)) => {
                around.out.say(names::not_read(cause));
                self.shown = Some(Err(cause.clone()));
            }
            _ => {}
        }
        None
    }

    fn listed_games(&self, _context: Context<'_>) -> Vec<GameId> {
        match &self.shown {
            Some(Ok(listing)) if self.finished => {
                listing.games.iter().map(|game| game.id).collect()
            }
            _ => Vec::new(),
        }
    }

    fn close(self, around: &mut Around<'_>) {
        around.out.cancel(Lane::Days);
    }

    fn view(&self, context: Context<'_>, _memory: &Memory) -> Self::View {
        match &self.shown {
            None => Pending::Waiting,
            Some(Err(cause)) => Pending::Failed(context.say(names::not_read(cause))),
            Some(Ok(listing)) => {
                let games = listing
                    .games
                    .iter()
                    .map(|game| context.results.with_par(game))
                    .collect();
                Pending::Ready(GamesList::new(
                    &Listing { games, ..*listing },
                    self.finished,
                    context.words(),
                ))
            }
        }
    }
}

impl GamesList {
    pub fn new(listing: &Listing, finished: bool, words: Words) -> Self {
        Self {
            has_newer: listing.before > 0,
            has_older: listing.before + listing.games.len() < listing.all,
            caption: words.say(caption(listing, finished)),
            games: listing.games.iter().map(|game| line(game, words)).collect(),
        }
    }
}

fn caption(listing: &Listing, finished: bool) -> Message {
    let (from, to) = (listing.before + 1, listing.before + listing.games.len());
    match listing.all {
        0 if finished => m::NO_FINISHED_GAMES.into(),
        0 => m::NO_UNFINISHED_GAMES.into(),
        games if games == listing.games.len() => m::AllGames { games }.into(),
        total => m::SomeGames { from, to, total }.into(),
    }
}

fn line(game: &Summary, words: Words) -> GameLine {
    let board = names::size_and_goal(game.size, game.goal_name);
    let title = match (game.kind, game.date) {
        (_, Some(date)) => m::Date { date }.into(),
        (Kind::Pasted, _) => m::ListedPasted { board }.into(),
        (Kind::Practice | Kind::Drill, _) => m::ListedPractice { board }.into(),
        (Kind::Picture | Kind::WarmUp, _) => {
            Message::series([m::PICTURE_PUZZLE.into(), Message::from(game.size)])
        }
        (Kind::Speed, _) => Message::series([m::SPEED.into(), Message::from(game.size)]),
        (Kind::Daily | Kind::Free, _) => board,
    };
    let mut detail = vec![names::score(game)];
    match game.date {
        Some(_) => detail.insert(0, m::LISTED_DAILY.into()),
        None => detail.push(ShareFact::Time(Duration::from_millis(game.played_ms)).into()),
    }
    detail.extend(game.replay.then(|| ShareFact::Replay.into()));
    let played = game
        .started
        .map(|start| start.date_naive())
        .filter(|&played| Some(played) != game.date);
    detail.extend(played.map(|date| m::ListedPlayed { date }.into()));
    GameLine {
        id: game.id,
        title: words.say(title),
        detail: words.say(Message::series(detail)),
    }
}
