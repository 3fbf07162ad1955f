//! The main tables: `nodes`, `edges` and `columns`.

use super::builders::{Flag, Int, RecurringObject, Text, TextList, table};
use super::{Batch, FromRecord, Rows, Sealed, Table};
use crate::Result;
use crate::memory::Arena;
use crate::value::{Value, distinct, fields};

table! {
    /// Also the `disabled` table.
    NodeRows {
        unique_id: Text,
        resource_type: Text,
        package_name: Text,
        name: Text,
        fqn: TextList,
        path: Text,
        original_file_path: Text,
        patch_path: Text,
        database: Text,
        schema: Text,
        alias: Text,
        relation_name: Text,
        description: Text,
        language: Text,
        materialized: Text,
        enabled: Flag,
        access: Text,
        group: Text,
        version: Text,
        tags: TextList,
        checksum: Text,
        raw_code: Text,
        compiled_code: Text,
        config: RecurringObject,
        meta: Text,
        source_name: Text,
        identifier: Text,
        test_name: Text,
    }
}

table! {
    EdgeRows {
        parent: Text,
        child: Text,
    }
}

table! {
    ColumnRows {
        unique_id: Text,
        position: Int,
        name: Text,
        data_type: Text,
        description: Text,
        tags: TextList,
        constraints: Text,
        meta: Text,
    }
}

/// A text field of a node's record or of its config, where the row of `nodes` is sure to have it
/// as written. That spares a search of the record. `Some(None)` says that there is none.
pub fn verbatim<'a>(
    nodes: &'a Table,
    row: usize,
    in_config: bool,
    key: &str,
) -> Option<Option<&'a str>> {
    match (in_config, key) {
        (false, "version") => nodes.cell(key, row).is_none().then_some(None),
        (true, "materialized")
        | (
            false,
            "resource_type" | "package_name" | "name" | "path" | "original_file_path" | "database"
            | "schema" | "alias" | "relation_name" | "source_name" | "identifier",
        ) => {
            // The character may stand in for a lone surrogate.
            let is_exact = |text: &&str| !text.contains(char::REPLACEMENT_CHARACTER);
            nodes.cell(key, row).filter(is_exact).map(Some)
        }
        _ => None,
    }
}

impl NodeRows {
    /// Adds a row, and hands back the record's `depends_on` and `columns`, met on the way.
    fn push_node<'a, const WHOLE: bool>(
        &mut self,
        id: Option<&str>,
        record: Value<'a>,
    ) -> (Value<'a>, Value<'a>) {
        fields!(record =>
            resource_type, package_name, name, fqn, path, original_file_path, patch_path, database,
            schema, alias, relation_name, description, language, access, group, version, tags,
            checksum, raw_code, raw_sql, compiled_code, compiled_sql, config, meta, source_name,
            identifier,
            test_metadata, depends_on, columns,
        );
        fields!(config => materialized, enabled);
        let bulky = |value| if WHOLE { value } else { Value::NULL };
        self.unique_id.push_str(id);
        self.resource_type.push(resource_type);
        self.package_name.push(package_name);
        self.name.push(name);
        self.fqn.push(fqn);
        self.path.push(path);
        self.original_file_path.push(original_file_path);
        self.patch_path.push(patch_path);
        self.database.push(database);
        self.schema.push(schema);
        self.alias.push(alias);
        self.relation_name.push(relation_name);
        self.description.push(bulky(description));
        self.language.push(language);
        self.materialized.push(materialized);
        self.enabled.push(enabled.as_bool());
        self.access.push(access);
        self.group.push(group);
        self.version.push_str(version.as_label().as_deref());
        self.tags.push(tags);
        // A unit test's checksum is a bare string.
        self.checksum.push(checksum.get("checksum").or(checksum));
        self.raw_code.push(bulky(raw_code.or(raw_sql)));
        self.compiled_code.push(bulky(compiled_code.or(compiled_sql)));
        self.config.push(config);
        self.meta.push_object(bulky(meta));
        self.source_name.push(source_name);
        self.identifier.push(identifier);
        self.test_name.push(test_metadata.get("name"));
        (depends_on, columns)
    }
}

impl FromRecord for NodeRows {
    fn push_record(&mut self, key: &str, record: Value<'_>) {
        let id = if key.is_empty() { record.get("unique_id").as_str() } else { Some(key) };
        self.push_node::<true>(id, record);
    }
}

impl EdgeRows {
    pub fn push(&mut self, parent: &str, child: &str) {
        self.parent.push_str(Some(parent));
        self.child.push_str(Some(child));
    }

    fn push_distinct(&mut self, parents: Value<'_>, child: &str) {
        let may_repeat = parents.items().len() > 1 && !distinct(parents.strings().map(Some));
        let mut seen = may_repeat.then(foldhash::HashSet::default);
        for parent in parents.strings() {
            if seen.as_mut().is_none_or(|seen| seen.insert(parent)) {
                self.push(parent, child);
            }
        }
    }
}

impl ColumnRows {
    #[inline(always)]
    fn push(&mut self, id: &str, position: usize, key: &str, column: Value<'_>) {
        fields!(column => name, data_type, description, tags, constraints, meta);
        self.unique_id.push_str(Some(id));
        self.position.push(position.try_into().ok());
        self.name.push_str(if name.is_null() { Some(key) } else { name.as_str() });
        self.data_type.push(data_type);
        self.description.push(description);
        self.tags.push(tags);
        self.constraints.push_array(constraints);
        self.meta.push_object(meta);
    }

    fn push_all(&mut self, id: &str, columns: Value<'_>) {
        let mut position = 0;
        columns.for_each_entry(
            #[inline(always)]
            |key, column| {
                self.push(id, position, key, column);
                position += 1;
            },
        );
    }
}

/// Unless `WHOLE`, it leaves out what no query reads: `columns`, and the bulky cells of `nodes`.
#[derive(Default)]
pub struct MainRows<const WHOLE: bool> {
    nodes: NodeRows,
    edges: EdgeRows,
    columns: ColumnRows,
}

impl<const WHOLE: bool> Rows for MainRows<WHOLE> {
    const PARTS: Option<&str> = Some("columns");
    const TEXTS: &[&str] = &["description", "raw_code", "compiled_code"];

    fn push(&mut self, id: &str, record: Value<'_>) {
        let (depends_on, columns) = self.nodes.push_node::<WHOLE>(Some(id), record);
        self.edges.push_distinct(depends_on.get("nodes"), id);
        if WHOLE {
            self.columns.push_all(id, columns);
        }
    }

    fn push_part(&mut self, id: &str, position: usize, key: &str, column: Value<'_>) {
        if WHOLE {
            self.columns.push(id, position, key, column);
        }
    }

    fn counts(&self) -> Vec<usize> {
        vec![self.nodes.rows(), self.edges.rows(), self.columns.rows()]
    }

    fn seal(&mut self, arena: &Arena) -> Result<Sealed> {
        let Self { nodes, edges, columns } = self;
        Ok(vec![nodes.seal_batch(arena)?, edges.seal_batch(arena)?, columns.seal_batch(arena)?])
    }
}
