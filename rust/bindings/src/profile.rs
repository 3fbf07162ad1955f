//! The tables of a profile, by name.

use fastmanifest_core::profile::{self, NamedTables};
use pyo3::prelude::*;

use crate::arrow::PyTable;
use crate::call::detached;
use crate::manifest::PyManifest;
use crate::run_artifact::PyRunArtifact;

fn wrapped(tables: NamedTables) -> Vec<(&'static str, PyTable)> {
    tables.into_iter().map(|(name, table)| (name, PyTable(table))).collect()
}

#[pyfunction]
pub fn profile_project(
    py: Python<'_>,
    manifest: &PyManifest,
) -> PyResult<Vec<(&'static str, PyTable)>> {
    detached(py, || profile::tables(&manifest.0)).map(wrapped)
}

#[pyfunction]
pub fn profile_run(
    py: Python<'_>,
    manifest: &PyManifest,
    run: &PyRunArtifact,
    baseline: Option<&PyRunArtifact>,
) -> PyResult<Vec<(&'static str, PyTable)>> {
    detached(py, || {
        profile::timing::tables(&manifest.0, &run.0, baseline.map(|baseline| &baseline.0))
    })
    .map(wrapped)
}
