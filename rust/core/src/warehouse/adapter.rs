//! What planning needs to know of an adapter.

use std::sync::Arc;

use super::{Name, Style};

/// The adapters whose materializations are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Postgres,
    Redshift,
    DuckDb,
    Snowflake,
    BigQuery,
}

impl Engine {
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "postgres" => Self::Postgres,
            "redshift" => Self::Redshift,
            "duckdb" => Self::DuckDb,
            "snowflake" => Self::Snowflake,
            "bigquery" => Self::BigQuery,
            _ => return None,
        })
    }

    pub fn has_transactions(self) -> bool {
        matches!(self, Self::Postgres | Self::Redshift | Self::DuckDb)
    }

    /// Whether dropping a relation drops the views on it.
    pub fn has_cascades(self) -> bool {
        matches!(self, Self::Postgres | Self::Redshift)
    }
}

#[derive(Clone)]
pub struct Adapter {
    pub name: String,
    pub has_databases: bool,
    /// The longest identifier that dbt accepts.
    pub max_length: Option<usize>,
    /// The length that temp, intermediate and backup names are cut to.
    pub suffixed_length: Option<usize>,
    pub temp_suffix: String,
    pub temp_is_qualified: bool,
    /// Of the names that are made for it.
    pub style: Arc<dyn Style>,
}

/// The identifier is cut so that the whole has at most `longest` characters.
pub fn suffixed_identifier(identifier: &str, suffix: &str, longest: Option<usize>) -> String {
    let room = longest.map(|longest| longest.saturating_sub(suffix.chars().count()));
    let cut = room.and_then(|room| identifier.char_indices().nth(room));
    [&identifier[..cut.map_or(identifier.len(), |(at, _)| at)], suffix].concat()
}

impl Adapter {
    pub(super) fn engine(&self) -> Option<Engine> {
        Engine::from_name(&self.name)
    }

    pub(super) fn relation(&self, mut path: [Option<&str>; 3], kind: Option<&str>) -> Name {
        path[0].take_if(|_| !self.has_databases);
        Name::new(path, kind, &self.style)
    }

    /// Why dbt would not build it.
    pub(super) fn refusal(&self, name: &Name) -> Option<String> {
        let identifier = name.identifier();
        let longest = self.max_length.filter(|longest| identifier.chars().count() > *longest)?;
        Some(format!("'{identifier}' is longer than {longest} characters"))
    }

    fn suffixed(&self, name: &Name, suffix: &str) -> Name {
        name.with_identifier(&suffixed_identifier(name.identifier(), suffix, self.suffixed_length))
    }

    /// Where dbt builds the new version, and where it moves the old one.
    pub(super) fn intermediate_and_backup(&self, target: &Name) -> [Name; 2] {
        ["__dbt_tmp", "__dbt_backup"].map(|suffix| self.suffixed(target, suffix))
    }

    pub(super) fn temp(&self, target: &Name) -> Name {
        let mut temp = self.suffixed(target, &self.temp_suffix);
        if !self.temp_is_qualified {
            temp.path[..2].fill(None);
        }
        temp
    }
}
