//! The memory and the threads that a run can really have.

/// What the program takes beside its solver.
const OWN_MEMORY: usize = 6_000_000;

/// The least memory that is worth a thread.
const THREAD_MEMORY: usize = 12_000_000;

/// The address space that a thread takes up, for its stack and its allocator's reserve.
const THREAD_SPACE: usize = 72 << 20;

#[derive(Clone, Copy)]
pub(super) struct Means {
    /// The bytes for the solver.
    pub(super) memory: usize,
    pub(super) threads: usize,
}

impl Means {
    /// What was asked for, or less if the system has less. A small allocation cannot fail
    /// gracefully, so threads must never come near the system's limit.
    pub(super) fn within(memory: usize, threads: usize) -> Self {
        let wanted = memory
            .saturating_add(threads * THREAD_SPACE)
            .saturating_mul(2);
        let mut sizes = std::iter::successors(Some(wanted), |bytes| Some(bytes / 8 * 7));
        let space = sizes.find(|&bytes| is_granted(bytes)).unwrap_or_default();
        let threads = threads.min(space / 2 / THREAD_SPACE + 1);
        let memory = memory
            .saturating_sub(OWN_MEMORY)
            .min((space - (threads - 1) * THREAD_SPACE) / 8 * 7);
        Self {
            memory,
            threads: threads.min(memory / THREAD_MEMORY).max(1),
        }
    }
}

fn is_granted(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(probe);
    is_granted
}
