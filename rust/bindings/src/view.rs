//! The base of the typed resources, and their attributes. Python declares both; they are here
//! because a loop over a project's columns makes and reads millions.

use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{PyTraverseError, PyVisit};

use crate::record::PyRecord;

/// A record, with what holds it and its key there.
#[pyclass(name = "View", module = "fastmanifest._core", frozen, subclass)]
pub struct PyView {
    #[pyo3(get, name = "_record")]
    record: Py<PyRecord>,
    #[pyo3(get, name = "_owner")]
    owner: Option<Py<PyAny>>,
    #[pyo3(get, name = "_key")]
    key: Option<Py<PyAny>>,
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (record, owner = None, key = None))]
    fn new(record: Py<PyRecord>, owner: Option<Py<PyAny>>, key: Option<Py<PyAny>>) -> Self {
        Self { record, owner, key }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.owner)
    }
}

/// A view whose keys can be subscripted. As a slot, that is quicker than a method.
#[pyclass(name = "KeyedView", module = "fastmanifest._core", extends = PyView, frozen, subclass, mapping)]
pub struct PyKeyedView;

#[pymethods]
impl PyKeyedView {
    #[new]
    #[pyo3(signature = (record, owner = None, key = None))]
    fn new(
        record: Py<PyRecord>,
        owner: Option<Py<PyAny>>,
        key: Option<Py<PyAny>>,
    ) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyView::new(record, owner, key)).add_subclass(Self)
    }

    fn __getitem__<'py>(
        this: &Bound<'py, Self>,
        key: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        this.as_super().get().record.get().item(key)
    }
}

/// A typed attribute of a resource.
#[pyclass(name = "Field", module = "fastmanifest._core", frozen)]
pub struct PyField {
    paths: Vec<(String, Option<String>)>,
    kind: Option<Py<PyType>>,
    convert: Py<PyAny>,
}

#[pymethods]
impl PyField {
    // Python's `Field` declares it, and says what the arguments mean.
    #[new]
    fn new(keys: Vec<String>, kind: Option<Py<PyType>>, convert: Py<PyAny>) -> Self {
        let path = |key: String| match key.split_once('.') {
            Some((outer, inner)) => (outer.to_owned(), Some(inner.to_owned())),
            None => (key, None),
        };
        Self { paths: keys.into_iter().map(path).collect(), kind, convert }
    }

    fn __get__<'py>(
        this: &Bound<'py, Self>,
        view: Option<&Bound<'py, PyView>>,
        _class: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Some(view) = view else { return Ok(this.clone().into_any()) };
        let (py, Self { paths, kind, convert }) = (this.py(), this.get());
        let record = view.get().record.bind(py);
        let mut value = py.None().into_bound(py);
        for (key, inner) in paths {
            value = match inner {
                Some(inner) => PyRecord::child(record, key)?.get(py, inner)?,
                None => record.get().get(py, key)?,
            };
            if !value.is_none() {
                break;
            }
        }
        match kind {
            Some(kind) if value.is_instance(kind.bind(py))? => Ok(value),
            _ => convert.bind(py).call1((value,)),
        }
    }
}
