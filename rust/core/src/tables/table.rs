//! A finished table, and typed views of its columns.

use std::ops::Range;

use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef, ArrowPrimitiveType, ListArray, RecordBatch, StringArray};
use arrow_schema::SchemaRef;

use super::{Rows, Sealed};
use crate::Result;
use crate::memory::Arena;

#[derive(Clone, Debug)]
pub struct Table {
    pub schema: SchemaRef,
    pub batches: Vec<RecordBatch>,
    /// The first row of each batch, then the number of rows.
    starts: Vec<usize>,
}

impl Table {
    pub fn new(schema: SchemaRef, mut batches: Vec<RecordBatch>) -> Self {
        batches.retain(|batch| batch.num_rows() > 0);
        let mut starts = vec![0];
        for batch in &batches {
            starts.push(starts[starts.len() - 1] + batch.num_rows());
        }
        Self { schema, batches, starts }
    }

    /// The tables of `R`, from what each task sealed.
    pub(crate) fn from_tasks<R: Rows>(tasks: Vec<Vec<Sealed>>) -> Result<Vec<Self>> {
        let mut tasks: Vec<_> = tasks.into_iter().flatten().collect();
        if tasks.is_empty() {
            tasks.push(R::default().seal(&Arena::new(0))?);
        }
        let table = |at: usize| {
            Self::new(tasks[0][at].schema(), tasks.iter().map(|task| task[at].clone()).collect())
        };
        Ok((0..tasks[0].len()).map(table).collect())
    }

    pub fn len(&self) -> usize {
        self.starts[self.batches.len()]
    }

    pub fn is_empty(&self) -> bool {
        self.batches.is_empty()
    }

    /// The batch that holds `row`, and the row's place in it.
    #[inline]
    fn locate(&self, row: usize) -> (usize, usize) {
        let batch = self.starts.partition_point(|start| *start <= row) - 1;
        (batch, row - self.starts[batch])
    }

    /// The given ranges of rows, one after the other, sharing this table's memory.
    pub fn slices(&self, ranges: impl Iterator<Item = Range<usize>>) -> Self {
        let mut merged: Vec<Range<usize>> = Vec::new();
        for range in ranges.filter(|range| !range.is_empty()) {
            match merged.last_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => merged.push(range),
            }
        }
        let mut batches = Vec::new();
        for mut range in merged {
            while !range.is_empty() {
                let (batch, offset) = self.locate(range.start);
                let batch = &self.batches[batch];
                let length = range.len().min(batch.num_rows() - offset);
                let is_whole = length == batch.num_rows();
                batches.push(if is_whole { batch.clone() } else { batch.slice(offset, length) });
                range.start += length;
            }
        }
        Self::new(self.schema.clone(), batches)
    }

    /// # Panics
    /// If the table has no such column: names come from this crate, never from an input.
    pub fn position(&self, name: &str) -> usize {
        self.schema.index_of(name).expect("the column is in the schema")
    }

    pub fn chunks(&self, name: &str) -> impl Iterator<Item = &ArrayRef> + use<'_> {
        let at = self.position(name);
        self.batches.iter().map(move |batch| batch.column(at))
    }

    pub fn text(&self, name: &str) -> TextColumn<'_> {
        TextColumn { table: self, chunks: self.chunks(name).map(AsArray::as_string).collect() }
    }

    /// One cell of text. [`Self::text`] would first visit every batch.
    pub fn cell(&self, name: &str, row: usize) -> Option<&str> {
        let (batch, at) = self.locate(row);
        let cells = self.batches[batch].column(self.position(name)).as_string::<i32>();
        cells.is_valid(at).then(|| cells.value(at))
    }

    pub fn numbers<T: ArrowPrimitiveType>(
        &self,
        name: &str,
    ) -> impl Iterator<Item = Option<T::Native>> + use<'_, T> {
        self.chunks(name).flat_map(|chunk| chunk.as_primitive::<T>().iter())
    }

    pub fn text_lists(&self, name: &str) -> TextListColumn<'_> {
        let lists = self.chunks(name).map(AsArray::as_list::<i32>);
        let chunks = lists.map(|list| (list, list.values().as_string())).collect();
        TextListColumn { table: self, chunks }
    }
}

pub struct TextColumn<'a> {
    table: &'a Table,
    chunks: Vec<&'a StringArray>,
}

impl<'a> TextColumn<'a> {
    #[inline]
    pub fn get(&self, row: usize) -> Option<&'a str> {
        let (chunk, at) = self.table.locate(row);
        self.chunks[chunk].is_valid(at).then(|| self.chunks[chunk].value(at))
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<&'a str>> + use<'a> {
        self.chunks.clone().into_iter().flatten()
    }
}

pub struct TextListColumn<'a> {
    table: &'a Table,
    chunks: Vec<(&'a ListArray, &'a StringArray)>,
}

impl<'a> TextListColumn<'a> {
    pub fn is_null(&self, row: usize) -> bool {
        let (chunk, at) = self.table.locate(row);
        self.chunks[chunk].0.is_null(at)
    }

    /// The items of one row; none if it is null.
    #[inline]
    pub fn get(&self, row: usize) -> impl ExactSizeIterator<Item = &'a str> + Clone + use<'a> {
        let (chunk, at) = self.table.locate(row);
        let (lists, items) = self.chunks[chunk];
        let offsets = lists.value_offsets();
        (offsets[at] as usize..offsets[at + 1] as usize).map(|item| items.value(item))
    }
}
