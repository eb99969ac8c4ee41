//! How the game on show ended, to see and to hear.

use std::time::Duration;

use fifteen_core::ShareFact;
use fifteen_messages::{Message, m};

use super::on_show::OnShow;
use super::rival::outcome;
use super::view::{Comparison, MeterView, Phase};
use crate::effects::Now;
use crate::model::{Kind, Par, Slot, Stars, Summary, WarmUp};
use crate::results::{Context, praise};
use crate::voice::names;

impl OnShow {
    pub(crate) fn phase(&self, context: Context<'_>) -> Phase {
        if self.attempt.is_out_of_time() {
            return Phase::OutOfTime;
        }
        if !self.attempt.is_won() {
            return Phase::Playing;
        }
        let next_board = self
            .minutes_to_next_board(context.now)
            .map(|minutes| m::NextBoard {
                hours: minutes / 60,
                minutes: minutes % 60,
            });
        Phase::Solved {
            headline: context.say(self.headline()),
            stars: self.summary(context).stars(),
            details: self
                .details(context)
                .iter()
                .map(|detail| context.say(detail))
                .collect(),
            next_board: next_board.map(|message| context.say(message)),
        }
    }

    /// The win in words.
    pub(crate) fn result_aloud(&self, context: Context<'_>) -> Message {
        if self.attempt.slot() == Slot::Speed {
            return self.solve_aloud(context);
        }
        let (record, summary) = (self.attempt.record(), self.summary(context));
        let mut parts = vec![self.headline()];
        if self.attempt.drill().is_some() {
            parts.push(self.verdict_aloud(context));
            return Message::sentences(parts);
        }
        if record.kind.is_gentle() {
            parts.extend(
                self.wears(context)
                    .map(|wears| wears.picture.description().into()),
            );
            parts.push(m::GO_ON_ADVICE.into());
            return Message::sentences(parts);
        }
        parts.extend(self.outcome());
        parts.extend(summary.par.map(Par::fact));
        parts.extend(summary.stars().map(Message::from));
        parts.push(praise(&summary, context));
        match record.date {
            Some(_) => parts.extend(self.streak(context)),
            None => parts.push(names::duration(record.played_ms / 1_000)),
        }
        parts.extend(self.caveats());
        if let Some(minutes) = self.minutes_to_next_board(context.now) {
            let duration = names::duration(minutes as u64 * 60);
            parts.push(m::NextBoardAloud { duration }.into());
        }
        Message::sentences(parts)
    }

    /// Nothing, until there is a verdict.
    pub(super) fn verdict_aloud(&self, context: Context<'_>) -> Message {
        let verdict = self.attempt.drill().zip(self.drill_verdict(context));
        Message::sentences(verdict.map(|(drill, verdict)| {
            verdict
                .then(counts_aloud(self.drill_counts(drill)))
                .then(m::GO_ON_ADVICE)
        }))
    }

    pub(super) fn comparison(&self, context: Context<'_>) -> Option<Comparison> {
        let (title, counts) = match &self.rival {
            Some(rival) => {
                let (title, counts) = rival.comparison(self.attempt.game());
                // A stage's title takes the place of the friend's help, which must stay in view.
                let help = rival.help().filter(|help| *help != title);
                (
                    Some(help.map_or(title.clone(), |help| help.then(title))),
                    counts,
                )
            }
            None => (
                None,
                self.drill_counts(self.attempt.drill().filter(|_| self.attempt.is_won())?),
            ),
        };
        let counts = counts
            .into_iter()
            .map(|(name, moves)| (context.say(name), moves))
            .collect();
        Some(Comparison {
            title: title.map(|title| context.say(title)),
            counts,
        })
    }

    /// Of a challenge.
    fn outcome(&self) -> Option<Message> {
        Some(outcome(
            self.attempt.game().count(),
            self.rival.as_ref()?.count(),
        ))
    }

    /// Before a first daily is won, it would only discourage.
    pub(super) fn meter(&self, context: Context<'_>) -> Option<MeterView> {
        let (record, results) = (self.attempt.record(), context.results);
        let wanted = self.attempt.game().is_solved() || results.has_won_a_daily();
        let par = self
            .par(results)
            .filter(|_| wanted && self.rival.is_none())?;
        let moves = Message::from(m::Moves {
            moves: self.attempt.game().count(),
        });
        Some(MeterView {
            par,
            limits: par.limits(record.puzzle.size()),
            most_stars: Stars::most(record.help),
            words: context.say(moves.then(par.fact()).then(self.stars_on_offer(par))),
        })
    }

    pub(super) fn stars_on_offer(&self, par: Par) -> Message {
        let record = self.attempt.record();
        let [fewest, moves] = par.limits(record.puzzle.size());
        match Stars::most(record.help) {
            Stars::MOST => m::StarsOnOffer { fewest, moves }.into(),
            0 => m::STARS_WITH_SOLUTION.into(),
            _ => m::StarsWithHelp { moves }.into(),
        }
    }

    fn summary(&self, context: Context<'_>) -> Summary {
        Summary {
            par: self.par(context.results),
            ..self.attempt.record().into()
        }
    }

    fn headline(&self) -> Message {
        let record = self.attempt.record();
        match record.kind {
            Kind::WarmUp if record.step == WarmUp::LAST_STEP => m::WARMED_UP.into(),
            Kind::Drill => m::DrillDone {
                moves: self.attempt.game().count(),
            }
            .into(),
            kind if kind.is_gentle() => m::WELL_DONE.into(),
            _ => ShareFact::Solved(self.attempt.game().count()).into(),
        }
    }

    /// The help that was had, and whether the board had been solved before.
    fn caveats(&self) -> impl Iterator<Item = Message> {
        let record = self.attempt.record();
        let replay = record.replay.then_some(ShareFact::Replay);
        record
            .help
            .facts()
            .into_iter()
            .chain(replay)
            .map(Message::from)
    }

    fn details(&self, context: Context<'_>) -> Vec<Message> {
        let record = self.attempt.record();
        if !record.kind.has_par() {
            return Vec::from_iter(self.drill_verdict(context).or(self.outcome()));
        }
        let records = self
            .outcome()
            .or(names::new_records(context.results.records_of(record.id)));
        let mut details = vec![records.unwrap_or_else(|| praise(&self.summary(context), context))];
        details.extend(self.streak(context));
        if record.date.is_none() || context.settings.show_clock {
            details.push(ShareFact::Time(Duration::from_millis(record.played_ms)).into());
        }
        details.extend(self.caveats());
        details
    }

    fn streak(&self, context: Context<'_>) -> Option<Message> {
        let record = self.attempt.record();
        let days = context.results.streaks(context.now).current as usize;
        let today = context.now.today();
        // Yesterday's board counts too, for a game that ran past midnight.
        let recent = record
            .date
            .is_some_and(|date| date == today || date.succ_opt() == Some(today));
        (recent && days > 0 && !record.help.solution).then(|| m::DaysInARow { days }.into())
    }

    fn minutes_to_next_board(&self, now: &Now) -> Option<usize> {
        (self.attempt.record().date == Some(now.today())).then(|| now.minutes_to_next_day())
    }
}

pub(super) fn counts_aloud(counts: Vec<(Message, usize)>) -> Message {
    Message::sentences(counts.into_iter().map(|(label, moves)| m::LabelAndValue {
        label,
        value: moves.into(),
    }))
}
