//! A JSON or msgpack value that is decoded only where it is touched.

use std::sync::{Arc, Mutex};

use fastmanifest_core::format::{Decoder, Member, Span};
use fastmanifest_core::json_text;
use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::parallel::{Lazy, lock};
use fastmanifest_core::tables::nodes::verbatim;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::call::OrRaise;
use crate::objects;

enum Place {
    At(Span),
    /// The record of a row of `nodes`.
    Node(usize),
    /// That record's config, which is looked for only when it is needed.
    ConfigOf(usize, Py<PyRecord>),
}

#[pyclass(name = "Record", module = "fastmanifest._core", frozen)]
pub struct PyRecord {
    manifest: Arc<Manifest>,
    place: Place,
    members: Lazy<Vec<Member>>,
    /// The values that `keys` decoded. `dict(record)` asks for each next, and gets it once, so it
    /// is still fresh. The lock is held under the GIL and around no call into Python.
    unclaimed: Mutex<Option<Py<PyDict>>>,
}

impl PyRecord {
    pub fn new(manifest: &Arc<Manifest>, span: Span) -> Self {
        Self::at(manifest, Place::At(span))
    }

    pub fn of_node(manifest: &Arc<Manifest>, row: usize) -> Self {
        Self::at(manifest, Place::Node(row))
    }

    fn at(manifest: &Arc<Manifest>, place: Place) -> Self {
        Self {
            manifest: Arc::clone(manifest),
            place,
            members: Lazy::default(),
            unclaimed: Mutex::default(),
        }
    }

    fn span(&self, py: Python<'_>) -> PyResult<Span> {
        match &self.place {
            Place::At(span) => Ok(span.clone()),
            Place::Node(row) => Ok(self.manifest.record(*row)),
            Place::ConfigOf(_, node) => node.get().find(py, "config"),
        }
    }

    fn members(&self, py: Python<'_>) -> PyResult<&Vec<Member>> {
        self.members.try_get(|| self.manifest.document.members(&self.span(py)?).or_raise(py))
    }

    fn find(&self, py: Python<'_>, key: &str) -> PyResult<Span> {
        Ok(self.manifest.document.input().find(self.members(py)?, key).unwrap_or_default())
    }

    fn convert<'py>(&self, py: Python<'py>, span: Span) -> PyResult<Bound<'py, PyAny>> {
        objects::object(py, &self.manifest.document, "field", span)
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
        let kind = match self.place {
            Place::At(_) => "other",
            Place::Node(_) => "node",
            Place::ConfigOf(..) => "config",
        };
        objects::object(py, &self.manifest.document, kind, self.span(py)?)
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
        let span = self.span(py)?;
        let tape = self.manifest.document.decode(&mut decoder, span).or_raise(py)?;
        Ok(json_text::to_python_string(tape.root()))
    }

    fn is_at(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        Ok(Arc::ptr_eq(&self.manifest, &other.manifest) && self.span(py)? == other.span(py)?)
    }

    /// The value under `key`, or None.
    pub fn get<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        let known = match self.place {
            Place::At(_) => None,
            Place::Node(row) => verbatim(&self.manifest.nodes, row, false, key),
            Place::ConfigOf(row, _) => verbatim(&self.manifest.nodes, row, true, key),
        };
        match known {
            Some(text) => text.into_bound_py_any(py),
            None => self.convert(py, self.find(py, key)?),
        }
    }

    /// The value under `key`, still undecoded. It is empty if there is none.
    pub fn child(this: &Bound<'_, Self>, key: &str) -> PyResult<Self> {
        let record = this.get();
        let place = match record.place {
            Place::Node(row) if key == "config" => Place::ConfigOf(row, this.clone().unbind()),
            _ => Place::At(record.find(this.py(), key)?),
        };
        Ok(Self::at(&record.manifest, place))
    }

    /// The values of an object or the items of an array.
    fn children(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        let child = |member: &Member| Self::new(&self.manifest, member.value.clone());
        Ok(self.members(py)?.iter().map(child).collect())
    }

    /// The values of an object by key. Anything else has none.
    fn by_key<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let children = PyDict::new(py);
        for (key, span) in self.manifest.document.fields(&self.span(py)?).or_raise(py)? {
            children.set_item(key, Self::new(&self.manifest, span))?;
        }
        Ok(children)
    }
}
