//! The rendered relations of many nodes. The caller knows how to render, and is asked only once
//! for the names that differ in nothing but a plain identifier.

use std::hash::Hash;
use std::sync::Arc;

use super::Name;
use crate::graph::NodeSet;
use crate::kind::Kind;
use crate::manifest::Manifest;
use crate::tables::builders::{Text, table};
use crate::tables::{Table, table_of};

table! {
    NameRows {
        name: Text,
    }
}

/// What stands before and after the identifier. `None` for nodes that have no relation.
type Frame = Option<(String, String)>;

#[derive(Default)]
struct Frames<Likeness>(foldhash::HashMap<(Likeness, bool), Frame>);

impl<Likeness: Eq + Hash> Frames<Likeness> {
    fn fill(
        &mut self,
        likeness: Likeness,
        identifier: &str,
        render: impl FnOnce() -> Option<String>,
    ) -> Option<String> {
        if !is_plain(identifier) {
            return render();
        }
        // Some adapters lower capitals, and then the identifier is not found in the name.
        let key = (likeness, identifier.bytes().any(|byte| byte.is_ascii_uppercase()));
        if let Some(frame) = self.0.get(&key) {
            return frame.as_ref().map(|(before, after)| [before, identifier, after].concat());
        }
        let name = render();
        match name.as_ref().map(|name| name.rsplit_once(identifier)) {
            None => self.0.insert(key, None),
            Some(None) => None,
            Some(Some((before, after))) => self.0.insert(key, Some((before.into(), after.into()))),
        };
        name
    }
}

/// No adapter escapes anything in it, or quotes it for safety.
fn is_plain(identifier: &str) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    !identifier.is_empty() && identifier.bytes().all(is_letter)
}

/// A style's address, a database and a schema.
type Place = (usize, Option<Arc<str>>, Option<Arc<str>>);

/// For the names of one plan. It tells styles by their address, so none may be made meanwhile.
#[derive(Default)]
pub struct Renderer(Frames<Place>);

impl Renderer {
    pub fn render(&mut self, name: &Name) -> String {
        let [database, schema, _] = name.path.clone();
        let place = (Arc::as_ptr(&name.style).addr(), database, schema);
        self.0.fill(place, name.identifier(), || Some(name.style.render(name))).unwrap_or_default()
    }
}

impl Manifest {
    /// What `render` would give for the id of each selected node, in the order of those ids.
    /// pyarrow would import pandas to make a column of them.
    pub fn relation_names(
        &self,
        selected: &NodeSet,
        render: impl Fn(&str) -> Option<String>,
    ) -> crate::Result<Table> {
        let [aliases, databases, schemas, materializations, configs, stored] =
            ["alias", "database", "schema", "materialized", "config", "relation_name"]
                .map(|column| self.nodes.text(column));
        let mut frames = Frames::default();
        let name_of = |row: usize| {
            let kind = self.kinds()[row];
            let alias = aliases.get(row).filter(|_| kind != Kind::Source).unwrap_or_default();
            let config = if kind == Kind::Model { &materializations } else { &configs };
            let likeness = (
                kind.name(),
                [&databases, &schemas, config].map(|cells| cells.get(row)),
                stored.get(row).is_none_or(str::is_empty),
            );
            frames.fill(likeness, alias, || render(self.id(row)))
        };
        let names: Vec<_> = self.sorted(selected).map(name_of).collect();
        let push = |rows: &mut NameRows, name: &Option<String>| rows.name.push_str(name.as_deref());
        table_of(&names, self.document.threads, push)
    }
}
