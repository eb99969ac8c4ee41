//! The daily: one board for each date, the same for everyone.

use chrono::NaiveDate;
use fifteen_core::{Challenge, NamedGoal, Puzzle, ShareLine, Size, Solve, daily_puzzle};
use fifteen_messages::{Message, Phrase, m};

use super::card::Card;
use super::mode::Mode;
use super::rules::Rules;
use super::scene::Scene;
use super::usual;
use crate::actions::{Action, Control, Start, controls};
use crate::effects::Change;
use crate::model::{GameId, Origin, Par, Record, Slot, Summary};
use crate::output::Output;
use crate::results::{Context, Days, Results, Streaks};
use crate::voice::names;

pub(super) struct Daily {
    pub(super) date: NaiveDate,
}

impl Record {
    /// A first attempt at a date's board.
    pub fn daily(id: GameId, date: NaiveDate) -> Self {
        Self::new(
            id,
            Origin::Daily { date },
            daily_puzzle(date),
            Some(NamedGoal::Rows),
        )
    }
}

/// The attempt that a date opens on: the latest that has not been abandoned, or else a new one.
pub(crate) fn attempt_on(date: NaiveDate, games: &[Record], id: GameId) -> Record {
    let in_play = games
        .iter()
        .filter(|game| game.origin == Origin::Daily { date });
    let latest = in_play.max_by_key(|game| {
        (
            !game.abandoned,
            game.attempt,
            game.finished.is_some(),
            game.started,
            game.id,
        )
    });
    match latest {
        Some(game) if game.abandoned => game.retry(id, game.origin),
        Some(game) => game.clone(),
        None => Record::daily(id, date),
    }
}

/// Whether a board is a day's, and solving it now without its solution would lengthen the streak.
pub(crate) fn solution_costs_streak(
    puzzle: &Puzzle,
    Context { results, now, .. }: Context<'_>,
) -> bool {
    results.date_of(puzzle, now).is_some_and(|date| {
        let solved = Summary {
            started: Some(now.wall),
            finished: Some(now.utc()),
            ..(&Record::daily(GameId(0), date)).into()
        };
        let known = results
            .days()
            .iter()
            .flat_map(|day| day.attempts.iter().copied());
        let is_lost = results
            .days()
            .on(date)
            .attempts
            .iter()
            .any(|game| game.help.solution);
        !is_lost
            && (date > now.today()
                || Streaks::of(&Days::new(known.chain([solved])), now).current
                    > results.streaks(now).current)
    })
}

impl Daily {
    /// The rarest true thing to say of a win, beside the other days'.
    fn praise(&self, game: &Summary, Context { results, now, .. }: Context<'_>) -> Option<Message> {
        let (days, date) = (results.days(), self.date);
        let is_other = |other: &&Summary| other.id != game.id && !other.help.solution;
        let earlier = days.on(date).finishes().into_iter().filter(is_other);
        let saved = earlier
            .map(|other| other.moves.saturating_sub(game.moves) as usize)
            .min();
        if let Some(moves @ 1..) = saved {
            return Some(m::PraiseFewer { moves }.into());
        }
        if saved.is_none()
            && days
                .iter()
                .all(|day| day.date == date || day.solve().is_none())
        {
            return Some(m::PRAISE_FIRST_DAILY.into());
        }
        let rest_of_week = results
            .week(now)
            .flat_map(|day| day.finishes())
            .filter(is_other);
        let is_this_week = results.week(now).any(|day| day.date == date);
        (is_this_week && rest_of_week.map(|other| other.moves).min() > Some(game.moves))
            .then(|| m::PRAISE_WEEK.into())
    }
}

impl Mode for Daily {
    fn rules(&self) -> Rules {
        Rules {
            records: true,
            keeps_par: false,
            ..Rules::usual(Slot::Day(self.date))
        }
    }

    fn listed(&self, _game: &Summary) -> Message {
        m::Date { date: self.date }.into()
    }

    fn details(&self, game: &Summary, score: Message) -> Vec<Message> {
        let played = game
            .started
            .map(|start| start.date_naive())
            .filter(|date| *date != self.date);
        let played = played.map(|date| m::ListedPlayed { date }.into());
        [m::LISTED_DAILY.into(), score]
            .into_iter()
            .chain(played)
            .collect()
    }

    fn stored_par(&self, record: &Record, results: &Results) -> Option<Par> {
        results.par(self.date).map(Par::proved).or(record.par)
    }

    fn par_found(&self, par: Par, out: &mut Output) {
        if par.proved {
            out.save(Change::Par(self.date, par.moves as u32));
        }
    }

    fn share_line(&self, _game: &Summary) -> ShareLine {
        ShareLine::daily(self.date)
    }

    fn heading(&self, _game: &Summary, facts: Message) -> Message {
        m::ShareDaily {
            date: self.date,
            facts,
        }
        .into()
    }

    fn challenge(&self, solve: Solve) -> Option<Challenge> {
        Challenge::daily(self.date, solve)
    }

    fn name(&self, _record: &Record, today: NaiveDate) -> Message {
        m::NameOfDaily {
            day: names::date(self.date, today),
        }
        .into()
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (
            m::APP_NAME.into(),
            names::date(self.date, scene.context.now.today()),
        )
    }

    fn board_name(&self, _size: Size, today: NaiveDate) -> Message {
        names::date(self.date, today)
    }

    /// Once the day is solved, its own place in the menu leads to its result.
    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        (record.replay && record.is_under_way()).then_some(m::CONTINUE_REPLAY)
    }

    fn controls(&self, scene: &Scene<'_>) -> Vec<Control> {
        let Context { results, now, .. } = scene.context;
        let is_new = !results.progress.won && !results.has_won_a_daily();
        let offers = controls! {
            Offer m::WARM_UP => Action::Begin(Start::WarmUp), if is_new;
            Offer m::PLAY_TODAY => Action::OpenToday, if self.date != now.today();
        };
        [offers, usual::with(self.ways_on(scene), scene)].concat()
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let Context { results, now, .. } = scene.context;
        let (today, days) = (now.today(), results.streaks(now).current as usize);
        // Yesterday's board counts too, for a game that ran past midnight.
        let is_recent = self.date == today || self.date.succ_opt() == Some(today);
        let streak = (is_recent && days > 0 && scene.standing().is_own)
            .then(|| m::DaysInARow { days }.into());
        let praise = self.praise(&scene.summary(), scene.context);
        let mut card = Card::rated(scene, praise, Some(Vec::from_iter(streak)));
        if self.date == today {
            let minutes = now.minutes_to_next_day();
            card.footer = Some(
                m::NextBoard {
                    hours: minutes / 60,
                    minutes: minutes % 60,
                }
                .into(),
            );
            card.aloud.push(
                m::NextBoardAloud {
                    duration: names::duration(minutes as u64 * 60),
                }
                .into(),
            );
        }
        card
    }
}
