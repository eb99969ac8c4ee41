//! The flags of `fifteen solve`.

use std::time::Duration;

use bytesize::ByteSize;
use clap::ValueEnum;

use fifteen_solver::{Algorithm, Metric, Weight};

use crate::batch;
use crate::mover::Whose;
use crate::output::tell;
use crate::refusal::Refusal;
use crate::searches::{Guide, Kind, weight};
use crate::watch::seconds;

const USUAL_MEMORY: usize = 1_000_000_000;

const LEAST_MEMORY: ByteSize = ByteSize::mb(16);

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Options {
    /// The search [default: auto, or astar with --weight or --trace]
    #[arg(long, value_enum)]
    pub(super) algorithm: Option<Kind>,
    /// What guides every search but auto and bfs [default: patterns]
    #[arg(long, value_enum)]
    pub(super) heuristic: Option<Guide>,
    /// Multiply A*'s estimate, for a quicker answer that is at most W times too long
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    pub(super) weight: Option<Weight>,
    /// List the first N boards expanded [default: 100]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "100")]
    #[arg(value_parser = trace_length, allow_negative_numbers = true)]
    pub(super) trace: Option<usize>,
    /// How long each board may take. Ctrl-C ends a search sooner
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true)]
    pub(super) time_limit: Duration,
    /// How many threads to use. In a batch, each board has one [default: one for each core, or one on up to 16 cells]
    #[arg(long, value_name = "N", value_parser = batch::threads())]
    pub(super) threads: Option<usize>,
    /// What counts as one move
    #[arg(long, value_enum, default_value_t = Counted::Tile)]
    metric: Counted,
    /// The most memory to use, such as 256MB [default: 1GB]
    #[arg(long, value_name = "SIZE", value_parser = memory, allow_hyphen_values = true)]
    pub(super) memory: Option<usize>,
    /// Also give every move that begins a shortest solution
    #[arg(long)]
    pub(super) first_moves: bool,
    /// Print every board on the way
    #[arg(long)]
    pub(super) steps: bool,
    /// Whose moves the letters name
    #[arg(long, value_enum, default_value_t = Whose::Tile)]
    pub(super) moves: Whose,
}

#[derive(Clone, Copy, ValueEnum)]
enum Counted {
    /// Each tile that slides
    Tile,
    /// A push of any number of tiles along a row or a column, as on a toy
    Push,
}

fn memory(text: &str) -> Result<usize, &'static str> {
    let size = text
        .parse()
        .ok()
        .filter(|&size: &ByteSize| size >= LEAST_MEMORY);
    let size = size.ok_or("give a size of at least 16MB with its unit, such as 256MB or 2GB")?;
    Ok(usize::try_from(size.0).unwrap_or(usize::MAX))
}

fn trace_length(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .map_err(|_| "give a number of boards, such as 20, or none; a board goes before --trace")
}

impl Options {
    pub(super) fn metric(self) -> Metric {
        match self.metric {
            Counted::Tile => Metric::Tile,
            Counted::Push => Metric::Push,
        }
    }

    pub(super) fn budget(self) -> usize {
        self.memory.unwrap_or(USUAL_MEMORY)
    }

    /// The search that the flags ask for. Flags that it has no use for are pointed out.
    pub(super) fn algorithm(self) -> Result<Algorithm, Refusal> {
        let kind = match self.algorithm {
            None if self.weight.is_some() || self.trace.is_some() => Kind::Astar,
            chosen => chosen.unwrap_or(Kind::Auto),
        };
        if kind == Kind::Auto && self.trace.is_some() {
            return Err(Refusal::unreadable(
                "auto runs several searches by turns, and has no trace: choose another --algorithm, such as astar",
            ));
        }
        if kind != Kind::Auto && self.metric() == Metric::Push {
            return Err(Refusal::unreadable(
                "only auto counts pushes: leave out --algorithm, --weight and --trace, or --metric push",
            ));
        }
        let algorithm = kind.algorithm(self.heuristic.unwrap_or(Guide::Patterns), self.weight);
        if self.heuristic.is_some() && algorithm.heuristic().is_none() {
            tell(
                "--heuristic has no effect without --algorithm astar, idastar, greedy or weighted",
            );
        }
        if self.weight.is_some() && !matches!(algorithm, Algorithm::Weighted(..)) {
            tell("--weight has no effect without --algorithm astar or weighted");
        }
        Ok(algorithm)
    }
}
