//! A date's extra: a second puzzle, the same for everyone, in the mode of its day of the week. It is
//! in no streak and no record, and its clock stops while it is out of sight.

use std::cell::OnceCell;
use std::time::Duration;

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use fifteen_core::{Dated, Extra, ExtraKind, Game, NamedGoal, Puzzle, Score, ShareLine, Size};
use fifteen_messages::{Message, Phrase, m};

use super::blindfold::Blindfold;
use super::card::Card;
use super::fewest::Fewest;
use super::mode::Mode;
use super::pasted::Pasted;
use super::relay::Relay;
use super::rules::Rules;
use super::scene::Scene;
use super::{among_friends, extra_name, onward, usual};
use crate::actions::{Action, Control, Screen};
use crate::effects::Now;
use crate::model::{GameId, Origin, Par, Picture, Record, Slot, Summary};
use crate::output::Output;
use crate::player::Track;
use crate::results::{Context, Results};
use crate::voice::names;

/// No zone's day begins sooner than this before UTC's.
const FIRST_ZONE: TimeDelta = TimeDelta::hours(14);

pub(super) struct DailyExtra {
    date: NaiveDate,
    own: Box<dyn Mode>,
    /// A list of games needs no board.
    extra: OnceCell<Extra>,
}

/// A try that is in play goes on. Otherwise it opens on its result, its latest try or a new one.
pub(super) fn begin(
    date: NaiveDate,
    in_play: &[&Record],
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    let day = context.results.at(Dated::Extra(date));
    let held = in_play
        .iter()
        .find(|game| game.origin == Origin::Extra { date } && game.finished.is_none());
    let latest = || {
        day.attempts
            .iter()
            .max_by_key(|game| (game.attempt, game.started))
    };
    match held
        .map(|game| game.id)
        .or_else(|| Some(day.result().or_else(latest)?.id))
    {
        Some(id) => out.act(Action::Continue(id)),
        None if date > context.now.today() => out.refuse(m::DAY_TO_COME),
        None => return Some(first_try(date, context.now)),
    }
    None
}

/// A small board can have come up before, so it answers only for what has been seen since its day began.
pub(super) fn first_try(date: NaiveDate, now: &Now) -> Record {
    let mut extra = Extra::of(date);
    let puzzle = extra.puzzles.swap_remove(0);
    Record {
        dealt: date
            .and_time(NaiveTime::MIN)
            .and_utc()
            .checked_sub_signed(FIRST_ZONE),
        par: extra.par.map(|moves| Par::proved(moves as u32)),
        ..Record::new(
            GameId(now.entropy),
            Origin::Extra { date },
            puzzle,
            Some(extra.goal),
        )
    }
}

impl DailyExtra {
    pub(super) fn new(date: NaiveDate) -> Self {
        let own: Box<dyn Mode> = match ExtraKind::of(date) {
            ExtraKind::Plain => Box::new(Pasted),
            ExtraKind::FewestMoves => Box::new(Fewest),
            ExtraKind::Blindfold => Box::new(Blindfold),
            ExtraKind::Relay => Box::new(Relay),
        };
        Self {
            date,
            own,
            extra: OnceCell::new(),
        }
    }

    fn extra(&self) -> &Extra {
        self.extra.get_or_init(|| Extra::of(self.date))
    }

    fn title(&self, today: NaiveDate) -> Message {
        match self.date == today {
            true => m::TODAYS_EXTRA.into(),
            false => m::ExtraOn { date: self.date }.into(),
        }
    }
}

impl Mode for DailyExtra {
    fn rules(&self) -> Rules {
        Rules {
            slot: Slot::named("extra"),
            ..self.own.rules()
        }
    }

    fn family(&self) -> Phrase {
        m::EXTRA
    }

    fn about(&self, goal: Option<NamedGoal>) -> Message {
        self.own.about(goal)
    }

    fn listed(&self, _game: &Summary) -> Message {
        Message::series([
            m::ExtraOn { date: self.date }.into(),
            extra_name::task(self.extra()),
        ])
    }

    fn name(&self, _record: &Record, today: NaiveDate) -> Message {
        Message::series([self.title(today), extra_name::task(self.extra())])
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        (
            self.title(scene.context.now.today()),
            extra_name::task(self.extra()),
        )
    }

    fn board_name(&self, _size: Size, today: NaiveDate) -> Message {
        self.title(today)
    }

    fn continue_label(&self, _record: &Record) -> Option<Phrase> {
        None
    }

    fn amend(&self, controls: &mut Vec<Control>, scene: &Scene<'_>) {
        self.own.amend(controls, scene);
    }

    fn ways_on(&self, scene: &Scene<'_>) -> Vec<Control> {
        usual::ways_on(scene)
    }

    fn boards(&self, first: Size) -> Vec<Size> {
        self.own.boards(first)
    }

    fn following(&self, record: &Record, size: Size, now: &Now) -> Puzzle {
        let own = self
            .extra()
            .puzzles
            .iter()
            .find(|puzzle| puzzle.size() == size);
        own.cloned()
            .unwrap_or_else(|| self.own.following(record, size, now))
    }

    fn picture(&self, _results: &Results) -> Option<Picture> {
        extra_name::picture(self.extra())
    }

    fn tip(&self) -> Option<Message> {
        self.own.tip()
    }

    fn hints_are_shortest(&self, game: &Game, chosen: bool) -> bool {
        self.own.hints_are_shortest(game, chosen)
    }

    fn hint(&self, scene: &Scene<'_>, left: usize, is_shortest: bool) -> Option<Message> {
        self.own.hint(scene, left, is_shortest)
    }

    fn card(&self, scene: &Scene<'_>) -> Card {
        let (game, Context { results, now, .. }) = (scene.summary(), scene.context);
        let mut card = match game.origin.is_raced() {
            true => Card::raced(scene, self.figures(scene.record)),
            false => self.own.card(scene),
        };
        if game.origin.is_raced() {
            card.details.insert(0, names::moves(game.moves));
            card.aloud.insert(0, names::moves(game.moves));
        }
        let place = among_friends::place_today(Dated::Extra(self.date), results)
            .filter(|_| self.date == now.today());
        card.aloud.extend(place.clone());
        card.rows
            .extend(place.map(|place| (place, None, Screen::Friends)));
        Card {
            onward: Some(onward::usual(scene)),
            ..card
        }
    }

    fn loss(&self, scene: &Scene<'_>) -> [Message; 2] {
        self.own.loss(scene)
    }

    fn figures(&self, record: &Record) -> Option<Message> {
        self.own.figures(record)
    }

    fn share_line(&self, game: &Summary) -> ShareLine {
        match game.origin.is_raced() {
            true => self.own.share_line(game),
            false => ShareLine::daily(self.date),
        }
    }

    fn heading(&self, game: &Summary, facts: Message) -> Message {
        m::ShareExtra {
            date: self.date,
            goal: self.about(game.goal_name),
            facts,
        }
        .into()
    }

    fn score(&self, record: &Record, count: u32) -> Option<Score> {
        let time = Duration::from_millis(Summary::from(record).played_ms);
        Some(Score::extra(
            self.date,
            count,
            record.origin.is_raced().then_some(time),
        ))
    }

    fn to_watch(&self, scene: &Scene<'_>) -> Option<Track> {
        self.own.to_watch(scene)
    }

    /// A relay goes back to its first board.
    fn retry(&self, record: &Record, now: &Now) -> Record {
        let Record {
            puzzle, dealt, par, ..
        } = first_try(self.date, now);
        Record {
            puzzle,
            dealt,
            par,
            ..record.retry(GameId(now.entropy), record.origin)
        }
    }
}
