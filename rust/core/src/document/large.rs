//! Decodes a very large record in pieces, on all cores. Whole, it takes six times its size.
//!
//! Nothing here explains a fault. It says no, and decoding the record whole names the cause.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::Arc;

use arrow_array::RecordBatch;

use super::RECORD_DEPTH;
use super::walk::MOST_MEMBERS;
use crate::format::json::text;
use crate::format::{self, Decoder, Format, Input, Member, RecordDecoder, Span};
use crate::memory::{Arena, Strings, has_room};
use crate::parallel::{self, Threads};
use crate::tables::{Gathered, Rows, Sealed};
use crate::{Result, interrupt};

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

    /// Runs of the members of `value`, each with the position of its first. Threads find them by
    /// turns as they go. A fault, such as members that outrun `value`, ends them with an empty run.
    fn pieces(self, value: &Span) -> impl Iterator<Item = (usize, Vec<Member>)> + Send + use<'a> {
        let input = Input { bytes: &self.input.bytes[..value.end], ..self.input };
        let (mut cursor, mut count) = (input.open(value.start).ok().flatten(), 0);
        std::iter::from_fn(move || {
            let (mut at, mut members) = (cursor.take()?, Vec::new());
            let limit = at.position + 2 * PIECE;
            match input.read_members(&mut at, limit, MOST_MEMBERS, &mut members) {
                Ok(true) if members.is_empty() => return None,
                Ok(has_ended) => cursor = (!has_ended).then_some(at),
                Err(_) => members.clear(),
            }
            count += members.len();
            Some((count - members.len(), members))
        })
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
            let pieces = text::pieces(&self.input.bytes[value.clone()]).into_iter();
            let check = |reader: &mut text::Reader, piece| reader.read(piece, |_| ()).is_ok();
            return !parallel::map(self.threads_for(value), pieces, check).contains(&false);
        }
        let check_batch = |decoder: &mut RecordDecoder<'a>, batch: &[Member]| {
            let inner = self.large_member(batch).filter(|_| depth < DEEPEST_PIECES);
            inner.is_some_and(|(_, inner)| self.check_at(&inner, depth + 1))
                || decoder.members(self.input, b"", batch, depth).is_ok()
        };
        let checked =
            parallel::map(self.threads_for(value), self.pieces(value), |decoder, (_, piece)| {
                !piece.is_empty()
                    && format::batches(&piece).all(|batch| check_batch(decoder, batch))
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
        let input = Input { bytes: &self.input.bytes[..object.end], ..self.input };
        let members = input.members(object.start).ok()?;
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
        let saved = blanks.iter().map(|(value, blank)| value.len() - blank.len());
        rest.try_reserve_exact(record.len() - saved.sum::<usize>()).ok()?;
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
        let (mut strings, mut outcome) = (Strings::default(), Result::Ok(()));
        strings.reserve(text.len());
        let mut reader = text::Reader::default();
        let pieces = text::pieces(&self.input.bytes[text.clone()]);
        let decoded = pieces.into_iter().map(|piece| reader.read(piece, str::to_owned));
        // The cell's fresh pages keep one thread as busy as decoding keeps the other.
        strings.push_with(|out| {
            outcome = parallel::one_ahead(self.threads_for(text), decoded, |piece| {
                interrupt::checkpoint();
                piece.map(|piece| out.push_str(&piece))
            });
        });
        outcome.ok()?;
        *cell = Arc::new(strings.seal(None, self.arena).ok()?);
        RecordBatch::try_new(schema, cells).ok()
    }

    /// `None` too if a key may repeat, because its row would then lie in an earlier piece.
    fn rows_of_parts<R: Rows>(self, id: &str, field: &Span) -> Option<Vec<Sealed>> {
        const BYTES_PER_HASH: usize = 18;
        let hasher = foldhash::quality::RandomState::default();
        let gather_piece = |(decoder, rows): &mut (RecordDecoder<'a>, R),
                            (first, piece): (usize, Vec<Member>)| {
            piece.first().filter(|member| !member.key.is_empty())?;
            has_room(first * BYTES_PER_HASH).then_some(())?;
            let mut hashes = Vec::with_capacity(piece.len());
            for batch in format::batches(&piece) {
                let tape = decoder.members(self.input, b"", batch, RECORD_DEPTH + 1).ok()?;
                for (key, part) in tape.root().raw_entries() {
                    let key = key.as_key();
                    rows.push_part(id, first + hashes.len(), &key, part);
                    hashes.push(hasher.hash_one(&key));
                }
            }
            Some((rows.seal(self.arena).ok()?, hashes))
        };
        let gathered = parallel::map(self.threads_for(field), self.pieces(field), gather_piece);
        let (sealed, hashes): (Vec<_>, Vec<_>) = gathered.into_iter().collect::<Option<_>>()?;
        let count = hashes.iter().map(Vec::len).sum();
        let mut seen = foldhash::HashSet::with_capacity_and_hasher(count, Default::default());
        (count > 0 && hashes.iter().flatten().all(|hash| seen.insert(*hash))).then_some(sealed)
    }
}
