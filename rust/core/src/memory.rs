//! Large buffers, and the crate's only `unsafe`.
//!
//! A fresh 4 KB page costs more to fault in than to parse, so the input and the tables live in
//! huge pages where the system offers them.
#![allow(unsafe_code)]

use std::sync::Mutex;
use std::time::{Duration, Instant};

use arrow_array::StringArray;
use arrow_buffer::{Buffer, NullBuffer, OffsetBuffer};
use bytes::{Bytes, BytesMut};

use crate::parallel::lock;
use crate::{Error, Result};

const ALIGNMENT: usize = 16;
const HUGE_PAGE: usize = 2 << 20;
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

/// Advice is only a hint, so it may fail, and other systems go without.
fn advise(start: *const u8, length: usize, advice: Advice) {
    #[cfg(target_os = "linux")]
    {
        let skip = start.align_offset(SMALL_PAGE);
        let length = length.saturating_sub(skip) / SMALL_PAGE * SMALL_PAGE;
        let advice = match advice {
            Advice::HugePages => libc::MADV_HUGEPAGE,
            Advice::SmallPages => libc::MADV_NOHUGEPAGE,
            Advice::Populate => libc::MADV_POPULATE_WRITE,
        };
        let start = start.wrapping_add(skip).cast_mut().cast();
        // SAFETY: no such advice changes what any memory holds.
        unsafe { libc::madvise(start, length, advice) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (start, length, advice, SMALL_PAGE);
}

/// Allocates at least `size` bytes, aligned for Arrow, and in huge pages if that is large.
fn allocate(size: usize, make: fn(usize) -> BytesMut) -> BytesMut {
    let is_large = size >= WORTH_HUGE_PAGES;
    let alignment = if is_large { HUGE_PAGE } else { ALIGNMENT };
    let mut padded = make(size + alignment);
    let buffer = padded.split_off(padded.as_ptr().align_offset(alignment));
    if is_large {
        advise(buffer.as_ptr(), size, Advice::HugePages);
    }
    buffer
}

/// A refused allocation would abort the process, so a large one is tried out first.
fn can_allocate(size: usize) -> bool {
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

/// Hands out the memory of finished Arrow buffers, packed together so that they share pages.
pub struct Arena {
    free: Mutex<BytesMut>,
    block: usize,
}

impl Arena {
    /// `block` is a generous guess at the total. The part that goes unused is never touched.
    pub fn new(block: usize) -> Self {
        Self { free: Mutex::default(), block }
    }

    pub fn copy(&self, bytes: &[u8]) -> Buffer {
        if bytes.is_empty() {
            return Buffer::default();
        }
        let mut piece = self.take(bytes.len().next_multiple_of(ALIGNMENT));
        piece.extend_from_slice(bytes);
        Buffer::from(Bytes::from(piece))
    }

    fn take(&self, size: usize) -> BytesMut {
        let mut free = lock(&self.free);
        if free.capacity() < size {
            let capacity =
                size.max(if can_allocate(self.block) { self.block } else { 4 * HUGE_PAGE });
            *free = allocate(capacity, BytesMut::with_capacity);
        }
        // Under the lock, or two threads would each clear a huge page for the same address.
        populate(free.as_ptr(), size, free.capacity());
        let rest = free.split_off(size);
        std::mem::replace(&mut *free, rest)
    }
}

/// Room for this many rows spares a small load hundreds of reallocations.
pub const FIRST_ROWS: usize = 64;

pub fn first_offsets() -> Vec<i32> {
    let mut offsets = Vec::with_capacity(FIRST_ROWS);
    offsets.push(0);
    offsets
}

/// Text values laid end to end, as Arrow stores them.
pub struct Strings {
    text: String,
    /// Starts at 0, never falls, and holds only character boundaries of `text`.
    offsets: Vec<i32>,
    overflowed: bool,
}

impl Default for Strings {
    fn default() -> Self {
        let text = String::with_capacity(8 * FIRST_ROWS);
        Self { text, offsets: first_offsets(), overflowed: false }
    }
}

impl Strings {
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    /// Adds one value: whatever `write` appends.
    #[inline(always)]
    pub fn push_with(&mut self, write: impl FnOnce(&mut Appender<'_>)) {
        if !self.overflowed {
            write(&mut Appender(&mut self.text));
            self.overflowed = self.text.len() > i32::MAX as usize;
        }
        self.offsets.push(self.text.len() as i32);
    }

    /// Moves the values into an array, or gives `None` if they overflow its 32-bit offsets.
    pub fn seal(&mut self, nulls: Option<NullBuffer>, arena: &Arena) -> Option<StringArray> {
        use arrow_buffer::ToByteSlice;
        if self.overflowed || nulls.as_ref().is_some_and(|nulls| nulls.len() != self.len()) {
            return None;
        }
        let offsets = arena.copy(self.offsets.to_byte_slice()).into();
        let text = arena.copy(self.text.as_bytes());
        self.text.clear();
        self.offsets.truncate(1);
        // SAFETY: `text` came from a `String` that can only be appended to, and each offset was
        // its length at some moment. Arrow's own check would read every byte once more.
        Some(unsafe {
            StringArray::new_unchecked(OffsetBuffer::new_unchecked(offsets), text, nulls)
        })
    }
}

/// A string that can grow but not shrink, which keeps the offsets of [`Strings`] valid.
pub struct Appender<'a>(&'a mut String);

impl<'a> Appender<'a> {
    pub fn new(text: &'a mut String) -> Self {
        Self(text)
    }

    #[inline(always)]
    pub fn push_str(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline(always)]
    pub fn push(&mut self, character: char) {
        self.0.push(character);
    }
}

/// `str::from_utf8`, tuned for the short ASCII strings that make up most of a snapshot.
#[inline(always)]
pub fn utf8(bytes: &[u8]) -> Option<&str> {
    if bytes.is_ascii() {
        // SAFETY: ASCII is valid UTF-8.
        return Some(unsafe { std::str::from_utf8_unchecked(bytes) });
    }
    simdutf8::basic::from_utf8(bytes).ok()
}

/// [`utf8`] for the first `length` bytes of `window`. For ASCII it has no branch on the length,
/// which the processor could not predict.
#[inline(always)]
pub fn short_utf8(window: &[u8; 32], length: usize) -> Option<&str> {
    const HIGH_BITS: [u8; 64] = {
        let mut bits = [0; 64];
        bits.split_at_mut(32).0.copy_from_slice(&[0x80; 32]);
        bits
    };
    let (text, mask) = (window.get(..length)?, &HIGH_BITS[32 - length..][..32]);
    let word = |bytes: &[u8], at: usize| {
        u128::from_ne_bytes(bytes[at..at + 16].try_into().unwrap_or_default())
    };
    if (word(window, 0) & word(mask, 0)) | (word(window, 16) & word(mask, 16)) == 0 {
        // SAFETY: the mask covers every byte of `text`, so it is ASCII.
        return Some(unsafe { std::str::from_utf8_unchecked(text) });
    }
    utf8(text)
}
