//! A fresh 4 KB page costs about as much to fault in as to parse, so large buffers live in huge
//! pages where the system offers them, and all are faulted in many pages at a time.

use std::time::{Duration, Instant};

use bytes::BytesMut;

use crate::{Error, Result};

pub const ALIGNMENT: usize = 16;
pub const HUGE_PAGE: usize = 2 << 20;
/// Below this, one slow or half-used huge page costs more than the rest save.
const WORTH_HUGE_PAGES: usize = 48 << 20;
/// A huge page takes a tenth of this, unless the kernel must compact memory for it or a virtual
/// machine's host must back it again. Small pages are then several times quicker.
const SLOW_HUGE_PAGE: Duration = Duration::from_micros(1500);
const SMALL_PAGE: usize = 4 << 10;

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
    let _ = (start, length, advice, SMALL_PAGE);
}

/// Allocates at least `size` bytes, aligned for Arrow, and in huge pages if that is large.
pub fn allocate(size: usize, make: fn(usize) -> BytesMut) -> BytesMut {
    let is_large = size >= WORTH_HUGE_PAGES && std::env::var_os("SMALL").is_none();
    let alignment = if is_large { HUGE_PAGE } else { ALIGNMENT };
    let mut padded = make(size + alignment);
    let buffer = padded.split_off(padded.as_ptr().align_offset(alignment));
    if is_large {
        advise(buffer.as_ptr(), size / HUGE_PAGE * HUGE_PAGE, Advice::HugePages);
    }
    buffer
}

/// A refused allocation would abort the process, so a large one is tried out first.
pub fn can_allocate(size: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let fits =
        size < WORTH_HUGE_PAGES || trial.try_reserve_exact(size.saturating_add(HUGE_PAGE)).is_ok();
    std::hint::black_box(trial);
    fits
}

/// `length` zero bytes, which take up memory only once they are written.
pub fn zeroed(length: usize) -> Result<BytesMut> {
    if !can_allocate(length) {
        return Err(Error::limit(format!("its {length} bytes do not fit in memory")));
    }
    let mut buffer = allocate(length, BytesMut::zeroed);
    buffer.truncate(length);
    Ok(buffer)
}

/// Faults in memory that is about to be written, at a third of the cost of doing so page by page.
/// If that is slow, what is left of the `remaining` bytes from `start` goes without huge pages.
pub fn populate(start: *const u8, length: usize, remaining: usize) {
    if length < 4 * SMALL_PAGE {
        return;
    }
    let clock = Instant::now();
    advise(start, length, Advice::Populate);
    if clock.elapsed() > SLOW_HUGE_PAGE * length.div_ceil(HUGE_PAGE) as u32 {
        advise(start, remaining, Advice::SmallPages);
    }
}
