//! What `fifteen solve` prints of a solution.

use std::io::{self, Write};

use fifteen_core::{Board, Moves, Tile};
use fifteen_solver::Metric;
use indicatif::HumanCount;
use serde::Serialize;

use crate::answer::{Answer, length_text, moves_text};
use crate::mover::Whose;
use crate::trace::Trace;

#[derive(Serialize)]
pub(super) struct Solved {
    pub(super) board: Board,
    pub(super) goal: Board,
    pub(super) moves: Moves,
    pub(super) tiles: Vec<Tile>,
    pub(super) length: usize,
    pub(super) pushes: usize,
    pub(super) shortest: bool,
    pub(super) lower_bound: usize,
    /// With `--first-moves`: their letters, or null if they are not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) first_moves: Option<Option<Vec<char>>>,
    pub(super) nodes: u64,
    pub(super) seconds: f64,
    #[serde(flatten)]
    pub(super) cost: Option<Cost>,
    #[serde(flatten)]
    pub(super) trace: Option<Box<Trace>>,
    /// With `--steps`, the start and then the board after each move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) boards: Vec<Board>,
    #[serde(skip)]
    pub(super) mover: Whose,
    #[serde(skip)]
    pub(super) metric: Metric,
}

/// What the textbook searches tell beside their nodes.
#[derive(Serialize)]
pub(super) struct Cost {
    pub(super) estimate: u32,
    pub(super) expanded: u64,
    pub(super) frontier: u64,
    pub(super) branching: Option<f64>,
}

impl Solved {
    fn length_text(&self) -> String {
        let claim = match (self.shortest, &self.cost) {
            (true, _) => "shortest".to_owned(),
            (false, Some(_)) => "perhaps more than needed".to_owned(),
            (false, None) => format!(
                "and the fewest is between {} and {}",
                self.lower_bound,
                self.metric.count(&self.moves)
            ),
        };
        let length = length_text(self.metric, &self.moves);
        match self.metric {
            Metric::Tile => format!("{length}, {claim}"),
            Metric::Push => format!(
                "{length} ({} of one tile), {claim}",
                moves_text(self.length)
            ),
        }
    }

    fn first_moves_text(&self) -> Option<String> {
        Some(match self.first_moves.as_ref()? {
            None => "not known, for want of a proof".to_owned(),
            Some(letters) if letters.is_empty() => "none".to_owned(),
            Some(letters) => Vec::from_iter(letters.iter().map(char::to_string)).join(" or "),
        })
    }
}

impl Answer for Solved {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Board:  {}\nGoal:   {}", self.board, self.goal)?;
        writeln!(out, "Length: {}", self.length_text())?;
        if self.length > 0 {
            let whose = match self.mover {
                Whose::Tile => "each tile",
                Whose::Blank => "the blank",
            };
            let tiles: Vec<_> = self.tiles.iter().map(Tile::to_string).collect();
            writeln!(out, "Moves:  {} (the way that {whose} goes)", self.moves)?;
            writeln!(out, "Tiles:  {}", tiles.join(" "))?;
        }
        if let Some(first) = self.first_moves_text() {
            writeln!(out, "First:  {first}")?;
        }
        writeln!(
            out,
            "Nodes:  {} in {:.3} s",
            HumanCount(self.nodes),
            self.seconds
        )?;
        if let Some(cost) = &self.cost {
            write!(
                out,
                "Search: estimate {}, expanded {}, frontier {}",
                cost.estimate,
                HumanCount(cost.expanded),
                HumanCount(cost.frontier)
            )?;
            if let Some(branching) = cost.branching {
                write!(out, ", branching {branching:.2}")?;
            }
            writeln!(out)?;
        }
        if let Some(trace) = &self.trace {
            writeln!(out)?;
            trace.write(out)?;
        }
        if let Some((start, later)) = self.boards.split_first() {
            writeln!(out, "\n{:>4}  {:<14} {start}", 0, "start")?;
            for (index, board) in later.iter().enumerate() {
                let slide = match self.mover {
                    Whose::Tile => format!("tile {} {}", self.tiles[index], self.moves[index]),
                    Whose::Blank => format!("blank {}", self.moves[index]),
                };
                writeln!(out, "{:>4}  {slide:<14} {board}", index + 1)?;
            }
        }
        Ok(())
    }

    fn write_in_batch(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.boards.is_empty() || self.trace.is_some() {
            self.write(out)?;
            return writeln!(out);
        }
        write!(
            out,
            "{}: {}, {} nodes",
            self.board,
            self.length_text(),
            HumanCount(self.nodes)
        )?;
        if self.length > 0 {
            write!(out, ": {}", self.moves)?;
        }
        if let Some(first) = self.first_moves_text() {
            write!(out, " (first: {first})")?;
        }
        writeln!(out)
    }
}
