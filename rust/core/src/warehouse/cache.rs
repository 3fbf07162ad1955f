//! What exists in a warehouse, with the semantics of dbt's `RelationsCache`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::name::{Key, key_of};
use super::recipe::Layout;
use super::{Column, Name};
use crate::tables::Table;

/// What else is known of a relation.
#[derive(Clone, Default)]
pub enum Details {
    #[default]
    Unknown,
    /// Its rows among a catalog's columns.
    Cataloged(Arc<Table>, Range<usize>),
    /// From an earlier manifest. It has columns only under a contract.
    Declared(Arc<[Column]>, Layout),
}

impl Details {
    /// None if they are not known.
    pub fn columns(&self) -> Vec<Column> {
        match self {
            Self::Unknown => Vec::new(),
            Self::Declared(columns, _) => columns.to_vec(),
            Self::Cataloged(table, rows) => {
                let own = table.slices(std::iter::once(rows.clone()));
                let cells = own.text("name").iter().zip(own.text("data_type").iter());
                cells
                    .filter_map(|(name, kind)| Some((name?.into(), kind.map(Into::into))))
                    .collect()
            }
        }
    }
}

/// An entry's number is never used again. Links join numbers, so they follow a rename, and do not
/// pass to a relation that later takes the name.
type Number = u64;

#[derive(Clone)]
pub struct Entry {
    pub name: Name,
    pub(super) details: Details,
    dependents: Vec<Number>,
}

/// Names are looked up ignoring case, and kept as given.
#[derive(Clone, Default)]
pub struct Cache {
    entries: BTreeMap<Number, Entry>,
    numbers: HashMap<Key, Number>,
    schemas: HashMap<[String; 2], BTreeSet<Number>>,
    next: Number,
    pub(super) has_links: bool,
}

fn place_of([database, schema, _]: Key) -> [String; 2] {
    [database, schema]
}

impl Cache {
    pub fn names(&self) -> impl ExactSizeIterator<Item = &Name> {
        self.entries.values().map(|entry| &entry.name)
    }

    pub fn get(&self, name: &Name) -> Option<&Entry> {
        self.numbers.get(&name.key()).map(|number| &self.entries[number])
    }

    /// `None` if the schema is unknown.
    pub fn in_schema(&self, place: [Option<&str>; 2]) -> Option<impl Iterator<Item = &Name>> {
        Some(self.schemas.get(&key_of(place))?.iter().map(|number| &self.entries[number].name))
    }

    pub fn add_schema(&mut self, place: [Option<&str>; 2]) {
        self.schemas.entry(key_of(place)).or_default();
    }

    pub fn drop_schema(&mut self, place: [Option<&str>; 2]) {
        let numbers = self.schemas.remove(&key_of(place)).unwrap_or_default();
        self.cascade(numbers.into_iter().collect());
    }

    /// If the name is taken, the first entry stays.
    pub fn add(&mut self, name: Name) {
        self.add_with(name, Details::Unknown);
    }

    pub(super) fn add_with(&mut self, name: Name, details: Details) -> Number {
        let key = name.key();
        self.numbers.get(&key).copied().unwrap_or_else(|| {
            self.next += 1;
            self.insert(self.next, key, Entry { name, details, dependents: Vec::new() });
            self.next
        })
    }

    fn insert(&mut self, number: Number, key: Key, entry: Entry) {
        self.numbers.insert(key.clone(), number);
        self.schemas.entry(place_of(key)).or_default().insert(number);
        self.entries.insert(number, entry);
    }

    fn remove(&mut self, number: Number) -> Option<Entry> {
        let entry = self.entries.remove(&number)?;
        let key = entry.name.key();
        self.numbers.remove(&key);
        self.schemas.entry(place_of(key)).and_modify(|numbers| _ = numbers.remove(&number));
        Some(entry)
    }

    /// Dropping `referenced` will drop `dependent`. It is ignored if the schema of `referenced`
    /// is unknown, and an end that is missing is added as `external`.
    pub fn link(&mut self, referenced: Name, dependent: Name) {
        if self.schemas.contains_key(&place_of(referenced.key())) {
            let [referenced, dependent] = [referenced, dependent]
                .map(|end| self.add_with(end.with_kind("external"), Details::Unknown));
            self.entries.entry(referenced).and_modify(|entry| entry.dependents.push(dependent));
            self.has_links = true;
        }
    }

    /// Removes a relation and all that depends on it, and gives them, the relation first.
    pub fn drop_relation(&mut self, name: &Name) -> Vec<Name> {
        self.cascade(self.numbers.get(&name.key()).copied().into_iter().collect())
    }

    fn cascade(&mut self, mut pending: Vec<Number>) -> Vec<Name> {
        let mut dropped = Vec::new();
        while let Some(number) = pending.pop() {
            if let Some(entry) = self.remove(number) {
                dropped.push(entry.name);
                pending.extend(entry.dependents);
            }
        }
        dropped
    }

    /// The type and the links stay, and an unknown `old` just adds `new`. False if `new` is taken.
    pub fn rename(&mut self, old: &Name, new: Name) -> bool {
        if self.get(&new).is_some() {
            return false;
        }
        let number = self.numbers.get(&old.key()).copied();
        match number.and_then(|number| Some((number, self.remove(number)?))) {
            None => self.add(new),
            Some((number, mut entry)) => {
                entry.name.path = new.path;
                self.insert(number, entry.name.key(), entry);
            }
        }
        true
    }
}
