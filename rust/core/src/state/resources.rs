//! What dbt compares for each type of resource: the `same_*` methods of its node classes.

use std::collections::BTreeSet;

use super::Aspect::{Body, Configs, Other, PersistedDescriptions, Relation};
use super::fields::{Pair, at_path, zip_entries};
use crate::checksum::{FileKind, checksum, stored_checksum, stored_code};
use crate::kind::Kind;
use crate::time;
use crate::value::Value;
use crate::version::Version;

const RELATION_KEYS: [&str; 3] = ["database", "schema", "alias"];
const TEST_KEYS: [&str; 9] = [
    "severity",
    "where",
    "limit",
    "fail_calc",
    "warn_if",
    "error_if",
    "store_failures",
    "store_failures_as",
    "sql_header",
];

pub fn compare(pair: &mut Pair<'_>) {
    match pair.kind {
        Kind::Source => source(pair),
        Kind::Exposure => exposure(pair),
        Kind::Metric => metric(pair),
        Kind::SemanticModel => {
            pair.compare(Other, &["model", "description", "defaults", "primary_entity", "group"]);
            pair.compare(Other, &["entities", "dimensions", "measures"]);
            pair.compare_rendered_config(Configs, |_| true);
        }
        Kind::SavedQuery => saved_query(pair),
        Kind::UnitTest => unit_test(pair),
        _ => code_node(pair),
    }
}

fn code_node(pair: &mut Pair<'_>) {
    let is_test = pair.kind == Kind::Test;
    pair.compare(Other, &["fqn"]);
    pair.compare_config(Configs, |key| match is_test {
        true => TEST_KEYS.contains(&key),
        false => !RELATION_KEYS.contains(&key) && key != "tags" && key != "group",
    });
    // For a generic test only the sub-selectors look any further.
    pair.is_counting = !(is_test && pair.new.get("test_metadata").is_truthy());
    body(pair);
    pair.compare_config(Relation, |key| RELATION_KEYS.contains(&key));
    persisted_descriptions(pair);
    pair.is_counting = true;
    if pair.kind == Kind::Model {
        model_references(pair);
    } else if pair.kind == Kind::Function {
        pair.compare(Other, &["arguments", "returns"]);
        compare_items(pair, "overloads", &["defined_in", "arguments", "returns", "raw_body"]);
    }
}

fn body(pair: &mut Pair<'_>) {
    let raw = [pair.old, pair.new].map(|record| record.get("raw_code").or(record.get("raw_sql")));
    let code = raw.map(stored_code);
    let [old_sum, new_sum] =
        [pair.old, pair.new].map(|record| stored_checksum(record.get("checksum")));
    if pair.kind != Kind::Seed && code.iter().all(Option::is_some) {
        return pair.compare_sides(Body, "raw_code", Some(raw[0]), Some(raw[1]));
    }
    // With code on one side only, hash it as the other side's dbt would have.
    let kind = FileKind::new(
        pair.kind.name(),
        pair.new.get("original_file_path").as_str().unwrap_or_default(),
    );
    let hashes_to = |code: Option<&str>, stored: &Option<(String, &str)>| {
        let recipes = [Version(1, 11), Version(1, 12), Version(2, 0)];
        let both = code.zip(stored.as_ref()).filter(|_| pair.kind != Kind::Seed);
        both.is_some_and(|(code, (_, stored))| {
            recipes.iter().any(|recipe| checksum(code, kind, *recipe) == *stored)
        })
    };
    let [old_path, new_path] = [&old_sum, &new_sum].map(|stored| {
        stored
            .as_ref()
            .filter(|(name, _)| name == "path")
            .map(|(_, path)| crate::files::normalize(path))
    });
    let is_same = old_sum == new_sum || (old_path.is_some() && old_path == new_path);
    if !(is_same || hashes_to(code[0], &new_sum) || hashes_to(code[1], &old_sum)) {
        let is_between = |change| (pair.versions.old < change) != (pair.versions.new < change);
        let recipe_differs = is_between(Version(1, 5)) || is_between(Version(1, 12));
        let [old, new] = pair.sides("checksum.checksum");
        let note = "the two dbt versions hash this file differently, so it may be unchanged";
        pair.record(Body, "checksum", Some(old), Some(new)).note =
            recipe_differs.then(|| note.into());
    }
}

fn persisted_descriptions(pair: &mut Pair<'_>) {
    let persisted = pair.new.get("config").get("persist_docs");
    if persisted.get("relation").is_truthy() {
        pair.compare(PersistedDescriptions, &["description"]);
    }
    if persisted.get("columns").is_truthy() {
        let [old, new] = pair.sides("columns");
        for (name, old, new) in zip_entries(old, new) {
            let [old, new] = [old, new].map(|column| Some(column?.get("description")));
            if !old.zip(new).is_some_and(|(old, new)| pair.is_same(old, new)) {
                pair.record(
                    PersistedDescriptions,
                    &format!("columns.{name}.description"),
                    old,
                    new,
                );
            }
        }
    }
}

fn model_references(pair: &mut Pair<'_>) {
    let [old, new] = pair.sides("latest_version");
    // dbt 2.0 writes versions as text.
    if !(pair.versions.are_mixed && old.as_label() == new.as_label()) {
        pair.compare(Other, &["latest_version"]);
    }
    let [old, new] = pair.sides("access").map(|access| access.as_str().unwrap_or("protected"));
    if old != new {
        pair.compare(Other, &["access"]);
    }
    let [old, new] = pair.sides("deprecation_date").map(time::micros);
    if old != new || old.is_none() {
        pair.compare(Other, &["deprecation_date"]);
    }
}

fn source(pair: &mut Pair<'_>) {
    for key in ["database", "schema"] {
        let unrendered = format!("unrendered_{key}");
        let [old, new] = pair.sides(key);
        if !pair.versions.compares_unrendered {
            pair.compare(Relation, &[key]);
        } else if !(pair.versions.are_mixed && old.equals(new)) {
            pair.compare(Relation, &[&unrendered]);
        }
    }
    pair.compare(Relation, &["identifier"]);
    pair.compare_config(Configs, |_| true);
    pair.compare(Other, &["fqn", "quoting", "freshness", "loaded_at_field", "external"]);
}

fn exposure(pair: &mut Pair<'_>) {
    pair.compare(Other, &["fqn", "type", "owner", "maturity", "url", "description", "label"]);
    pair.compare_config(Configs, |_| true);
    let [old, new] = pair.sides("depends_on.nodes");
    if old.strings().collect::<BTreeSet<_>>() != new.strings().collect() {
        pair.record(Other, "depends_on.nodes", Some(old), Some(new));
    }
}

/// Up to dbt 1.5 a metric is defined on a model, and from 1.6 on by its `type_params`.
fn is_early_metric(record: Value<'_>) -> bool {
    record.find("time_grains").is_some()
}

/// A later dbt cannot convert an early metric, and reads the old manifest without it.
pub fn is_dropped_on_upgrade(pair: &Pair<'_>) -> bool {
    pair.kind == Kind::Metric && is_early_metric(pair.old) && !is_early_metric(pair.new)
}

fn metric(pair: &mut Pair<'_>) {
    pair.compare(Other, &["description", "label"]);
    pair.compare_config(Configs, |key| key != "group");
    if !is_early_metric(pair.new) {
        return pair.compare(Other, &["type"]);
    }
    pair.compare(Other, &["model", "timestamp", "time_grains", "window", "dimensions", "filters"]);
    // dbt 1.3 renamed two fields, and the method `expression` to `derived`.
    for (name, earlier_name) in [("calculation_method", "type"), ("expression", "sql")] {
        let [old, new] = [pair.old, pair.new].map(|side| side.get(name).or(side.get(earlier_name)));
        let is_derived =
            |method: Value<'_>| matches!(method.as_str(), Some("expression" | "derived"));
        if !(name == "calculation_method" && is_derived(old) && is_derived(new)) {
            let field = if pair.new.find(name).is_some() { name } else { earlier_name };
            pair.compare_sides(Other, field, Some(old), Some(new));
        }
    }
}

fn saved_query(pair: &mut Pair<'_>) {
    pair.compare(Other, &["query_params.metrics", "query_params.group_by", "query_params.where"]);
    pair.compare(Other, &["description", "label", "group", "tags"]);
    pair.compare_rendered_config(Configs, |_| true);
    let keys = [
        "name",
        "unrendered_config.export_as",
        "unrendered_config.schema",
        "unrendered_config.alias",
    ];
    compare_items(pair, "exports", &keys);
}

/// Compares two lists, in order, by some fields of their items.
fn compare_items(pair: &mut Pair<'_>, field: &str, paths: &[&str]) {
    let [old, new] = pair.sides(field);
    let is_same = |(old, new): (Value<'_>, Value<'_>)| {
        let at = |item, path| at_path(item, path).unwrap_or(Value::NULL);
        paths.iter().all(|path| pair.is_same(at(old, path), at(new, path)))
    };
    if old.items().len() != new.items().len() || !old.items().zip(new.items()).all(is_same) {
        pair.record(Other, field, Some(old), Some(new));
    }
}

/// The checksum hashes Python's `repr` of these fields, so it holds only within one version.
fn unit_test(pair: &mut Pair<'_>) {
    let [old, new] = [pair.old, pair.new].map(|record| stored_checksum(record.get("checksum")));
    if old.is_some() && old == new {
        return;
    }
    pair.compare(Other, &["model", "versions", "given", "expect", "overrides"]);
    if pair.changes.is_empty() && !pair.versions.are_mixed {
        pair.compare(Other, &["checksum"]);
    }
}

/// Records the edits that people care about and dbt passes over.
pub fn note_uncounted(pair: &mut Pair<'_>) {
    let known = pair.changes.len();
    pair.is_counting = false;
    pair.compare(
        Other,
        &["original_file_path", "description", "source_description", "loader", "label"],
    );
    pair.compare(Other, &["tags", "meta", "group", "docs", "constraints", "type_params", "filter"]);
    pair.compare(Other, &["query_params.limit", "query_params.order_by", "time_granularity"]);
    pair.compare(Other, &["time_spine", "source_meta", "loaded_at_query"]);
    let [old, new] = pair.sides("columns");
    for (name, old, new) in zip_entries(old, new) {
        let Some((old, new)) = old.zip(new) else {
            let [old, new] = [old, new].map(|column| Some(column?.get("name")));
            pair.record(Other, &format!("columns.{name}"), old, new);
            continue;
        };
        // These only repeat the column's other fields.
        let is_repeat = |key: &str| ["name", "config", "doc_blocks"].contains(&key);
        for (key, old, new) in zip_entries(old, new) {
            if !is_repeat(&key) {
                pair.compare_sides(Other, &format!("columns.{name}.{key}"), old, new);
            }
        }
    }
    if !pair.versions.are_mixed {
        // Where a relation lives differs between any two targets, so that is no edit. But a
        // function's settings from dbt_project.yml show nowhere else.
        let is_function = pair.kind == Kind::Function;
        let is_elsewhere = |key: &str| RELATION_KEYS.contains(&key) || key.starts_with("target_");
        pair.compare_rendered_config(Other, |key| is_function || !is_elsewhere(key));
    }

    let bare = |field: &str| field.strip_prefix("config.").unwrap_or(field).to_owned();
    let uncounted = pair.changes.split_off(known);
    let mut seen: foldhash::HashSet<_> =
        pair.changes.iter().map(|change| bare(&change.field)).collect();
    let [old, new] =
        pair.sides("original_file_path").map(|path| path.as_str().map(crate::files::normalize));
    seen.extend((old == new).then(|| "original_file_path".to_owned()));
    pair.changes.extend(uncounted.into_iter().filter(|change| seen.insert(bare(&change.field))));
}
