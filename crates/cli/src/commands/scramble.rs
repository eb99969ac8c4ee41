//! `fifteen scramble`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use fifteen_core::{Board, Size, scramble};
use fifteen_solver::{DepthError, Scrambler, Solver};
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};
use serde::Serialize;

use crate::answer::Answer;
use crate::goal::{Goal, GoalParser};
use crate::output::{Output, tell};
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};
use crate::watch::{Watch, seconds};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The side of the boards, or their width and height [default: 4]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// The goal that they can reach: a name from `fifteen goals`, or a board
    #[arg(long, value_name = "NAME|BOARD", default_value = "rows")]
    #[arg(value_parser = GoalParser, hide_possible_values = true, allow_negative_numbers = true)]
    goal: Goal,
    /// A number that gives the same boards each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Only boards whose shortest solution is proved to have N moves, or N to M. None comes twice
    /// while others are left
    #[arg(long, value_name = "N[-M]", value_parser = depths, allow_negative_numbers = true)]
    depth: Option<RangeInclusive<u32>>,
    /// With --depth, how long each board may take
    #[arg(long, value_name = "SECONDS", default_value = "5", requires = "depth")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
}

#[derive(Serialize)]
struct Scrambled<'a> {
    board: &'a Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
}

impl Answer for Scrambled<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.board)
    }
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Stop> {
    let size = args.goal.size_or(args.size);
    let mut notes = Vec::new();
    let goal = args.goal.board(size, &mut notes)?;
    notes.iter().for_each(tell);
    let seed = args
        .seed
        .map_or_else(|| SysRng.try_next_u64(), Ok)
        .map_err(|error| {
            Refusal::unreadable(format!(
                "the system gave no random seed ({error}): give one with --seed"
            ))
        })?;
    // Counting up from the seed would make the runs of neighbouring seeds overlap.
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let solver = Solver::new();
    let mut exact = args
        .depth
        .as_ref()
        .map(|depths| (Scrambler::within(goal.clone(), depths.clone()), depths));
    for _ in 0..args.count {
        let (puzzle, depth) = match &mut exact {
            None => (scramble(&goal, seeds.next_u64()), None),
            Some((scrambler, depths)) => {
                // The next board may be long in coming.
                output.flush()?;
                let watch = &mut Watch::new(args.time_limit, Some(Progress::new()));
                let (puzzle, depth) = scrambler
                    .deal(&solver, seeds.next_u64(), watch)
                    .map_err(|error| undrawn(&error, depths, args.time_limit))?;
                (puzzle, Some(depth))
            }
        };
        output.answer(Scrambled {
            board: puzzle.board(),
            depth,
        })?;
    }
    Ok(())
}

fn depths(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(least), Ok(most)) => Err(format!("the lesser comes first, as in {most}-{least}")),
        _ => Err("give a number of moves, such as 12, or a range, such as 10-14".into()),
    }
}

fn undrawn(error: &DepthError, depths: &RangeInclusive<u32>, limit: Duration) -> Refusal {
    let depth = match (depths.start(), depths.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    };
    match error {
        DepthError::Stopped => Refusal::new(
            Status::Limit,
            format!(
                "no new board was proved to be at depth {depth} within the time limit of {} s; \
                 lower --depth, or raise --time-limit",
                limit.as_secs_f64()
            ),
        ),
        _ => Refusal::unreadable(format!("there is no board at depth {depth}: {error}")),
    }
}
