//! msgpack, with dbt's extension types for dates.
//!
//! No crate reads it into a borrowed tape or skips a value that has extension types, so the
//! markers are decoded here.

use super::{Cursor, Shape, Span, too_deep};
use crate::memory::{short_utf8, utf8};
use crate::value::{Exotic, Node, SHORTEST_SOURCE, StaticNode, Tape, container};
use crate::{Error, Result};

const DATE: i8 = 1;
const DATETIME: i8 = 2;
/// Of a record's field, in a run of records.
const FIELD_DEPTH: usize = 2;

pub fn starts_a_map(marker: u8) -> bool {
    matches!(marker, 0x80..=0x8f | 0xde | 0xdf)
}

enum Token<'a> {
    Scalar(StaticNode),
    Text(&'a [u8]),
    Binary(&'a [u8]),
    Extension(i8, &'a [u8]),
    Array(usize),
    Map(usize),
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

#[cold]
fn invalid(problem: &str, offset: usize) -> Error {
    Error::parse(format!("invalid msgpack: {problem}")).at(offset)
}

#[cold]
fn overlong(length: usize, offset: usize) -> Error {
    let cause = "runs past the end of the input, which is truncated or corrupt";
    invalid(&format!("a declared length of {length} {cause}"), offset)
}

/// Python could not use it as a key either.
#[cold]
fn container_as_key(offset: usize) -> Error {
    invalid("a key is itself a map or an array", offset)
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn fixed<const N: usize>(&mut self) -> Result<[u8; N]> {
        let chunk = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk);
        self.at += N;
        chunk.copied().ok_or_else(|| Error::truncated(self.bytes.len()))
    }

    #[inline(always)]
    fn length<const N: usize>(&mut self) -> Result<usize> {
        Ok(self.fixed::<N>()?.iter().fold(0, |length, byte| length << 8 | usize::from(*byte)))
    }

    /// A container's length. Each member takes a byte at least, which bounds it.
    fn count<const N: usize>(&mut self) -> Result<usize> {
        let count = self.length::<N>()?;
        if count > self.bytes.len() - self.at {
            return Err(overlong(count, self.at));
        }
        Ok(count)
    }

    #[inline(always)]
    fn payload(&mut self, length: usize) -> Result<&'a [u8]> {
        let start = self.at;
        // A sum that wraps is below `start`, which `get` refuses too.
        self.at = start.wrapping_add(length);
        self.bytes.get(start..self.at).ok_or_else(|| overlong(length, start))
    }

    #[inline(always)]
    fn sized<const N: usize>(&mut self) -> Result<&'a [u8]> {
        let length = self.length::<N>()?;
        self.payload(length)
    }

    fn extension(&mut self, length: usize) -> Result<Token<'a>> {
        let code = i8::from_be_bytes(self.fixed()?);
        Ok(Token::Extension(code, self.payload(length)?))
    }

    fn token(&mut self) -> Result<Token<'a>> {
        self.with_token(Ok)
    }

    /// The markers that make up nearly all of a snapshot are tried first. Each has its own copy
    /// of `take`, because a token that the arms passed on would go through the stack.
    #[inline(always)]
    fn with_token<T>(&mut self, take: impl FnOnce(Token<'a>) -> Result<T>) -> Result<T> {
        let [marker] = self.fixed()?;
        match marker {
            0xa0..=0xbf => take(Token::Text(self.payload(usize::from(marker & 0x1f))?)),
            0xc0 => take(Token::Scalar(StaticNode::Null)),
            0x80..=0x8f => take(Token::Map(usize::from(marker & 0x0f))),
            0x90..=0x9f => take(Token::Array(usize::from(marker & 0x0f))),
            0xd9 => take(Token::Text(self.sized::<1>()?)),
            0xc2 | 0xc3 => take(Token::Scalar(StaticNode::Bool(marker == 0xc3))),
            _ => {
                // A copy keeps `self` from escaping, so that it can live in registers.
                let mut reader = Reader { ..*self };
                let token = reader.rare_token(marker)?;
                self.at = reader.at;
                take(token)
            }
        }
    }

    #[inline(never)]
    fn rare_token(&mut self, marker: u8) -> Result<Token<'a>> {
        let signed = |number: i64| Token::Scalar(StaticNode::I64(number));
        let float = |number: f64| Token::Scalar(StaticNode::F64(number));
        Ok(match marker {
            0x00..=0x7f | 0xe0..=0xff => signed((marker as i8).into()),
            0xc4 => Token::Binary(self.sized::<1>()?),
            0xc5 => Token::Binary(self.sized::<2>()?),
            0xc6 => Token::Binary(self.sized::<4>()?),
            0xc7 => self.length::<1>().and_then(|length| self.extension(length))?,
            0xc8 => self.length::<2>().and_then(|length| self.extension(length))?,
            0xc9 => self.length::<4>().and_then(|length| self.extension(length))?,
            0xca => float(f32::from_be_bytes(self.fixed()?).into()),
            0xcb => float(f64::from_be_bytes(self.fixed()?)),
            0xcc => signed(u8::from_be_bytes(self.fixed()?).into()),
            0xcd => signed(u16::from_be_bytes(self.fixed()?).into()),
            0xce => signed(u32::from_be_bytes(self.fixed()?).into()),
            0xcf => Token::Scalar(StaticNode::U64(u64::from_be_bytes(self.fixed()?))),
            0xd0 => signed(i8::from_be_bytes(self.fixed()?).into()),
            0xd1 => signed(i16::from_be_bytes(self.fixed()?).into()),
            0xd2 => signed(i32::from_be_bytes(self.fixed()?).into()),
            0xd3 => signed(i64::from_be_bytes(self.fixed()?)),
            0xd4..=0xd8 => self.extension(1 << (marker - 0xd4))?,
            0xda => Token::Text(self.sized::<2>()?),
            0xdb => Token::Text(self.sized::<4>()?),
            0xdc => Token::Array(self.count::<2>()?),
            0xdd => Token::Array(self.count::<4>()?),
            0xde => Token::Map(self.count::<2>()?),
            0xdf => Token::Map(self.count::<4>()?),
            _ => return Err(invalid("the reserved marker 0xc1", self.at - 1)),
        })
    }
}

pub(super) fn open(bytes: &[u8], at: usize) -> Result<Option<Cursor>> {
    let mut reader = Reader { bytes, at };
    let (is_object, length) = match reader.token()? {
        Token::Map(length) => (true, length),
        Token::Array(length) => (false, length),
        _ => return Ok(None),
    };
    Ok(Some(Cursor { position: reader.at, is_object, members_read: 0, length }))
}

pub(super) fn next_key(bytes: &[u8], cursor: &mut Cursor) -> Result<Option<Span>> {
    if cursor.members_read >= cursor.length {
        return Ok(None);
    }
    let start = cursor.position;
    if cursor.is_object {
        let mut reader = Reader { bytes, at: start };
        if let Token::Map(_) | Token::Array(_) = reader.token()? {
            return Err(container_as_key(start));
        }
        cursor.position = reader.at;
    }
    Ok(Some(start..cursor.position))
}

pub(super) fn skip_value(bytes: &[u8], at: usize) -> Result<usize> {
    let mut reader = Reader { bytes, at };
    let mut pending: usize = 1;
    while pending > 0 {
        pending = reader.with_token(
            #[inline(always)]
            |token| {
                Ok(match token {
                    Token::Array(length) => (pending - 1).saturating_add(length),
                    Token::Map(length) => (pending - 1).saturating_add(2 * length),
                    _ => pending - 1,
                })
            },
        )?;
    }
    Ok(reader.at)
}

/// Up to the first fault, if there is one.
pub(super) fn count_values(bytes: &[u8]) -> usize {
    let mut reader = Reader { bytes, at: 0 };
    std::iter::from_fn(|| reader.token().ok()).count()
}

/// A container whose members are still being read.
#[derive(Clone, Copy)]
struct Open {
    node: usize,
    start: usize,
    /// Keys and values both count, so in a map an even number means that a key is next.
    pending: usize,
    /// 1 in a map and 0 in an array. The padding after a `bool` stalls each copy of this.
    keys_per_value: usize,
}

impl Open {
    fn new(node: usize, start: usize, is_map: bool, length: usize) -> Self {
        let keys_per_value = usize::from(is_map);
        Self { node, start, pending: length << keys_per_value, keys_per_value }
    }
}

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    span: Span,
    shape: Shape,
    tape: &mut Tape<'a>,
) -> Result<()> {
    let mut reader = Reader { bytes: &bytes[..span.end], at: span.start };
    let mut nodes = std::mem::take(&mut tape.nodes);
    let mut outer: Vec<Open> = Vec::new();
    let mut inner = Open::new(usize::MAX, span.start, false, 1);
    if let Shape::Members { is_object: is_map, count, .. } = shape {
        nodes.push(container(is_map, count, 0));
        outer.push(Open { pending: 0, ..inner });
        inner = Open::new(0, span.start, is_map, count);
    }
    loop {
        while inner.pending > 0 {
            inner.pending -= 1;
            let start = reader.at;
            let opened = reader.with_token(
                #[inline(always)]
                |token| {
                    match token {
                        Token::Map(length) => return Ok(Some((true, length))),
                        Token::Array(length) => return Ok(Some((false, length))),
                        Token::Text(payload) => {
                            nodes.push(Node::String(text(bytes, start, payload)?))
                        }
                        Token::Scalar(scalar) => nodes.push(Node::Static(scalar)),
                        other => {
                            let (stand_in, exotic) = exotic(other);
                            tape.exotics.push((nodes.len(), exotic));
                            nodes.push(stand_in);
                        }
                    }
                    Ok(None)
                },
            )?;
            let Some((is_map, length)) = opened else { continue };
            if inner.pending & inner.keys_per_value == 1 {
                return Err(container_as_key(start));
            }
            if outer.len() == shape.max_depth() {
                return Err(too_deep(start));
            }
            nodes.push(container(is_map, length, 0));
            if length > 0 {
                outer.push(inner);
                inner = Open::new(nodes.len() - 1, start, is_map, length);
            }
        }
        let Some(parent) = outer.pop() else { break };
        let descendants = nodes.len() - inner.node - 1;
        if let Node::Object { count, .. } | Node::Array { count, .. } = &mut nodes[inner.node] {
            *count = descendants;
        }
        if outer.len() == FIELD_DEPTH
            && reader.at - inner.start > SHORTEST_SOURCE
            && matches!(shape, Shape::Members { .. })
        {
            tape.sources.push((inner.node, &bytes[inner.start..reader.at]));
        }
        inner = parent;
    }
    tape.nodes = nodes;
    Ok(())
}

/// Checks the `payload` of the string whose marker is at `start`.
#[inline(always)]
fn text<'a>(bytes: &'a [u8], start: usize, payload: &'a [u8]) -> Result<&'a str> {
    let is_short = matches!(bytes[start], 0xa0..=0xbf);
    match bytes[start + 1..].first_chunk().filter(|_| is_short) {
        Some(window) => short_utf8(window, payload.len()),
        None => utf8(payload),
    }
    .ok_or_else(|| invalid("the text is not UTF-8", start))
}

#[cold]
fn exotic(token: Token<'_>) -> (Node<'_>, Exotic) {
    let null = Node::Static(StaticNode::Null);
    match token {
        Token::Extension(code, payload) => match (code, utf8(payload)) {
            (DATE, Some(text)) => (Node::String(text), Exotic::Date),
            (DATETIME, Some(text)) => (Node::String(text), Exotic::DateTime),
            _ => (null, Exotic::Extension(code, payload.to_vec())),
        },
        Token::Binary(payload) => (null, Exotic::Bytes(payload.to_vec())),
        _ => unreachable!("the tape holds every other token itself"),
    }
}
