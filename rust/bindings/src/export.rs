//! What an export needs beyond a manifest's own tables.

use std::sync::Arc;

use arrow_array::{ArrayRef, Int64Array, RecordBatch, StringArray};
use fastmanifest_core::manifest::Build;
use fastmanifest_core::source::{Location, Recycler};
use fastmanifest_core::tables::Table;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrow::PyTable;
use crate::manifest::PyManifest;
use crate::source::PyInput;

/// Loads one manifest after another, with their tables, into the same memory.
#[pyclass(name = "Series", module = "fastmanifest._core", frozen)]
pub struct PySeries(Recycler);

#[pymethods]
impl PySeries {
    #[new]
    fn new() -> Self {
        Self(Recycler::active())
    }

    fn load(&self, py: Python<'_>, source: PyInput) -> PyResult<PyManifest> {
        let mut location = Location::from(source);
        location.options.recycler = self.0.clone();
        PyManifest::build(py, &location, Build::MainAndTests)
    }
}

#[derive(FromPyObject)]
pub enum Cell {
    Number(i64),
    Text(Option<String>),
}

/// A table of one row. `pyarrow.array` would import pandas, which takes longer than an export.
#[pyfunction]
pub fn one_row(cells: Vec<(String, Cell)>) -> PyResult<PyTable> {
    let columns = cells.into_iter().map(|(name, cell)| {
        let column: ArrayRef = match cell {
            Cell::Number(number) => Arc::new(Int64Array::from(vec![number])),
            Cell::Text(text) => Arc::new(StringArray::from(vec![text])),
        };
        (name, column, true)
    });
    let row = RecordBatch::try_from_iter_with_nullable(columns)
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(PyTable(Table::new(row.schema(), vec![row])))
}
