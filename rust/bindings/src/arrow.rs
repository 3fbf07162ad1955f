//! Hands tables to Python through the Arrow PyCapsule interface, without a copy.

use arrow_array::RecordBatchIterator;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use fastmanifest_core::tables::Table;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

#[pyclass(name = "Table", module = "fastmanifest._core", frozen)]
pub struct PyTable(pub Table);

#[pymethods]
impl PyTable {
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
