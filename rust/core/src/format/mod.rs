//! JSON and msgpack behind one interface: split a container into members without decoding
//! them, and decode any run of members to a tape.

pub mod json;
pub mod msgpack;
mod phrases;

use std::borrow::Cow;
use std::ops::Range;

pub use phrases::RecordDecoder;

use crate::memory::{has_room, no_room, try_push, utf8};
use crate::value::{Node, StaticNode, Tape};
use crate::{Error, Result};

/// The deepest nesting that an input may have, counting its outermost object.
pub const MAX_DEPTH: usize = 1000;

pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Msgpack,
}

impl Format {
    pub fn null(self) -> &'static [u8] {
        match self {
            Format::Json => b"null",
            Format::Msgpack => &[0xc0],
        }
    }
}

/// An entry of an object, or an item of an array, whose key is then empty.
#[derive(Clone, Debug)]
pub struct Member {
    pub key: Span,
    pub value: Span,
}

/// A position among the members of one container.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub position: usize,
    pub is_object: bool,
    members_read: usize,
    /// Only msgpack declares it.
    length: usize,
}

impl Cursor {
    /// In a JSON object, just after the value of an entry.
    pub fn between_entries(position: usize) -> Self {
        Self { position, is_object: true, members_read: 1, length: 0 }
    }
}

#[cold]
fn too_deep(offset: usize) -> Error {
    Error::limit(format!("values are nested deeper than the limit of {MAX_DEPTH} levels"))
        .at(offset)
}

/// Bytes in a known format.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub format: Format,
    pub bytes: &'a [u8],
}

impl<'a> Input<'a> {
    /// Steps into the container at `at`, or gives `None` if a scalar is there.
    #[inline(always)]
    pub fn open(self, at: usize) -> Result<Option<Cursor>> {
        match self.format {
            Format::Json => Ok(json::split::open(self.bytes, at)),
            Format::Msgpack => msgpack::open(self.bytes, at),
        }
    }

    /// Reads the next member's key and stops at its value, or steps out of the container.
    #[inline(always)]
    pub fn next_key(self, cursor: &mut Cursor) -> Result<Option<Span>> {
        let key = match self.format {
            Format::Json => json::split::next_key(self.bytes, cursor),
            Format::Msgpack => msgpack::next_key(self.bytes, cursor),
        }?;
        cursor.members_read += usize::from(key.is_some());
        Ok(key)
    }

    /// Steps over the value at the cursor. Only decoding it proves that it is well formed.
    #[inline]
    pub fn skip_value(self, cursor: &mut Cursor) -> Result<Span> {
        let start = cursor.position;
        cursor.position = self.end_of_value(start)?;
        Ok(start..cursor.position)
    }

    #[inline]
    pub fn end_of_value(self, start: usize) -> Result<usize> {
        match self.format {
            Format::Json => json::split::skip_value(self.bytes, start),
            Format::Msgpack => msgpack::skip_value(self.bytes, start),
        }
    }

    /// Adds the members that start before `limit`, up to `most` in all, and says whether the
    /// container ended.
    pub fn read_members(
        self,
        cursor: &mut Cursor,
        limit: usize,
        most: usize,
        members: &mut Vec<Member>,
    ) -> Result<bool> {
        while cursor.position < limit && members.len() < most {
            let Some(key) = self.next_key(cursor)? else { return Ok(true) };
            match self.skip_value(cursor) {
                Ok(value) => try_push(members, Member { key, value })?,
                Err(error) => return Err(error.in_record(self.key_text(key).ok().map(Into::into))),
            }
        }
        Ok(false)
    }

    /// The members of the container at `at`; none for a scalar.
    pub fn members(self, at: usize) -> Result<Vec<Member>> {
        const USUAL_COUNT: usize = 16;
        let Some(mut cursor) = self.open(at)? else { return Ok(Vec::new()) };
        let mut members = Vec::with_capacity(USUAL_COUNT);
        self.read_members(&mut cursor, usize::MAX, usize::MAX, &mut members)?;
        Ok(members)
    }

    /// The text of a key that is outside a tape.
    pub fn key_text(self, key: Span) -> Result<Cow<'a, str>> {
        match self.plain_key(&key).and_then(utf8) {
            Some(text) => Ok(text.into()),
            None => Ok(Decoder::default().value(self, key)?.root().as_key().into_owned().into()),
        }
    }

    /// The value at `span`, if it is a short string that needs no decoding.
    #[inline]
    pub fn plain_text(self, span: &Span) -> Option<&'a str> {
        const LONGEST: usize = 128;
        if span.len() > LONGEST { None } else { self.plain_key(span).and_then(utf8) }
    }

    /// The value at `span`, if it is null, a flag or an empty container. A missing one is null.
    #[inline]
    pub fn plain_constant(self, span: &Span) -> Option<Node<'static>> {
        let constant = || Some(self.constant_at(span.start)?.0);
        if span.is_empty() { Some(Node::Static(StaticNode::Null)) } else { constant() }
    }

    /// The null, flag or empty container at `at`, and its end.
    #[inline(always)]
    fn constant_at(self, at: usize) -> Option<(Node<'static>, usize)> {
        use Format::{Json, Msgpack};
        let (node, json_length) = match (self.format, &self.bytes[at..]) {
            (Json, [b'n', b'u', b'l', b'l', ..]) | (Msgpack, [0xc0, ..]) => {
                (Node::Static(StaticNode::Null), 4)
            }
            (Json, [b'f', b'a', b'l', b's', b'e', ..]) | (Msgpack, [0xc2, ..]) => {
                (Node::Static(StaticNode::Bool(false)), 5)
            }
            (Json, [b't', b'r', b'u', b'e', ..]) | (Msgpack, [0xc3, ..]) => {
                (Node::Static(StaticNode::Bool(true)), 4)
            }
            (Json, [b'[', b']', ..]) | (Msgpack, [0x90, ..]) => {
                (Node::Array { len: 0, count: 0 }, 2)
            }
            (Json, [b'{', b'}', ..]) | (Msgpack, [0x80, ..]) => {
                (Node::Object { len: 0, count: 0 }, 2)
            }
            _ => return None,
        };
        Some((node, at + if self.format == Json { json_length } else { 1 }))
    }

    /// The bytes of a key that needs no decoding, as nearly none does.
    #[inline]
    fn plain_key(self, key: &Span) -> Option<&'a [u8]> {
        match (self.format, &self.bytes[key.clone()]) {
            (Format::Json, [b'"', text @ .., b'"']) => {
                text.iter().all(|byte| *byte >= b' ' && *byte != b'\\').then_some(text)
            }
            (Format::Msgpack, [0xa0..=0xbf, text @ ..]) => Some(text),
            _ => None,
        }
    }

    /// Rules most keys out by their first byte, which spares a search for escapes in them.
    #[inline]
    fn may_start_with(self, key: &Span, text: &str) -> bool {
        match (self.format, text.as_bytes()) {
            (Format::Json, [first @ ..0x80, ..]) => {
                [*first, b'\\'].contains(&self.bytes[key.start + 1])
            }
            _ => true,
        }
    }

    /// The last value under `key` among `members`.
    pub fn find(self, members: &[Member], key: &str) -> Option<Span> {
        let is_it = |member: &&Member| {
            member.key.len() > key.len()
                && self.may_start_with(&member.key, key)
                && match self.plain_key(&member.key) {
                    Some(text) => text == key.as_bytes(),
                    None => self.key_text(member.key.clone()).is_ok_and(|text| text == key),
                }
        };
        members.iter().rfind(is_it).map(|member| member.value.clone())
    }

    /// Refuses a long span unless memory has room for its tape, its copies and its rows.
    #[inline]
    fn ensure_room(self, span: &Span) -> Result<()> {
        const SURELY_FITS: usize = 256 << 10;
        const PER_VALUE: usize = 80;
        let copies = if self.format == Format::Json { 5 } else { 2 };
        let fits = |values: usize| has_room(copies * span.len() + PER_VALUE * values);
        let values = || match (self.format, &self.bytes[span.clone()]) {
            (Format::Json, text) => json::split::count_values(text),
            (Format::Msgpack, bytes) => msgpack::count_values(bytes),
        };
        // Counting takes a pass over the span, so the worst case is tried first.
        let has_room = span.len() <= SURELY_FITS || fits(span.len()) || fits(values());
        if has_room { Ok(()) } else { Err(no_room().at(span.start)) }
    }
}

/// This many bytes can be decoded within the processor's cache.
pub const BATCH: usize = if cfg!(fuzzing) { 32 } else { 16 << 10 };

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
enum Shape {
    /// One value, which lies inside `depth` containers.
    Value { depth: usize },
    /// Consecutive members of such a value, without its brackets or header.
    Members { is_object: bool, count: usize, depth: usize },
}

impl Shape {
    /// The nesting left to a tape, whose root stands in for the container if it holds members.
    fn max_depth(self) -> usize {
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

    /// Decodes consecutive members, at least one, as an object or an array. Their container lies
    /// inside `depth` others.
    pub fn members<'a>(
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
