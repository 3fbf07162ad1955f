//! Large buffers, and the crate's only `unsafe`.
//!
//! A fresh 4 KB page costs more to fault in than to parse, so the input and the tables live in
//! huge pages where the system offers them.
#![allow(unsafe_code)]

use std::sync::Mutex;

use arrow_array::StringArray;
use arrow_buffer::{Buffer, NullBuffer, OffsetBuffer};
use bytes::{Bytes, BytesMut};

use crate::parallel::lock;

const HUGE_PAGE: usize = 2 << 20;
/// Clearing a huge page costs about as much as faulting in this many bytes of small ones.
const WORTH_A_HUGE_PAGE: usize = 256 << 10;

/// Aligns a fresh buffer to a huge page, and backs its first `expected` bytes with them.
fn with_huge_pages(expected: usize, allocate: impl FnOnce(usize) -> BytesMut) -> BytesMut {
    if expected < WORTH_A_HUGE_PAGE || cfg!(not(target_os = "linux")) {
        return allocate(0);
    }
    let mut padded = allocate(2 * HUGE_PAGE);
    let buffer = padded.split_off(padded.as_ptr().align_offset(HUGE_PAGE));
    #[cfg(target_os = "linux")]
    {
        let length = (expected / HUGE_PAGE).max(1) * HUGE_PAGE;
        let start = buffer.as_ptr().cast_mut().cast();
        // SAFETY: the range lies within the buffer, and this advice never changes its contents.
        unsafe { libc::madvise(start, length.min(buffer.capacity()), libc::MADV_HUGEPAGE) };
    }
    buffer
}

/// `length` zero bytes, which take up memory only once they are written.
pub fn zeroed(length: usize) -> BytesMut {
    let mut buffer = with_huge_pages(length, |padding| BytesMut::zeroed(length + padding));
    buffer.truncate(length);
    buffer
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
        let mut piece = self.take(bytes.len().next_multiple_of(16));
        piece.extend_from_slice(bytes);
        Buffer::from(Bytes::from(piece))
    }

    fn take(&self, size: usize) -> BytesMut {
        let mut free = lock(&self.free);
        if free.capacity() < size {
            let capacity = size.max(self.block);
            let mut block =
                with_huge_pages(capacity, |padding| BytesMut::with_capacity(capacity + padding + 16));
            *free = block.split_off(block.as_ptr().align_offset(16));
        }
        let rest = free.split_off(size);
        std::mem::replace(&mut *free, rest)
    }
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
        Self { text: String::new(), offsets: vec![0], overflowed: false }
    }
}

impl Strings {
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    /// Adds one value: whatever `write` appends.
    #[inline]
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
        Some(unsafe { StringArray::new_unchecked(OffsetBuffer::new_unchecked(offsets), text, nulls) })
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
