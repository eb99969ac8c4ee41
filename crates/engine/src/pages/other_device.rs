//! Sending the dailies to another device, as a link and as a QR code.

use fifteen_core::{Dailies, DayFinish, DayGame, DayResult, daily_puzzle};
use fifteen_messages::{Message, m};
use fifteen_tutor::Method;
use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::actions::{Action, Control, Sendable, controls};
use crate::effects::Destination::{Clipboard, ShareSheet};
use crate::effects::Query;
use crate::effects::job::{Answer, Job};
use crate::model::{GameId, Record, both_helps};
use crate::output::{Output, Running};
use crate::play::score_of;
use crate::results::{Context, Day, Standing};
use crate::{modes, storage};

/// What a QR code of version 32 holds. Across a phone its squares are 0.4 mm, which another phone can read.
const MOST_IN_A_CODE: usize = 1_952;
/// The code gives up a game's times, and then the games, before it gives up any of so many days.
const YEAR: usize = 366;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherDeviceView {
    /// A line for each row, with `#` for a dark square. It is empty until it has been drawn.
    pub code: String,
    /// What the code and the link hold.
    pub about: String,
    pub controls: Vec<Control>,
}

#[derive(Default)]
pub(super) struct OtherDevice {
    link: Option<String>,
    about: Option<Message>,
    code: String,
    job: Option<Running>,
}

impl OtherDevice {
    pub(super) fn new(context: Context<'_>, out: &mut Output) -> Self {
        let (today, days) = (context.now.today(), context.results.days());
        let latest = days
            .iter()
            .rev()
            .take(Dailies::IN_DETAIL)
            .filter_map(Day::result);
        let yesterday = context
            .results
            .unfinished_yesterday(context.now)
            .map(|date| days.on(date).attempts);
        let ids = Vec::from_iter(
            latest
                .chain(yesterday.unwrap_or_default())
                .map(|game| game.id),
        );
        out.read(
            Query::Board(daily_puzzle(today), Some(today.into())),
            move |_: &mut Self, todays, _, out| {
                out.read(
                    Query::Games(ids.clone()),
                    move |page: &mut Self, others, context, out| {
                        page.fill(&dailies(&todays, &others, context), context, out);
                    },
                );
            },
        );
        Self::default()
    }

    fn fill(&mut self, all: &Dailies, context: Context<'_>, out: &mut Output) {
        let (days, link) = (all.days.len(), |dailies: &Dailies| {
            dailies.link(context.site)
        });
        if days == 0 {
            return self.about = Some(m::NOTHING_TO_SEND.into());
        }
        let untimed = |game: &DayGame| DayGame {
            times: Vec::new(),
            rival: None,
            ..game.clone()
        };
        let choices = [
            all.games.clone(),
            all.games.iter().map(untimed).collect(),
            Vec::new(),
        ];
        let choices = choices.map(|games| Dailies {
            games,
            ..all.clone()
        });
        let code = |dailies: &Dailies, days: usize| {
            link(&Dailies {
                days: all.days[..days].to_vec(),
                ..dailies.clone()
            })
            .filter(|it| it.len() <= MOST_IN_A_CODE)
        };
        let chosen = choices
            .iter()
            .find(|it| code(it, days.min(YEAR)).is_some())
            .unwrap_or(&choices[2]);
        let count = Vec::from_iter(1..=days).partition_point(|&days| code(chosen, days).is_some());
        let sentences = [
            Some(Message::from(m::SendsDays { days })),
            all.games
                .iter()
                .any(|game| game.date == context.now.today())
                .then(|| m::SENDS_GAME.into()),
            (count < days).then(|| m::CodeHasLatest { days: count }.into()),
            (chosen.games.len() < all.games.len()).then(|| m::CODE_HAS_NO_GAME.into()),
        ];
        self.about = Some(Message::sentences(sentences.into_iter().flatten()));
        self.link = choices.iter().find_map(link);
        self.job = code(chosen, count).map(|text| {
            out.start(Job::QrCode(text), |page: &mut Self, answer, _, _| {
                if let Answer::QrCode(rows) = answer {
                    page.code = rows;
                }
            })
        });
    }

    pub(super) fn view(&self, context: Context<'_>) -> OtherDeviceView {
        let is_ready = self.link.is_some();
        OtherDeviceView {
            code: self.code.clone(),
            about: self
                .about
                .as_ref()
                .map(|it| context.say(it))
                .unwrap_or_default(),
            controls: controls! {
                Main m::COPY_LINK => Action::Send(Sendable::Page, Clipboard), if is_ready;
                BesideMain m::SHARE_LINK => Action::Send(Sendable::Page, ShareSheet), if is_ready && context.platform.has_share_sheet;
            },
        }
    }
}

impl Page for OtherDevice {
    fn read_again(&mut self, out: &mut Output) {
        out.afterwards(|page: &mut Self, context, out| *page = Self::new(context, out));
    }

    fn text(&self, _context: Context<'_>) -> Option<String> {
        self.link.clone()
    }
}

/// Today's result goes whole, and so do the games in play today and yesterday. `todays` is every record at today's board.
fn dailies(todays: &[Record], others: &[Record], context: Context<'_>) -> Dailies {
    let (results, today) = (context.results, context.now.today());
    let mut in_play = modes::attempt_on(today, todays, GameId(context.now.entropy));
    if in_play.finished.is_none() {
        let id = in_play.id;
        todays
            .iter()
            .filter(|other| other.id != id)
            .for_each(|other| in_play.answer_for(other));
    }
    let result = results
        .days()
        .on(today)
        .result()
        .filter(|result| result.id != in_play.id);
    let result = todays
        .iter()
        .find(|game| Some(game.id) == result.map(|it| it.id))
        .cloned();
    let yesterdays = results
        .unfinished_yesterday(context.now)
        .map(|date| modes::attempt_on(date, others, GameId(0)));
    // One that is untouched has only its help to tell of.
    let in_play = Some(in_play).filter(|game| !game.is_untouched() || !game.help.is_none());
    let games = [
        result,
        in_play,
        yesterdays.filter(|game| !game.is_untouched()),
    ];
    Dailies {
        name: results.friends().name().map(str::to_owned),
        days: results
            .days()
            .iter()
            .rev()
            .map(|day| day_result(day, others, context))
            .collect(),
        games: games
            .iter()
            .flatten()
            .filter_map(storage::day_game)
            .collect(),
    }
}

fn day_result(day: Day<'_>, records: &[Record], context: Context<'_>) -> DayResult {
    // A skipped date is excused by the least offset before it, and the greatest after it.
    let is_before_a_gap = day
        .date
        .succ_opt()
        .is_some_and(|next| context.results.days().on(next).attempts.is_empty());
    let offset = day
        .begun_on_time()
        .map(|(least, most)| if is_before_a_gap { least } else { most });
    let so_far = day
        .attempts
        .iter()
        .map(|game| game.help)
        .fold(Default::default(), both_helps);
    let finish = day.result().and_then(|game| {
        let record = records.iter().find(|record| record.id == game.id);
        let stages =
            record.and_then(|record| Some(score_of(record, Method::Rows)?.stages()?.1.to_vec()));
        Some(DayFinish {
            count: game.moves,
            stages: stages.unwrap_or_default(),
            at: game.finished?,
            replay: Standing::of(game).replay,
            keeps_day: game.keeps_day,
        })
    });
    DayResult {
        date: day.date,
        on_time: offset.and_then(chrono::FixedOffset::east_opt),
        help: day.result().map_or(so_far, |game| game.help),
        finish,
    }
}
