//! Strings stored end to end, and a set of them that numbers its members.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};

#[derive(Clone, Default)]
pub struct StringList {
    text: String,
    ends: Vec<usize>,
}

impl StringList {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.ends.push(self.text.len());
    }

    #[inline]
    pub fn get(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[at]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|at| self.get(at))
    }
}

/// Distinct strings, numbered in the order they were first seen.
#[derive(Clone, Default)]
pub struct Keys {
    list: StringList,
    numbers: HashTable<u32>,
    hasher: RandomState,
}

impl Keys {
    pub fn with_capacity(count: usize, bytes: usize) -> Self {
        let list =
            StringList { text: String::with_capacity(bytes), ends: Vec::with_capacity(count) };
        Self { list, numbers: HashTable::with_capacity(count), ..Self::default() }
    }

    /// The number of `key`, which is added if it is new.
    pub fn intern(&mut self, key: &str) -> usize {
        let Self { list, numbers, hasher } = self;
        let is_key = |number: &u32| list.get(*number as usize) == key;
        let rehash = |number: &u32| hasher.hash_one(list.get(*number as usize));
        match numbers.entry(hasher.hash_one(key), is_key, rehash) {
            Entry::Occupied(known) => *known.get() as usize,
            Entry::Vacant(free) => {
                free.insert(list.len() as u32);
                list.push(key);
                list.len() - 1
            }
        }
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        let is_key = |number: &u32| self.list.get(*number as usize) == key;
        self.numbers.find(self.hasher.hash_one(key), is_key).map(|number| *number as usize)
    }
}

impl std::ops::Deref for Keys {
    type Target = StringList;

    fn deref(&self) -> &StringList {
        &self.list
    }
}
