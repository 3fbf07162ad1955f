//! Threads scoped to one call. A global pool would hang in a forked child, and Airflow forks.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::{panic, thread};

use once_cell::race::OnceBox;

use crate::interrupt;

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
        let spawn = |_| {
            let (watch, work) = (interrupt::for_helpers(), &work);
            thread::Builder::new().spawn_scoped(scope, move || interrupt::under(watch, work)).ok()
        };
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
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(&mut Scratch, Item) -> Out + Sync,
) -> Vec<Out> {
    let count = threads.for_pieces(items.size_hint().1.unwrap_or(usize::MAX));
    let queue = Mutex::new(items.enumerate());
    let next = || {
        interrupt::checkpoint();
        lock(&queue).next()
    };
    let done = on_threads(count, || {
        let mut scratch = Scratch::default();
        std::iter::from_fn(next).map(|(at, item)| (at, work(&mut scratch, item))).collect()
    });
    in_order(done)
}

/// [`map`] for many small items that can fail, handed out `size` at a time.
pub fn try_map_chunks<Item: Sync, Scratch: Default, Out: Send, E: Send>(
    threads: Threads,
    items: &[Item],
    size: usize,
    work: impl Fn(&mut Scratch, &Item) -> Result<Out, E> + Sync,
) -> Result<Vec<Out>, E> {
    let tasks = map(threads, items.chunks(size), |scratch, task| {
        task.iter().map(|item| work(scratch, item)).collect::<Result<Vec<_>, E>>()
    });
    Ok(tasks.into_iter().collect::<Result<Vec<_>, E>>()?.into_iter().flatten().collect())
}

/// Merges what the threads made, by the number each piece was handed out under.
pub fn in_order<T>(per_thread: Vec<Vec<(usize, T)>>) -> Vec<T> {
    let mut numbered: Vec<_> = per_thread.into_iter().flatten().collect();
    numbered.sort_by_key(|(number, _)| *number);
    numbered.into_iter().map(|(_, piece)| piece).collect()
}

/// `0..length` in pieces of `size`.
pub fn ranges(length: usize, size: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Send {
    (0..length).step_by(size).map(move |start| start..length.min(start + size))
}

/// Runs some jobs side by side if there are `items` enough to pay for a thread.
pub fn side_by_side(threads: Threads, items: usize, jobs: &[&(dyn Fn() + Sync)]) {
    const WORTH_A_THREAD: usize = 4096;
    let threads = if items < WORTH_A_THREAD { Threads::exactly(1) } else { threads };
    map(threads, jobs.iter(), |(): &mut (), job| job());
}

/// Gives each of `items` to `take` on this thread, while another thread makes the next ones.
pub fn one_ahead<Item: Send, E>(
    threads: Threads,
    items: impl Iterator<Item = Item> + Send,
    take: impl FnMut(Item) -> Result<(), E>,
) -> Result<(), E> {
    const MOST_WAITING: usize = 4;
    let items = &Mutex::new(items);
    thread::scope(|scope| {
        let (sender, made) = mpsc::sync_channel(MOST_WAITING);
        let make = move || lock(items).try_for_each(|item| sender.send(item));
        if threads.for_pieces(2) > 1 && thread::Builder::new().spawn_scoped(scope, make).is_ok() {
            made.into_iter().try_for_each(take)
        } else {
            lock(items).try_for_each(take)
        }
    })
}

/// A value that is computed on first use. Threads that race each compute it and one wins: waiting
/// on a lock instead would hang a child that was forked while another thread held it.
pub struct Lazy<T>(OnceBox<T>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Lazy<T> {
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    pub fn get(&self, compute: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(compute()))
    }

    pub fn try_get<E>(&self, compute: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
        self.0.get_or_try_init(|| compute().map(Box::new))
    }

    pub fn is_ready(&self) -> bool {
        self.0.get().is_some()
    }
}
