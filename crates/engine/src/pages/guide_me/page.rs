//! Going on, going back, and being lost.

use fifteen_core::{Direction, Moves, Puzzle};
use fifteen_messages::{Message, m};

use super::route::Route;
use super::view::{self, GuideMeView, PACES};
use crate::actions::{GuideAction, PageAction, PlayerAction};
use crate::effects::job::Way;
use crate::model::{Guidance, Scan, Seen};
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Page};
use crate::player::Player;
use crate::results::Context;
use crate::voice::names;

pub(in crate::pages) struct GuideMe {
    route: Route,
    scan: Option<Scan>,
    /// The slides made when the player last went on by their own hand.
    sure: usize,
    /// Its place in [`PACES`], while it plays.
    pace: usize,
    /// Whether they are looking for the board that their puzzle shows.
    is_lost: bool,
    /// Whether the move on show has yet to be said.
    is_unsaid: bool,
    /// Whether it has been said that the rest takes the fewest pushes.
    is_proof_said: bool,
}

impl GuideMe {
    pub(in crate::pages) fn new(
        start: Puzzle,
        best: Option<Moves>,
        scan: Option<Scan>,
        goes_on: bool,
        context: Context<'_>,
        out: &mut Output,
    ) -> Self {
        out.saw(&start, Seen::Solution);
        let kept = context
            .results
            .guidance()
            .filter(|it| goes_on && it.start == start);
        Self {
            route: kept.map_or_else(|| Route::new(start, best, context), Route::resumed),
            scan,
            sure: kept.map_or(0, |place| place.sure),
            pace: 0,
            is_lost: false,
            is_unsaid: true,
            is_proof_said: false,
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> GuideMeView {
        let sure = self.route.track().moves_in(self.sure);
        GuideMeView {
            pictured: self
                .scan
                .as_ref()
                .map(|_| self.route.start().board().clone()),
            pace: if self.route.player.is_playing() {
                self.pace
            } else {
                0
            },
            is_numbered: self.scan.as_ref().is_none_or(|scan| scan.is_numbered),
            lost: self.is_lost.then_some(sure),
            ..view::of(&self.route, context)
        }
    }

    fn found(&mut self, lead: &[Direction], way: Way, _context: Context<'_>, _out: &mut Output) {
        self.route.found(lead, way);
    }

    fn set_pace(&mut self, pace: usize, context: Context<'_>, out: &mut Output) -> Option<()> {
        let (name, every_ms) = *PACES.get(pace)?;
        out.say(Message::sentence(name));
        self.route.player.pause();
        if let Some(ms) = every_ms.filter(|_| !self.route.is_held()) {
            self.pace = pace;
            self.route.player.play_every(ms, context);
        }
        Some(())
    }

    fn go_on_from_here(&mut self) {
        (self.is_lost, self.is_unsaid) = (false, true);
        self.sure = self.route.track().at();
    }

    fn say_the_board(&self, context: Context<'_>, out: &mut Output) {
        let track = self.route.track();
        out.say(Message::sentence(view::title(track)));
        out.say(names::board(track.board(), context.settings.notation));
    }
}

impl Page for GuideMe {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Guide(action) = action else {
            return None;
        };
        match action {
            GuideAction::Tap if self.is_lost => {}
            GuideAction::Tap if self.route.player.is_playing() => self.set_pace(0, context, out)?,
            GuideAction::Tap => self.steer(PlayerAction::Step(1), context, out),
            GuideAction::Pace(pace) => self.set_pace(pace, context, out)?,
            GuideAction::Lost => {
                self.route.player.pause();
                self.is_lost = true;
                out.say(m::LOST_ADVICE);
                self.say_the_board(context, out);
            }
            GuideAction::GoOn => self.go_on_from_here(),
        }
        None
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.route.player)
    }

    fn steer(&mut self, action: PlayerAction, context: Context<'_>, out: &mut Output) {
        let (before, was_playing) = (self.route.track().at(), self.route.player.is_playing());
        if self.route.is_held() || !self.route.player.steer(action, context, out) {
            return;
        }
        if self.is_lost {
            return self.say_the_board(context, out);
        }
        if action != PlayerAction::Beat && !was_playing {
            self.sure = before.min(self.route.track().at());
        }
        out.aloud(
            view::spoken(self.route.track(), context),
            context.settings.guide_aloud,
        );
    }

    fn step_back(&mut self, _drafts: &mut Drafts, _out: &mut Output) -> bool {
        let was_lost = self.is_lost;
        if was_lost {
            self.go_on_from_here();
        }
        was_lost
    }

    fn settle(&mut self, context: Context<'_>, out: &mut Output) {
        self.route.settle(Self::found, context, out);
        let track = self.route.track();
        if !self.route.is_held() && std::mem::take(&mut self.is_unsaid) {
            if !track.ahead().is_empty() {
                out.say(Message::sentence(view::title(track)));
            }
            out.aloud(view::spoken(track, context), context.settings.guide_aloud);
        }
        let is_proved = self.route.has_fewest_pushes();
        if !std::mem::replace(&mut self.is_proof_said, is_proved) && is_proved {
            out.add(m::FEWEST_PUSHES);
        }
    }

    fn cover(&mut self) {
        self.route.player.pause();
        (self.is_unsaid, self.is_proof_said) = (!self.is_lost, false);
    }

    fn scan(&self) -> Option<&Scan> {
        self.scan.as_ref()
    }

    fn guidance(&self) -> Option<Guidance> {
        let sure = self.sure.min(self.route.track().at());
        Some(
            self.route
                .place(sure, self.scan.as_ref().map(|scan| scan.id)),
        )
    }
}
