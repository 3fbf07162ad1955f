//! Arrow tables, and the code that turns a record of either format into their rows.

pub mod builders;
pub mod nodes;
pub mod secondary;
mod table;

use arrow_array::RecordBatch;
pub use table::{Table, TextColumn, TextListColumn};

use crate::Result;
use crate::memory::Arena;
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
