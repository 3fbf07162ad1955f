//! A loaded manifest.

use fastmanifest_core::format::Format;
use fastmanifest_core::manifest::Manifest;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::arrow::PyTable;
use crate::call::detached;
use crate::objects::Converter;
use crate::source::PyInput;

#[pyclass(name = "Manifest", module = "fastmanifest._core", frozen)]
pub struct PyManifest(pub Manifest);

#[pymethods]
impl PyManifest {
    #[new]
    fn load(py: Python<'_>, source: PyInput) -> PyResult<Self> {
        let threads = source.threads();
        detached(py, || Manifest::load(source.read()?, threads)).map(Self)
    }

    #[getter]
    fn format(&self) -> &'static str {
        match self.0.document.format {
            Format::Json => "json",
            Format::Msgpack => "msgpack",
        }
    }

    #[getter]
    fn size(&self) -> usize {
        self.0.document.source.bytes.len()
    }

    fn data<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.document.source.bytes)
    }

    fn table(&self, py: Python<'_>, name: &str) -> PyResult<PyTable> {
        let table = detached(py, || self.0.table(name))?;
        table.map(PyTable).ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    fn section<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        Converter::new(py).span(&self.0.document, self.0.document.section(name).value.clone())
    }

    fn section_sizes(&self) -> Vec<(&str, usize)> {
        self.0.document.sections.iter().map(|section| (&*section.name, section.size)).collect()
    }

    fn counts(&self) -> Vec<(String, usize)> {
        self.0.counts()
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Converter::new(py).document(&self.0.document)
    }
}
