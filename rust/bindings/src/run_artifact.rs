//! A loaded `run_results.json`, `sources.json` or `catalog.json`.

use fastmanifest_core::artifact::Artifact;
use fastmanifest_core::run_artifact::RunArtifact;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrow::PyTable;
use crate::call::detached;
use crate::objects;
use crate::source::PyInput;

#[pyclass(name = "RunArtifact", module = "fastmanifest._core", frozen)]
pub struct PyRunArtifact(pub RunArtifact);

#[pymethods]
impl PyRunArtifact {
    #[new]
    fn load(py: Python<'_>, source: PyInput, file_name: &str) -> PyResult<Self> {
        let mut artifacts =
            [Artifact::RunResults, Artifact::Catalog, Artifact::Freshness].into_iter();
        let artifact = artifacts.find(|artifact| artifact.file_name() == file_name);
        let artifact = artifact.ok_or_else(|| PyValueError::new_err("not a run artifact"))?;
        detached(py, || RunArtifact::load(&source.into(), artifact)).map(Self)
    }

    fn data<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.0.document.source.bytes)
    }

    fn tables(&self) -> Vec<PyTable> {
        self.0.tables.iter().cloned().map(PyTable).collect()
    }

    fn section<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        objects::object(
            py,
            &self.0.document,
            "section",
            self.0.document.section(name).value.clone(),
        )
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        objects::whole(py, &self.0.document)
    }
}
