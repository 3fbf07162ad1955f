//! The JSON that Python writes. simd-json decodes it; these modules find its records and
//! bridge the places where Python goes beyond the standard.

pub(super) mod decode;
mod dialect;
pub(super) mod phrases;
mod scan;
pub(super) mod split;
pub(crate) mod text;

use crate::Error;

pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

#[inline]
pub(crate) fn skip_space(bytes: &[u8], mut at: usize) -> usize {
    while bytes.get(at).is_some_and(|byte| is_space(*byte)) {
        at += 1;
    }
    at
}

/// The end of the number or word that starts at `at`.
fn word_end(bytes: &[u8], at: usize) -> usize {
    let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    at + bytes[at..].iter().take_while(in_word).count()
}

#[cold]
fn invalid(problem: &str, offset: usize) -> Error {
    Error::parse(format!("invalid JSON: {problem}")).at(offset)
}
