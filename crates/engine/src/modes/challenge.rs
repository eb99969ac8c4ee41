//! A game that answers a friend's challenge, unless it has a place of its own for that. It is then played for its count.

use fifteen_messages::{Phrase, m};

use super::mode::Mode;
use super::rules::Rules;
use crate::effects::Now;
use crate::model::{GameId, Origin, Record, Slot};

pub(super) struct Challenge {
    /// The rules that its game had before.
    own: Rules,
}

impl Challenge {
    pub(super) const fn on(own: Rules) -> Self {
        Self { own }
    }
}

impl Mode for Challenge {
    fn rules(&self) -> Rules {
        let slot = Slot::named("challenge");
        match self.own.par {
            true => Rules {
                slot,
                ..self.own.clone()
            },
            false => Rules::usual(slot),
        }
    }

    fn sort(&self, _record: &Record) -> Phrase {
        m::CHALLENGE
    }

    fn continue_label(&self, record: &Record) -> Option<Phrase> {
        record.finished.is_none().then_some(m::CONTINUE_CHALLENGE)
    }

    fn retry(&self, record: &Record, now: &Now) -> Record {
        let origin = if self.own.par {
            record.origin
        } else {
            Origin::Pasted
        };
        record.retry(GameId(now.entropy), origin)
    }
}
