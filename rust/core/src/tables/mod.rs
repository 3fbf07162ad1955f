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

/// One batch for each of the tables that are built together.
pub type Sealed = Vec<RecordBatch>;

/// The builders of one or more tables.
pub trait Rows: Default {
    /// A field of a record whose entries are rows of their own, and may be given apart from it.
    const PARTS: Option<&str> = None;
    /// Fields whose text is the cell of the same name in a record's one row of the first table.
    const TEXTS: &[&str] = &[];

    /// Adds the rows of one record. `key` is empty if its section is an array.
    fn push(&mut self, key: &str, record: Value<'_>);

    /// Adds one entry of [`Self::PARTS`].
    fn push_part(&mut self, _id: &str, _position: usize, _key: &str, _part: Value<'_>) {}

    /// How many rows each table has gathered.
    fn counts(&self) -> Vec<usize>;

    /// Moves the rows out, and keeps the buffers for the next rows.
    fn seal(&mut self, arena: &Arena) -> Result<Sealed>;
}

/// The rows that one thread has gathered, in order.
#[derive(Default)]
pub(crate) struct Gathered<R> {
    sealed: Vec<Sealed>,
    /// Made on first use: in a small file, one thread may meet all the tabled records.
    open: Option<R>,
}

impl<R: Rows> Gathered<R> {
    pub fn rows(&mut self) -> &mut R {
        self.open.get_or_insert_default()
    }

    pub fn counts(&mut self) -> Vec<usize> {
        let mut counts = self.rows().counts();
        for sealed in &self.sealed {
            counts.iter_mut().zip(sealed).for_each(|(count, batch)| *count += batch.num_rows());
        }
        counts
    }

    pub fn append(&mut self, sealed: Vec<Sealed>, arena: &Arena) -> Result<()> {
        self.sealed = self.take(arena)?;
        self.sealed.extend(sealed);
        Ok(())
    }

    pub fn take(&mut self, arena: &Arena) -> Result<Vec<Sealed>> {
        let open = self.open.as_mut().filter(|rows| rows.counts().iter().any(|count| *count > 0));
        self.sealed.extend(open.map(|rows| rows.seal(arena)).transpose()?);
        Ok(std::mem::take(&mut self.sealed))
    }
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

    fn seal(&mut self, arena: &Arena) -> Result<Sealed> {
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
