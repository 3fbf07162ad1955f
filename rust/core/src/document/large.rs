//! Decodes a very large record in pieces, on all cores. Whole, it takes six times its size.
//!
//! Nothing here explains a fault. It says no, and decoding the record whole names the cause.

use std::borrow::Cow;
use std::sync::Arc;

use arrow_array::RecordBatch;

use super::RECORD_DEPTH;
use crate::Result;
use crate::format::{self, Decoder, Format, Input, Member, Span, json};
use crate::memory::{Arena, Strings};
use crate::parallel::{self, Threads};
use crate::tables::{Gathered, Rows, Sealed};

/// The fuzzer's inputs are tiny, and must come here too.
const PIECE: usize = if cfg!(fuzzing) { 32 } else { 512 << 10 };
/// Of the input. A smaller record costs little memory beside it, and leaves no thread idle.
const LARGE_SHARE: usize = 64;
/// Each level that is taken in pieces reads its bytes once more, to find them.
const DEEPEST_PIECES: usize = RECORD_DEPTH + 3;

/// What the threads that decode one document share.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: Input<'a>,
    pub threads: Threads,
    pub arena: &'a Arena,
}

impl<'a> Job<'a> {
    pub fn is_large(self, value: &Span) -> bool {
        value.len() > PIECE.max(self.input.bytes.len() / LARGE_SHARE)
    }

    /// Other threads may be at other records, so only half of the input or more gets them all.
    fn threads_for(self, value: &Span) -> Threads {
        let all = self.threads.for_pieces(value.len() / PIECE);
        Threads::exactly((all * 2 * value.len()).div_ceil(self.input.bytes.len()).min(all))
    }

    /// The key and the value of a batch that is one large member.
    pub fn large_member(self, batch: &[Member]) -> Option<(Cow<'a, str>, Span)> {
        match batch {
            [Member { key, value }] if self.is_large(value) => {
                let key =
                    if key.is_empty() { Ok("".into()) } else { self.input.key_text(key.clone()) };
                Some((key.ok()?, value.clone()))
            }
            _ => None,
        }
    }

    /// None if they do not end with `value`, which mismatched brackets can cause.
    fn members(self, value: &Span) -> Vec<Member> {
        let input = Input { bytes: &self.input.bytes[..value.end], ..self.input };
        input.members(value.start).unwrap_or_default()
    }

    /// msgpack's strings are read where they lie, so only JSON's are worth taking in pieces.
    fn is_text(self, value: &Span) -> bool {
        self.input.format == Format::Json && self.input.bytes[value.start] == b'"'
    }

    /// Whether `record` is a container or a text that is well formed.
    pub fn check(self, record: &Span) -> bool {
        self.check_at(record, RECORD_DEPTH)
    }

    fn check_at(self, value: &Span, depth: usize) -> bool {
        if self.is_text(value) {
            return json::text::read(&self.input.bytes[value.clone()], |_| ()).is_ok();
        }
        let members = self.members(value);
        let check_batch = |decoder: &mut Decoder, batch: &[Member]| {
            let inner = self.large_member(batch).filter(|_| depth < DEEPEST_PIECES);
            inner.is_some_and(|(_, inner)| self.check_at(&inner, depth + 1))
                || decoder.members(self.input, batch, depth).is_ok()
        };
        let checked =
            parallel::map(self.threads_for(value), pieces(&members), |decoder, (_, piece)| {
                format::batches(piece).all(|batch| check_batch(decoder, batch))
            });
        !checked.is_empty() && !checked.contains(&false)
    }

    /// Adds the rows of a record that is large because of its parts or its texts, and says
    /// whether it did.
    pub fn gather<R: Rows>(self, id: &str, record: &Span, into: &mut Gathered<R>) -> Result<bool> {
        match self.rows::<R>(id, record) {
            Some(sealed) => into.append(sealed, self.arena).map(|()| true),
            None => Ok(false),
        }
    }

    fn rows<R: Rows>(self, id: &str, record: &Span) -> Option<Vec<Sealed>> {
        let fields = self.entries(record)?;
        let large = |name| self.input.find(&fields, name).filter(|field| self.is_large(field));
        let parts = R::PARTS.and_then(large);
        let text =
            |name: &&'static str| Some((*name, large(name).filter(|text| self.is_text(text))?));
        let texts: Vec<_> = R::TEXTS.iter().filter_map(text).collect();

        let mut blanks: Vec<(_, &[u8])> =
            texts.iter().map(|(_, text)| (text, &b"\"\""[..])).collect();
        blanks.extend(parts.iter().map(|parts| (parts, self.input.format.null())));
        let mut own = self.rows_without::<R>(id, record, blanks)?;
        for (name, text) in &texts {
            own[0] = self.with_text(&own[0], name, text)?;
        }
        let parts = parts.map_or(Some(Vec::new()), |parts| self.rows_of_parts::<R>(id, &parts))?;
        Some([vec![own], parts].concat())
    }

    fn entries(self, object: &Span) -> Option<Vec<Member>> {
        let members = self.members(object);
        (!members.first()?.key.is_empty()).then_some(members)
    }

    /// The rows of `record` with one or more of its values replaced by blank ones.
    fn rows_without<R: Rows>(
        self,
        id: &str,
        record: &Span,
        mut blanks: Vec<(&Span, &[u8])>,
    ) -> Option<Sealed> {
        blanks.first()?;
        blanks.sort_by_key(|(value, _)| value.start);
        let (mut rest, mut copied) = (Vec::new(), record.start);
        for (value, blank) in blanks {
            rest.extend_from_slice(&self.input.bytes[copied..value.start]);
            rest.extend_from_slice(blank);
            copied = value.end;
        }
        rest.extend_from_slice(&self.input.bytes[copied..record.end]);
        let (mut decoder, mut rows) = (Decoder::default(), R::default());
        let tape = decoder.nested_value(Input { bytes: &rest, ..self.input }, RECORD_DEPTH).ok()?;
        rows.push(id, tape.root());
        rows.seal(self.arena).ok()
    }

    /// Fills the blank cell of `row` under `name`. If that is null, the table keeps no such text.
    fn with_text(self, row: &RecordBatch, name: &str, text: &Span) -> Option<RecordBatch> {
        let (schema, mut cells, _) = row.clone().into_parts();
        let cell = &mut cells[schema.index_of(name).ok()?];
        if cell.is_null(0) {
            return self.check(text).then(|| row.clone());
        }
        let (mut strings, mut outcome) = (Strings::default(), Ok(()));
        strings.push_with(|out| {
            outcome =
                json::text::read(&self.input.bytes[text.clone()], |piece| out.push_str(piece));
        });
        outcome.ok()?;
        *cell = Arc::new(strings.seal(None, self.arena).ok()?);
        RecordBatch::try_new(schema, cells).ok()
    }

    /// `None` too if a key repeats, because its row would then lie in an earlier piece.
    fn rows_of_parts<R: Rows>(self, id: &str, field: &Span) -> Option<Vec<Sealed>> {
        let parts = self.entries(field).filter(|parts| self.has_distinct_keys(parts))?;
        let gather_piece = |(decoder, rows): &mut (Decoder, R), (mut position, piece)| {
            for batch in format::batches(piece) {
                let tape = decoder.members(self.input, batch, RECORD_DEPTH + 1)?;
                for (key, part) in tape.root().raw_entries() {
                    rows.push_part(id, position, &key.as_key(), part);
                    position += 1;
                }
            }
            rows.seal(self.arena)
        };
        let sealed = parallel::map(self.threads_for(field), pieces(&parts), gather_piece);
        sealed.into_iter().collect::<Result<_>>().ok()
    }

    fn has_distinct_keys(self, entries: &[Member]) -> bool {
        let mut keys =
            foldhash::HashSet::with_capacity_and_hasher(entries.len(), Default::default());
        entries
            .iter()
            .all(|entry| self.input.key_text(entry.key.clone()).is_ok_and(|key| keys.insert(key)))
    }
}

/// Runs of members for threads to share, each with the position of its first.
fn pieces(members: &[Member]) -> impl ExactSizeIterator<Item = (usize, &[Member])> {
    let mut next = 0;
    let numbered = format::runs(members, 2 * PIECE).map(|piece| {
        next += piece.len();
        (next - piece.len(), piece)
    });
    numbered.collect::<Vec<_>>().into_iter()
}
