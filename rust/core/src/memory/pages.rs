//! A fresh 4 KB page costs about as much to fault in as to parse. So memory is faulted in many
//! pages at a time, and large buffers use huge pages for as long as those come quickly.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use bytes::BytesMut;

use super::{Recycler, has_room};
use crate::parallel::lock;
use crate::{Error, Result};

pub const ALIGNMENT: usize = 16;
pub const HUGE_PAGE: usize = 2 << 20;
const SMALL_PAGE: usize = 4 << 10;
/// Below this, one slow huge page costs more than quick ones would save.
const WORTH_HUGE_PAGES: usize = 12 << 20;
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

/// A buffer in pieces for threads to fill, each with its offset. Short pieces let the threads start
/// and finish together, but neighbours share a page table and its lock, so they are kept apart.
pub fn pieces(buffer: &mut [u8]) -> impl ExactSizeIterator<Item = (usize, &mut [u8])> + Send {
    let size = if buffer.len() < WORTH_HUGE_PAGES { HUGE_PAGE / 4 } else { HUGE_PAGE };
    let mut pieces: Vec<_> = (0..).step_by(size).zip(buffer.chunks_mut(size)).collect();
    pieces.sort_by_key(|(offset, _)| offset % HUGE_PAGE);
    pieces.into_iter()
}

/// What a job has learnt about huge pages.
#[derive(Clone, Copy, Default, PartialEq)]
enum Pages {
    /// A slow trial now would also hold up the threads that are starting.
    #[default]
    Untouched,
    Untried,
    /// One thread is trying a huge page, and the others carry on with small ones.
    OnTrial,
    Huge,
    Small,
    /// An earlier load has faulted them in.
    Recycled,
}

/// Allocates one buffer, and faults it in from front to back, just before it is written.
#[derive(Default)]
pub struct Pager {
    pages: Mutex<Pages>,
    recycler: Recycler,
}

impl Pager {
    pub fn new(recycler: Recycler) -> Self {
        Self { pages: Mutex::default(), recycler }
    }

    /// For a further buffer of the job. Once huge pages are slow, they stay so for a while.
    pub fn next(&self) -> Self {
        let pages = if *lock(&self.pages) == Pages::Small { Pages::Small } else { Pages::Untried };
        Self { pages: Mutex::new(pages), recycler: self.recycler.clone() }
    }

    /// Room for at least `size` bytes, aligned for Arrow, and for huge pages if that is large.
    pub fn allocate(&self, size: usize, make: fn(usize) -> BytesMut) -> Option<BytesMut> {
        let alignment = if size >= WORTH_HUGE_PAGES { HUGE_PAGE } else { ALIGNMENT };
        let reused = self.recycler.reuse(size + alignment);
        if reused.is_some() {
            *lock(&self.pages) = Pages::Recycled;
        } else if size < WORTH_HUGE_PAGES {
            *lock(&self.pages) = Pages::Small;
        }
        let room = self.recycler.with_headroom(size) + alignment;
        let mut padded = reused.or_else(|| has_room(room).then(|| make(room)))?;
        let buffer = padded.split_off(padded.as_ptr().align_offset(alignment));
        self.recycler.keep(padded);
        Some(buffer)
    }

    /// `length` zero bytes, which take up memory only once they are written.
    pub fn zeroed(&self, length: usize) -> Result<BytesMut> {
        let too_large = || Error::limit(format!("its {length} bytes do not fit in memory"));
        let mut buffer = self.allocate(length, BytesMut::zeroed).ok_or_else(too_large)?;
        buffer.resize(length, 0);
        Ok(buffer)
    }

    pub fn may_use_huge_pages(&self) -> bool {
        !matches!(*lock(&self.pages), Pages::Small | Pages::Recycled)
    }

    /// Faults in `length` bytes from `start`. Huge pages may go to the `remaining` ones from there.
    pub fn populate(&self, start: *const u8, length: usize, remaining: usize) {
        let mut pages = lock(&self.pages);
        if length < 4 * SMALL_PAGE || *pages == Pages::Recycled {
            return;
        }
        let is_trial = *pages == Pages::Untried && remaining >= WORTH_HUGE_PAGES / 2;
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
            *lock(&self.pages) = Pages::Small;
            advise(start, remaining, Advice::SmallPages);
        } else if is_trial {
            advise(start, remaining / HUGE_PAGE * HUGE_PAGE, Advice::HugePages);
            *lock(&self.pages) = Pages::Huge;
        }
    }
}
