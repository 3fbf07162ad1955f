//! What `on_schema_change` does to an incremental model's table.

use std::fmt;

use foldhash::HashMap;

use super::adapter::Engine;
use crate::data_tests::bare_column;

/// A name and, if it is known, a type.
pub type Column = (String, Option<String>);

/// Each mode, and what it does with a column that was added, removed or retyped.
static MODES: [(&str, [&str; 3]); 4] = [
    ("ignore", ["does not store", "fails on the missing", "keeps the old type of"]),
    ("fail", ["fails on the new", "fails on the missing", "fails on the new type of"]),
    ("append_new_columns", ["adds", "keeps but stops filling", "keeps the old type of"]),
    ("sync_all_columns", ["adds", "drops", "changes the type of"]),
];

/// A warehouse reports a type under another name than the one it was declared with.
fn family(data_type: &str, engine: Engine) -> String {
    let name = data_type.split('(').next().unwrap_or_default().trim().to_lowercase();
    let family = match name.as_str() {
        "varchar" | "character varying" | "string" | "char" | "character" => "text",
        "int" | "int4" => "integer",
        "int8" | "int64" => "bigint",
        "int2" => "smallint",
        "decimal" | "number" => "numeric",
        "double precision" | "float8" | "float64" => "double",
        "bool" => "boolean",
        "timestamp without time zone" | "timestamp_ntz" => "timestamp",
        "timestamp with time zone" | "timestamp_tz" => "timestamptz",
        other => other,
    };
    // These two have one type for every size of integer.
    match (family, engine) {
        ("smallint" | "integer" | "bigint", Engine::Snowflake) => "numeric",
        ("smallint" | "integer", Engine::BigQuery) => "bigint",
        _ => family,
    }
    .to_owned()
}

/// dbt takes an unknown mode for `ignore`.
fn mode_named(name: Option<&str>) -> &'static (&'static str, [&'static str; 3]) {
    MODES.iter().find(|(mode, _)| Some(*mode) == name).unwrap_or(&MODES[0])
}

pub fn checks_columns(mode: Option<&str>) -> bool {
    mode_named(mode).0 != "ignore"
}

pub struct SchemaChange {
    pub mode: &'static str,
    /// In the model but not in the table.
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Sizes are not compared, because dbt widens text by itself.
    pub retyped: Vec<String>,
}

impl SchemaChange {
    pub(super) fn new(mode: Option<&str>, table: &[Column], model: &[Column], on: Engine) -> Self {
        let [old, new] = [table, model].map(|columns| {
            let types = columns.iter().map(|(name, kind)| (bare_column(name), kind.as_deref()));
            types.collect::<HashMap<_, _>>()
        });
        let names = |columns: &[Column], test: &dyn Fn(&String) -> bool| {
            let names = columns.iter().map(|(name, _)| name);
            names.filter(|name| test(&bare_column(name))).cloned().collect()
        };
        let is_retyped = |key: &String| match (old.get(key), new[key]) {
            (Some(Some(was)), Some(is)) if !was.is_empty() && !is.is_empty() => {
                family(was, on) != family(is, on)
            }
            _ => false,
        };
        Self {
            mode: mode_named(mode).0,
            added: names(model, &|key| !old.contains_key(key)),
            removed: names(table, &|key| !new.contains_key(key)),
            retyped: names(model, &is_retyped),
        }
    }

    fn groups(&self) -> [&Vec<String>; 3] {
        [&self.added, &self.removed, &self.retyped]
    }

    fn has_changed(&self) -> bool {
        self.groups().iter().any(|names| !names.is_empty())
    }

    pub fn fails(&self) -> bool {
        match self.mode {
            "fail" => self.has_changed(),
            // dbt inserts the table's columns, so the model must have them all.
            "ignore" => !self.removed.is_empty(),
            _ => false,
        }
    }

    pub fn alters(&self) -> bool {
        match self.mode {
            "sync_all_columns" => self.has_changed(),
            "append_new_columns" => !self.added.is_empty(),
            _ => false,
        }
    }
}

impl fmt::Display for SchemaChange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = mode_named(Some(self.mode)).1.iter().zip(self.groups());
        let effects: Vec<_> = groups
            .filter(|(_, names)| !names.is_empty())
            .map(|(verb, names)| format!("{verb} {}", names.join(", ")))
            .collect();
        let effects = if effects.is_empty() { "no change".into() } else { effects.join("; ") };
        write!(out, "on_schema_change={}: {effects}", self.mode)
    }
}
