//! Finds where a JSON container or string ends, 64 bytes at a time, without decoding it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::format::MAX_DEPTH;

/// The offset just past the container that opens at `start`, or `None` if it never closes or
/// nests too deep. Brackets of the other kind are left for the decoder to check.
pub fn container_end(bytes: &[u8], start: usize) -> Option<usize> {
    container_end_with(Level::new(), bytes, start)
}

fn container_end_with(level: Level, bytes: &[u8], start: usize) -> Option<usize> {
    let (open, close) = if bytes[start] == b'{' { (b'{', b'}') } else { (b'[', b']') };
    let inside = &bytes[start + 1..];
    dispatch!(level, simd => find_close(simd, inside, open, close)).map(|at| start + at + 2)
}

/// The offset just past the string that opens at `start`.
pub fn string_end(bytes: &[u8], start: usize) -> Option<usize> {
    let inside = &bytes[start + 1..];
    dispatch!(Level::new(), simd => find_quote(simd, inside)).map(|at| start + at + 2)
}

#[inline(always)]
fn find_quote<S: Simd>(simd: S, bytes: &[u8]) -> Option<usize> {
    let mut scanner = Scanner::default();
    find_in_blocks(
        simd,
        bytes,
        #[inline(always)]
        |block| {
            let quotes = scanner.quotes(simd, block);
            (quotes != 0).then_some(Some(quotes.trailing_zeros() as usize))
        },
    )
}

/// `find` ends the search with `Some`: of a place in its block, or of none.
#[inline(always)]
fn find_in_blocks<S: Simd>(
    simd: S,
    bytes: &[u8],
    mut find: impl FnMut(u8x64<S>) -> Option<Option<usize>>,
) -> Option<usize> {
    let (blocks, tail) = bytes.as_chunks::<64>();
    for (number, block) in blocks.iter().enumerate() {
        if let Some(found) = find(u8x64::load_array_ref(simd, block)) {
            return found.map(|at| number * 64 + at);
        }
    }
    let mut padded = [b' '; 64];
    padded[..tail.len()].copy_from_slice(tail);
    find(u8x64::load_array_ref(simd, &padded))?.map(|at| blocks.len() * 64 + at)
}

#[inline(always)]
fn find_close<S: Simd>(simd: S, bytes: &[u8], open: u8, close: u8) -> Option<usize> {
    let mut scanner = Scanner { open, close, depth: 1, ..Scanner::default() };
    find_in_blocks(
        simd,
        bytes,
        #[inline(always)]
        |block| match scanner.step(simd, block) {
            None => (scanner.depth as usize > MAX_DEPTH).then_some(None),
            end => Some(end),
        },
    )
}

/// In every mask, bit `n` stands for byte `n` of the block.
#[derive(Default)]
struct Scanner {
    open: u8,
    close: u8,
    depth: u32,
    /// All ones if the previous block ended inside a string.
    in_string: u64,
    /// One if the previous block ended on a backslash that escapes the next byte.
    escape_pending: u64,
}

#[inline(always)]
fn positions<S: Simd>(simd: S, block: u8x64<S>, byte: u8) -> u64 {
    block.simd_eq(u8x64::splat(simd, byte)).to_bitmask()
}

impl Scanner {
    #[inline(always)]
    fn quotes<S: Simd>(&mut self, simd: S, block: u8x64<S>) -> u64 {
        positions(simd, block, b'"') & !self.escaped(positions(simd, block, b'\\'))
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, block: u8x64<S>) -> Option<usize> {
        let strings = running_parity(self.quotes(simd, block)) ^ self.in_string;
        self.in_string = ((strings as i64) >> 63) as u64;
        let opens = positions(simd, block, self.open) & !strings;
        let closes = positions(simd, block, self.close) & !strings;
        // Empty containers are common and cannot be the end; without them the test below
        // nearly always passes.
        let empty = (opens << 1) & closes;
        let (opens, closes) = (opens ^ (empty >> 1), closes ^ empty);
        if closes.count_ones() >= self.depth
            && let Some(at) = first_unmatched(opens, closes, self.depth)
        {
            return Some(at);
        }
        self.depth = self.depth + opens.count_ones() - closes.count_ones();
        None
    }

    /// The bytes that follow an odd-length run of backslashes.
    #[inline(always)]
    fn escaped(&mut self, backslashes: u64) -> u64 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let backslashes = backslashes & !self.escape_pending;
        let run_starts = backslashes & !(backslashes << 1);
        // Adding a run's first bit carries to the byte after the run. That byte is escaped if
        // its parity differs from the start's.
        let after_even_start = backslashes.wrapping_add(run_starts & EVEN);
        let (after_odd_start, carried) = backslashes.overflowing_add(run_starts & !EVEN);
        let escaped = (after_even_start & !EVEN | after_odd_start & EVEN) & !backslashes;
        escaped | std::mem::replace(&mut self.escape_pending, u64::from(carried))
    }
}

/// Bit `n` of the result is the parity of bits `0..=n`.
#[inline(always)]
fn running_parity(bits: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(bits, |bits, shift| bits ^ (bits << shift))
}

#[inline(always)]
fn first_unmatched(opens: u64, mut closes: u64, depth: u32) -> Option<usize> {
    let mut closed = 0;
    while closes != 0 {
        let before = (closes - 1) & !closes;
        closed += 1;
        if closed == depth + (opens & before).count_ones() {
            return Some(closes.trailing_zeros() as usize);
        }
        closes &= closes - 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslash_runs_end_alike_at_every_offset_and_simd_level() {
        for padding in 0..130 {
            for run in 0..70 {
                // After an odd run the quote is escaped, so the string needs another.
                let ending = if run % 2 == 1 { "\"}\"" } else { "\"" };
                let (spaces, slashes) = (" ".repeat(padding), "\\".repeat(run));
                let object = format!("{{{spaces}\"}}{slashes}{ending}:{{\"a\":{{}}}}}}");
                let text = format!("{object},{{}}}}");
                for level in [Level::new(), Level::baseline()] {
                    assert_eq!(container_end_with(level, text.as_bytes(), 0), Some(object.len()));
                }
            }
        }
    }

    #[test]
    fn an_unclosed_container_has_no_end() {
        assert_eq!(container_end(br#"{"a": {"b": "}}"}"#, 0), None);
    }
}
