//! The name of a relation.

use std::any::Any;
use std::sync::Arc;

/// All of a relation but its path and its type: the adapter, and what is quoted and included.
pub trait Style: Any + Send + Sync {
    fn render(&self, name: &Name) -> String;

    /// Whether the warehouse takes two names for the same.
    fn is_same(&self, one: &Name, other: &Name) -> bool;
}

#[derive(Clone)]
pub struct Name {
    /// The database, the schema and the identifier.
    pub path: [Option<Arc<str>>; 3],
    /// dbt's type of relation, such as `table`.
    pub kind: Option<Arc<str>>,
    pub style: Arc<dyn Style>,
}

/// A path as dbt's cache looks it up.
pub type Key = [String; 3];

pub fn key_of<const PARTS: usize>(path: [Option<&str>; PARTS]) -> [String; PARTS] {
    path.map(|part| part.unwrap_or_default().to_lowercase())
}

impl Name {
    pub fn new(path: [Option<&str>; 3], kind: Option<&str>, style: &Arc<dyn Style>) -> Self {
        let kind = kind.filter(|kind| !kind.is_empty()).map(Arc::from);
        Self { path: path.map(|part| part.map(Arc::from)), kind, style: Arc::clone(style) }
    }

    pub fn parts(&self) -> [Option<&str>; 3] {
        self.path.each_ref().map(Option::as_deref)
    }

    pub fn key(&self) -> Key {
        key_of(self.parts())
    }

    pub fn identifier(&self) -> &str {
        self.path[2].as_deref().unwrap_or_default()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }

    /// For a message.
    pub fn kind_name(&self) -> &str {
        self.kind.as_deref().unwrap_or("relation")
    }

    pub fn with_kind(self, kind: &str) -> Self {
        Self { kind: Some(kind.into()), ..self }
    }

    pub fn with_identifier(&self, identifier: &str) -> Self {
        let [database, schema, _] = self.path.clone();
        Self { path: [database, schema, Some(identifier.into())], ..self.clone() }
    }
}
