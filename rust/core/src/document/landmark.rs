//! Guesses where a later record of a section starts, without reading the bytes before it.
//!
//! dbt keys a resource by its `unique_id`, whose first word tells its section. Users' own data can
//! look the same, so a guess holds only once the records before it have been decoded.

use crate::format::{Cursor, Format, Input};
use crate::kind::Kind;
use crate::memory::utf8;

const FARTHEST: usize = 128 << 10;
const MOST_TRIES: usize = 4;

/// A cursor that seems to stand between two records of `section`, soon after `from`.
pub fn after(input: Input<'_>, section: &str, from: usize) -> Option<Cursor> {
    let bytes = &input.bytes[..input.bytes.len().min(from + FARTHEST)];
    let near = Input { bytes, ..input };
    let searched = bytes.get(from..).filter(|_| input.format == Format::Json)?;
    let precedes_id = |end: &usize| {
        let key = bytes[*end..].strip_prefix(b",").unwrap_or_default().trim_ascii_start();
        key.strip_prefix(b"\"").is_some_and(|id| belongs(id, section))
    };
    let ends = memchr::memchr_iter(b'}', searched).map(|at| from + at + 1);
    let mut candidates = ends.filter(precedes_id).map(Cursor::between_entries).take(MOST_TRIES);
    candidates.find(|cursor| is_resource(near, cursor.clone()).unwrap_or(false))
}

/// Whether `text` starts like the id of a resource that `section` holds.
fn belongs(text: &[u8], section: &str) -> bool {
    let word = text.split(|byte| !byte.is_ascii_lowercase() && *byte != b'_').next();
    let word = word.and_then(utf8).unwrap_or_default();
    let is_held = match section {
        "nodes" => Kind::from_name(word).is_parsed_node(),
        _ => section.strip_suffix('s') == Some(word),
    };
    is_held && text.get(word.len()) == Some(&b'.')
}

/// Whether the next entry's key is its `unique_id` too.
fn is_resource(input: Input<'_>, mut cursor: Cursor) -> Option<bool> {
    let key = input.next_key(&mut cursor).ok()??;
    let id = input.find(&input.members(cursor.position).ok()?, "unique_id")?;
    Some(input.bytes[key] == input.bytes[id])
}
