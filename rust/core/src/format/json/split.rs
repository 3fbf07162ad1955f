//! Steps through the members of a JSON container.

use super::{dialect, invalid, scan, skip_space, word_end};
use crate::format::{Cursor, Span};
use crate::{Error, Result};

#[inline(always)]
pub fn open(bytes: &[u8], at: usize) -> Option<Cursor> {
    let bracket = bytes.get(at).filter(|byte| b"{[".contains(byte))?;
    Some(Cursor { position: at + 1, is_object: *bracket == b'{', members_read: 0, length: 0 })
}

#[inline(always)]
pub fn next_key(bytes: &[u8], cursor: &mut Cursor) -> Result<Option<Span>> {
    let mut at = skip_space(bytes, cursor.position);
    if bytes.get(at) == Some(if cursor.is_object { &b'}' } else { &b']' }) {
        cursor.position = at + 1;
        return Ok(None);
    }
    if cursor.members_read > 0 {
        expect(bytes, at, b',', "expected a comma or a closing bracket")?;
        at = skip_space(bytes, at + 1);
    }
    let mut key = at..at;
    if cursor.is_object {
        expect(bytes, at, b'"', "expected a key in double quotes")?;
        key.end = skip_value(bytes, at)?;
        at = skip_space(bytes, key.end);
        expect(bytes, at, b':', "expected a colon")?;
        at = skip_space(bytes, at + 1);
    }
    cursor.position = at;
    Ok(Some(key))
}

pub fn skip_value(bytes: &[u8], at: usize) -> Result<usize> {
    let end = match bytes.get(at) {
        None => None,
        Some(b'{' | b'[') => scan::container_end(bytes, at),
        Some(b'"') => string_end(bytes, at),
        Some(_) => match word_end(bytes, at) {
            end if end == at => return Err(invalid("expected a value", at)),
            end => Some(end).filter(|end| *end < bytes.len()),
        },
    };
    end.ok_or_else(|| dialect::why_unfinished(bytes, at))
}

/// About how many keys and values there are: each follows a separator or an opening bracket.
pub fn count_values(bytes: &[u8]) -> usize {
    let (mut at, mut count) = (0, 0);
    while let Some(byte) = bytes.get(at) {
        count += usize::from(b",:[{".contains(byte));
        at = if *byte == b'"' { string_end(bytes, at).unwrap_or(bytes.len()) } else { at + 1 };
    }
    count
}

#[inline]
fn expect(bytes: &[u8], at: usize, wanted: u8, problem: &str) -> Result<()> {
    match bytes.get(at) {
        Some(byte) if *byte == wanted => Ok(()),
        Some(_) => Err(invalid(problem, at)),
        None => Err(Error::truncated(at)),
    }
}

fn string_end(bytes: &[u8], start: usize) -> Option<usize> {
    let quote = start + 1 + next_quote(&bytes[start + 1..])?;
    if bytes[quote - 1] == b'\\' { scan::string_end(bytes, start) } else { Some(quote + 1) }
}

/// Most strings here are short keys, for which a call to memchr costs more than the search.
#[inline]
fn next_quote(bytes: &[u8]) -> Option<usize> {
    const EACH: u128 = u128::MAX / 0xff;
    let near = bytes.first_chunk().map_or(0, |word| {
        let others = u128::from_le_bytes(*word) ^ (EACH * u128::from(b'"'));
        others.wrapping_sub(EACH) & !others & (EACH * 0x80)
    });
    if near == 0 { memchr::memchr(b'"', bytes) } else { Some(near.trailing_zeros() as usize / 8) }
}
