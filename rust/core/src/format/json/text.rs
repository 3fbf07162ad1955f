//! Decodes a very long string a piece at a time. Whole, it is copied twice on the way.

use crate::Result;
use crate::format::{Decoder, Format, Input};

const PIECE: usize = if cfg!(fuzzing) { 4 } else { 128 << 10 };
/// The length of `\u0000`.
const LONGEST_ESCAPE: usize = 6;

/// The inside of a string `literal`, cut so that each piece can be decoded alone.
pub fn pieces(literal: &[u8]) -> Vec<&[u8]> {
    let mut rest = &literal[1..literal.len() - 1];
    let next = || {
        let end = (PIECE..rest.len()).find(|at| can_cut(rest, *at)).unwrap_or(rest.len());
        rest.split_off(..end).filter(|piece| !piece.is_empty())
    };
    std::iter::from_fn(next).collect()
}

/// Buffers that one thread reuses from piece to piece.
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    quoted: Vec<u8>,
}

impl Reader {
    /// An error's offset is within the piece.
    pub fn read<T>(&mut self, piece: &[u8], take: impl FnOnce(&str) -> T) -> Result<T> {
        let Self { decoder, quoted } = self;
        quoted.clear();
        [b"\"", piece, b"\""].iter().for_each(|part| quoted.extend_from_slice(part));
        let tape = decoder.value(Input { format: Format::Json, bytes: quoted }, 0..quoted.len())?;
        Ok(take(tape.root().as_str().unwrap_or_default()))
    }
}

/// Whether `at` is surely outside every character, escape and pair of surrogates.
fn can_cut(text: &[u8], at: usize) -> bool {
    let (before, after) = text.split_at(at);
    match after {
        [b'\\', b'u', b'd' | b'D', b'c'..=b'f' | b'C'..=b'F', ..] | [0x80..0xc0, ..] => false,
        [b'\\', ..] => before.iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 0,
        _ => !before.iter().rev().take(LONGEST_ESCAPE).any(|byte| *byte == b'\\'),
    }
}
