//! The tables of `catalog.json`.

use arrow_array::RecordBatch;

use super::builders::{Long, Text, table};
use super::{Batch, Rows};
use crate::Result;
use crate::memory::Arena;
use crate::value::{Value, fields};

table! {
    RelationRows {
        unique_id: Text,
        database: Text,
        schema: Text,
        name: Text,
        relation_type: Text,
        owner: Text,
        comment: Text,
        row_count: Long,
        bytes: Long,
        stats: Text,
    }
}

table! {
    CatalogColumnRows {
        unique_id: Text,
        index: Long,
        name: Text,
        data_type: Text,
        comment: Text,
    }
}

#[derive(Default)]
pub struct CatalogRows {
    relations: RelationRows,
    columns: CatalogColumnRows,
}

/// A statistic that adapters give under different names, and some as text.
fn statistic(stats: Value<'_>, names: &[&str]) -> Option<i64> {
    let value = names.iter().find_map(|name| stats.find(name))?.get("value");
    let written = || value.as_str()?.split(' ').next()?.parse().ok();
    value.as_i64().or_else(written)
}

impl Rows for CatalogRows {
    fn push(&mut self, id: &str, record: Value<'_>) {
        fields!(record => metadata, columns, stats);
        fields!(metadata => database, schema, name, owner, comment);
        let relations = &mut self.relations;
        relations.unique_id.push_str(Some(id));
        relations.database.push(database);
        relations.schema.push(schema);
        relations.name.push(name);
        relations.relation_type.push(metadata.get("type"));
        relations.owner.push(owner);
        relations.comment.push(comment);
        relations.row_count.push(statistic(stats, &["row_count", "num_rows", "rows"]));
        relations.bytes.push(statistic(stats, &["bytes", "num_bytes", "size"]));
        relations.stats.push_object(stats);
        columns.for_each_entry(|key, column| {
            fields!(column => index, name, comment);
            self.columns.unique_id.push_str(Some(id));
            self.columns.index.push(index.as_i64());
            self.columns.name.push_str(name.as_str().or(Some(key)));
            self.columns.data_type.push(column.get("type"));
            self.columns.comment.push(comment);
        });
    }

    fn counts(&self) -> Vec<usize> {
        vec![self.relations.rows(), self.columns.rows()]
    }

    fn seal(&mut self, arena: &Arena) -> Result<Vec<RecordBatch>> {
        Ok(vec![self.relations.seal_batch(arena)?, self.columns.seal_batch(arena)?])
    }
}
