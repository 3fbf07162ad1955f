//! A JSON or msgpack value that is decoded only where it is touched.

use std::cell::RefCell;
use std::sync::Arc;

use fastmanifest_core::format::{Decoder, Member, Span};
use fastmanifest_core::json_text;
use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::parallel::Lazy;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::call::OrRaise;
use crate::objects::Converter;

thread_local! {
    static DECODER: RefCell<Decoder> = RefCell::default();
}
/// A thread keeps the buffers of a value only if it is smaller than this.
const LARGEST_REUSED: usize = 1 << 16;

#[pyclass(name = "Record", module = "fastmanifest._core", frozen)]
pub struct PyRecord {
    manifest: Arc<Manifest>,
    span: Span,
    members: Lazy<Vec<Member>>,
}

impl PyRecord {
    pub fn new(manifest: &Arc<Manifest>, span: Span) -> Self {
        Self { manifest: Arc::clone(manifest), span, members: Lazy::default() }
    }

    fn members(&self, py: Python<'_>) -> PyResult<&Vec<Member>> {
        self.members.try_get(|| self.manifest.document.members(&self.span)).or_raise(py)
    }

    fn find(&self, py: Python<'_>, key: &str) -> PyResult<Span> {
        Ok(self.manifest.document.input().find(self.members(py)?, key).unwrap_or_default())
    }

    fn convert<'py>(&self, py: Python<'py>, span: Span) -> PyResult<Bound<'py, PyAny>> {
        let input = self.manifest.document.input();
        if input.is_null(&span) {
            return Ok(py.None().into_bound(py));
        }
        if let Some(text) = input.plain_text(&span) {
            return Ok(PyString::new(py, text).into_any());
        }
        let is_small = span.len() < LARGEST_REUSED;
        let mut decoder = if is_small { DECODER.take() } else { Decoder::default() };
        let tape = self.manifest.document.decode(&mut decoder, span).or_raise(py)?;
        let object = Converter::new(py, !is_small).value(tape.root());
        drop(tape);
        if is_small {
            DECODER.set(decoder);
        }
        object
    }
}

#[pymethods]
impl PyRecord {
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.span.clone())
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
    fn get<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        self.convert(py, self.find(py, key)?)
    }

    /// Whether the value under `key` is a string of nothing but whitespace.
    fn is_blank(&self, py: Python<'_>, key: &str) -> PyResult<bool> {
        // dbt strips code, so a blank one is never long.
        const LONGEST_BLANK: usize = 64;
        let span = self.find(py, key)?;
        let is_short = span.len() <= LONGEST_BLANK;
        Ok(is_short
            && self.convert(py, span)?.extract::<String>().is_ok_and(|text| text.trim().is_empty()))
    }

    fn has(&self, py: Python<'_>, key: &str) -> PyResult<bool> {
        Ok(!self.find(py, key)?.is_empty())
    }

    /// The value under `key`, still undecoded. It is empty if there is none.
    fn child(&self, py: Python<'_>, key: &str) -> PyResult<Self> {
        Ok(Self::new(&self.manifest, self.find(py, key)?))
    }

    /// The members of an object with their keys, or those of an array with None.
    fn children(&self, py: Python<'_>) -> PyResult<Vec<(Option<String>, Self)>> {
        let input = self.manifest.document.input();
        let child = |member: &Member| {
            let key = (!member.key.is_empty()).then(|| input.key_text(member.key.clone()));
            let key = key.transpose().or_raise(py)?.map(Into::into);
            Ok((key, Self::new(&self.manifest, member.value.clone())))
        };
        self.members(py)?.iter().map(child).collect()
    }
}
