//! Putting a module's functions in the order in which they compress best.
//!
//! Gzip can refer only to its last 32 KB, so each function is placed where most of its bytes have
//! just been seen.

use std::collections::VecDeque;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their runs of so many bytes.
const RUN: usize = 6;
/// A run that more functions have is in reach wherever it stands.
const MOST_SHARERS: usize = 100;
/// A little under gzip's window.
const REACH: usize = 28_000;
/// Added to a function's length, so that the shortest do not all come first.
const LENGTH_BIAS: usize = 60;

pub(crate) fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = order(&bodies);
    let mut places = vec![0; order.len()];
    for (place, &function) in (imported..).zip(&order) {
        places[function] = place;
    }
    let mut reordered = Module::new();
    Reordering {
        imported,
        order,
        places,
    }
    .parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// For each run that a few functions share, those functions.
fn shared_runs(bodies: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut runs = Vec::new();
    for (function, body) in bodies.iter().enumerate() {
        let number = |run: &[u8]| run.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        runs.extend(body.windows(RUN).map(|run| (number(run), function)));
    }
    runs.sort_unstable();
    runs.dedup();
    let sharers = runs
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|it| (2..=MOST_SHARERS).contains(&it.len()));
    sharers
        .map(|it| it.iter().map(|&(_, function)| function).collect())
        .collect()
}

fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let sharers = shared_runs(bodies);
    let mut runs_of = vec![Vec::new(); bodies.len()];
    for (run, functions) in sharers.iter().enumerate() {
        functions
            .iter()
            .for_each(|&function| runs_of[function].push(run));
    }
    let weights = Vec::from_iter(
        bodies
            .iter()
            .map(|body| ((body.len() + LENGTH_BIAS) as f64).sqrt().recip()),
    );
    // How many functions in reach have each run, and how many of its runs each function has in reach.
    let (mut holders, mut in_reach) = (vec![0; sharers.len()], vec![0; bodies.len()]);
    let count = |function: usize, by: i32, holders: &mut [i32], in_reach: &mut [i32]| {
        for &run in &runs_of[function] {
            if holders[run] == 0 || holders[run] + by == 0 {
                sharers[run].iter().for_each(|&other| in_reach[other] += by);
            }
            holders[run] += by;
        }
    };
    let (mut left, mut order) = (Vec::from_iter((0..bodies.len()).rev()), Vec::new());
    let (mut window, mut bytes) = (VecDeque::new(), 0);
    while !left.is_empty() {
        let worth = |at: &usize| (f64::from(in_reach[left[*at]]) * weights[left[*at]]).to_bits();
        let next = left.remove((0..left.len()).max_by_key(worth).unwrap_or(0));
        count(next, 1, &mut holders, &mut in_reach);
        order.push(next);
        window.push_back(next);
        bytes += bodies[next].len();
        while let Some(oldest) = window.pop_front_if(|oldest| bytes > REACH && *oldest != next) {
            bytes -= bodies[oldest].len();
            count(oldest, -1, &mut holders, &mut in_reach);
        }
    }
    order
}

struct Reordering {
    imported: u32,
    /// Of the module's own functions: which comes in each place, and the new index of each.
    order: Vec<usize>,
    places: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let own = index.checked_sub(self.imported);
        Ok(own.map_or(index, |own| self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        types: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = types.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            functions.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = bodies.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order
            .into_iter()
            .try_for_each(|function| self.parse_function_body(code, bodies[function].clone()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn functions_that_are_alike_come_together() {
        let bodies: [&[u8]; 4] = [
            b"the first kind, 1",
            b"a SECOND SORT, 2",
            b"the first kind: 3",
            b"a SECOND SORT: 4",
        ];
        assert_eq!(super::order(&bodies), [0, 2, 1, 3]);
    }
}
