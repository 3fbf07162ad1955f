//! JSON and msgpack behind one interface: split a container into members without decoding
//! them, and decode any run of members to a tape.

mod decoder;
pub mod json;
pub mod msgpack;

use std::borrow::Cow;
use std::ops::Range;

use decoder::Shape;
pub use decoder::{BATCH, Decoder, RecordDecoder, batches};

use crate::memory::{has_room, no_room, try_push, utf8};
use crate::value::{Node, StaticNode};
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
