//! Hands tables to Python through the Arrow PyCapsule interface, without a copy.

use arrow_array::RecordBatchIterator;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::types::{
    DurationMicrosecondType, Float64Type, Int64Type, TimestampMicrosecondType,
};
use arrow_schema::DataType;
use fastmanifest_core::tables::Table;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

#[pyclass(name = "Table", module = "fastmanifest._core", frozen)]
pub struct PyTable(pub Table);

#[pymethods]
impl PyTable {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn column_names(&self) -> Vec<&str> {
        self.0.schema.fields().iter().map(|field| field.name().as_str()).collect()
    }

    /// The first cells of a column of text or numbers, for the callers that should not wait for
    /// pyarrow to import. Times and durations come in seconds.
    #[pyo3(signature = (column, limit = None))]
    fn cells<'py>(
        &self,
        py: Python<'py>,
        column: &str,
        limit: Option<usize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let field = self
            .0
            .schema
            .field_with_name(column)
            .map_err(|_| PyKeyError::new_err(column.to_owned()))?;
        let end = limit.unwrap_or(usize::MAX).min(self.0.len());
        let rows = self.0.slices(std::iter::once(0..end));
        let seconds = |micros: Option<i64>| micros.map(|micros| micros as f64 / 1e6);
        match field.data_type() {
            DataType::Utf8 => rows.text(column).iter().collect::<Vec<_>>().into_bound_py_any(py),
            DataType::Int64 => {
                rows.numbers::<Int64Type>(column).collect::<Vec<_>>().into_bound_py_any(py)
            }
            DataType::Float64 => {
                rows.numbers::<Float64Type>(column).collect::<Vec<_>>().into_bound_py_any(py)
            }
            DataType::Duration(_) => rows
                .numbers::<DurationMicrosecondType>(column)
                .map(seconds)
                .collect::<Vec<_>>()
                .into_bound_py_any(py),
            DataType::Timestamp(..) => rows
                .numbers::<TimestampMicrosecondType>(column)
                .map(seconds)
                .collect::<Vec<_>>()
                .into_bound_py_any(py),
            _ => Err(PyTypeError::new_err(format!("column {column} needs pyarrow"))),
        }
    }

    /// The protocol lets a producer ignore the schema that the consumer would like.
    #[pyo3(signature = (requested_schema = None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        #[allow(unused_variables)] requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyCapsule>> {
        let batches = self.0.batches.clone().into_iter().map(Ok);
        let reader = RecordBatchIterator::new(batches, self.0.schema.clone());
        let stream = FFI_ArrowArrayStream::new(Box::new(reader));
        PyCapsule::new_with_value(py, stream, c"arrow_array_stream")
    }
}
