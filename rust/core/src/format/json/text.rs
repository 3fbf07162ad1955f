//! Decodes a very long string a piece at a time. Whole, it is copied twice on the way.

use crate::format::{Decoder, Format, Input};
use crate::{Result, interrupt};

const PIECE: usize = if cfg!(fuzzing) { 4 } else { 32 << 10 };
/// The length of `\u0000`.
const LONGEST_ESCAPE: usize = 6;

/// Gives `take` the text of a string `literal` in pieces. An error's offset is within its piece.
pub fn read(literal: &[u8], mut take: impl FnMut(&str)) -> Result<()> {
    let (mut decoder, mut quoted) = (Decoder::default(), Vec::new());
    let mut rest = &literal[1..literal.len() - 1];
    while !rest.is_empty() {
        interrupt::checkpoint();
        let piece;
        (piece, rest) =
            rest.split_at((PIECE..rest.len()).find(|at| can_cut(rest, *at)).unwrap_or(rest.len()));
        quoted.clear();
        [b"\"", piece, b"\""].iter().for_each(|part| quoted.extend_from_slice(part));
        let tape =
            decoder.value(Input { format: Format::Json, bytes: &quoted }, 0..quoted.len())?;
        take(tape.root().as_str().unwrap_or_default());
    }
    Ok(())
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
