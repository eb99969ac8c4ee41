//! Format 1: a whole solve.

use chrono::{Datelike, NaiveDate};

use super::bits::{Reader, Writer};
use super::fields::{self, COUNT_ORDER, optional};
use super::timed::Solve;
use crate::{Help, daily_puzzle};

/// What a challenge says about its solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) date: Option<NaiveDate>,
    pub(super) help: Help,
    pub(super) answers: Option<u32>,
}

pub(super) fn write(solve: &Solve, terms: Terms) -> String {
    let (mut bits, mut more) = (Writer::default(), 0);
    bits.flag(terms.date.is_some());
    if let Some(date) = terms.date {
        bits.fixed(date.num_days_from_ce().cast_unsigned().into(), 32);
    } else {
        fields::write_puzzle(&mut bits, solve.game().start());
        more = bits.text().len();
    }
    fields::write_help(&mut bits, terms.help);
    bits.flag(terms.answers.is_some());
    if let Some(count) = terms.answers {
        bits.number(count.into(), COUNT_ORDER);
    }
    fields::end_with_solve(bits, solve, more)
}

pub(super) fn read(body: &str) -> Option<(Solve, Terms)> {
    let bits = &mut Reader::new(body);
    let date = optional(bits, |bits| {
        NaiveDate::from_num_days_from_ce_opt(bits.fixed::<u32>(32)?.cast_signed())
    })?;
    let start = date
        .map(daily_puzzle)
        .or_else(|| fields::read_puzzle(bits))?;
    let help = fields::read_help(bits)?;
    let answers = optional(bits, |bits| bits.number(COUNT_ORDER))?;
    let solve = fields::read_solve(bits, start)?;
    bits.is_spent().then_some((
        solve,
        Terms {
            date,
            help,
            answers,
        },
    ))
}
