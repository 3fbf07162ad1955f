//! The differences between two manifests.

use std::sync::Arc;

use fastmanifest_core::state::Change;
use fastmanifest_core::state::diff::{self, Diff, Reason};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrow::PyTable;
use crate::call::detached;
use crate::graph::ids;
use crate::manifest::PyManifest;
use crate::text::lossy;

type Text = Option<String>;
/// The fields of `fastmanifest.Reason`, with the old and the new value as JSON.
type ReasonFields = (&'static str, bool, &'static str, String, Text, Text, Text, Vec<String>);

#[pyclass(name = "Diff", module = "fastmanifest._core", frozen)]
pub struct PyDiff(Diff);

#[pymethods]
impl PyDiff {
    #[new]
    fn compare(
        py: Python<'_>,
        new: &PyManifest,
        old: &PyManifest,
        unrendered: Option<bool>,
    ) -> PyResult<Self> {
        detached(py, || Diff::new(Arc::clone(&new.0), Arc::clone(&old.0), unrendered)).map(Self)
    }

    fn added(&self) -> Vec<&str> {
        ids(&self.0.new, self.0.new.sort(self.0.added.ones()))
    }

    fn removed(&self) -> Vec<&str> {
        ids(&self.0.old, self.0.old.sort(self.0.removed.ones()))
    }

    fn modified(&self) -> Vec<&str> {
        ids(&self.0.new, self.0.new.sort(self.0.modified.ones()))
    }

    fn uncounted(&self) -> Vec<&str> {
        ids(&self.0.new, self.0.new.sort(self.0.uncounted.ones()))
    }

    fn changed_macros(&self) -> &[String] {
        &self.0.comparison.changed_macros
    }

    fn breaking_changes(&self) -> Vec<(&str, &str, &str, bool)> {
        let all = self.0.comparison.breaking.iter();
        all.map(|change| (&*change.unique_id, change.kind, &*change.message, change.is_error))
            .collect()
    }

    fn reasons(&self, py: Python<'_>, id: &str) -> PyResult<Vec<ReasonFields>> {
        let fields = |Reason { verb, change, macro_chain }| {
            let Change { aspect, is_counted, field, old, new, note } = change;
            (verb, is_counted, aspect.name(), field, old, new, note, macro_chain)
        };
        Ok(detached(py, || self.0.reasons(id))?.into_iter().map(fields).collect())
    }

    fn downstream(&self, py: Python<'_>, id: Option<&str>) -> PyResult<Vec<&str>> {
        detached(py, || Ok(ids(&self.0.new, self.0.new.sort(self.0.downstream(id)?.ones()))))
    }

    fn downstream_counts(&self, py: Python<'_>, ids: Vec<String>) -> PyResult<Vec<usize>> {
        detached(py, || self.0.downstream_counts(&ids))
    }

    fn table(&self, py: Python<'_>) -> PyResult<PyTable> {
        detached(py, || self.0.table()).map(PyTable)
    }
}

#[pyfunction]
pub fn unified_diff(
    py: Python<'_>,
    old: &Bound<'_, PyString>,
    new: &Bound<'_, PyString>,
) -> PyResult<String> {
    let (old, new) = (lossy(old)?, lossy(new)?);
    detached(py, || Ok(diff::unified_diff(&old, &new)))
}
