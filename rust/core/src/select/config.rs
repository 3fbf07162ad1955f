//! The methods that look into a node's rendered config.

use super::glob::Glob;
use super::spec::{Term, Wanted};
use crate::format::{Format, Input};
use crate::graph::NodeSet;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;
use crate::{Result, json_text};

/// dbt tries `getattr` before a key, so these keys of a nested dict can never be reached.
const DICT_METHODS: [&str; 11] = [
    "clear",
    "copy",
    "fromkeys",
    "get",
    "items",
    "keys",
    "pop",
    "popitem",
    "setdefault",
    "update",
    "values",
];

/// The rows whose config passes `test` for its value under `key`. Only a config whose text
/// passes `may_match` is decoded.
fn rows_where(
    manifest: &Manifest,
    key: &str,
    may_match: impl Fn(&str) -> bool,
    test: impl Fn(Value<'_>) -> bool + Sync,
    is_eligible: impl Fn(Kind) -> bool,
) -> Result<NodeSet> {
    let (configs, kinds) = (manifest.dictionary("config"), manifest.kinds());
    let candidates: Vec<_> =
        configs.values.iter().enumerate().filter(|(_, text)| may_match(text)).collect();
    let verdicts = manifest.document.map_records(&candidates, |decoder, (_, text)| {
        let input = Input { format: Format::Json, bytes: text.as_bytes() };
        Ok(test(decoder.value(input, 0..text.len())?.root().get(key)))
    })?;
    let passing = candidates.iter().zip(verdicts).filter(|(_, passes)| *passes);
    let rows = passing.flat_map(|((at, _), _)| configs.rows.of(*at));
    Ok(manifest.set_of(rows.filter(|row| is_eligible(kinds[*row]))))
}

pub fn by_group(manifest: &Manifest, pattern: &str) -> Result<NodeSet> {
    let glob = Glob::new(pattern);
    let is_match = |group: Value<'_>| {
        group.as_str().is_some_and(|name| !name.is_empty() && glob.matches(name))
    };
    let is_eligible = |kind: Kind| kind.is_parsed_node() || kind == Kind::Metric;
    rows_where(manifest, "group", |text| text.contains(r#""group":""#), is_match, is_eligible)
}

pub fn by_config(manifest: &Manifest, term: &Term) -> Result<NodeSet> {
    let Some((key, nested)) = term.arguments.split_first() else { return Ok(manifest.set_of([])) };
    if nested.iter().any(|key| DICT_METHODS.contains(&key.as_str())) {
        return Ok(manifest.set_of([]));
    }
    let ignores_case = term.arguments == ["severity"];
    let as_bool = match &term.value {
        Wanted::Text(text) => text.to_lowercase().parse::<bool>().ok(),
        _ => None,
    };
    let equals = |value: Value<'_>| match &term.value {
        Wanted::Text(text) if ignores_case => {
            value.as_str().map(str::to_uppercase) == Some(text.to_uppercase())
        }
        Wanted::Text(text) => value.as_str() == Some(text),
        Wanted::Number(number) => value.as_python_number() == Some(*number),
        Wanted::Bool(flag) => value.as_python_number() == Some(f64::from(*flag)),
        Wanted::Null => value.is_null(),
        Wanted::Collection => false,
    };
    let is_match = |top: Value<'_>| {
        let Some(value) = nested.iter().try_fold(top, |value, key| value.find(key)) else {
            return false;
        };
        if value.is_array() {
            // Python finds True in [1].
            let is_flag = |item: Value<'_>| {
                as_bool.is_some_and(|flag| item.as_python_number() == Some(flag.into()))
            };
            return value.items().any(|item| equals(item) || is_flag(item));
        }
        equals(value) || (as_bool.is_some() && value.as_bool() == as_bool)
    };
    let needle = match &term.value {
        Wanted::Text(text) if !ignores_case && as_bool.is_none() => json_text::quote(text),
        Wanted::Null => String::new(),
        _ => json_text::quote(nested.last().unwrap_or(key)),
    };
    let is_eligible = |kind: Kind| kind.is_parsed_node() || kind == Kind::Source;
    let finder = memchr::memmem::Finder::new(&needle);
    rows_where(manifest, key, |text| finder.find(text.as_bytes()).is_some(), is_match, is_eligible)
}
