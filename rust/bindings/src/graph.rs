//! A manifest's graph, in terms of ids.

use std::sync::Arc;

use fastmanifest_core::graph::Direction;
use fastmanifest_core::manifest::Manifest;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrow::PyTable;
use crate::call::detached;
use crate::text::lossy;

#[pyclass(name = "Graph", module = "fastmanifest._core", frozen)]
pub struct PyGraph(pub Arc<Manifest>);

pub fn ids(manifest: &Manifest, rows: impl IntoIterator<Item = usize>) -> Vec<&str> {
    rows.into_iter().map(|row| manifest.id(row)).collect()
}

pub fn row(manifest: &Manifest, id: &str) -> PyResult<usize> {
    manifest.row(id).ok_or_else(|| PyKeyError::new_err(id.to_owned()))
}

fn direction(upward: bool) -> Direction {
    if upward { Direction::Up } else { Direction::Down }
}

#[pymethods]
impl PyGraph {
    fn reach(
        &self,
        py: Python<'_>,
        id: &str,
        upward: bool,
        depth: Option<usize>,
    ) -> PyResult<Vec<&str>> {
        let node = row(&self.0, id)?;
        detached(py, || Ok(ids(&self.0, self.0.relatives(node, direction(upward), depth))))
    }

    fn has(&self, id: &Bound<'_, PyString>) -> bool {
        id.to_str().is_ok_and(|id| self.0.row(id).is_some())
    }

    fn neighbours(&self, id: &str, upward: bool) -> PyResult<Vec<&str>> {
        Ok(self.0.neighbours(row(&self.0, id)?, direction(upward)))
    }

    fn shortest_path(&self, py: Python<'_>, start: &str, end: &str) -> PyResult<Option<Vec<&str>>> {
        let (start, end) = (row(&self.0, start)?, row(&self.0, end)?);
        let path = detached(py, || {
            Ok(self.0.graph().children.shortest_paths(start, |node| node == end).pop())
        })?;
        Ok(path.map(|rows| ids(&self.0, rows)))
    }

    fn reachable_pairs(
        &self,
        py: Python<'_>,
        depth: Option<usize>,
        max_rows: usize,
    ) -> PyResult<PyTable> {
        detached(py, || self.0.reachable_pairs(depth, max_rows)).map(PyTable)
    }

    fn tests_on(&self, py: Python<'_>, id: &str) -> PyResult<Vec<(&str, Option<String>)>> {
        let node = row(&self.0, id)?;
        let tests = detached(py, || self.0.tests_on(node))?;
        Ok(tests.into_iter().map(|(test, column)| (self.0.id(test), column)).collect())
    }

    fn macro_users(&self, py: Python<'_>, id: &str) -> PyResult<Option<Vec<&str>>> {
        detached(py, || self.0.macro_users(id))
    }
}

#[pyfunction]
pub fn bare_column(name: &Bound<'_, PyString>) -> PyResult<String> {
    Ok(fastmanifest_core::data_tests::bare_column(&lossy(name)?))
}
