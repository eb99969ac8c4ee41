//! What a daily's win offers on one day, and never again.

use chrono::NaiveDate;
use fifteen_messages::{Phrase, m};

use super::scene::Scene;
use crate::actions::Screen;
use crate::effects::Keeping;
use crate::model::{Labelled, Progress};
use crate::results::Context;

/// A streak is worth keeping once it is this long.
const DAYS_TO_A_HABIT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Offer {
    Reminder,
    Install,
    Name,
}

impl Offer {
    /// Those of the win on show. The name waits for a day that has no other.
    pub(super) fn all(date: NaiveDate, scene: &Scene<'_>) -> Vec<Self> {
        let Context {
            results,
            now,
            settings,
            platform,
            ..
        } = scene.context;
        if date != now.today() || !scene.standing().is_own {
            return Vec::new();
        }
        let Progress {
            reminder_offered,
            install_offered,
            name_offered,
            ..
        } = results.progress;
        let is_its_day = |offered: Option<NaiveDate>| offered.is_none_or(|day| day == date);
        let is_habit = results.streak_of(&scene.summary(), now) >= DAYS_TO_A_HABIT;
        let reminder = is_habit && !settings.reminder && is_its_day(reminder_offered);
        let install =
            is_habit && platform.keeping == Keeping::AtRisk && is_its_day(install_offered);
        let has_answered = results
            .friends()
            .labels()
            .any(|label| label.of == Labelled::Player);
        let name = !reminder && !install && !has_answered && is_its_day(name_offered);
        let offers = [
            (install, Self::Install),
            (reminder, Self::Reminder),
            (name, Self::Name),
        ];
        offers
            .into_iter()
            .filter_map(|(is_due, offer)| is_due.then_some(offer))
            .collect()
    }

    /// Its label, its second line, what is said of it, and where it leads.
    pub(super) const fn row(self) -> ([Phrase; 3], Screen) {
        match self {
            Self::Reminder => (
                [m::REMINDER, m::REMINDER_OFFER, m::REMINDER_OFFER_ALOUD],
                Screen::Reminder,
            ),
            Self::Install => (
                [m::INSTALL, m::INSTALL_OFFER, m::INSTALL_OFFER_ALOUD],
                Screen::Install,
            ),
            Self::Name => (
                [m::YOUR_NAME, m::NAME_OFFER, m::NAME_OFFER_ALOUD],
                Screen::YourName,
            ),
        }
    }
}
