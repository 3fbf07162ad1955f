//! Threads scoped to one call. A global pool would hang in a forked child, and Airflow forks.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{panic, thread};

/// How many threads a call may use. The default is every available core.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads(pub Option<NonZeroUsize>);

impl Threads {
    pub fn exactly(count: usize) -> Self {
        Self(NonZeroUsize::new(count))
    }

    /// The number worth starting for a job that divides into this many pieces.
    pub fn for_pieces(self, pieces: usize) -> usize {
        self.0.map_or_else(available_cores, NonZeroUsize::get).min(pieces.max(1))
    }
}

/// Asked once, because the answer takes a dozen system calls: a twentieth of a small load.
pub fn available_cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// A panic in one worker is re-raised by [`on_threads`], so the others may ignore the poison.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on up to `count` threads, this one included; fewer if the system refuses some.
pub fn on_threads<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..count).map_while(spawn).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}

/// Maps `items` in order. Each thread has its own scratch state, for buffers worth reusing.
pub fn map<Item, Scratch: Default, Out: Send>(
    threads: Threads,
    items: impl ExactSizeIterator<Item = Item> + Send,
    work: impl Fn(&mut Scratch, Item) -> Out + Sync,
) -> Vec<Out> {
    let count = threads.for_pieces(items.len());
    let queue = Mutex::new(items.enumerate());
    let next = || lock(&queue).next();
    let done = on_threads(count, || {
        let mut scratch = Scratch::default();
        std::iter::from_fn(next).map(|(at, item)| (at, work(&mut scratch, item))).collect()
    });
    in_order(done)
}

/// Merges what the threads made, by the number each piece was handed out under.
pub fn in_order<T>(per_thread: Vec<Vec<(usize, T)>>) -> Vec<T> {
    let mut numbered: Vec<_> = per_thread.into_iter().flatten().collect();
    numbered.sort_by_key(|(number, _)| *number);
    numbered.into_iter().map(|(_, piece)| piece).collect()
}
