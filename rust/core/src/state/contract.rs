//! Model contracts, after dbt's `same_contract` and `same_contract_removed`.

use super::Aspect::Contract;
use super::fields::{Pair, zip_entries};
use crate::error::quoted;
use crate::format::Decoder;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::Value;
use crate::{Result, time};

/// A change that can break whoever relies on a model's contract.
#[derive(Clone, Debug)]
pub struct Breaking {
    pub unique_id: String,
    pub kind: &'static str,
    pub message: String,
    /// dbt stops on it if the model is versioned, and otherwise warns.
    pub is_error: bool,
}

impl Breaking {
    fn new(id: &str, model: Value<'_>, kind: &'static str, message: String) -> Self {
        Self { unique_id: id.to_owned(), kind, message, is_error: !model.get("version").is_null() }
    }
}

fn is_enforced(model: Value<'_>) -> bool {
    model.get("contract").get("enforced").is_truthy()
}

fn materialization<'a>(model: Value<'a>) -> &'a str {
    model.get("config").get("materialized").as_str().unwrap_or("view")
}

fn can_have_constraints(model: Value<'_>) -> bool {
    matches!(materialization(model), "table" | "incremental")
}

/// From the adapters' `CONSTRAINT_SUPPORT`. Any other adapter gets the base adapter's.
fn enforced_constraints(adapter: Option<&str>) -> &'static [&'static str] {
    match adapter.unwrap_or_default() {
        "postgres" | "duckdb" => &["check", "not_null", "unique", "primary_key", "foreign_key"],
        "redshift" | "snowflake" | "bigquery" => &["not_null"],
        _ => &["not_null", "foreign_key"],
    }
}

/// A type without its case and its size, neither of which breaks a reader.
fn base_type(column: Value<'_>) -> Option<String> {
    column.get("data_type").as_str()?.split('(').next().map(|name| name.trim().to_lowercase())
}

pub fn compare(pair: &mut Pair<'_>, id: &str) -> Vec<Breaking> {
    let (was_enforced, is_still_enforced) = (is_enforced(pair.old), is_enforced(pair.new));
    if pair.kind != Kind::Model || !(was_enforced || is_still_enforced) {
        return Vec::new();
    }
    let [old_sum, new_sum] = pair.sides("contract.checksum").map(Value::as_str);
    let known = pair.changes.len();
    if was_enforced != is_still_enforced {
        pair.compare(Contract, &["contract.enforced"]);
    } else if old_sum != new_sum || old_sum.is_none() {
        compare_what_is_hashed(pair);
        // The checksum hashes Python's `repr`, so it holds only within one version.
        if pair.changes.len() == known && !pair.versions.are_mixed {
            pair.compare(Contract, &["contract.checksum"]);
        }
    }
    if !was_enforced || pair.changes.len() == known {
        return Vec::new();
    }
    let breaking = breaking_changes(pair).into_iter();
    breaking.map(|(kind, message)| Breaking::new(id, pair.new, kind, message)).collect()
}

fn is_same_constraint(pair: &Pair<'_>, old: Value<'_>, new: Value<'_>) -> bool {
    let essentials = ["type", "name", "expression", "columns", "to", "to_columns"];
    old.equals(new)
        || (pair.versions.are_mixed
            && essentials.iter().all(|key| pair.is_same(old.get(key), new.get(key))))
}

fn compare_constraints(pair: &mut Pair<'_>, field: &str, old: Value<'_>, new: Value<'_>) {
    let [old, new] = [old, new].map(|holder| holder.get("constraints"));
    let mut items = old.items().zip(new.items());
    if old.items().len() != new.items().len()
        || !items.all(|(old, new)| is_same_constraint(pair, old, new))
    {
        pair.record(Contract, field, Some(old), Some(new));
    }
}

fn compare_what_is_hashed(pair: &mut Pair<'_>) {
    let [old, new] = pair.sides("columns");
    for (name, old, new) in zip_entries(old, new) {
        let [old_type, new_type] = [old, new].map(|column| Some(column?.get("data_type")));
        if let Some((old, new)) = old.zip(new) {
            pair.compare_sides(Contract, &format!("columns.{name}.data_type"), old_type, new_type);
            compare_constraints(pair, &format!("columns.{name}.constraints"), old, new);
        } else {
            pair.record(Contract, &format!("columns.{name}"), old_type, new_type);
        }
    }
    if can_have_constraints(pair.old) || can_have_constraints(pair.new) {
        pair.compare(Contract, &["config.materialized"]);
        compare_constraints(pair, "constraints", pair.old, pair.new);
    }
}

fn breaking_changes(pair: &Pair<'_>) -> Vec<(&'static str, String)> {
    let enforced = enforced_constraints(pair.versions.adapter.as_deref());
    let lost_constraints = |old: Value<'_>, new: Value<'_>, place: &str| {
        let is_kept = |old: &Value<'_>| {
            new.get("constraints").items().any(|new| is_same_constraint(pair, *old, new))
        };
        let lost = old
            .get("constraints")
            .items()
            .filter(|old| can_have_constraints(pair.old) && !is_kept(old));
        let types = lost
            .filter_map(|constraint| constraint.get("type").as_str())
            .filter(|name| enforced.contains(name));
        types
            .map(|name| {
                ("constraint_removed", format!("the {name} constraint on {place} was removed"))
            })
            .collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    if !is_enforced(pair.new) {
        found.push(("enforcement_removed", "the contract is no longer enforced".to_owned()));
    }
    let mut had_constraints = pair.old.get("constraints").is_truthy();
    let [old, new] = pair.sides("columns");
    for (name, old, new) in zip_entries(old, new) {
        let (Some(old), column) = (old, format!("column {}", quoted(&name))) else { continue };
        had_constraints |= old.get("constraints").is_truthy();
        let Some(new) = new else {
            found.push(("column_removed", format!("{column} was removed")));
            continue;
        };
        if base_type(old) != base_type(new) {
            let [old, new] = [old, new].map(|column| quoted(&column.get("data_type").as_key()));
            found.push((
                "column_type_changed",
                format!("{column} changed type from {old} to {new}"),
            ));
        }
        found.extend(lost_constraints(old, new, &column));
    }
    found.extend(lost_constraints(pair.old, pair.new, "the model"));
    if had_constraints && can_have_constraints(pair.old) && !can_have_constraints(pair.new) {
        let now = quoted(materialization(pair.new));
        found.push((
            "materialization_changed",
            format!("as a {now} it cannot enforce its constraints"),
        ));
    }
    found
}

/// A contracted model may not be deleted or disabled before its deprecation date.
pub fn of_removed_models(new: &Manifest, old: &Manifest) -> Result<Vec<Breaking>> {
    let disabled: foldhash::HashMap<_, _> = new.disabled_records()?.into_iter().rev().collect();
    let mut decoder = Decoder::default();
    let mut found = Vec::new();
    for row in old.rows_of_kind(|kind| kind == Kind::Model) {
        let id = old.id(row);
        // dbt judges a disabled model by its new record, even if an enabled one has the same id.
        let (tape, kind, fate) = match disabled.get(id) {
            Some(record) => {
                (new.document.decode(&mut decoder, record.clone())?, "model_disabled", "disabled")
            }
            None if new.row(id).is_some() => continue,
            None => (
                old.document.decode(&mut decoder, old.record(row))?,
                "model_removed",
                "deleted or renamed",
            ),
        };
        let model = tape.root();
        let is_deprecated =
            time::micros(model.get("deprecation_date")).is_some_and(|date| date < time::now());
        // The exception keeps a manifest compared with itself free of changes.
        let was_disabled_too =
            new.row(id).is_some() && old.document.section("disabled").keys.find(id).is_some();
        if is_enforced(model) && !is_deprecated && !was_disabled_too {
            found.push(Breaking::new(id, model, kind, format!("the contracted model was {fate}")));
        }
    }
    Ok(found)
}
