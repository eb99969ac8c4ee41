//! Many boards: answered on several threads, and printed in order.
//!
//! A reading thread hands each board to the pool, and queues a ticket for its reply. The main
//! thread redeems the tickets in turn. The queue is bounded, which bounds the memory.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;

use clap::builder::RangedU64ValueParser;
use fifteen_core::{Batch, BoardText, ReadError};
use indicatif::HumanCount;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::answer::{Answer, Reply};
use crate::input::{Input, Question};
use crate::interrupt;
use crate::lines::{Line, Lines};
use crate::output::Output;
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};

/// How far the threads may run ahead of the output. One board can cost as much as hundreds of
/// others, and the other threads must have work meanwhile.
const BOARDS_AHEAD: usize = 1024;

struct Ticket<A> {
    line: u64,
    /// Closed with nothing in it if Ctrl-C came before the board's turn.
    reply: Receiver<Reply<A>>,
}

/// Reads `--threads`.
pub(crate) fn threads() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1024)
}

/// Without a number of threads, there is one for each core.
pub(crate) fn pool(threads: Option<usize>) -> Result<ThreadPool, Refusal> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build();
    pool.map_err(|error| Refusal::unreadable(format!("cannot start the threads: {error}")))
}

/// Prints the answer to each board of the input.
pub(crate) fn run<A: Answer + Send + 'static>(
    input: Input,
    threads: Option<usize>,
    answer: impl Fn(&Question) -> Result<A, Refusal> + Send + Sync + 'static,
    output: &mut Output,
) -> Result<(), Stop> {
    let print = |reply, line, output: &mut Output| output.reply(&reply, Some(line));
    gather(input, threads, answer, print, output)
}

/// Answers each board of the input, and hands the replies to `take` in order, with their lines.
pub(crate) fn gather<A: Send + 'static>(
    input: Input,
    threads: Option<usize>,
    answer: impl Fn(&Question) -> Result<A, Refusal> + Send + Sync + 'static,
    take: impl FnMut(Reply<A>, u64, &mut Output) -> io::Result<()>,
    output: &mut Output,
) -> Result<(), Stop> {
    let pool = pool(threads)?;
    let (queue, tickets) = sync_channel(BOARDS_AHEAD);
    // Not joined after a closed pipe or Ctrl-C, when it may be waiting for input that never comes.
    let reader = thread::spawn(move || hand_out(&input, &pool, Arc::new(answer), &queue));
    take_in_order(&tickets, take, output)?;
    match reader.join() {
        Ok(read) => Ok(read?),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

fn hand_out<A: Send + 'static>(
    input: &Input,
    pool: &ThreadPool,
    answer: Arc<impl Fn(&Question) -> Result<A, Refusal> + Send + Sync + 'static>,
    queue: &SyncSender<Ticket<A>>,
) -> Result<(), Refusal> {
    // False once nobody waits for replies.
    let ask = |line, question: Result<Question, Refusal>| {
        let (sender, reply) = sync_channel(1);
        if queue.send(Ticket { line, reply }).is_err() {
            return false;
        }
        let answer = Arc::clone(&answer);
        pool.spawn_fifo(move || {
            if !interrupt::pressed() {
                _ = sender
                    .send(question.map_or_else(Reply::from, |question| question.reply(&*answer)));
            }
        });
        true
    };
    let ask_text = |board: BoardText| ask(board.line, input.question_in_batch(&board));
    let failure = |error| input.source().failure(&error);
    let mut batch = Batch::new(input.size);
    let mut lines = Lines::new(input.source().open()?).map_err(failure)?;
    let is_stored = input.source().is_stored();
    while let Some(next) = lines.next() {
        let (line, content) = next.map_err(failure)?;
        let mut refuse = |refusal| batch.finish().is_none_or(ask_text) && ask(line, Err(refusal));
        let is_heard = match content {
            Line::TooLong => refuse(input.misread(ReadError::TooLong)),
            Line::NotText(error) => refuse(error.into()),
            Line::Text(text) if is_stored || lines.has_more() => {
                let ended = batch.push_before_more(line, &text);
                ended.into_iter().all(ask_text)
            }
            Line::Text(text) => batch.push(line, &text).into_iter().all(ask_text),
        };
        if !is_heard {
            return Ok(());
        }
    }
    batch.finish().map(ask_text);
    Ok(())
}

fn take_in_order<A>(
    tickets: &Receiver<Ticket<A>>,
    mut take: impl FnMut(Reply<A>, u64, &mut Output) -> io::Result<()>,
    output: &mut Output,
) -> Result<(), Stop> {
    let interrupted =
        |place: String| Refusal::new(Status::Limit, format!("stopped by Ctrl-C {place}"));
    let shares_the_screen = io::stdout().is_terminal();
    let mut progress = Progress::new();
    let (mut answered, mut last_line) = (0, 0);
    loop {
        let ticket = wait(tickets, output, || {
            progress.clear();
            !interrupt::pressed()
        })?;
        let Ticket { line, reply } = match ticket {
            Ok(ticket) => ticket,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {
                return Err(interrupted(format!("after line {last_line}")).into());
            }
        };
        let mut show = || {
            progress.show(|| {
                format!(
                    "{} answered, working on line {line}. Ctrl-C stops.",
                    HumanCount(answered)
                )
            });
            true
        };
        show();
        let reply =
            wait(&reply, output, show)?.map_err(|_| interrupted(format!("before line {line}")))?;
        if shares_the_screen || reply.outcome.is_err() || !reply.notes.is_empty() {
            progress.clear();
        }
        take(reply, line, output)?;
        (answered, last_line) = (answered + 1, line);
    }
}

/// Receives, for as long as `keep_waiting` says to. The output is flushed before any wait, so that
/// a program at the other end of a pipe gets each answer before it must send the next board.
pub(crate) fn wait<T>(
    channel: &Receiver<T>,
    output: &mut Output,
    mut keep_waiting: impl FnMut() -> bool,
) -> io::Result<Result<T, RecvTimeoutError>> {
    if let Ok(ready) = channel.try_recv() {
        return Ok(Ok(ready));
    }
    output.flush()?;
    loop {
        match channel.recv_timeout(Progress::INTERVAL) {
            Err(RecvTimeoutError::Timeout) if keep_waiting() => {}
            outcome => return Ok(outcome),
        }
    }
}
