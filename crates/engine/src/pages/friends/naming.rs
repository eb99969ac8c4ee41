//! Asking whose a result is, or what a friend is called. Another friend's name joins the two.

use chrono::NaiveDate;
use fifteen_messages::{Message, m};

use super::view::NamingView;
use crate::actions::Row;
use crate::model::Who;
use crate::pages::page::Page;
use crate::results::Context;
use crate::voice::names;

pub(in crate::pages) struct NamingPage(NamingView);

impl NamingPage {
    /// It names the one `result` with this code, count and date, or else all of someone's.
    pub(in crate::pages) fn new(
        who: Who,
        result: Option<(String, u32, NaiveDate)>,
        context: Context<'_>,
    ) -> Self {
        let question = match &result {
            Some((_, count, date)) => Message::from(m::WhoTook {
                moves: *count as usize,
                day: names::date(*date, context.now.today()),
            }),
            None => m::NewNameFor { name: who.name() }.into(),
        };
        let mut view = NamingView {
            name: match &who {
                Who::Friend(name) if result.is_none() => name.clone(),
                _ => String::new(),
            },
            result: result.map(|(code, ..)| code),
            question: context.say(question),
            others: Vec::new(),
            who,
        };
        let friends = context
            .results
            .friends()
            .people()
            .into_iter()
            .filter(|it| matches!(it, Who::Friend(_)));
        for other in friends.chain([Who::You]).filter(|other| *other != view.who) {
            let label = match other {
                Who::You if view.result.is_some() => Message::from(m::THIS_IS_MINE),
                Who::You => m::THIS_IS_ME.into(),
                _ if view.result.is_some() => other.name(),
                _ => m::JoinWith { name: other.name() }.into(),
            };
            let row = Row {
                label: context.say(label),
                detail: String::new(),
                action: view.action(other),
            };
            view.others.push(row);
        }
        Self(view)
    }

    pub(in crate::pages) fn view(&self, _context: Context<'_>) -> NamingView {
        self.0.clone()
    }
}

impl Page for NamingPage {}
