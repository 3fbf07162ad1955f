//! What repeats throughout a manifest, made once: short strings, and the shapes of its objects.

use std::hash::BuildHasher;

use fastmanifest_core::value::{Node, StaticNode, Value};
use foldhash::HashMap;
use foldhash::fast::FixedState;

pub const SHARED_STRINGS: usize = 1 << 11;
const MOST_PATTERNS: usize = 1 << 10;
/// Larger objects map names to records, and seldom recur.
const MOST_KEYS: usize = 64;
const MOST_PATTERNS_ALIKE: usize = 4;

/// A text of up to 32 bytes, as its length and its two ends, which compare without a call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Short(usize, u128, u128);

impl Short {
    #[inline(always)]
    pub fn new(text: &str) -> Option<Self> {
        fn ends<const N: usize>(text: &[u8]) -> Option<[[u8; N]; 2]> {
            Some([*text.first_chunk()?, *text.last_chunk()?])
        }
        let text = text.as_bytes();
        let [head, tail] = match text.len() {
            0..4 => [text.iter().fold(0, |packed, byte| packed << 8 | u128::from(*byte)), 0],
            4..8 => ends(text)?.map(|end| u32::from_ne_bytes(end).into()),
            8..16 => ends(text)?.map(|end| u64::from_ne_bytes(end).into()),
            16..=32 => ends(text)?.map(u128::from_ne_bytes),
            _ => return None,
        };
        Some(Self(text.len(), head, tail))
    }
}

/// A value that cannot change, so that many dicts can hold the same object for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Constant {
    Null,
    Flag(bool),
    Text(Short),
}

impl Constant {
    #[inline(always)]
    pub fn new(value: Value<'_>) -> Option<Self> {
        match *value.node() {
            _ if value.exotic().is_some() => None,
            Node::Static(StaticNode::Null) => Some(Self::Null),
            Node::Static(StaticNode::Bool(flag)) => Some(Self::Flag(flag)),
            Node::String(text) => Short::new(text).map(Self::Text),
            _ => None,
        }
    }
}

struct Slot {
    name: Constant,
    usual: Constant,
}

/// Copying a dict is several times quicker than growing one key by key.
type Pattern = Vec<Slot>;

/// The number of a pattern.
pub enum Recall {
    Known(u16),
    New(u16),
}

pub struct Repeats {
    /// A text has one slot that it may lie in, and takes it from any other.
    strings: Vec<Option<Short>>,
    patterns: Vec<Pattern>,
    /// Patterns by the hash of their length and first key. An empty list marks one that was seen once.
    alike: HashMap<u64, Vec<u16>>,
}

impl Default for Repeats {
    fn default() -> Self {
        Self {
            strings: vec![None; SHARED_STRINGS],
            patterns: Vec::new(),
            alike: HashMap::default(),
        }
    }
}

impl Repeats {
    /// The slot of `text`, and whether it lay there already.
    #[inline(always)]
    pub fn string(&mut self, text: Short) -> (u16, bool) {
        let slot = FixedState::default().hash_one(text) as usize % SHARED_STRINGS;
        (slot as u16, self.strings[slot].replace(text) == Some(text))
    }

    fn is_full(&self) -> bool {
        self.patterns.len() + self.alike.len() >= MOST_PATTERNS
    }

    pub fn forget_if_full(&mut self) -> bool {
        let is_full = self.is_full();
        if is_full {
            self.patterns.clear();
            self.alike.clear();
        }
        is_full
    }

    /// The pattern with the keys of `object`, if such an object has been seen before.
    #[inline(always)]
    pub fn pattern(&mut self, object: Value<'_>) -> Option<Recall> {
        let keys = || object.raw_entries().map(|(key, _)| key);
        let length = keys().len();
        if !(2..=MOST_KEYS).contains(&length) {
            return None;
        }
        let hash = FixedState::default().hash_one((length, keys().next().and_then(Value::as_str)));
        let fits = |number: &&u16| {
            let slots = &self.patterns[usize::from(**number)];
            slots.len() == length
                && slots.iter().zip(keys()).all(|(slot, key)| Constant::new(key) == Some(slot.name))
        };
        match self.alike.get(&hash).and_then(|alike| alike.iter().find(fits)) {
            Some(known) => Some(Recall::Known(*known)),
            None => self.learn(hash, object).map(Recall::New),
        }
    }

    /// Whether a pattern has `value` under one of its keys.
    #[inline(always)]
    pub fn holds(&self, pattern: u16, key: u8, value: Value<'_>) -> bool {
        Constant::new(value) == Some(self.patterns[usize::from(pattern)][usize::from(key)].usual)
    }

    #[cold]
    fn learn(&mut self, hash: u64, object: Value<'_>) -> Option<u16> {
        if self.is_full() {
            return None;
        }
        let Some(alike) = self.alike.get_mut(&hash) else {
            self.alike.insert(hash, Vec::new());
            return None;
        };
        if alike.len() == MOST_PATTERNS_ALIKE || !object.has_distinct_string_keys() {
            return None;
        }
        let slot = |(key, value)| {
            let usual = Constant::new(value).unwrap_or(Constant::Null);
            Some(Slot { name: Constant::new(key)?, usual })
        };
        let number = self.patterns.len() as u16;
        self.patterns.push(object.raw_entries().map(slot).collect::<Option<_>>()?);
        alike.push(number);
        Some(number)
    }
}
