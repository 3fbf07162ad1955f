//! What repeats throughout a manifest, made once: short strings, and the keys of its objects.

use std::hash::BuildHasher;
use std::rc::Rc;

use fastmanifest_core::value::Value;
use foldhash::HashMap;
use foldhash::fast::FixedState;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

const LONGEST_SHARED: usize = 32;
const MOST_SHARED: usize = 1 << 14;
/// Larger objects map names to records, and seldom recur.
const MOST_KEYS: usize = 64;
const MOST_PATTERNS_ALIKE: usize = 4;

/// Copying a dict is several times quicker than growing one key by key.
pub struct Pattern<'py> {
    pub keys: Vec<(Box<str>, Bound<'py, PyString>)>,
    /// Every value is None.
    pub blank: Bound<'py, PyDict>,
}

#[derive(Default)]
pub struct Repeats<'py> {
    strings: HashMap<Box<str>, Bound<'py, PyString>>,
    /// By the hash of their length and first key. An empty list marks one that was seen once.
    patterns: HashMap<u64, Vec<Rc<Pattern<'py>>>>,
}

impl<'py> Repeats<'py> {
    #[inline]
    pub fn string(&mut self, py: Python<'py>, text: &str) -> Bound<'py, PyString> {
        if text.len() > LONGEST_SHARED {
            return PyString::new(py, text);
        }
        if let Some(known) = self.strings.get(text) {
            return known.clone();
        }
        if self.strings.len() == MOST_SHARED {
            self.strings.clear();
        }
        let string = PyString::new(py, text);
        self.strings.insert(text.into(), string.clone());
        string
    }

    /// The pattern with the keys of `object`, if such an object has been seen before.
    pub fn pattern(
        &mut self,
        py: Python<'py>,
        object: Value<'_>,
    ) -> PyResult<Option<Rc<Pattern<'py>>>> {
        let keys =
            object.raw_entries().map(|(key, _)| key.as_str().filter(|_| key.exotic().is_none()));
        let length = keys.len();
        if !(2..=MOST_KEYS).contains(&length) {
            return Ok(None);
        }
        let hash = FixedState::default().hash_one((length, keys.clone().next()));
        let Some(alike) = self.patterns.get_mut(&hash) else {
            if self.patterns.len() == MOST_SHARED {
                self.patterns.clear();
            }
            self.patterns.insert(hash, Vec::new());
            return Ok(None);
        };
        let fits = |pattern: &&Rc<Pattern<'py>>| {
            pattern.keys.len() == length
                && pattern.keys.iter().zip(keys.clone()).all(|((own, _), key)| Some(&**own) == key)
        };
        if let Some(known) = alike.iter().find(fits) {
            return Ok(Some(known.clone()));
        }
        if alike.len() == MOST_PATTERNS_ALIKE {
            return Ok(None);
        }
        let Some(texts) = keys.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let keys: Vec<_> =
            texts.into_iter().map(|text| (text.into(), self.string(py, text))).collect();
        let blank = PyDict::new(py);
        keys.iter().try_for_each(|(_, key)| blank.set_item(key, py.None()))?;
        // A repeated key must be set each time, even to None.
        if blank.len() < length {
            return Ok(None);
        }
        let pattern = Rc::new(Pattern { keys, blank });
        self.patterns.entry(hash).or_default().push(pattern.clone());
        Ok(Some(pattern))
    }
}
