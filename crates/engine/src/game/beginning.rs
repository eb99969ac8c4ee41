//! The board that each kind of new game begins on.

use fifteen_core::scramble;
use fifteen_messages::m;

use super::games::Games;
use super::speed::fresh;
use super::view::{NextPicture, Unfinished};
use crate::effects::Output;
use crate::model::{
    Attempt, Drill, GameId, Kind, PictureStep, Recipe, Record, Skill, Slot, WarmUp,
};
use crate::results::{Context, Results};

impl Games {
    pub(crate) fn restart(&mut self, context: Context<'_>, out: &mut Output) {
        let open = self.on_show.attempt();
        if open.is_untouched() {
            return out.refuse(m::ALREADY_AT_START);
        }
        out.say(m::RESTARTED);
        let mut next = open.next(GameId(context.now.entropy));
        // The game on show need not be its date's latest.
        let days = context.results.days();
        for other in open
            .record()
            .date
            .iter()
            .flat_map(|date| days.on(*date).attempts)
        {
            next.come_after(other.attempt);
            next.take_on(other.help);
        }
        self.begin(next, context, out);
    }

    pub(crate) fn new_game(&mut self, recipe: Recipe, context: Context<'_>, out: &mut Output) {
        let Some(goal) = recipe.goal.board(recipe.size) else {
            return out.refuse(m::NoSuchGoal {
                goal: recipe.goal.into(),
                size: recipe.size,
            });
        };
        let entropy = context.now.entropy;
        let puzzle = scramble(&goal, entropy as u64);
        let record = Record {
            difficulty: recipe.difficulty,
            ..Record::new(GameId(entropy), Kind::Free, puzzle, Some(recipe.goal))
        };
        self.begin(Attempt::begin(record), context, out);
    }

    /// The next of boards that come in order. Otherwise another game like the one on show, or else
    /// like the last from New game.
    pub(crate) fn play_again(&mut self, context: Context<'_>, out: &mut Output) {
        let record = self.on_show.attempt().record();
        match record.kind {
            Kind::Drill => {
                let skill = self.on_show.attempt().drill().and_then(Drill::skill);
                self.new_drill(skill, context, out);
            }
            Kind::Speed => self.begin(
                fresh(context.settings.speed.size, context.now),
                context,
                out,
            ),
            Kind::WarmUp => self.warm_up_from(record.step + 1, context, out),
            Kind::Picture => {
                self.picture(PictureStep::after(record.step), record.photo, context, out)
            }
            _ => self.new_game(
                Recipe::of(record).unwrap_or(context.settings.recipe),
                context,
                out,
            ),
        }
    }

    /// A drill of this skill or, with none, of a stretch. One that is under way goes on.
    pub(crate) fn drill(&mut self, skill: Option<Skill>, context: Context<'_>, out: &mut Output) {
        let held = self.in_play.drill_under_way(self.on_show.attempt());
        if held.is_some_and(|held| held.skill() == skill) {
            self.open(Unfinished::InPlay(Slot::Drill), context, out);
        } else {
            self.new_drill(skill, context, out);
        }
    }

    /// A fresh board for a skill or, with none, the costliest stretch that is due.
    fn new_drill(&mut self, skill: Option<Skill>, context: Context<'_>, out: &mut Output) {
        let due = context.results.notebook().due(context.now.today());
        let stretch = due.max_by_key(|stretch| stretch.moves.saturating_sub(stretch.tutor));
        let drill = match (skill, stretch) {
            (Some(skill), _) => Drill::of_skill(skill, context.now.entropy as u64),
            (None, Some(it)) => {
                Drill::of_stretch(&it.puzzle, it.method, it.span, it.moves as usize)
            }
            (None, None) => return out.refuse(m::NO_DRILLS_DUE),
        };
        self.begin(
            Attempt::of_drill(drill, GameId(context.now.entropy)),
            context,
            out,
        );
    }

    /// Whether the game on show is a stretch, and the last that was due.
    pub(crate) fn ends_the_drills(&self, context: Context<'_>) -> bool {
        let is_stretch = self
            .on_show
            .attempt()
            .drill()
            .is_some_and(Drill::is_stretch);
        is_stretch
            && context
                .results
                .notebook()
                .due(context.now.today())
                .next()
                .is_none()
    }

    /// One that was left goes on.
    pub(crate) fn warm_up(&mut self, context: Context<'_>, out: &mut Output) {
        match self.in_play.unfinished_warm_up(self.on_show.attempt()) {
            Some(_) => self.open(Unfinished::InPlay(Slot::WarmUp), context, out),
            None => self.warm_up_from(0, context, out),
        }
    }

    /// After its last step comes today's board.
    fn warm_up_from(&mut self, step: usize, context: Context<'_>, out: &mut Output) {
        match WarmUp::begin(step, GameId(context.now.entropy)) {
            Some(record) => self.begin(Attempt::begin(record), context, out),
            None => self.open(
                Unfinished::InPlay(Slot::Daily(context.now.today())),
                context,
                out,
            ),
        }
    }

    /// The furthest step that has been reached, or one beyond it that is under way.
    pub(crate) fn next_picture(&self, results: &Results) -> NextPicture {
        let held = self.in_play.holder(Slot::Picture, self.on_show.attempt());
        let under_way = held
            .filter(|held| held.is_under_way())
            .map_or(0, |held| held.record().step);
        NextPicture {
            step: results.progress.picture_step.max(under_way),
            photo: held.is_some_and(|held| held.record().photo) && results.photo().is_some(),
        }
    }

    /// A step that is under way goes on.
    pub(crate) fn picture(
        &mut self,
        step: usize,
        photo: bool,
        context: Context<'_>,
        out: &mut Output,
    ) {
        let held = self.in_play.holder(Slot::Picture, self.on_show.attempt());
        if held.is_some_and(|held| {
            held.is_under_way() && (held.record().step, held.record().photo) == (step, photo)
        }) {
            self.open(Unfinished::InPlay(Slot::Picture), context, out);
        } else if let Some(record) = PictureStep::begin(step, photo, GameId(context.now.entropy)) {
            self.begin(Attempt::begin(record), context, out);
        }
    }
}
