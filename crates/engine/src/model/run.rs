//! A run of boards on one clock. Each board has a record, so that a move saves only its own board's
//! slides, with a split for each board before it.

use chrono::{DateTime, Utc};
use fifteen_core::{Puzzle, Size, Variant};

use super::record::{GameId, Record, Split};

impl Record {
    /// The size of its board or, in a run, of the first.
    pub(crate) fn size(&self) -> Size {
        self.earlier
            .first()
            .map_or(self.puzzle.size(), |first| first.size)
    }

    /// The time played on the boards before this one.
    pub(crate) fn earlier_ms(&self) -> u64 {
        self.earlier
            .iter()
            .fold(0, |sum, split| split.ms.saturating_add(sum))
    }

    /// Each of its boards, the one that it is on last. It counts without replaying: this runs at every move.
    pub(crate) fn splits(&self) -> Vec<Split> {
        let undo_is_free = self.origin.variant() == Variant::FreeUndo;
        let (mut moves, mut pushes, mut letter) = (0_u32, 0, b' ');
        for byte in self.slides.bytes() {
            let tiles = match byte {
                b'1'..=b'9' => u32::from(byte - b'1'),
                _ => {
                    pushes += u32::from(!byte.eq_ignore_ascii_case(&letter));
                    letter = byte;
                    1
                }
            };
            moves = match undo_is_free && letter.is_ascii_lowercase() {
                true => moves.saturating_sub(tiles),
                false => moves.saturating_add(tiles),
            };
        }
        let own = Split {
            id: self.id,
            size: self.puzzle.size(),
            moves,
            pushes,
            ms: self.played_ms,
        };
        [&self.earlier[..], &[own]].concat()
    }

    /// Ends this board of a run, and gives the record of the next, which stands for the run from now on.
    pub(crate) fn go_on(&mut self, id: GameId, puzzle: Puzzle, at: DateTime<Utc>) -> Self {
        let next = Self {
            dealt: Some(at),
            earlier: self.splits(),
            started: self.started,
            zone: self.zone.clone(),
            session: self.session,
            help: self.help,
            helped: self.helped,
            attempt: self.attempt,
            replay: self.replay,
            tutor_on: self.tutor_on,
            ..Self::new(id, self.origin, puzzle, self.goal_name)
        };
        (self.finished, self.continued, self.earlier) = (Some(at), true, Vec::new());
        next
    }
}
