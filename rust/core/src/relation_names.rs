//! The rendered relations of many nodes. The caller knows how to render, and is asked only once
//! for the nodes that differ in nothing but a plain alias.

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

/// What stands before and after the alias. `None` for nodes that have no relation.
type Frame = Option<(String, String)>;

impl Manifest {
    /// What `render` would give for the id of each selected node, in the order of those ids.
    pub fn relation_names<E>(
        &self,
        selected: &NodeSet,
        mut render: impl FnMut(&str) -> Result<Option<String>, E>,
    ) -> Result<Vec<Option<String>>, E> {
        let [aliases, databases, schemas, materializations, configs, stored] =
            ["alias", "database", "schema", "materialized", "config", "relation_name"]
                .map(|column| self.nodes.text(column));
        let mut frames = foldhash::HashMap::<_, Frame>::default();
        let name_of = |row: usize| {
            let kind = self.kinds()[row];
            let alias = aliases.get(row).filter(|alias| kind != Kind::Source && is_plain(alias));
            let Some(alias) = alias else { return render(self.id(row)) };
            let config = if kind == Kind::Model { &materializations } else { &configs };
            let likeness = (
                kind.name(),
                [&databases, &schemas, config].map(|cells| cells.get(row)),
                stored.get(row).is_none_or(str::is_empty),
                // Some adapters lower them, and then the alias is not found in the name.
                alias.bytes().any(|byte| byte.is_ascii_uppercase()),
            );
            if let Some(frame) = frames.get(&likeness) {
                return Ok(frame.as_ref().map(|(before, after)| [before, alias, after].concat()));
            }
            let name = render(self.id(row))?;
            match name.as_ref().map(|name| name.rsplit_once(alias)) {
                None => frames.insert(likeness, None),
                Some(None) => None,
                Some(Some((before, after))) => {
                    frames.insert(likeness, Some((before.into(), after.into())))
                }
            };
            Ok(name)
        };
        self.sorted(selected).map(name_of).collect()
    }

    /// pyarrow would import pandas to make a column of them.
    pub fn name_table(&self, names: &[Option<String>]) -> crate::Result<Table> {
        let push = |rows: &mut NameRows, name: &Option<String>| rows.name.push_str(name.as_deref());
        table_of(names, self.document.threads, push)
    }
}

/// No adapter escapes anything in it, or quotes it for safety.
fn is_plain(alias: &str) -> bool {
    !alias.is_empty() && alias.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
