//! Decodes values, and runs of members, to tapes.

use super::json::phrases::{LONGEST, Phrases};
use super::{Cursor, Format, Input, MAX_DEPTH, Member, Span, json, msgpack};
use crate::Result;
use crate::value::{Node, Tape, Value};

/// This many bytes can be decoded within the processor's cache.
pub const BATCH: usize = if cfg!(fuzzing) { 32 } else { 8 << 10 };

/// Splits members into runs of up to [`BATCH`] bytes. A larger member is a run of its own.
pub fn batches(mut members: &[Member]) -> impl Iterator<Item = &[Member]> {
    std::iter::from_fn(move || {
        let limit = members.first()?.key.start + BATCH;
        let more = members[1..].iter().take_while(|member| member.value.end <= limit).count();
        members.split_off(..1 + more)
    })
}

/// Buffers that one thread reuses from value to value.
#[derive(Default)]
pub struct Decoder {
    json: json::decode::Scratch,
    nodes: Vec<Node<'static>>,
}

/// What a span to be decoded holds.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// One value, which lies inside `depth` containers.
    Value { depth: usize },
    /// Consecutive members of such a value, without its brackets or header.
    Members { is_object: bool, count: usize, depth: usize },
}

impl Shape {
    /// The nesting left to a tape, whose root stands in for the container if it holds members.
    pub fn max_depth(self) -> usize {
        let (Shape::Value { depth } | Shape::Members { depth, .. }) = self;
        MAX_DEPTH - depth
    }
}

impl Decoder {
    pub fn value<'a>(&'a mut self, input: Input<'a>, span: Span) -> Result<Tape<'a>> {
        self.decode(input, span, Shape::Value { depth: 0 })
    }

    /// Decodes all of `input` as a value that lies inside `depth` containers.
    pub fn nested_value<'a>(&'a mut self, input: Input<'a>, depth: usize) -> Result<Tape<'a>> {
        self.decode(input, 0..input.bytes.len(), Shape::Value { depth })
    }

    fn members<'a>(
        &'a mut self,
        input: Input<'a>,
        members: &[Member],
        depth: usize,
    ) -> Result<Tape<'a>> {
        let (first, last) = (&members[0], &members[members.len() - 1]);
        let shape =
            Shape::Members { is_object: !first.key.is_empty(), count: members.len(), depth };
        self.decode(input, first.key.start..last.value.end, shape)
    }

    fn decode<'a>(&'a mut self, input: Input<'a>, span: Span, shape: Shape) -> Result<Tape<'a>> {
        input.ensure_room(&span)?;
        let nodes = std::mem::take(&mut self.nodes);
        let mut tape = Tape::new(nodes, &mut self.nodes);
        match input.format {
            Format::Json => self.json.decode(input.bytes, span, shape, &mut tape)?,
            Format::Msgpack => msgpack::decode(input.bytes, span, shape, &mut tape)?,
        }
        Ok(tape)
    }
}

/// A [`Decoder`] for many records, which gets quicker as it learns what they repeat. Each method
/// takes a `kind`, which is any name for containers that have similar members.
#[derive(Default)]
pub struct RecordDecoder<'a> {
    phrases: Phrases<'a>,
    plain: Decoder,
}

impl<'a> RecordDecoder<'a> {
    /// Decodes consecutive members, at least one, as an object or an array. Their container lies
    /// inside `depth` others.
    pub fn members(
        &mut self,
        input: Input<'a>,
        kind: &'a [u8],
        members: &[Member],
        depth: usize,
    ) -> Result<Tape<'_>> {
        let (key, end) = (&members[0].key, members[members.len() - 1].value.end);
        let mut cursor =
            Cursor { position: key.start, is_object: !key.is_empty(), members_read: 0, length: 0 };
        if input.format == Format::Json
            && end - key.start < LONGEST
            && let Some(tape) = self.phrases.members(input.bytes, kind, &mut cursor, end, &mut drop)
            && cursor.position == end
        {
            return Ok(tape);
        }
        self.plain.members(input, members, depth)
    }

    /// Shows `read` the value at `span`.
    pub fn with_value<T>(
        &mut self,
        input: Input<'a>,
        kind: &'a [u8],
        span: Span,
        read: impl FnOnce(Value<'_>) -> T,
    ) -> Result<T> {
        let item = Member { key: span.start..span.start, value: span };
        let array = self.members(input, kind, &[item], 0)?;
        Ok(read(array.root().items().next().unwrap_or(Value::NULL)))
    }

    /// Finds the members of a JSON container that start before `limit` by decoding them, and shows
    /// `found` where each value lies. If it gives nothing, neither that nor the cursor holds.
    pub fn find_members(
        &mut self,
        json: &'a [u8],
        kind: &'a [u8],
        cursor: &mut Cursor,
        limit: usize,
        found: &mut dyn FnMut(Span),
    ) -> Option<Tape<'_>> {
        self.phrases.members(json, kind, cursor, limit, found)
    }
}
