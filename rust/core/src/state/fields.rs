//! Two versions of one record, and the ways to compare a field of them.

use super::spelling::is_respelled;
use super::versions::Versions;
use super::{Aspect, Change};
use crate::checksum::{is_python_space, unix_newlines};
use crate::json_text;
use crate::kind::Kind;
use crate::value::Value;

pub struct Pair<'a> {
    pub old: Value<'a>,
    pub new: Value<'a>,
    pub kind: Kind,
    pub versions: &'a Versions,
    pub changes: Vec<Change>,
    /// Whether the changes being recorded make the node `state:modified`.
    pub is_counting: bool,
}

/// A value, or `None` where it is absent.
pub type Side<'a> = Option<Value<'a>>;

pub fn at_path<'a>(record: Value<'a>, path: &str) -> Side<'a> {
    path.split('.').try_fold(record, Value::find)
}

/// The keys of two objects, each once, with their value on either side.
pub fn zip_entries<'a>(old: Value<'a>, new: Value<'a>) -> Vec<(String, Side<'a>, Side<'a>)> {
    let mut sides = std::collections::BTreeMap::<_, (Side<'a>, Side<'a>)>::new();
    old.entries()
        .into_iter()
        .for_each(|(key, value)| sides.entry(key).or_default().0 = Some(value));
    new.entries()
        .into_iter()
        .for_each(|(key, value)| sides.entry(key).or_default().1 = Some(value));
    sides.into_iter().map(|(key, (old, new))| (key.into_owned(), old, new)).collect()
}

/// What one dbt version writes and another leaves out.
pub fn is_blank(value: Value<'_>) -> bool {
    match value.is_object() {
        true => value.raw_entries().all(|(_, value)| is_blank(value)),
        false => !value.is_truthy() && value.as_python_number().is_none(),
    }
}

/// Equality in which a blank value equals a missing one. With `false_is_default`, so does false.
fn loosely_equal(old: Value<'_>, new: Value<'_>, false_is_default: bool) -> bool {
    let is_same = |old: Side<'_>, new: Side<'_>| {
        loosely_equal(old.unwrap_or(Value::NULL), new.unwrap_or(Value::NULL), false_is_default)
    };
    let is_unset =
        |value: Value<'_>| is_blank(value) || (false_is_default && value.as_bool() == Some(false));
    let is_keyed = |value: Value<'_>| value.is_object() || value.is_null();
    if is_keyed(old) && is_keyed(new) {
        zip_entries(old, new).into_iter().all(|(_, old, new)| is_same(old, new))
    } else if old.is_array() && new.is_array() {
        old.items().len() == new.items().len()
            && old.items().zip(new.items()).all(|(a, b)| is_same(Some(a), Some(b)))
    } else {
        old.equals(new) || (is_unset(old) && is_unset(new))
    }
}

/// Says so if two texts differ only in their spacing.
pub fn spacing_note(old: &str, new: &str) -> Option<&'static str> {
    let ink = |text| str::chars(text).filter(|character| !is_python_space(*character));
    if unix_newlines(old) == unix_newlines(new) {
        Some("only line endings differ")
    } else {
        ink(old).eq(ink(new)).then_some("only whitespace differs")
    }
}

impl<'a> Pair<'a> {
    pub fn new(old: Value<'a>, new: Value<'a>, kind: Kind, versions: &'a Versions) -> Self {
        Self { old, new, kind, versions, changes: Vec::new(), is_counting: true }
    }

    pub fn sides(&self, path: &str) -> [Value<'a>; 2] {
        [self.old, self.new].map(|record| at_path(record, path).unwrap_or(Value::NULL))
    }

    pub fn record(
        &mut self,
        aspect: Aspect,
        field: &str,
        old: Side<'_>,
        new: Side<'_>,
    ) -> &mut Change {
        let texts = old.and_then(Value::as_str).zip(new.and_then(Value::as_str));
        let note = texts.and_then(|(old, new)| spacing_note(old, new)).map(str::to_owned);
        let [old, new] = [old, new].map(|side| side.map(json_text::to_python_string));
        let at = self.changes.len();
        self.changes.push(Change {
            aspect,
            is_counted: self.is_counting,
            field: field.to_owned(),
            old,
            new,
            note,
        });
        &mut self.changes[at]
    }

    pub fn is_same(&self, old: Value<'_>, new: Value<'_>) -> bool {
        // Each release of the semantic layer adds flags that are false by default.
        let has_new_flags = matches!(self.kind, Kind::SemanticModel | Kind::SavedQuery);
        old.equals(new) || (self.versions.are_mixed && loosely_equal(old, new, has_new_flags))
    }

    pub fn compare_sides(&mut self, aspect: Aspect, field: &str, old: Side<'_>, new: Side<'_>) {
        if !self.is_same(old.unwrap_or(Value::NULL), new.unwrap_or(Value::NULL)) {
            self.record(aspect, field, old, new);
        }
    }

    /// Compares fields by their dotted paths. A missing one equals null.
    pub fn compare(&mut self, aspect: Aspect, paths: &[&str]) {
        for path in paths {
            self.compare_sides(aspect, path, at_path(self.old, path), at_path(self.new, path));
        }
    }

    pub fn compare_rendered_config(&mut self, aspect: Aspect, is_compared: impl Fn(&str) -> bool) {
        let [old, new] = self.sides("config");
        for (key, old, new) in
            zip_entries(old, new).into_iter().filter(|(key, ..)| is_compared(key))
        {
            self.compare_sides(aspect, &format!("config.{key}"), old, new);
        }
    }

    /// Compares `unrendered_config` key by key. Except in a relation, a missing key differs from
    /// a null one.
    pub fn compare_config(&mut self, aspect: Aspect, is_compared: impl Fn(&str) -> bool) {
        let [old, new] = self.sides("unrendered_config");
        for (key, old, new) in
            zip_entries(old, new).into_iter().filter(|(key, ..)| is_compared(key))
        {
            let may_be_missing = aspect == Aspect::Relation || self.versions.are_mixed;
            let is_same = (may_be_missing || old.is_some() == new.is_some())
                && self.is_same(old.unwrap_or(Value::NULL), new.unwrap_or(Value::NULL));
            if !(is_same || is_respelled(self, &key, old, new)) {
                self.record(aspect, &format!("config.{key}"), old, new);
            }
        }
    }
}
