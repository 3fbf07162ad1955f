//! Lets a caller stop a long call, as on Ctrl-C.
//!
//! Work calls [`checkpoint`] between its pieces. A stop unwinds, without a panic message, to the
//! caller of [`watch`], so that no function in between needs an error for it.

use std::cell::Cell;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const POLL_EVERY: Duration = Duration::from_millis(100);

/// What a stopped call unwinds with.
struct Interrupted;

#[derive(Clone)]
pub(crate) struct Watch {
    is_stopped: Arc<AtomicBool>,
    /// Only the calling thread asks. Its helpers look at the flag.
    poll: Option<(fn() -> bool, Instant)>,
}

thread_local! {
    static CURRENT: Cell<Option<Watch>> = const { Cell::new(None) };
}

/// Runs `work`, which stops at its next checkpoint once `should_stop` has returned true.
pub fn watch<T>(should_stop: fn() -> bool, work: impl FnOnce() -> T) -> T {
    under(
        Some(Watch { is_stopped: Arc::default(), poll: Some((should_stop, Instant::now())) }),
        work,
    )
}

/// The watch to run this thread's helpers [`under`].
pub(crate) fn for_helpers() -> Option<Watch> {
    let current = CURRENT.take();
    CURRENT.set(current.clone());
    current.map(|watch| Watch { poll: None, ..watch })
}

pub(crate) fn under<T>(watch: Option<Watch>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<Watch>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CURRENT.set(self.0.take());
        }
    }
    let _restore = Restore(CURRENT.replace(watch));
    work()
}

pub(crate) fn checkpoint() {
    let Some(mut watch) = CURRENT.take() else { return };
    if let Some((should_stop, asked)) = &mut watch.poll
        && asked.elapsed() >= POLL_EVERY
    {
        watch.is_stopped.fetch_or(should_stop(), Relaxed);
        *asked = Instant::now();
    }
    if watch.is_stopped.load(Relaxed) {
        panic::resume_unwind(Box::new(Interrupted));
    }
    CURRENT.set(Some(watch));
}
