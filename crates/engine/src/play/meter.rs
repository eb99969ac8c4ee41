//! The stars that are still to be had, and the count that earns them.

use fifteen_messages::{Message, m};

use super::on_show::OnShow;
use super::view::MeterView;
use crate::model::Stars;
use crate::modes::Scene;

impl OnShow {
    /// Before a first daily is won, it would only discourage.
    pub(super) fn meter(&self, scene: &Scene<'_>) -> Option<MeterView> {
        let (context, count) = (scene.context, scene.game.count());
        let par = scene
            .par
            .filter(|_| !scene.is_won() && context.results.has_won_a_daily())?;
        let ([three, two], most) = (
            par.limits(scene.record.puzzle.size()),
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
        let against = self.rival.as_ref().map_or(par.fact(), |rival| {
            m::FriendTook {
                count: rival.count(),
            }
            .into()
        });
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
