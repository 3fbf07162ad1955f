//! A loaded manifest.

use std::sync::Arc;

use fastmanifest_core::format::Format;
use fastmanifest_core::kind::Kind;
use fastmanifest_core::manifest::{Build, Manifest};
use fastmanifest_core::source::Location;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::arrow::PyTable;
use crate::call::detached;
use crate::graph::{PyGraph, ids};
use crate::objects;
use crate::record::PyRecord;
use crate::source::PyInput;
use crate::text::lossy;

#[pyclass(name = "Manifest", module = "fastmanifest._core", frozen)]
pub struct PyManifest(pub Arc<Manifest>);

impl PyManifest {
    pub fn build(py: Python<'_>, location: &Location, build: Build) -> PyResult<Self> {
        detached(py, || Manifest::load(location, build)).map(Arc::new).map(Self)
    }
}

#[pymethods]
impl PyManifest {
    #[new]
    fn load(py: Python<'_>, source: PyInput, whole_tables: bool) -> PyResult<Self> {
        Self::build(py, &source.into(), if whole_tables { Build::Main } else { Build::Least })
    }

    #[getter]
    fn is_snapshot(&self) -> bool {
        self.0.is_snapshot()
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

    fn section(&self, name: &str) -> PyRecord {
        PyRecord::new(&self.0, self.0.document.section(name).value.clone())
    }

    /// A record of an indexed section. It is empty if there is none.
    fn record(&self, section: &str, key: &str) -> PyRecord {
        PyRecord::new(&self.0, self.0.document.section(section).find(key).unwrap_or_default())
    }

    fn keys(&self, section: &str) -> Vec<&str> {
        self.0.document.section(section).keys.iter().collect()
    }

    fn resource<'py>(
        &self,
        id: Bound<'py, PyString>,
    ) -> Option<(Bound<'py, PyString>, &'static str, PyRecord)> {
        let key = id.to_str().ok()?;
        let (kind, record) = match self.0.row(key) {
            Some(row) => (self.0.kinds()[row], PyRecord::of_node(&self.0, row)),
            None => self.0.resource(key).map(|(kind, at)| (kind, PyRecord::new(&self.0, at)))?,
        };
        Some((id, kind.name(), record))
    }

    fn ids(&self, kind: Option<&str>) -> Vec<&str> {
        self.0.ids(kind.map(Kind::from_name))
    }

    fn count(&self, kind: Option<&str>) -> usize {
        let of_kind = |kind| self.0.counts().into_iter().find(|(name, _)| *name == kind);
        kind.map_or(self.0.nodes.len(), |kind| of_kind(kind).map_or(0, |(_, count)| count))
    }

    /// A `version` narrows the search before any record is decoded.
    fn named(
        &self,
        package: Option<&str>,
        source: &str,
        name: &str,
        version: Option<&str>,
    ) -> Vec<&str> {
        let rows = self.0.named(package, source, name).into_iter();
        ids(
            &self.0,
            rows.filter(|row| version.is_none() || self.0.nodes.cell("version", *row) == version),
        )
    }

    fn in_group(&self, name: &Bound<'_, PyString>) -> PyResult<Vec<&str>> {
        Ok(ids(&self.0, self.0.dictionary("group").rows_of(&lossy(name)?)))
    }

    fn record_that_dbt_cannot_read(&self, py: Python<'_>) -> PyResult<Option<&str>> {
        detached(py, || self.0.record_that_dbt_cannot_read())
    }

    fn stored_as(&self, schema: Option<&str>, name: &str) -> Vec<&str> {
        ids(&self.0, self.0.stored_as(schema, name))
    }

    fn pointer_aliases(&self, py: Python<'_>) -> PyResult<Vec<(&str, String)>> {
        detached(py, || self.0.pointer_aliases())
    }

    fn has_capitals_in_relation_names(&self) -> bool {
        let mut names = self.0.nodes.text("relation_name").iter().flatten();
        names.any(|name| name.contains(char::is_uppercase))
    }

    fn in_file(&self, py: Python<'_>, file: &str) -> PyResult<Vec<&str>> {
        detached(py, || self.0.ids_in_file(file))
    }

    fn disabled(&self, py: Python<'_>) -> PyResult<Vec<(&str, PyRecord)>> {
        let records = detached(py, || self.0.disabled_records())?;
        Ok(records.into_iter().map(|(id, span)| (id, PyRecord::new(&self.0, span))).collect())
    }

    fn packages(&self, py: Python<'_>) -> PyResult<Vec<&str>> {
        detached(py, || Ok(self.0.files()?.packages.iter().collect()))
    }

    fn root_package(&self, py: Python<'_>) -> PyResult<Option<&str>> {
        detached(py, || self.0.root_package())
    }

    fn graph(&self) -> PyGraph {
        PyGraph(Arc::clone(&self.0))
    }

    fn section_sizes(&self) -> Vec<(&str, usize)> {
        self.0.document.sections.iter().map(|section| (&*section.name, section.size)).collect()
    }

    fn counts(&self) -> Vec<(&str, usize)> {
        self.0.counts()
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        objects::whole(py, &self.0.document)
    }
}
