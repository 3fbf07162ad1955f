//! What exists in a warehouse.

use std::sync::Mutex;

use fastmanifest_core::parallel::lock;
use fastmanifest_core::warehouse::{Cache, Name};
use pyo3::prelude::*;

use super::relation::{adapter, name, relation, relations};
use crate::call::detached;
use crate::manifest::PyManifest;
use crate::run_artifact::PyRunArtifact;
use crate::text::Lossy;

type Place = [Option<Lossy>; 2];

fn texts<const PARTS: usize>(parts: &[Option<Lossy>; PARTS]) -> [Option<&str>; PARTS] {
    parts.each_ref().map(Option::as_deref)
}

/// The lock is held under the GIL and around no Python code, so a fork never finds it held.
#[pyclass(name = "Cache", module = "fastmanifest._core", frozen)]
#[derive(Default)]
pub struct PyCache(pub Mutex<Cache>);

#[pymethods]
impl PyCache {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    #[staticmethod]
    fn from_catalog(catalog: &PyRunArtifact, pattern: &Bound<'_, PyAny>) -> PyResult<Self> {
        let adapter = adapter(pattern)?;
        detached(pattern.py(), || Ok(Self(Cache::from_catalog(&catalog.0, &adapter).into())))
    }

    #[staticmethod]
    fn from_listing(rows: Vec<[Option<Lossy>; 4]>, pattern: &Bound<'_, PyAny>) -> PyResult<Self> {
        let adapter = adapter(pattern)?;
        let cache = || Cache::from_listing(rows.iter().map(texts), &adapter);
        detached(pattern.py(), || Ok(Self(cache().into())))
    }

    #[staticmethod]
    fn from_manifest(
        manifest: &PyManifest,
        pattern: &Bound<'_, PyAny>,
        points_by_default: bool,
    ) -> PyResult<Self> {
        let adapter = adapter(pattern)?;
        let cache = || Cache::from_manifest(&manifest.0, &adapter, points_by_default);
        detached(pattern.py(), || Ok(Self(cache()?.into())))
    }

    fn __len__(&self) -> usize {
        lock(&self.0).names().len()
    }

    fn all<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let names: Vec<Name> = lock(&self.0).names().cloned().collect();
        relations(py, &names)
    }

    fn get<'py>(&self, wanted: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let name = name(wanted)?;
        let found = lock(&self.0).get(&name).map(|entry| entry.name.clone());
        found.map(|found| relation(wanted.py(), &found)).transpose()
    }

    fn has_schema(&self, place: Place) -> bool {
        lock(&self.0).in_schema(texts(&place)).is_some()
    }

    fn in_schema<'py>(&self, py: Python<'py>, place: Place) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let names: Vec<Name> =
            lock(&self.0).in_schema(texts(&place)).into_iter().flatten().cloned().collect();
        relations(py, &names)
    }

    fn add_schema(&self, place: Place) {
        lock(&self.0).add_schema(texts(&place));
    }

    fn drop_schema(&self, place: Place) {
        lock(&self.0).drop_schema(texts(&place));
    }

    fn add(&self, #[pyo3(from_py_with = name)] relation: Name) {
        lock(&self.0).add(relation);
    }

    fn link(
        &self,
        #[pyo3(from_py_with = name)] referenced: Name,
        #[pyo3(from_py_with = name)] dependent: Name,
    ) {
        lock(&self.0).link(referenced, dependent);
    }

    fn drop<'py>(&self, relation: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let name = name(relation)?;
        let dropped = lock(&self.0).drop_relation(&name);
        relations(relation.py(), &dropped)
    }

    fn rename(
        &self,
        #[pyo3(from_py_with = name)] old: Name,
        #[pyo3(from_py_with = name)] new: Name,
    ) -> bool {
        lock(&self.0).rename(&old, new)
    }

    fn copy(&self) -> Self {
        Self(lock(&self.0).clone().into())
    }
}
