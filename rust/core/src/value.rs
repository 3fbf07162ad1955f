//! The one value representation that JSON and msgpack both decode to: simd-json's flat tape.

use std::borrow::Cow;

pub use simd_json::{Node, StaticNode};

use crate::json_text;

/// A value that Python can hold and the tape cannot. The tape has a stand-in at its place.
#[derive(Clone, Debug, PartialEq)]
pub enum Exotic {
    /// The digits of an integer beyond 64 bits. The stand-in is the nearest float.
    BigInt(String),
    /// The JSON literal of a string with lone surrogates. The stand-in has U+FFFD for each.
    Surrogates(String),
    /// The stand-in is the ISO text.
    Date,
    /// The stand-in is the ISO text.
    DateTime,
    /// The stand-in is null.
    Bytes(Vec<u8>),
    /// A msgpack extension type that dbt does not write. The stand-in is null.
    Extension(i8, Vec<u8>),
}

/// Exotic values by their index in the tape, in rising order.
pub type Exotics = Vec<(usize, Exotic)>;

/// A tape notes the source of a record's field only if that is longer.
pub(crate) const SHORTEST_SOURCE: usize = 128;

/// A decoded value. Dropping it returns its allocation to the decoder.
pub struct Tape<'a> {
    pub(crate) nodes: Vec<Node<'a>>,
    pub(crate) exotics: Exotics,
    /// The bytes that some fields of records came from, by their index, in rising order.
    pub(crate) sources: Vec<(usize, &'a [u8])>,
    spare: &'a mut Vec<Node<'static>>,
}

impl<'a> Tape<'a> {
    pub(crate) fn new(nodes: Vec<Node<'a>>, spare: &'a mut Vec<Node<'static>>) -> Self {
        Self { nodes, exotics: Vec::new(), sources: Vec::new(), spare }
    }

    pub fn root(&self) -> Value<'_> {
        Value { nodes: &self.nodes, tape: Some(self) }
    }

    /// Every key and value, at any depth.
    pub fn values(&self) -> impl Iterator<Item = Value<'_>> {
        (0..self.nodes.len()).map(|at| self.root().advanced(at))
    }
}

impl Drop for Tape<'_> {
    fn drop(&mut self) {
        *self.spare = simd_json::Tape(std::mem::take(&mut self.nodes)).reset().0;
    }
}

/// `count` is that of all the nodes inside it.
#[inline(always)]
pub(crate) fn container(is_object: bool, len: usize, count: usize) -> Node<'static> {
    if is_object { Node::Object { len, count } } else { Node::Array { len, count } }
}

pub type Entry<'a> = (Cow<'a, str>, Value<'a>);

/// A place in a tape. Asking for the wrong type or a missing key gives nothing, never an error.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// From this value to the end of the tape.
    nodes: &'a [Node<'a>],
    tape: Option<&'a Tape<'a>>,
}

impl<'a> Value<'a> {
    pub const NULL: Value<'static> = Value { nodes: &[Node::Static(StaticNode::Null)], tape: None };

    #[inline(always)]
    pub fn node(self) -> &'a Node<'a> {
        &self.nodes[0]
    }

    #[inline]
    pub fn exotic(self) -> Option<&'a Exotic> {
        let Tape { nodes, exotics, .. } = self.tape?;
        let found = exotics.binary_search_by_key(&(nodes.len() - self.nodes.len()), |(at, _)| *at);
        found.ok().map(|at| &exotics[at].1)
    }

    /// The bytes that this came from, if the tape has noted them.
    #[inline]
    pub(crate) fn source(self) -> Option<&'a [u8]> {
        let Tape { nodes, sources, .. } = self.tape?;
        let found = sources.binary_search_by_key(&(nodes.len() - self.nodes.len()), |(at, _)| *at);
        found.ok().map(|at| sources[at].1)
    }

    #[inline(always)]
    fn advanced(self, count: usize) -> Self {
        Self { nodes: &self.nodes[count..], ..self }
    }

    #[inline(always)]
    fn next_sibling(self) -> Self {
        match self.node() {
            Node::Object { count, .. } | Node::Array { count, .. } => self.advanced(count + 1),
            _ => self.advanced(1),
        }
    }

    #[inline]
    pub fn is_null(self) -> bool {
        matches!(self.node(), Node::Static(StaticNode::Null))
    }

    #[inline]
    pub fn is_object(self) -> bool {
        matches!(self.node(), Node::Object { .. })
    }

    #[inline]
    pub fn is_array(self) -> bool {
        matches!(self.node(), Node::Array { .. })
    }

    #[inline(always)]
    pub fn as_str(self) -> Option<&'a str> {
        match self.node() {
            Node::String(text) => Some(text),
            _ => None,
        }
    }

    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        match self.node() {
            Node::Static(StaticNode::Bool(flag)) => Some(*flag),
            _ => None,
        }
    }

    pub fn as_f64(self) -> Option<f64> {
        match *self.node() {
            Node::Static(StaticNode::I64(number)) => Some(number as f64),
            Node::Static(StaticNode::U64(number)) => Some(number as f64),
            Node::Static(StaticNode::F64(number)) => Some(number),
            _ => None,
        }
    }

    /// A whole number that fits, even if it is written as a float.
    pub fn as_i64(self) -> Option<i64> {
        match *self.node() {
            Node::Static(StaticNode::I64(number)) => Some(number),
            Node::Static(StaticNode::U64(number)) => number.try_into().ok(),
            _ => self
                .as_f64()
                .filter(|number| number.fract() == 0.0 && number.abs() < 9e18)
                .map(|number| number as i64),
        }
    }

    /// To Python, true and false are the numbers 1 and 0.
    pub fn as_python_number(self) -> Option<f64> {
        self.as_f64().or(self.as_bool().map(f64::from))
    }

    pub fn is_truthy(self) -> bool {
        match self.node() {
            Node::String(text) => !text.is_empty(),
            Node::Object { len, .. } | Node::Array { len, .. } => *len > 0,
            Node::Static(_) => self.as_python_number().is_some_and(|number| number != 0.0),
        }
    }

    /// Python's `==`, except that NaN equals itself.
    pub fn equals(self, other: Value<'_>) -> bool {
        match (self.node(), other.node()) {
            (Node::String(mine), Node::String(theirs)) => {
                mine == theirs && self.surrogates() == other.surrogates()
            }
            (Node::Array { len, .. }, Node::Array { len: other_len, .. }) => {
                len == other_len && self.items().zip(other.items()).all(|(a, b)| a.equals(b))
            }
            (Node::Object { .. }, Node::Object { .. }) => {
                let [mine, theirs] = [self, other].map(Value::sorted_entries);
                let same = |(a, b): (&Entry<'_>, &Entry<'_>)| a.0 == b.0 && a.1.equals(b.1);
                mine.len() == theirs.len() && mine.iter().zip(&theirs).all(same)
            }
            (Node::Static(_), Node::Static(_)) => self.equals_scalar(other),
            _ => false,
        }
    }

    pub(crate) fn surrogates(self) -> Option<&'a Exotic> {
        self.exotic().filter(|exotic| matches!(exotic, Exotic::Surrogates(_)))
    }

    fn equals_scalar(self, other: Value<'_>) -> bool {
        let integer = |value: Value<'_>| match *value.node() {
            Node::Static(StaticNode::I64(number)) => Some(i128::from(number)),
            Node::Static(StaticNode::U64(number)) => Some(i128::from(number)),
            _ => None,
        };
        let (mine, theirs) = (self.as_python_number(), other.as_python_number());
        let both_nan = mine.is_some_and(f64::is_nan) && theirs.is_some_and(f64::is_nan);
        match (integer(self), integer(other)) {
            (Some(mine), Some(theirs)) => mine == theirs,
            _ => (mine == theirs || both_nan) && self.exotic() == other.exotic(),
        }
    }

    pub fn sorted_entries(self) -> Vec<Entry<'a>> {
        let mut entries = self.entries();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        entries
    }

    /// A string as it is, or a number as Python prints it. Versions come as either.
    #[inline]
    pub fn as_label(self) -> Option<Cow<'a, str>> {
        (self.as_str().is_some() || self.as_f64().is_some()).then(|| self.as_key())
    }

    /// The text that Python's `json` writes for this value as a key. Only msgpack has keys that
    /// are not strings.
    #[inline(always)]
    pub fn as_key(self) -> Cow<'a, str> {
        self.as_str().map_or_else(|| json_text::to_python_string(self).into(), Cow::Borrowed)
    }

    /// This value, or `other` in place of null.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        if self.is_null() { other } else { self }
    }

    #[inline(always)]
    pub fn items(self) -> impl ExactSizeIterator<Item = Value<'a>> + Clone {
        let length = if let Node::Array { len, .. } = self.node() { *len } else { 0 };
        let mut next = self.advanced(1);
        (0..length).map(move |_| {
            let item = next;
            next = item.next_sibling();
            item
        })
    }

    /// The items of an array that are strings.
    #[inline]
    pub fn strings(self) -> impl Iterator<Item = &'a str> + Clone {
        self.items().filter_map(Value::as_str)
    }

    /// An object's keys and values as written, repeated keys included.
    #[inline(always)]
    pub fn raw_entries(self) -> impl ExactSizeIterator<Item = (Value<'a>, Value<'a>)> + Clone {
        let length = if let Node::Object { len, .. } = self.node() { *len } else { 0 };
        let mut next = self.advanced(1);
        (0..length).map(move |_| {
            let (key, value) = (next, next.advanced(1));
            next = value.next_sibling();
            (key, value)
        })
    }

    /// Visits an object's entries as Python's dict holds them: a repeated key keeps its first
    /// place and its last value.
    #[inline(always)]
    pub fn for_each_entry(self, mut visit: impl FnMut(&str, Value<'a>)) {
        if self.has_distinct_string_keys() {
            for (key, value) in self.raw_entries() {
                visit(key.as_str().unwrap_or_default(), value);
            }
        } else {
            self.entries().iter().for_each(|(key, value)| visit(key, *value));
        }
    }

    /// The entries that [`Self::for_each_entry`] visits, collected.
    pub fn entries(self) -> Vec<Entry<'a>> {
        if self.has_distinct_string_keys() {
            return self.raw_entries().map(|(key, value)| (key.as_key(), value)).collect();
        }
        let mut places = foldhash::HashMap::default();
        let mut entries = Vec::with_capacity(self.raw_entries().len());
        for (key, value) in self.raw_entries() {
            let place = *places.entry(key.as_key()).or_insert(entries.len());
            match entries.get_mut(place) {
                Some((_, earlier)) => *earlier = value,
                None => entries.push((key.as_key(), value)),
            }
        }
        entries
    }

    #[inline(always)]
    pub fn has_distinct_string_keys(self) -> bool {
        let keys = self.raw_entries().map(|(key, _)| key.as_str());
        match keys.len() {
            0 => true,
            1 => keys.clone().all(|key| key.is_some()),
            _ => distinct(keys),
        }
    }

    /// The last value under `key`, if there is one.
    #[inline]
    pub fn find(self, key: &str) -> Option<Value<'a>> {
        let matching = self.raw_entries().filter(|(name, _)| name.as_str() == Some(key));
        matching.last().map(|(_, value)| value)
    }

    /// The last value under `key`, or null.
    #[inline]
    pub fn get(self, key: &str) -> Value<'a> {
        self.find(key).unwrap_or(Value::NULL)
    }
}

/// Whether all the keys are present and differ. It may say no when they do, for long lists.
pub(crate) fn distinct<'a>(keys: impl Iterator<Item = Option<&'a str>> + Clone) -> bool {
    const MOST_COLLISIONS: usize = 16;
    let mut seen = [0u64; 64];
    let mut collisions = 0;
    for (at, key) in keys.clone().enumerate() {
        let Some(key) = key else { return false };
        let bit = fingerprint(key.as_bytes()) >> 52;
        let (word, mask) = (&mut seen[bit as usize / 64], 1 << (bit % 64));
        if *word & mask != 0 {
            collisions += 1;
            if collisions > MOST_COLLISIONS || keys.clone().take(at).any(|other| other == Some(key))
            {
                return false;
            }
        }
        *word |= mask;
    }
    true
}

/// A cheap hash of both ends of a key. Its high bits are the good ones.
#[inline(always)]
fn fingerprint(key: &[u8]) -> u64 {
    let ends = match (key.first_chunk::<4>(), key.last_chunk::<4>()) {
        (Some(head), Some(tail)) => {
            u64::from(u32::from_le_bytes(*head)) << 32 | u64::from(u32::from_le_bytes(*tail))
        }
        _ => key.iter().fold(0, |packed, byte| packed << 8 | u64::from(*byte)),
    };
    (ends ^ (key.len() as u64) << 28).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Binds the named fields of an object in one pass over its keys. A missing field is null.
macro_rules! fields {
    ($object:expr => $($name:ident),+ $(,)?) => {
        $(let mut $name = $crate::value::Value::NULL;)+
        for (key, value) in $object.raw_entries() {
            match key.as_str().unwrap_or_default() {
                $(stringify!($name) => $name = value,)+
                _ => {}
            }
        }
    };
}
pub(crate) use fields;
