//! Any game but a daily, once it answers a friend's challenge. It is then played for its count.

use fifteen_messages::{Phrase, m};

use super::mode::Mode;
use super::rules::Rules;
use crate::model::{Origin, Record, Slot};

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

    fn retry(&self, record: &Record) -> Origin {
        if self.own.par {
            record.origin
        } else {
            Origin::Pasted
        }
    }
}
