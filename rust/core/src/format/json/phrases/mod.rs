//! Decodes a series of records, sparing the work on what they repeat.
//!
//! dbt writes every field of every record in one order, and most hold their default. So most of a
//! record's keys and values lie in *phrases* that earlier records had, byte for byte. A phrase is
//! read once; after that, one comparison gives all its nodes.
//!
//! The tape is the one that simd-json gives. Nothing here explains a fault: it says no, and
//! simd-json takes the same bytes. It also says no to records that keep failing to repeat.

mod book;
mod deferred;
mod reader;
#[cfg(test)]
mod tests;

use book::Place;
use fearless_simd::{Level, dispatch};
use reader::Reader;

use crate::format::{Cursor, Span};
use crate::value::{Node, Tape};

/// A longer span may need more memory than there is, which the usual decoder checks.
pub const LONGEST: usize = 256 << 10;

/// Its phrases lie in the inputs that it has read, so it cannot outlive them.
#[derive(Default)]
pub struct Phrases<'a> {
    reader: Reader<'a>,
    spare: Vec<Node<'static>>,
    /// How many batches in a row simd-json would have decoded sooner.
    setbacks: usize,
}

impl<'a> Phrases<'a> {
    /// Decodes the members that start before `limit` as one container, and shows `found` where
    /// each value lies. Containers of one `kind` have similar members.
    pub fn members(
        &mut self,
        bytes: &'a [u8],
        kind: &'a [u8],
        cursor: &mut Cursor,
        limit: usize,
        found: &mut dyn FnMut(Span),
    ) -> Option<Tape<'_>> {
        const MOST_SETBACKS: usize = 8;
        const TRIED_ONE_IN: usize = 16;
        const BYTES_WORTH_A_LESSON: usize = 128;
        let Self { reader, spare, setbacks } = self;
        *setbacks += 1;
        if *setbacks > MOST_SETBACKS && !setbacks.is_multiple_of(TRIED_ONE_IN) {
            return None;
        }
        let start = cursor.position;
        let kind = reader.book.under(Place::ROOT, kind);
        let place = reader.book.any_in(kind);
        reader.bytes = &bytes[..bytes.len().min(start + LONGEST)];
        reader.nodes = std::mem::take(spare);
        let read =
            dispatch!(Level::new(), simd => reader.members(simd, cursor, limit, place, found));
        let mut tape = Tape::new(std::mem::take(&mut reader.nodes), spare);
        tape.sources = std::mem::take(&mut reader.sources);
        read?;
        reader.deferred.decode_into(&mut tape.nodes)?;
        if reader.lessons * BYTES_WORTH_A_LESSON <= cursor.position - start {
            *setbacks = 0;
        }
        Some(tape)
    }
}
