//! Text that is not checked for UTF-8 twice.

use arrow_array::StringArray;
use arrow_buffer::{NullBuffer, OffsetBuffer, ToByteSlice};

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x64};

use super::{Arena, no_room};
use crate::{Error, Result};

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

    /// A record's id is repeated in each of its rows, so a short input can ask for any amount.
    #[inline(always)]
    pub fn push(&mut self, text: &str) {
        self.reserve(text.len());
        self.push_with(|out| out.push_str(text));
    }

    #[inline(always)]
    pub fn reserve(&mut self, length: usize) {
        if self.text.try_reserve(length).is_err() {
            self.overflowed = true;
        }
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

    /// Moves the values into an array, unless they overflow memory or its 32-bit offsets.
    pub fn seal(&mut self, nulls: Option<NullBuffer>, arena: &Arena) -> Result<StringArray> {
        /// A copy of this much text would raise the peak of memory.
        const WORTH_NO_COPY: usize = 8 << 20;
        assert!(nulls.as_ref().is_none_or(|nulls| nulls.len() == self.len()));
        if self.text.len() > i32::MAX as usize {
            return Err(Error::limit("one record puts more than 2 GiB of text in one column"));
        } else if self.overflowed {
            return Err(no_room());
        }
        let offsets = arena.copy(self.offsets.to_byte_slice())?.into();
        let text = if self.text.len() < WORTH_NO_COPY {
            arena.copy(self.text.as_bytes())?
        } else {
            std::mem::take(&mut self.text).into_bytes().into()
        };
        self.text.clear();
        self.offsets.truncate(1);
        // SAFETY: `text` came from a `String` that can only be appended to, and each offset was
        // its length at some moment. Arrow's own check would read every byte once more.
        Ok(unsafe { StringArray::new_unchecked(OffsetBuffer::new_unchecked(offsets), text, nulls) })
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

/// `str::from_utf8`, tuned for the ASCII strings that make up most of a snapshot.
#[inline(always)]
pub fn utf8(bytes: &[u8]) -> Option<&str> {
    // The last word overlaps the others, which spares a loop over the odd bytes.
    let is_ascii = match bytes.last_chunk() {
        None => bytes.is_ascii(),
        Some(last) => {
            let or = |bits, word: &[u8; 16]| bits | u128::from_ne_bytes(*word);
            bytes.as_chunks().0.iter().fold(or(0, last), or) & u128::from_ne_bytes([0x80; 16]) == 0
        }
    };
    if is_ascii {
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

/// The inside of a JSON string that starts before `bytes`, if it is ASCII without escapes.
#[inline(always)]
pub fn plain_ascii<S: Simd>(simd: S, bytes: &[u8]) -> Option<&str> {
    for (number, block) in bytes.as_chunks::<64>().0.iter().enumerate() {
        let block: i8x64<S> = u8x64::from_slice(simd, block).bitcast();
        let is = |byte: u8| block.simd_eq(byte as i8);
        // As signed numbers, the bytes beyond ASCII are below the space too.
        let stops = (block.simd_lt(b' ' as i8) | is(b'"') | is(b'\\')).to_bitmask();
        if stops != 0 {
            let (text, rest) = bytes.split_at(64 * number + stops.trailing_zeros() as usize);
            // SAFETY: a byte beyond ASCII is a stop, and `text` ends before the first of those.
            return (rest[0] == b'"').then(|| unsafe { std::str::from_utf8_unchecked(text) });
        }
    }
    None
}
