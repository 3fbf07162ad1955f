//! Arrow tables, and the code that turns a record of either format into their rows.

pub mod builders;
pub mod catalog;
pub mod nodes;
pub mod runs;
pub mod secondary;
mod table;

use arrow_array::RecordBatch;
pub use table::{Table, TextColumn, TextListColumn};

use crate::Result;
use crate::memory::Arena;
use crate::parallel::{self, Threads};
use crate::value::Value;

/// The rows that one thread has gathered for one or more tables.
pub trait Rows: Default {
    /// Adds the rows of one record. `key` is empty if its section is an array.
    fn push(&mut self, key: &str, record: Value<'_>);

    /// How many rows each table has gathered.
    fn counts(&self) -> Vec<usize>;

    /// Moves the rows into one batch for each table, and keeps the buffers for the next rows.
    fn seal(&mut self, arena: &Arena) -> Result<Vec<RecordBatch>>;
}

/// The builders of one table. The `table!` macro implements it.
pub trait Batch: Default {
    fn rows(&self) -> usize;
    fn seal_batch(&mut self, arena: &Arena) -> Result<RecordBatch>;
}

/// A single table with its own rows for a record.
pub trait FromRecord: Batch {
    fn push_record(&mut self, key: &str, record: Value<'_>);
}

impl<T: FromRecord> Rows for T {
    fn push(&mut self, key: &str, record: Value<'_>) {
        self.push_record(key, record);
    }

    fn counts(&self) -> Vec<usize> {
        vec![self.rows()]
    }

    fn seal(&mut self, arena: &Arena) -> Result<Vec<RecordBatch>> {
        Ok(vec![self.seal_batch(arena)?])
    }
}

/// A table of short rows made from `items`, built on all cores.
pub(crate) fn table_of<Item: Sync, B: Batch>(
    items: &[Item],
    threads: Threads,
    push: impl Fn(&mut B, &Item) + Sync,
) -> Result<Table> {
    const ITEMS_PER_TASK: usize = 1 << 15;
    const BYTES_PER_ITEM: usize = 128;
    let arena = Arena::new(items.len() * BYTES_PER_ITEM);
    let batches = parallel::map(threads, items.chunks(ITEMS_PER_TASK), |rows: &mut B, task| {
        task.iter().for_each(|item| push(rows, item));
        rows.seal_batch(&arena)
    });
    let schema = B::default().seal_batch(&arena)?.schema();
    Ok(Table::new(schema, batches.into_iter().collect::<Result<_>>()?))
}
