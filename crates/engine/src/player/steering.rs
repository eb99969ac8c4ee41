//! Playing, pausing and stepping through one track, or two side by side.

use fifteen_messages::{Message, Phrase, m};
use serde::{Deserialize, Serialize};

use super::track::Track;
use crate::actions::PlayerAction;
use crate::output::Output;
use crate::results::Context;

/// Between slides that have no times of their own.
const PAUSE_MS: u64 = 450;
/// Time to take in the board before it moves, and to read or hear a sentence.
const LEAD_IN_MS: u64 = 900;
const READING_MS: u64 = 3_500;
const LISTENING_MS: u64 = 2_200;
/// Each pace's name, and how many thirds of the usual time it takes.
const PACES: [(Phrase, u64); 4] = [
    (m::SPEED_NORMAL, 3),
    (m::SPEED_FAST, 1),
    (m::SPEED_SLOW, 6),
    (m::PACE_QUARTER, 12),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerView {
    pub at: usize,
    pub length: usize,
    pub playing: bool,
    /// When the window should send the next beat.
    pub beat_ms: Option<u32>,
    pub pace: Phrase,
}

/// Two tracks go move for move, and one alone in its own time.
#[derive(Debug)]
pub(crate) struct Player {
    tracks: Vec<Track>,
    pace: usize,
    /// The time for each move, where that is fixed.
    every_ms: Option<u64>,
    /// When the next slide is due, while it plays.
    due_ms: Option<u64>,
}

impl Player {
    /// It is paused.
    pub(crate) fn new(track: Track, beside: Option<Track>) -> Self {
        let tracks = [track].into_iter().chain(beside).collect();
        Self {
            tracks,
            pace: 0,
            every_ms: None,
            due_ms: None,
        }
    }

    pub(crate) fn track(&self) -> &Track {
        &self.tracks[0]
    }

    pub(crate) fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub(crate) fn play(&mut self, context: Context<'_>) {
        self.due_ms =
            Some((context.now.monotonic_ms + LEAD_IN_MS).saturating_add(self.pause_ms(context)));
    }

    pub(crate) fn play_every(&mut self, ms: u64, context: Context<'_>) {
        self.every_ms = Some(ms);
        self.play(context);
    }

    pub(crate) const fn pause(&mut self) {
        self.due_ms = None;
    }

    pub(crate) const fn is_playing(&self) -> bool {
        self.due_ms.is_some()
    }

    /// Goes on along another track, from after so many slides.
    pub(crate) fn follow(&mut self, mut track: Track, at: usize) {
        track.go_to(at);
        self.tracks = vec![track];
    }

    /// Says whether the player should now be told where it stands.
    pub(crate) fn steer(
        &mut self,
        action: PlayerAction,
        context: Context<'_>,
        out: &mut Output,
    ) -> bool {
        let goes_on = matches!(action, PlayerAction::Beat | PlayerAction::Pace);
        let (was_playing, before) = (self.due_ms.take_if(|_| !goes_on).is_some(), self.at());
        match action {
            PlayerAction::GoTo(at) => self.go_to(at),
            PlayerAction::Step(by) => self.go_to(before.saturating_add_signed(by)),
            PlayerAction::Beat => self.beat(context),
            PlayerAction::PlayOrPause if was_playing => out.say(m::PAUSED),
            PlayerAction::PlayOrPause => {
                out.say(m::PLAYING);
                self.go_to(before % self.len().max(1));
                self.play(context);
            }
            PlayerAction::Pace => {
                self.pace = (self.pace + 1) % PACES.len();
                self.due_ms = self
                    .due_ms
                    .map(|_| context.now.monotonic_ms + self.pause_ms(context));
                out.say(Message::sentence(PACES[self.pace].0));
            }
        }
        self.at() != before || !goes_on && (action != PlayerAction::PlayOrPause || !was_playing)
    }

    /// The latest slide of each track that has not ended, and what the tutor has just begun to say.
    pub(crate) fn aloud(&self) -> Message {
        let moving = self
            .tracks
            .iter()
            .filter(|track| track.moves_made() == self.at());
        let named = |track: &Track| match self.tracks.len() {
            1 => track.caption(),
            _ => track.name.clone().then(track.caption()),
        };
        Message::sentences(moving.map(named).chain(self.new_sentence().cloned()))
    }

    /// It waits while it is not `live`.
    pub(crate) fn view(&self, context: Context<'_>, live: bool) -> PlayerView {
        let wait = |due: u64| {
            due.saturating_sub(context.now.monotonic_ms)
                .min(i32::MAX as u64) as u32
        };
        PlayerView {
            at: self.at(),
            length: self.len(),
            playing: self.is_playing(),
            beat_ms: self.due_ms.filter(|_| live).map(wait),
            pace: PACES[self.pace].0,
        }
    }

    fn at(&self) -> usize {
        self.tracks.iter().map(Track::moves_made).max().unwrap_or(0)
    }

    fn len(&self) -> usize {
        self.tracks.iter().map(Track::moves).max().unwrap_or(0)
    }

    fn go_to(&mut self, at: usize) {
        self.tracks
            .iter_mut()
            .for_each(|track| track.go_to_move(at));
    }

    /// The sentence that the tutor has just begun.
    fn new_sentence(&self) -> Option<&Message> {
        let mut moving = self.tracks.iter().filter(|it| it.moves_made() == self.at());
        moving.find_map(Track::new_sentence)
    }

    /// Before the next slide. A long think is cut short, or play would seem to have stopped.
    fn pause_ms(&self, context: Context<'_>) -> u64 {
        if let Some(ms) = self.every_ms {
            return ms + 3 * LISTENING_MS * u64::from(self.new_sentence().is_some());
        }
        let own = match &self.tracks[..] {
            [track] => track.time_at(track.at() + 1).zip(track.time_at(track.at())),
            _ => None,
        };
        let pause = match own.map(|(next, now)| next.saturating_sub(now)) {
            _ if context.settings.by_ear() => {
                LISTENING_MS
                    * (self.tracks.len() as u64 + 3 * u64::from(self.new_sentence().is_some()))
            }
            _ if self.new_sentence().is_some() => READING_MS,
            own => own.map_or(PAUSE_MS, |ms| ms.min(READING_MS)),
        };
        pause.saturating_mul(PACES[self.pace].1) / 3
    }

    /// Makes the slide that is due, and any that have come due since. A beat that is very late was
    /// held up by a covered page or a sleeping phone, and play goes on from where it was.
    fn beat(&mut self, context: Context<'_>) {
        const VERY_LATE_MS: u64 = 1_000;
        let now = context.now.monotonic_ms;
        if self
            .due_ms
            .is_some_and(|due| now.saturating_sub(due) > VERY_LATE_MS)
        {
            self.due_ms = Some(now);
        }
        while let Some(due) = self.due_ms {
            self.go_to(self.at() + 1);
            self.due_ms =
                (self.at() < self.len()).then(|| due.saturating_add(self.pause_ms(context)));
            if self.due_ms > Some(now) {
                break;
            }
        }
    }
}
