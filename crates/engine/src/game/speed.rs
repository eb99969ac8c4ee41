//! Speed: scrambles against the clock, timed by the player's own input.

use fifteen_core::{Board, NamedGoal, Puzzle, Size, read_board_or_scramble, scramble};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use super::games::Games;
use super::stopwatch::Stopwatch;
use crate::effects::{Effect, Now, Output, Task};
use crate::model::{Attempt, GameId, Kind, Record, Slot};
use crate::results::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpeedAction {
    Scramble,
    /// By so many cells a side.
    Resize(isize),
    /// A board, or moves to make from the goal.
    PasteScramble(String),
    ExportSession,
}

pub(super) fn fresh(size: Size, now: &Now) -> Attempt {
    let (goal, mut seed) = (Board::ordered(size), now.entropy as u64);
    loop {
        let puzzle = scramble(&goal, seed);
        if !is_one_push(&puzzle) {
            return Attempt::begin(record(puzzle, now));
        }
        seed = seed.wrapping_add(1);
    }
}

/// The clock starts with the first push, so such a solve would have no time.
fn is_one_push(puzzle: &Puzzle) -> bool {
    let mut board = puzzle.board().clone();
    if let Some(direction) = board.blank().direction_to(puzzle.goal().blank()) {
        while board != *puzzle.goal() && board.slide(direction.opposite()).is_some() {}
    }
    board == *puzzle.goal()
}

fn record(puzzle: Puzzle, now: &Now) -> Record {
    Record::new(
        GameId(now.entropy),
        Kind::Speed,
        puzzle,
        Some(NamedGoal::Rows),
    )
}

impl Games {
    pub(crate) const fn is_in_speed(&self) -> bool {
        matches!(self.on_show.attempt().slot(), Slot::Speed)
    }

    /// Takes the time of the input that comes next.
    pub(crate) fn input_at(&mut self, ms: u64, now: &Now) {
        if self.on_show.attempt().is_untouched() {
            self.stopwatch = Stopwatch::start(ms, now);
        } else if self.is_in_speed() {
            self.on_show
                .attempt
                .played_until(self.stopwatch.read(ms, now));
        }
    }

    /// Takes the time by the clock of a page that has just loaded.
    pub(crate) fn page_loaded(&mut self, ms: u64, now: &Now) {
        self.stopwatch.change_clock(ms, now);
    }

    /// The error is for the player.
    pub(crate) fn speed(
        &mut self,
        action: SpeedAction,
        context: Context<'_>,
        out: &mut Output,
    ) -> Result<(), Message> {
        let (size, now) = (context.settings.speed.size, context.now);
        match action {
            SpeedAction::Scramble => self.begin(fresh(size, now), context, out),
            SpeedAction::Resize(by) => {
                let [width, height] = [size.width(), size.height()]
                    .map(|side| usize::from(side).saturating_add_signed(by));
                match Size::new(width, height) {
                    Ok(size) => self.begin(fresh(size, now), context, out),
                    Err(_) => out.refuse(m::NO_SUCH_SIZE),
                }
            }
            SpeedAction::PasteScramble(text) => {
                let board = read_board_or_scramble(&text, None, Some(&Board::ordered(size)))?.board;
                let goal = Board::ordered(board.size());
                let puzzle = Puzzle::new(board, goal).or(Err(m::SCRAMBLE_UNSOLVABLE))?;
                if puzzle.is_solved() {
                    return Err(m::BOARD_IS_SOLVED.into());
                }
                // It may have been seen before, so it is no first try.
                self.begin(
                    Attempt::begin(Record {
                        attempt: 2,
                        ..record(puzzle, now)
                    }),
                    context,
                    out,
                );
            }
            SpeedAction::ExportSession => {
                let solves = context
                    .results
                    .sessions
                    .latest()
                    .map_or(&[][..], |session| &session.solves);
                let (file_name, games) = (
                    format!("daily-fifteen-{size}-{}.csv", now.today()),
                    solves.iter().map(|game| game.id).collect(),
                );
                match solves {
                    [] => out.refuse(m::SESSION_EMPTY),
                    _ => out.effect(Effect::Background(Task::SaveSession { file_name, games })),
                }
            }
        }
        if self.on_show.attempt().record().puzzle.size() != size {
            self.splits.clear();
        }
        Ok(())
    }
}
