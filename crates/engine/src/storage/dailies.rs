//! The dailies in a link for another device, to and from records.

use chrono::{DateTime, FixedOffset, NaiveTime};
use fifteen_core::{Dailies, DayGame, DayResult};
use fifteen_messages::Message;

use super::codec;
use super::results_alone::{SAME_FINISH, result_id};
use crate::effects::Export;
use crate::model::{Friends, GameId, Origin, Progress, Record};

/// `None` if it is no daily.
pub(crate) fn day_game(record: &Record) -> Option<DayGame> {
    // With no `..`, so that a new field must be given its place.
    let Record {
        // The same in every daily.
        puzzle: _,
        goal_name: _,
        difficulty: _,
        dealt: _,
        overtime: _,
        par: _,
        result_moves: _,
        result_stages: _,
        looked_ms: _,
        earlier: _,
        continued: _,
        missed: _,
        session: _,
        id,
        origin,
        slides,
        times,
        started,
        zone,
        finished,
        played_ms,
        help,
        helped,
        keeps_day,
        attempt,
        replay,
        abandoned,
        hinted,
        tutor_on,
        rival,
    } = record.clone();
    let Origin::Daily { date } = origin else {
        return None;
    };
    let flags = [replay, keeps_day, abandoned, hinted, tutor_on];
    Some(DayGame {
        id: id.0,
        date,
        slides,
        times,
        started,
        zone,
        finished,
        played_ms,
        help,
        helped,
        attempt,
        flags,
        rival,
    })
}

/// What a link adds to a history that has these friends. The player's name comes only where there is none.
///
/// # Errors
/// If a game in it could not have been played.
pub(crate) fn received(dailies: Dailies, here: &Friends) -> Result<Export, Message> {
    let records = dailies
        .games
        .into_iter()
        .map(whole)
        .chain(dailies.days.into_iter().map(alone));
    let checked = records.map(|record| Ok(codec::record(&codec::game_text(&record))?.0));
    let games = checked.collect::<Result<Vec<Record>, Message>>()?;
    let mut friends = Friends::default();
    if dailies.name.is_some() && here.name().is_none() {
        friends.relabel(here.naming(dailies.name), DateTime::UNIX_EPOCH);
    }
    let progress = Progress {
        won: games.iter().any(Record::is_own_finish),
        ..Progress::default()
    };
    Ok(Export {
        games,
        friends,
        progress,
        ..Export::default()
    })
}

fn whole(game: DayGame) -> Record {
    let DayGame {
        id,
        date,
        slides,
        times,
        started,
        zone,
        finished,
        played_ms,
        help,
        helped,
        attempt,
        flags,
        rival,
    } = game;
    let [replay, keeps_day, abandoned, hinted, tutor_on] = flags;
    Record {
        slides,
        times,
        started,
        zone,
        finished,
        played_ms,
        help,
        helped,
        keeps_day,
        attempt,
        replay,
        abandoned,
        hinted,
        tutor_on,
        rival,
        ..Record::daily(GameId(id), date)
    }
}

/// It is taken to have been begun as its day began or, if it was late, as the next did.
fn alone(
    DayResult {
        date,
        on_time,
        help,
        finish,
    }: DayResult,
) -> Record {
    let midnight = |date: chrono::NaiveDate| date.and_time(NaiveTime::MIN);
    let started: Option<DateTime<FixedOffset>> = match on_time {
        Some(offset) => midnight(date).and_local_timezone(offset).single(),
        None => date.succ_opt().map(|next| midnight(next).and_utc().into()),
    };
    let mut record = Record {
        origin: Origin::ResultAlone { date },
        started,
        help,
        ..Record::daily(GameId(0), date)
    };
    if let Some(finish) = finish {
        (record.result_moves, record.result_stages) = (finish.count, finish.stages);
        (record.finished, record.replay, record.keeps_day) =
            (Some(finish.at), finish.replay, finish.keeps_day);
        // Its solution had been seen by then.
        record.helped = finish
            .at
            .checked_add_signed(SAME_FINISH)
            .filter(|_| help.solution);
    }
    Record {
        id: result_id(&record),
        ..record
    }
}
