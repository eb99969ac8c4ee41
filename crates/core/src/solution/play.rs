//! Making written moves on a board.

use super::steps::Step;
use super::{Fault, Mover, SolutionError, Written};
use crate::{Board, Direction, Moves, Tile};

impl Written {
    /// The ways that the tiles go, from `board`, or without one so as to end on `goal`. Of several
    /// readings it takes one that ends on the goal, or else the one that gets furthest.
    pub(crate) fn slides(
        &self,
        board: Option<&Board>,
        goal: &Board,
        mover: Mover,
    ) -> Result<Moves, SolutionError> {
        let mover = if self.names_blank {
            Mover::Blank
        } else {
            mover
        };
        let mut furthest = (0, Ok(Moves::default()));
        for steps in self.readings(goal.size()) {
            let mut end = board.unwrap_or(goal).clone();
            let played = match steps {
                Ok(steps) => play(&steps, &mut end, mover, board.is_none()),
                Err((number, cause)) => Err(SolutionError::new(number, None, Fault::Text(cause))),
            };
            let reach = match &played {
                Ok(_) if board.is_none() || end == *goal => return played,
                Ok(_) => usize::MAX,
                Err(error) => error.number,
            };
            if reach > furthest.0 {
                furthest = (reach, played);
            }
        }
        furthest.1
    }
}

fn play(
    steps: &[Step],
    board: &mut Board,
    mover: Mover,
    undoes: bool,
) -> Result<Moves, SolutionError> {
    let mut ways = vec![Direction::Up; steps.len()];
    for turn in 0..steps.len() {
        let index = if undoes { steps.len() - 1 - turn } else { turn };
        ways[index] = make(steps[index], board, mover, undoes).map_err(|fault| {
            let fault = if undoes {
                Fault::NoStart(board.size())
            } else {
                fault
            };
            SolutionError::new(index + 1, Some(steps.len()), fault)
        })?;
    }
    Ok(ways.into())
}

/// Makes a step or undoes it, and gives the way that its tile goes when it is made.
fn make(step: Step, board: &mut Board, mover: Mover, undoes: bool) -> Result<Direction, Fault> {
    let turned = |way: Direction, turns: bool| if turns { way.opposite() } else { way };
    let mut way = step.way.map(|way| turned(way, mover == Mover::Blank));
    if let Some(number) = step.tile {
        let tile = u8::try_from(number).ok().and_then(Tile::new);
        let found = tile.and_then(|tile| Some((tile, board.find(tile)?)));
        let (tile, cell) = found.ok_or(Fault::NoSuchTile(number, board.size()))?;
        let only = cell
            .direction_to(board.blank())
            .filter(|_| cell.distance(board.blank()) == 1);
        let only = turned(only.ok_or(Fault::OutOfReach(tile))?, undoes);
        if let Some(written) = way.replace(only).filter(|&written| written != only) {
            return Err(Fault::WrongWay(tile, written));
        }
    }
    let way = way.ok_or(Fault::Unfinished)?;
    let slid = board.slide(turned(way, undoes));
    slid.map(|_| way)
        .ok_or(Fault::Edge(mover, step.way.unwrap_or(way)))
}
