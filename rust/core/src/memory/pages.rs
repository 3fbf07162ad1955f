//! A fresh 4 KB page costs about as much to fault in as to parse. So memory is faulted in many
//! pages at a time, and large buffers use huge pages for as long as those come quickly.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use bytes::BytesMut;

use super::Recycler;
use crate::parallel::lock;
use crate::{Error, Result};

pub const ALIGNMENT: usize = 16;
pub const HUGE_PAGE: usize = 2 << 20;
const SMALL_PAGE: usize = 4 << 10;
/// Below this, one slow huge page costs more than quick ones would save.
const WORTH_HUGE_PAGES: usize = 32 << 20;
/// A huge page takes a tenth of this, unless the kernel must compact memory for it or a virtual
/// machine's host must back it again. Small pages are then several times quicker.
const SLOW_HUGE_PAGE: Duration = Duration::from_micros(1500);

enum Advice {
    HugePages,
    SmallPages,
    /// Faults all the pages in with one call.
    Populate,
}

/// Covers every page that the bytes touch. Advice is only a hint, so it may fail, and other
/// systems go without.
fn advise(start: *const u8, length: usize, advice: Advice) {
    #[cfg(target_os = "linux")]
    {
        let before = start.addr() % SMALL_PAGE;
        let advice = match advice {
            Advice::HugePages => libc::MADV_HUGEPAGE,
            Advice::SmallPages => libc::MADV_NOHUGEPAGE,
            Advice::Populate => libc::MADV_POPULATE_WRITE,
        };
        let start = start.wrapping_sub(before).cast_mut().cast();
        // SAFETY: no such advice changes what any memory holds.
        unsafe { libc::madvise(start, before + length, advice) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (start, length, advice);
}

/// Room for at least `size` bytes, aligned for Arrow, and for huge pages if that is large.
pub fn allocate(size: usize, make: fn(usize) -> BytesMut, recycler: &Recycler) -> BytesMut {
    let alignment = if size >= WORTH_HUGE_PAGES { HUGE_PAGE } else { ALIGNMENT };
    let fresh = || make(recycler.with_headroom(size) + alignment);
    let mut padded = recycler.reuse(size + alignment).unwrap_or_else(fresh);
    let buffer = padded.split_off(padded.as_ptr().align_offset(alignment));
    recycler.keep(padded);
    buffer
}

/// A refused allocation would abort the process, so a large one is tried out first.
pub fn can_allocate(size: usize) -> bool {
    // Freeing a smaller trial would make glibc keep later buffers in its heap, and zero them.
    const WORTH_A_TRIAL: usize = 48 << 20;
    let mut trial = Vec::<u8>::new();
    let fits =
        size < WORTH_A_TRIAL || trial.try_reserve_exact(size.saturating_add(HUGE_PAGE)).is_ok();
    std::hint::black_box(trial);
    fits
}

/// `length` zero bytes, which take up memory only once they are written.
pub fn zeroed(length: usize, recycler: &Recycler) -> Result<BytesMut> {
    if !can_allocate(recycler.with_headroom(length)) {
        return Err(Error::limit(format!("its {length} bytes do not fit in memory")));
    }
    let mut buffer = allocate(length, BytesMut::zeroed, recycler);
    buffer.resize(length, 0);
    Ok(buffer)
}

/// What a job has learnt about huge pages.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pages {
    /// A slow trial now would also hold up the threads that are starting.
    #[default]
    Untouched,
    Untried,
    /// One thread is trying a huge page, and the others carry on with small ones.
    OnTrial,
    Huge,
    Small,
}

/// Faults in one buffer, from front to back, just before it is written.
#[derive(Default)]
pub struct Pager(Mutex<Pages>);

impl Pager {
    /// For a further buffer of a job. Once huge pages are slow, they stay so for a while.
    pub fn after(earlier: Pages) -> Self {
        Self(Mutex::new(if earlier == Pages::Small { earlier } else { Pages::Untried }))
    }

    pub fn pages(&self) -> Pages {
        *lock(&self.0)
    }

    /// Faults in `length` of the `remaining` bytes from `start`.
    pub fn populate(&self, start: *const u8, length: usize, remaining: usize) {
        if length < 4 * SMALL_PAGE {
            return;
        }
        let mut pages = lock(&self.0);
        let is_trial = *pages == Pages::Untried && remaining >= WORTH_HUGE_PAGES;
        let was_huge = *pages == Pages::Huge;
        match *pages {
            Pages::Untouched => *pages = Pages::Untried,
            _ if is_trial => *pages = Pages::OnTrial,
            _ => {}
        }
        drop(pages);
        if is_trial {
            advise(start, HUGE_PAGE, Advice::HugePages);
        }
        let clock = Instant::now();
        advise(start, length, Advice::Populate);
        let is_slow = clock.elapsed() > SLOW_HUGE_PAGE * length.div_ceil(HUGE_PAGE) as u32;
        if is_slow && (is_trial || was_huge) {
            *lock(&self.0) = Pages::Small;
            advise(start, remaining, Advice::SmallPages);
        } else if is_trial {
            advise(start, remaining / HUGE_PAGE * HUGE_PAGE, Advice::HugePages);
            *lock(&self.0) = Pages::Huge;
        }
    }
}
