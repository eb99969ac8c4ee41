//! The stars that are still to be had, and the count that earns them.

use fifteen_messages::{Message, m};

use super::on_show::OnShow;
use super::view::MeterView;
use crate::model::Stars;
use crate::modes::{Scene, to_beat};
use crate::results::Context;

impl OnShow {
    /// The count of the friend whom it answers, or else of the best on its day.
    pub(super) fn to_beat(&self, Context { results, .. }: Context<'_>) -> Option<Message> {
        let rival = self.rival.as_ref().map(|rival| rival.took(results));
        rival.or_else(|| to_beat(self.attempt.record().origin.dated()?, results))
    }

    /// Before a first daily is won it would only discourage, unless a friend has played this one.
    pub(super) fn meter(&self, scene: &Scene<'_>) -> Option<MeterView> {
        let (context, count) = (scene.context, scene.game.count());
        let friends = self.to_beat(context);
        let is_wanted =
            context.results.has_won_a_daily() || friends.is_some() && self.rival.is_none();
        let par = scene.par.filter(|_| !scene.is_won() && is_wanted)?;
        let ([three, two], most) = (
            par.limits(scene.record.puzzle.size(), scene.game.variant()),
            scene.standing().most_stars?,
        );
        // The finish is at least one move away.
        let next = [(Stars::MOST, three), (2, two)]
            .into_iter()
            .find(|&(stars, limit)| stars <= most && count < limit);
        let target = match next {
            Some((_, moves)) => Some(Message::from(m::MeterUpTo { moves })),
            None => (most > 0).then(|| m::METER_FINISH.into()),
        };
        let against = friends.unwrap_or(par.fact());
        let words = Message::from(m::Moves { moves: count })
            .then(&against)
            .then(scene.stars_on_offer()?);
        Some(MeterView {
            stars: next.map_or(most.min(1), |(stars, _)| stars),
            target: target.map(|it| context.say(it)).unwrap_or_default(),
            percent: next.map_or(100, |(_, limit)| count.saturating_mul(100) / limit),
            against: context.say(against),
            words: context.say(words),
        })
    }
}
