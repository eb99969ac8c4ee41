//! The body of a link for another device. A usual day takes about 17 bits, so that a year fits a QR code.

use chrono::{DateTime, Days, FixedOffset, NaiveDate, NaiveTime, Utc};

use super::bits::{Reader, Writer};
use super::dailies::{Dailies, DayFinish, DayGame, DayResult};
use super::fields::{self, STAGE_ORDER, STAGES_ORDER, TOTAL_ORDER, optional};
use super::name::plain_name;
use crate::daily_puzzle;

/// The Exp-Golomb orders of how many days there are, of half a count, of an offset's seconds and of a
/// moment's milliseconds from its day's start.
const DAYS_ORDER: u32 = 6;
const HALF_COUNT_ORDER: u32 = 6;
const OFFSET_ORDER: u32 = 14;
const MOMENT_ORDER: u32 = 26;

const DAY_SECONDS: i64 = 24 * 3600;

pub(super) fn write(dailies: &Dailies) -> String {
    let bits = &mut Writer::default();
    fields::write_text(bits, dailies.name.as_deref());
    bits.number(dailies.games.len() as u64, 0);
    dailies.games.iter().for_each(|game| write_game(bits, game));
    bits.number(dailies.days.len() as u64, DAYS_ORDER);
    let (mut later, mut offset) = (None::<NaiveDate>, 0);
    for (place, day) in dailies.days.iter().enumerate() {
        match later.replace(day.date) {
            None => fields::write_date(bits, day.date),
            Some(later) => bits.number(((later - day.date).num_days() - 1).max(0) as u64, 0),
        }
        write_day(bits, day, &mut offset, place);
    }
    bits.text()
}

pub(super) fn read(body: &str) -> Option<Dailies> {
    let bits = &mut Reader::new(body);
    let name = fields::read_text(bits)?.and_then(|name| plain_name(&name));
    let mut dailies = Dailies {
        name,
        ..Dailies::default()
    };
    for _ in 0..bits.number::<u8>(0)? {
        dailies.games.push(read_game(bits)?);
    }
    let mut offset = 0;
    for place in 0..bits.number(DAYS_ORDER)? {
        let date = match dailies.days.last() {
            None => fields::read_date(bits)?,
            Some(later) => later
                .date
                .pred_opt()?
                .checked_sub_days(Days::new(bits.number(0)?))?,
        };
        let day = read_day(bits, date, &mut offset, place).filter(|_| fields::is_a_day(date))?;
        dailies.days.push(day);
    }
    bits.is_spent().then_some(dailies)
}

/// A date's first second in UTC.
fn midnight(date: NaiveDate) -> i64 {
    date.and_time(NaiveTime::MIN).and_utc().timestamp()
}

/// The seconds in the unit of a day's finish, and the bits that count a day's units.
const fn unit(place: usize) -> (i64, u32) {
    if place < Dailies::IN_DETAIL {
        (1, 17)
    } else {
        (3600, 5)
    }
}

/// `offset` is that of the nearest later day that has one.
fn write_day(bits: &mut Writer, day: &DayResult, offset: &mut i32, place: usize) {
    let before = std::mem::replace(
        offset,
        day.on_time.map_or(*offset, |it| it.local_minus_utc()),
    );
    let finish = day.finish.as_ref();
    let since = finish.map_or(0, |it| {
        it.at.timestamp() + i64::from(*offset) - midnight(day.date)
    });
    let is = |test: fn(&DayFinish) -> bool| finish.is_some_and(test);
    let oddities = [
        day.on_time.is_none(),
        *offset != before,
        finish.is_none(),
        !(0..DAY_SECONDS).contains(&since),
        is(|it| it.replay),
        is(|it| it.keeps_day),
        is(|it| it.count % 2 == 1),
    ];
    bits.flag(oddities.contains(&true));
    if oddities.contains(&true) {
        oddities.into_iter().for_each(|flag| bits.flag(flag));
    }
    if oddities[1] {
        bits.signed((*offset).into(), OFFSET_ORDER);
    }
    bits.flag(!day.help.is_none());
    if !day.help.is_none() {
        fields::write_help(bits, day.help);
    }
    let Some(finish) = finish else { return };
    bits.number((finish.count / 2).into(), HALF_COUNT_ORDER);
    if oddities[3] {
        bits.signed(since.div_euclid(DAY_SECONDS), 0);
    }
    let (seconds, width) = unit(place);
    bits.fixed((since.rem_euclid(DAY_SECONDS) / seconds) as u128, width);
    if place < Dailies::IN_DETAIL {
        bits.number(finish.stages.len() as u64, STAGES_ORDER);
        finish
            .stages
            .iter()
            .for_each(|moves| bits.number((*moves).into(), STAGE_ORDER));
    }
}

fn read_day(
    bits: &mut Reader,
    date: NaiveDate,
    offset: &mut i32,
    place: usize,
) -> Option<DayResult> {
    let [
        is_late,
        has_moved,
        is_unfinished,
        is_another_day,
        replay,
        keeps_day,
        is_odd,
    ] = optional(bits, flags)?.unwrap_or_default();
    if has_moved {
        *offset = bits.signed(OFFSET_ORDER)?.try_into().ok()?;
    }
    let mut day = DayResult {
        date,
        on_time: Some(FixedOffset::east_opt(*offset)?).filter(|_| !is_late),
        help: optional(bits, fields::read_help)?.unwrap_or_default(),
        finish: None,
    };
    if is_unfinished {
        return Some(day);
    }
    let count = bits.number::<u32>(HALF_COUNT_ORDER)?.checked_mul(2)? + u32::from(is_odd);
    let days = if is_another_day {
        i32::try_from(bits.signed(0)?).ok()?
    } else {
        0
    };
    let (seconds, width) = unit(place);
    let end = (bits.fixed::<i64>(width)? + 1) * seconds + i64::from(days) * DAY_SECONDS;
    let at = moment(date, (end - i64::from(*offset)) * 1000 - 1)?;
    let mut stages = Vec::new();
    if place < Dailies::IN_DETAIL {
        for _ in 0..bits.number::<u8>(STAGES_ORDER)? {
            stages.push(bits.number(STAGE_ORDER)?);
        }
    }
    let total: u64 = stages.iter().copied().map(u64::from).sum();
    let adds_up = count > 0 && (stages.is_empty() || total == u64::from(count));
    day.finish = Some(DayFinish {
        count,
        stages,
        at,
        replay,
        keeps_day,
    });
    adds_up.then_some(day)
}

fn write_game(bits: &mut Writer, game: &DayGame) {
    bits.fixed(game.id, u128::BITS);
    fields::write_date(bits, game.date);
    fields::write_presses(bits, &game.slides);
    bits.flag(!game.times.is_empty());
    if let Some((&last, times)) = game.times.split_last() {
        bits.number(last, TOTAL_ORDER);
        fields::write_times(bits, times, 0);
    }
    for moment in [
        game.started.map(|at| at.to_utc()),
        game.finished,
        game.helped,
    ] {
        bits.flag(moment.is_some());
        if let Some(at) = moment {
            bits.signed(
                at.timestamp_millis() - midnight(game.date) * 1000,
                MOMENT_ORDER,
            );
        }
    }
    bits.signed(
        game.started
            .map_or(0, |at| at.offset().local_minus_utc().into()),
        OFFSET_ORDER,
    );
    fields::write_text(bits, game.zone.as_deref());
    bits.number(game.played_ms, TOTAL_ORDER);
    fields::write_help(bits, game.help);
    bits.number(game.attempt.into(), 1);
    game.flags.into_iter().for_each(|flag| bits.flag(flag));
    fields::write_text(bits, game.rival.as_deref());
}

fn read_game(bits: &mut Reader) -> Option<DayGame> {
    let (id, date) = (bits.fixed(u128::BITS)?, fields::read_date(bits)?);
    let (game, times) = fields::read_game(bits, daily_puzzle(date))?;
    let mut next_moment = || optional(bits, |bits| moment(date, bits.signed(MOMENT_ORDER)?));
    let (started, finished, helped) = (next_moment()?, next_moment()?, next_moment()?);
    let offset = FixedOffset::east_opt(bits.signed(OFFSET_ORDER)?.try_into().ok()?)?;
    Some(DayGame {
        id,
        date,
        slides: game.log(),
        times: Some(times.unwrap_or_default()).filter(|times| times.is_sorted())?,
        started: started.map(|at| at.with_timezone(&offset)),
        finished,
        helped,
        zone: fields::read_text(bits)?,
        played_ms: bits.number(TOTAL_ORDER)?,
        help: fields::read_help(bits)?,
        attempt: bits.number(1)?,
        flags: flags(bits)?,
        rival: fields::read_text(bits)?,
    })
}

/// So many milliseconds after a date's start in UTC.
fn moment(date: NaiveDate, ms: i64) -> Option<DateTime<Utc>> {
    DateTime::from_timestamp_millis(ms.checked_add(midnight(date) * 1000)?)
        .filter(|at| fields::is_a_day(at.date_naive()))
}

fn flags<const N: usize>(bits: &mut Reader) -> Option<[bool; N]> {
    let mut flags = [false; N];
    for flag in &mut flags {
        *flag = bits.flag()?;
    }
    Some(flags)
}
