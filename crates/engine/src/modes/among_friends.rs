//! A daily or an extra among friends: the count to beat, and the player's place.

use fifteen_core::Dated;
use fifteen_messages::{Message, m};

use crate::model::Who;
use crate::results::Results;

/// The best finish of a friend's, with whatever it declares.
pub(crate) fn to_beat(puzzle: Dated, results: &Results) -> Option<Message> {
    let best = results
        .day_table(puzzle)
        .into_iter()
        .find(|it| it.who != Who::You && it.is_solved())?;
    if best.ms.is_some() {
        return Some(best.in_words());
    }
    let count = best.count as usize;
    let took = match best.who {
        Who::Friend(_) => Message::from(m::NamedTook {
            name: best.who.name(),
            count,
        }),
        Who::You | Who::Removed(_) | Who::Unnamed(_) => m::FriendTook { count }.into(),
    };
    Some(Message::series(
        [took]
            .into_iter()
            .chain(best.facts().into_iter().map(Message::from)),
    ))
}

/// `None` until the player and a friend have both finished.
pub(super) fn place_today(today: Dated, results: &Results) -> Option<Message> {
    let table = results.day_table(today);
    let own = table
        .iter()
        .find(|it| it.who == Who::You)
        .filter(|_| table.len() > 1)?
        .rank();
    let (number, total) = (
        1 + table.partition_point(|other| other.rank() < own),
        table.len(),
    );
    let place = Message::from(m::PlaceToday { number, total });
    Some(
        match table.iter().filter(|other| other.rank() == own).count() {
            1 => place,
            _ => Message::series([place, m::PLACE_TIED.into()]),
        },
    )
}
