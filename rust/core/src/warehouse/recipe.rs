//! What a model, a seed or a snapshot says about how it is built.

use std::sync::Arc;

use super::adapter::Engine;
use super::{Adapter, Column, Name};
use crate::format::{Decoder, Format, Input, Member, Span};
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::value::{Value, fields};
use crate::{Result, json_text};

/// The materializations that are planned.
#[derive(Clone, Copy, PartialEq)]
pub enum Materialization {
    View,
    Table,
    Incremental,
    Seed,
    Snapshot,
}

impl Materialization {
    fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "view" => Self::View,
            "table" => Self::Table,
            "incremental" => Self::Incremental,
            "seed" => Self::Seed,
            "snapshot" => Self::Snapshot,
            _ => return None,
        })
    }
}

/// The settings that a warehouse cannot change by replacing a table, as JSON.
#[derive(Clone, Default)]
pub struct Layout([Option<String>; 3]);

impl Layout {
    fn read(config: Value<'_>) -> Self {
        fields!(config => partition_by, cluster_by, table_format);
        let settings = [partition_by, cluster_by, table_format];
        Self(settings.map(|setting| setting.is_truthy().then(|| json_text::to_string(setting))))
    }

    fn on(&self, engine: Engine) -> &[Option<String>] {
        if engine == Engine::BigQuery { &self.0[..2] } else { &self.0[2..] }
    }

    pub fn is_set(&self, engine: Engine) -> bool {
        self.on(engine).iter().any(Option::is_some)
    }

    pub fn differs(&self, other: &Self, engine: Engine) -> bool {
        self.on(engine).iter().zip(other.on(engine)).any(|settings| match settings {
            (Some(mine), Some(theirs)) => mine != theirs && !is_same_value(mine, theirs),
            (mine, theirs) => mine != theirs,
        })
    }
}

/// Whatever the order of their keys.
fn is_same_value(one: &str, other: &str) -> bool {
    let (mut first, mut second) = (Decoder::default(), Decoder::default());
    let [one, other] = [(&mut first, one), (&mut second, other)].map(|(decoder, text)| {
        decoder.value(Input { format: Format::Json, bytes: text.as_bytes() }, 0..text.len())
    });
    matches!((&one, &other), (Ok(one), Ok(other)) if one.root().equals(other.root()))
}

#[derive(Clone)]
pub struct Config {
    pub full_refresh: Option<bool>,
    pub incremental_strategy: Option<String>,
    pub on_schema_change: Option<String>,
    pub tmp_relation_type: Option<String>,
    pub layout: Layout,
    pub has_unique_key: bool,
    pub has_partitions: bool,
    pub has_grants: bool,
    pub copies_grants: bool,
    /// False for Redshift's late-binding views.
    pub binds: bool,
}

fn setting(value: Value<'_>) -> Option<String> {
    value.is_truthy().then(|| value.as_key().into())
}

impl Config {
    fn read(config: Value<'_>) -> Self {
        fields!(config =>
            full_refresh, incremental_strategy, on_schema_change, tmp_relation_type, unique_key,
            partitions, grants, copy_grants, bind,
        );
        Self {
            full_refresh: (!full_refresh.is_null()).then(|| full_refresh.is_truthy()),
            incremental_strategy: setting(incremental_strategy),
            on_schema_change: setting(on_schema_change),
            tmp_relation_type: setting(tmp_relation_type),
            layout: Layout::read(config),
            has_unique_key: unique_key.is_truthy(),
            has_partitions: partitions.is_truthy(),
            has_grants: grants.is_truthy(),
            copies_grants: copy_grants.is_truthy(),
            binds: bind.as_bool() != Some(false),
        }
    }
}

#[derive(Clone)]
pub struct Recipe {
    pub row: usize,
    pub is_model: bool,
    pub is_python: bool,
    pub materialized: String,
    /// It has no type if its materialization is a custom one.
    pub target: Name,
    /// The view over the latest version of a model.
    pub pointer: Option<Name>,
    pub config: Config,
    /// Only an enforced contract promises that the declared columns are all there are.
    pub contracted_columns: Arc<[Column]>,
    pub has_foreign_key: bool,
}

/// A node's record, of which only the fields that are asked for are decoded.
struct Record<'a> {
    manifest: &'a Manifest,
    row: usize,
    members: Vec<Member>,
    decoder: &'a mut Decoder,
}

impl<'a> Record<'a> {
    fn new(manifest: &'a Manifest, row: usize, decoder: &'a mut Decoder) -> Result<Self> {
        let members = manifest.document.members(&manifest.record(row))?;
        Ok(Self { manifest, row, members, decoder })
    }

    fn span(&self, key: &str) -> Span {
        self.manifest.document.input().find(&self.members, key).unwrap_or_default()
    }

    fn read<T>(&mut self, key: &str, read: impl FnOnce(Value<'_>) -> T) -> Result<T> {
        let span = self.span(key);
        Ok(read(self.manifest.document.decode(self.decoder, span)?.root()))
    }

    fn has_blank_code(&mut self) -> Result<bool> {
        // dbt strips code, so a blank one is never long.
        const LONGEST_BLANK: usize = 64;
        let is_blank = |code: Value<'_>| code.as_str().is_some_and(|code| code.trim().is_empty());
        Ok(self.span("raw_code").len() <= LONGEST_BLANK && self.read("raw_code", is_blank)?)
    }

    /// The name of the view over a model, if it has one. It lies in the model's schema.
    fn pointer_alias(&mut self, by_default: bool) -> Result<Option<String>> {
        if self.read("version", |version| version.is_null())? {
            return Ok(None);
        }
        let tape = self.manifest.document.decode(self.decoder, self.manifest.record(self.row))?;
        fields!(tape.root() => version, latest_version, config, name);
        fields!(config.get("latest_version_pointer") => enabled, alias);
        let is_enabled = if enabled.is_null() { by_default } else { enabled.is_truthy() };
        let alias = setting(alias).or_else(|| setting(name)).unwrap_or_default();
        Ok((is_enabled && version.equals(latest_version)).then(|| alias.trim().to_owned()))
    }

    /// The columns, and whether they or the model have a foreign key.
    fn contract(&mut self) -> Result<(Arc<[Column]>, bool)> {
        fn has_foreign_key(constraints: Value<'_>) -> bool {
            constraints.items().any(|rule| rule.get("type").as_str() == Some("foreign_key"))
        }
        if !self.read("contract", |contract| contract.get("enforced").as_bool() == Some(true))? {
            return Ok(Default::default());
        }
        let (mut columns, mut is_keyed) = (Vec::new(), self.read("constraints", has_foreign_key)?);
        self.read("columns", |all| {
            all.for_each_entry(|name, column| {
                columns.push((name.to_owned(), column.get("data_type").as_str().map(Into::into)));
                is_keyed |= has_foreign_key(column.get("constraints"));
            });
        })?;
        Ok((columns.into(), is_keyed))
    }
}

impl Recipe {
    pub fn materialization(&self) -> Option<Materialization> {
        Materialization::from_name(&self.materialized)
    }

    /// Those of `rows` that dbt builds, in order.
    pub fn read(
        manifest: &Manifest,
        rows: impl Iterator<Item = usize>,
        adapter: &Adapter,
        points_by_default: bool,
    ) -> Result<Vec<Self>> {
        let (kinds, path_of) = (manifest.kinds(), manifest.stored_paths());
        let [materializations, languages] =
            ["materialized", "language"].map(|column| manifest.nodes.text(column));
        let read = |decoder: &mut Decoder, &row: &usize| {
            let is_model = kinds[row] == Kind::Model;
            let default = if is_model { "view" } else { kinds[row].name() };
            let materialized = materializations.get(row).filter(|name| !name.is_empty());
            let materialized = materialized.unwrap_or(default);
            let mut record = Record::new(manifest, row, decoder)?;
            if materialized == "ephemeral" || (is_model && record.has_blank_code()?) {
                return Ok(None);
            }
            let kind = match materialized {
                "view" | "materialized_view" => Some(materialized),
                _ => Materialization::from_name(materialized).map(|_| "table"),
            };
            let target = adapter.relation(path_of(row), kind);
            let pointer = if is_model { record.pointer_alias(points_by_default)? } else { None };
            let (contracted_columns, has_foreign_key) =
                if is_model { record.contract()? } else { Default::default() };
            Ok(Some(Self {
                row,
                is_model,
                is_python: is_model && languages.get(row) == Some("python"),
                materialized: materialized.to_owned(),
                pointer: pointer.map(|alias| target.with_identifier(&alias).with_kind("view")),
                target,
                config: record.read("config", Config::read)?,
                contracted_columns,
                has_foreign_key,
            }))
        };
        let is_built =
            |row: &usize| matches!(kinds[*row], Kind::Model | Kind::Seed | Kind::Snapshot);
        let recipes =
            manifest.document.map_records(&Vec::from_iter(rows.filter(is_built)), read)?;
        Ok(recipes.into_iter().flatten().collect())
    }

    /// That of its pointer.
    pub fn of_pointer(&self) -> Option<Self> {
        let target = self.pointer.clone()?;
        Some(Self { target, materialized: "view".into(), pointer: None, ..self.clone() })
    }
}

impl Manifest {
    /// Each model whose config asks for a view over it, with that view's name.
    pub fn pointer_aliases(&self) -> Result<Vec<(&str, String)>> {
        let versions = self.nodes.text("version");
        let models = self.rows_of_kind(|kind| kind == Kind::Model);
        let rows: Vec<_> = models.filter(|row| versions.get(*row).is_some()).collect();
        let found = self.document.map_records(&rows, |decoder, &row| {
            let alias = Record::new(self, row, decoder)?.pointer_alias(false)?;
            Ok(alias.map(|alias| (self.id(row), alias)))
        })?;
        Ok(found.into_iter().flatten().collect())
    }
}
