//! A JSON or msgpack value that is decoded only where it is touched.

use std::sync::{Arc, Mutex};

use fastmanifest_core::format::{Decoder, Member, Span};
use fastmanifest_core::json_text;
use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::parallel::{Lazy, lock};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::call::OrRaise;
use crate::objects;

#[pyclass(name = "Record", module = "fastmanifest._core", frozen)]
pub struct PyRecord {
    manifest: Arc<Manifest>,
    span: Span,
    members: Lazy<Vec<Member>>,
    /// The values that `keys` decoded. `dict(record)` asks for each next, and gets it once, so it
    /// is still fresh. The lock is held under the GIL and around no call into Python.
    unclaimed: Mutex<Option<Py<PyDict>>>,
}

impl PyRecord {
    pub fn new(manifest: &Arc<Manifest>, span: Span) -> Self {
        Self {
            manifest: Arc::clone(manifest),
            span,
            members: Lazy::default(),
            unclaimed: Mutex::default(),
        }
    }

    fn members(&self, py: Python<'_>) -> PyResult<&Vec<Member>> {
        self.members.try_get(|| self.manifest.document.members(&self.span)).or_raise(py)
    }

    fn find(&self, py: Python<'_>, key: &str) -> PyResult<Span> {
        Ok(self.manifest.document.input().find(self.members(py)?, key).unwrap_or_default())
    }

    fn convert<'py>(&self, py: Python<'py>, span: Span) -> PyResult<Bound<'py, PyAny>> {
        objects::object(py, &self.manifest.document, span)
    }

    fn claim<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let unclaimed = lock(&self.unclaimed).as_ref().map(|all| all.bind(key.py()).clone());
        let Some(all) = unclaimed.filter(|_| key.is_exact_instance_of::<PyString>()) else {
            return Ok(None);
        };
        all.get_item(key)?.map(|value| all.del_item(key).map(|()| value)).transpose()
    }

    /// The value under `key`, or a `KeyError`. Only a dict can find a key that is not plain text.
    pub fn item<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if let Some(value) = self.claim(key)? {
            return Ok(value);
        }
        let py = key.py();
        let found = match key.extract::<&str>() {
            Ok(text) => {
                let span = Some(self.find(py, text)?).filter(|span| !span.is_empty());
                span.map(|span| self.convert(py, span)).transpose()?
            }
            Err(_) => self.value(py)?.cast::<PyDict>().map_or(Ok(None), |all| all.get_item(key))?,
        };
        found.ok_or_else(|| PyKeyError::new_err((key.clone().unbind(),)))
    }
}

#[pymethods]
impl PyRecord {
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.span.clone())
    }

    /// The keys of an object. Anything else has none.
    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let all = self.value(py)?.cast_into::<PyDict>().unwrap_or_else(|_| PyDict::new(py));
        let keys = all.copy()?.call_method0(pyo3::intern!(py, "keys"));
        let _earlier = lock(&self.unclaimed).replace(all.unbind());
        keys
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        let mut decoder = Decoder::default();
        let tape = self.manifest.document.decode(&mut decoder, self.span.clone()).or_raise(py)?;
        Ok(json_text::to_python_string(tape.root()))
    }

    fn is_at(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.manifest, &other.manifest) && self.span == other.span
    }

    /// The value under `key`, or None.
    pub fn get<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.find(py, key)?)
    }

    /// The value under `key`, still undecoded. It is empty if there is none.
    pub fn child(&self, py: Python<'_>, key: &str) -> PyResult<Self> {
        Ok(Self::new(&self.manifest, self.find(py, key)?))
    }

    /// The values of an object or the items of an array.
    fn children(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        let child = |member: &Member| Self::new(&self.manifest, member.value.clone());
        Ok(self.members(py)?.iter().map(child).collect())
    }

    /// The values of an object by key. Anything else has none.
    fn by_key<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let children = PyDict::new(py);
        for (key, span) in self.manifest.document.fields(&self.span).or_raise(py)? {
            children.set_item(key, Self::new(&self.manifest, span))?;
        }
        Ok(children)
    }
}
