//! What repeats throughout a manifest, made once: short strings, and the shapes of its objects.

use std::hash::BuildHasher;
use std::rc::Rc;

use fastmanifest_core::value::{Node, StaticNode, Value};
use foldhash::HashMap;
use foldhash::fast::FixedState;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

const MOST_SHARED: usize = 1 << 12;
/// Larger objects map names to records, and seldom recur.
const MOST_KEYS: usize = 64;
const MOST_PATTERNS_ALIKE: usize = 4;

/// A text of up to 32 bytes, as its length and its two ends, which compare without a call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Short(usize, u128, u128);

impl Short {
    #[inline(always)]
    fn new(text: &str) -> Option<Self> {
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
enum Constant {
    Null,
    Flag(bool),
    Text(Short),
}

impl Constant {
    #[inline(always)]
    fn new(value: Value<'_>) -> Option<Self> {
        match *value.node() {
            _ if value.exotic().is_some() => None,
            Node::Static(StaticNode::Null) => Some(Self::Null),
            Node::Static(StaticNode::Bool(flag)) => Some(Self::Flag(flag)),
            Node::String(text) => Short::new(text).map(Self::Text),
            _ => None,
        }
    }
}

pub struct Slot<'py> {
    pub key: Bound<'py, PyAny>,
    name: Constant,
    usual: Constant,
}

impl Slot<'_> {
    #[inline(always)]
    pub fn holds(&self, value: Value<'_>) -> bool {
        Constant::new(value) == Some(self.usual)
    }
}

/// Copying a dict is several times quicker than growing one key by key.
pub struct Pattern<'py> {
    pub slots: Vec<Slot<'py>>,
    /// It has the constants of the object that it was made from, and None for its other values.
    pub sample: Bound<'py, PyDict>,
}

#[derive(Default)]
pub struct Repeats<'py> {
    strings: HashMap<Short, Bound<'py, PyString>>,
    /// By the hash of their length and first key. An empty list marks one that was seen once.
    patterns: HashMap<u64, Vec<Rc<Pattern<'py>>>>,
}

impl<'py> Repeats<'py> {
    #[inline]
    pub fn string(&mut self, py: Python<'py>, text: &str) -> Bound<'py, PyString> {
        let Some(short) = Short::new(text) else { return PyString::new(py, text) };
        if self.strings.len() == MOST_SHARED {
            self.strings.clear();
        }
        self.strings.entry(short).or_insert_with(|| PyString::new(py, text)).clone()
    }

    /// The pattern with the keys of `object`, if such an object has been seen before.
    pub fn pattern(
        &mut self,
        py: Python<'py>,
        object: Value<'_>,
    ) -> PyResult<Option<Rc<Pattern<'py>>>> {
        let keys = || object.raw_entries().map(|(key, _)| key);
        let length = keys().len();
        if !(2..=MOST_KEYS).contains(&length) {
            return Ok(None);
        }
        let hash = FixedState::default().hash_one((length, keys().next().and_then(Value::as_str)));
        let Some(alike) = self.patterns.get(&hash) else {
            if self.patterns.len() == MOST_SHARED {
                self.patterns.clear();
            }
            self.patterns.insert(hash, Vec::new());
            return Ok(None);
        };
        let fits = |pattern: &&Rc<Pattern<'py>>| {
            let mut slots = pattern.slots.iter().zip(keys());
            pattern.slots.len() == length
                && slots.all(|(slot, key)| Constant::new(key) == Some(slot.name))
        };
        if let Some(known) = alike.iter().find(fits) {
            return Ok(Some(known.clone()));
        }
        if alike.len() == MOST_PATTERNS_ALIKE {
            return Ok(None);
        }
        let pattern = self.pattern_of(py, object)?.map(Rc::new);
        self.patterns.entry(hash).or_default().extend(pattern.clone());
        Ok(pattern)
    }

    #[cold]
    fn pattern_of(&mut self, py: Python<'py>, object: Value<'_>) -> PyResult<Option<Pattern<'py>>> {
        let (mut slots, sample) = (Vec::new(), PyDict::new(py));
        for (key, value) in object.raw_entries() {
            let (Some(name), Some(text)) = (Constant::new(key), key.as_str()) else {
                return Ok(None);
            };
            let key = self.string(py, text).into_any();
            let usual = Constant::new(value).unwrap_or(Constant::Null);
            let held = match (usual, value.as_str()) {
                (Constant::Text(_), Some(text)) => self.string(py, text).into_any(),
                _ => value.as_bool().into_bound_py_any(py)?,
            };
            sample.set_item(&key, held)?;
            slots.push(Slot { key, name, usual });
        }
        // A repeated key must be set each time.
        Ok((sample.len() == slots.len()).then_some(Pattern { slots, sample }))
    }
}
