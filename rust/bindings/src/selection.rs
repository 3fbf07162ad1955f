//! A set of a manifest's nodes.

use std::sync::Arc;

use fastmanifest_core::drawing::Drawing;
use fastmanifest_core::graph::NodeSet;
use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::select::listing::{self, Output};
use fastmanifest_core::select::{self, Request, State};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrow::PyTable;
use crate::call::{attached, detached};
use crate::graph::{ids, row};
use crate::manifest::PyManifest;
use crate::source::PyInput;
use crate::text::Lossy;

/// `fastmanifest.selection.Request`.
#[derive(FromPyObject)]
pub struct PyRequest {
    select: Vec<String>,
    exclude: Vec<String>,
    selector: Option<String>,
    selectors: Option<String>,
    indirect_selection: String,
    resource_types: Vec<String>,
    exclude_resource_types: Vec<String>,
    state: PyState,
}

/// `fastmanifest._state.State`.
#[derive(FromPyObject)]
struct PyState {
    manifest: Option<Py<PyManifest>>,
    manifest_file: Option<PyInput>,
    run_results: Option<PyInput>,
    sources: Option<PyInput>,
    current_sources: Option<PyInput>,
    unrendered: Option<bool>,
}

#[pyclass(name = "Selection", module = "fastmanifest._core", frozen)]
pub struct PySelection {
    pub manifest: Arc<Manifest>,
    pub nodes: NodeSet,
    #[pyo3(get)]
    unmatched: Vec<String>,
}

#[pymethods]
impl PySelection {
    #[new]
    fn select(py: Python<'_>, manifest: &PyManifest, request: PyRequest) -> PyResult<Self> {
        let request = Request {
            select: request.select,
            exclude: request.exclude,
            selector: request.selector,
            selectors: request.selectors,
            indirect_selection: request.indirect_selection,
            resource_types: request.resource_types,
            exclude_resource_types: request.exclude_resource_types,
            state: State {
                manifest: request.state.manifest.map(|old| Arc::clone(&old.get().0)),
                manifest_file: request.state.manifest_file.map(Into::into),
                run_results: request.state.run_results.map(Into::into),
                sources: request.state.sources.map(Into::into),
                current_sources: request.state.current_sources.map(Into::into),
                unrendered: request.state.unrendered,
            },
        };
        let found = detached(py, || select::select(&manifest.0, &request))?;
        Ok(Self {
            manifest: Arc::clone(&manifest.0),
            nodes: found.nodes,
            unmatched: found.unmatched,
        })
    }

    /// The given nodes, or all of them.
    #[staticmethod]
    fn of(
        manifest: &PyManifest,
        ids: Option<Vec<String>>,
        unmatched: Vec<String>,
    ) -> PyResult<Self> {
        let manifest = Arc::clone(&manifest.0);
        let rows = match ids {
            Some(ids) => ids.iter().map(|id| row(&manifest, id)).collect::<PyResult<Vec<_>>>()?,
            None => (0..manifest.nodes.len()).collect(),
        };
        Ok(Self { nodes: manifest.set_of(rows), manifest, unmatched })
    }

    fn __len__(&self) -> usize {
        self.nodes.count_ones(..)
    }

    fn has(&self, id: &Bound<'_, PyString>) -> bool {
        id.to_str().ok().and_then(|id| self.manifest.row(id)).is_some_and(|row| self.nodes[row])
    }

    fn unique_ids(&self, py: Python<'_>) -> PyResult<Vec<&str>> {
        detached(py, || Ok(ids(&self.manifest, self.manifest.sorted(&self.nodes))))
    }

    fn ephemeral_ids(&self) -> Vec<&str> {
        let rows = self.manifest.dictionary("materialized").rows_of("ephemeral");
        ids(&self.manifest, rows.filter(|row| self.nodes[*row]))
    }

    fn levels(&self, py: Python<'_>) -> PyResult<Vec<Vec<&str>>> {
        let levels = detached(py, || self.manifest.levels(&self.nodes))?;
        Ok(levels.into_iter().map(|rows| ids(&self.manifest, rows)).collect())
    }

    fn topological_order(&self, py: Python<'_>) -> PyResult<Vec<&str>> {
        Ok(self.levels(py)?.concat())
    }

    fn edges(&self, py: Python<'_>) -> PyResult<Vec<(&str, &str)>> {
        let edges = detached(py, || Ok(self.manifest.edges_among(&self.nodes)))?;
        Ok(edges
            .into_iter()
            .map(|(parent, child)| (self.manifest.id(parent), self.manifest.id(child)))
            .collect())
    }

    fn edge_table(&self, py: Python<'_>) -> PyResult<PyTable> {
        detached(py, || self.manifest.edge_table(&self.manifest.edges_among(&self.nodes)))
            .map(PyTable)
    }

    /// `render` takes an id, and gives text or None.
    fn relation_names(&self, py: Python<'_>, render: Py<PyAny>) -> PyResult<PyTable> {
        let render = |id: &str| {
            attached(|py| render.call1(py, (id,))?.extract::<Option<Lossy>>(py)).map(|name| name.0)
        };
        detached(py, || self.manifest.relation_names(&self.nodes, render)).map(PyTable)
    }

    fn tree(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(Drawing::new(&self.manifest, &self.nodes)?.tree()))
    }

    fn mermaid(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(Drawing::new(&self.manifest, &self.nodes)?.mermaid()))
    }

    fn dot(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(Drawing::new(&self.manifest, &self.nodes)?.dot()))
    }

    fn lines(&self, py: Python<'_>, output: &str, keys: Vec<String>) -> PyResult<Vec<String>> {
        let output = match output {
            "selector" => Output::Selector,
            "name" => Output::Name,
            "path" => Output::Path,
            "json" => Output::Json(&keys),
            _ => return Err(PyValueError::new_err("output must be selector, name, path or json")),
        };
        detached(py, || {
            let rows: Vec<_> = self.manifest.sorted(&self.nodes).collect();
            listing::lines(&self.manifest, &rows, output)
        })
    }
}
