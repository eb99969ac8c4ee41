//! How hard a daily feels: the length of the tutor's lesson, against those of all dailies.

use fifteen_messages::{Phrase, m};

/// The longest lesson of each word but the last, by the method of rows. They take in about 10, 30,
/// 30 and 20 of every hundred days, which leaves 10.
const RATINGS: [(usize, Phrase); 4] = [
    (68, m::DAY_VERY_GENTLE),
    (82, m::DAY_GENTLE),
    (92, m::DAY_MIDDLING),
    (102, m::DAY_TOUGH),
];

pub(super) fn of_lesson(moves: usize) -> Phrase {
    let rating = RATINGS.iter().find(|(longest, _)| moves <= *longest);
    rating.map_or(m::DAY_VERY_TOUGH, |(_, word)| *word)
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;
    use fifteen_core::daily_puzzle;
    use fifteen_tutor::{Method, lesson_length};

    #[test]
    fn each_word_has_its_share_of_years_that_it_was_not_set_by() {
        let dates = NaiveDate::from_ymd_opt(2040, 1, 1)
            .unwrap()
            .iter_days()
            .take(2_000);
        let words = Vec::from_iter(
            dates.map(|date| super::of_lesson(lesson_length(&daily_puzzle(date), Method::Rows))),
        );
        let every = super::RATINGS
            .map(|(_, word)| word)
            .into_iter()
            .chain([super::of_lesson(200)]);
        for (word, percent) in every.zip([10, 30, 30, 20, 10]) {
            let share = words.iter().filter(|it| **it == word).count() / 20;
            assert!(share.abs_diff(percent) <= 4, "{word}: {share}%");
        }
    }
}
