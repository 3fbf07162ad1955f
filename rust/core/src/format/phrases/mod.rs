//! Decodes a series of records, sparing the work on what they repeat.
//!
//! dbt writes every field of every record in one order, and most hold null, a flag or an empty
//! container. So most of a record's keys and values lie in *phrases* that earlier records had,
//! byte for byte. A phrase is read once; after that one comparison gives all its nodes.
//!
//! The tape is the one that [`Decoder`] gives. Nothing here explains a fault: it says no, and the
//! decoder takes the same bytes.

mod book;
mod reader;

use book::Place;
use fearless_simd::{Level, dispatch};
use reader::Reader;

use super::{Cursor, Decoder, Format, Input, Member, Span};
use crate::Result;
use crate::value::{Node, Tape};

/// A longer span may need more memory than there is, which the decoder checks.
const LONGEST: usize = 256 << 10;

/// For one input, because its phrases lie there.
pub struct RecordDecoder<'a> {
    input: Input<'a>,
    phrased: Phrased<'a>,
    whole: Decoder,
}

struct Phrased<'a> {
    input: Input<'a>,
    reader: Reader<'a>,
    spare: Vec<Node<'static>>,
    for_deferred: Decoder,
}

impl<'a> RecordDecoder<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let (reader, spare, for_deferred, whole) = Default::default();
        Self { input, phrased: Phrased { input, reader, spare, for_deferred }, whole }
    }

    /// As [`Decoder::members`]. Containers of one `kind` have similar members.
    pub fn members(&mut self, kind: &Span, members: &[Member], depth: usize) -> Result<Tape<'_>> {
        let (Member { key, .. }, end) = (&members[0], members[members.len() - 1].value.end);
        let mut cursor =
            Cursor { position: key.start, is_object: !key.is_empty(), members_read: 0, length: 0 };
        if end - key.start <= LONGEST
            && let Some(tape) = self.phrased.read(kind, &mut cursor, end, &mut |_| ())
            && cursor.position == end
        {
            return Ok(tape);
        }
        self.whole.members(self.input, members, depth)
    }

    /// Finds and decodes the members that start before `limit`, and gives their values' places to
    /// `found`. If it cannot, it has moved the cursor and given places in vain.
    pub fn find_members(
        &mut self,
        kind: &Span,
        cursor: &mut Cursor,
        limit: usize,
        found: &mut dyn FnMut(Span),
    ) -> Option<Tape<'_>> {
        self.phrased.read(kind, cursor, limit, found)
    }
}

impl Phrased<'_> {
    fn read(
        &mut self,
        kind: &Span,
        cursor: &mut Cursor,
        limit: usize,
        found: &mut dyn FnMut(Span),
    ) -> Option<Tape<'_>> {
        let Self { input: Input { format: Format::Json, bytes }, reader, spare, for_deferred } =
            self
        else {
            return None;
        };
        let kind = reader.book.under(Place::ROOT, &bytes[kind.clone()]);
        let place = reader.book.any_in(kind);
        reader.bytes = &bytes[..bytes.len().min(cursor.position + LONGEST)];
        reader.nodes = std::mem::take(spare);
        let read =
            dispatch!(Level::new(), simd => reader.members(simd, cursor, limit, place, found));
        let mut tape = Tape::new(std::mem::take(&mut reader.nodes), spare);
        read?;
        tape.sources = &reader.sources;
        reader.deferred.decode_into(&mut tape, for_deferred)?;
        Some(tape)
    }
}
