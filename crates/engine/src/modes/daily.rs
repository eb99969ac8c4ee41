//! The daily: one board for each date, the same for everyone.

use std::cell::OnceCell;

use chrono::NaiveDate;
use fifteen_core::{Puzzle, Score, ShareLine, Size, daily_puzzle};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::{Method, lesson_length};

use super::card::Card;
use super::mode::Mode;
use super::offered_once::Offer;
use super::rules::Rules;
use super::scene::Scene;
use super::week::Week;
use super::{among_friends, onward, praise, rating, usual};
use crate::actions::{Action, Control, Screen, Start, controls};
use crate::effects::{Change, Keeping};
use crate::model::{GameId, Origin, Par, Progress, Record, Slot, Summary};
use crate::output::Output;
use crate::results::{Context, Days, Results, Streaks};
use crate::voice::names;

pub(super) struct Daily {
    date: NaiveDate,
    lesson: OnceCell<usize>,
    /// Whether the week has been summed up without the coach's advice, which is told when it comes.
    awaits_advice: bool,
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
    pub(super) const fn new(date: NaiveDate) -> Self {
        Self {
            date,
            lesson: OnceCell::new(),
            awaits_advice: false,
        }
    }

    /// The tutor's moves, by the method that every player is measured against.
    fn lesson(&self) -> usize {
        *self
            .lesson
            .get_or_init(|| lesson_length(&daily_puzzle(self.date), Method::Rows))
    }

    /// Yesterday's board can end a week too, since it can be finished after midnight.
    fn week<'a>(&self, scene: &Scene<'a>) -> Option<Week<'a>> {
        let is_recent = (scene.context.now.today() - self.date).num_days() <= 1;
        (is_recent && scene.standing().is_own).then(|| Week::ended_by(self.date, scene.context))?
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

    fn family(&self) -> Phrase {
        m::LISTED_DAILY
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

    fn score(&self, _record: &Record, count: u32) -> Option<Score> {
        Some(Score::daily(self.date, count))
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

    /// A newcomer has enough to take in.
    fn badges(&self, scene: &Scene<'_>) -> Vec<Message> {
        let Context { results, now, .. } = scene.context;
        if !results.has_won_a_daily() {
            return Vec::new();
        }
        let days = results.streaks(now).current as usize;
        let streak = (days > 0 && self.date == now.today()).then(|| m::DaysInARow { days }.into());
        streak
            .into_iter()
            .chain([rating::of_lesson(self.lesson()).into()])
            .collect()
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
        let is_new = !results.progress.won && !results.has_won_a_daily() && !scene.is_won();
        let offers = controls! {
            Offer m::WARM_UP => Action::Begin(Start::WarmUp), if is_new;
            Offer m::BRING_STREAK => Action::PasteResults, if is_new && scene.context.platform.keeping == Keeping::HomeScreen;
            Offer m::PLAY_TODAY => Action::OpenToday, if self.date != now.today() && !scene.is_won();
        };
        [offers, usual::with(self.ways_on(scene), scene)].concat()
    }

    fn settle(&mut self, scene: &Scene<'_>, in_sight: bool, out: &mut Output) {
        let advice = self.week(scene).map(|week| week.advice());
        let was_awaited = std::mem::replace(&mut self.awaits_advice, advice == Some(None));
        if let Some(advice) = advice.flatten().filter(|_| was_awaited && in_sight) {
            out.add(advice);
        }
    }

    fn progress(&self, scene: &Scene<'_>) -> Progress {
        let offers = Offer::all(self.date, scene);
        let day = |offer| offers.contains(&offer).then_some(self.date);
        Progress {
            won: scene.record.is_own_finish(),
            reminder_offered: day(Offer::Reminder),
            install_offered: day(Offer::Install),
            name_offered: day(Offer::Name),
            ..Progress::default()
        }
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let Context { results, now, .. } = scene.context;
        let days = results.streak_of(&scene.summary(), now);
        let streak = (days > 0).then(|| m::DaysInARow { days }.into());
        let praise = praise::of_daily(self.date, self.lesson(), scene);
        let mut card = Card::rated(scene, praise, Some(Vec::from_iter(streak)));
        card.note = self.week(scene).map(|week| week.note());
        if let Some(note) = &card.note {
            card.aloud.push(note.title.clone());
            card.aloud.extend(note.paragraphs.iter().cloned());
        }
        let place = among_friends::place_today(self.date.into(), results)
            .filter(|_| self.date == now.today());
        card.aloud.extend(place.clone());
        card.rows
            .extend(place.map(|place| (place, None, Screen::Friends)));
        let offers = Offer::all(self.date, scene);
        for &offer in &offers {
            let ([label, detail, aloud], screen) = offer.row();
            card.aloud.push(aloud.into());
            card.rows.push((label.into(), Some(detail), screen));
        }
        // The week's note has a way on of its own.
        card.onward = match card.note {
            Some(_) => onward::waiting(scene),
            None => Some(onward::usual(scene)),
        };
        if self.date == now.today() {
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
