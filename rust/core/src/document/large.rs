//! Decodes a very large record in pieces, on all cores. Whole, it takes six times its size.
//!
//! Nothing here explains a fault. It says no, and decoding the record whole names the cause.

use std::borrow::Cow;

use super::RECORD_DEPTH;
use crate::Result;
use crate::format::{self, Decoder, Input, Member, Span};
use crate::memory::Arena;
use crate::parallel::{self, Threads};
use crate::tables::{Gathered, Rows};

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

    /// Whether `record` is a container that is well formed.
    pub fn check(self, record: &Span) -> bool {
        self.check_at(record, RECORD_DEPTH)
    }

    fn check_at(self, value: &Span, depth: usize) -> bool {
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

    /// Adds the rows of a record that is large because of its parts, and says whether it did.
    pub fn gather<R: Rows>(self, id: &str, record: &Span, into: &mut Gathered<R>) -> Result<bool> {
        let Some((field, parts)) = self.parts::<R>(record) else { return Ok(false) };
        let Input { format, bytes } = self.input;
        let rest =
            [&bytes[record.start..field.start], format.null(), &bytes[field.end..record.end]];
        let rest = Input { format, bytes: &rest.concat() };
        let mut decoder = Decoder::default();
        let Ok(tape) = decoder.nested_value(rest, RECORD_DEPTH) else { return Ok(false) };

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
        let sealed = parallel::map(self.threads_for(record), pieces(&parts), gather_piece);
        let Ok(sealed) = sealed.into_iter().collect() else { return Ok(false) };
        into.rows().push(id, tape.root());
        into.append(sealed, self.arena).map(|()| true)
    }

    /// Where a record's parts lie, and each of them, if they are large and no key repeats.
    fn parts<R: Rows>(self, record: &Span) -> Option<(Span, Vec<Member>)> {
        let (name, input) = (R::PARTS?, self.input);
        let entries = |object: &Span| {
            let members = self.members(object);
            (!members.first()?.key.is_empty()).then_some(members)
        };
        let fields = entries(record)?;
        let field = input.find(&fields, name).filter(|field| self.is_large(field))?;
        let parts = entries(&field)?;
        let mut keys = foldhash::HashSet::with_capacity_and_hasher(parts.len(), Default::default());
        let is_new =
            |part: &Member| input.key_text(part.key.clone()).is_ok_and(|key| keys.insert(key));
        parts.iter().all(is_new).then_some((field, parts))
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
