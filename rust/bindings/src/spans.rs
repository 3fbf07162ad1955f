//! Turns a part of a document into Python objects: a small one at once, a large one in pieces.

use std::cell::RefCell;

use fastmanifest_core::document::Document;
use fastmanifest_core::format::{self, Decoder, Member, Span};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::call::OrRaise;
use crate::objects::Converter;

/// From this many bytes, a value's tape would not stay in the processor's cache.
const LARGE: usize = 1 << 16;
/// Each level that is converted in pieces reads its bytes once more, to find them.
const LEVELS_IN_PIECES: usize = 3;

thread_local! {
    /// For small values only, so that a thread keeps no large buffers.
    static DECODER: RefCell<Decoder> = RefCell::default();
}

pub fn object<'py>(
    py: Python<'py>,
    document: &Document,
    span: Span,
) -> PyResult<Bound<'py, PyAny>> {
    if document.input().is_null(&span) {
        return Ok(py.None().into_bound(py));
    }
    if let Some(text) = document.input().plain_text(&span) {
        return Ok(PyString::new(py, text).into_any());
    }
    if span.len() >= LARGE {
        return Bulk::new(py, document)?.span(span, LEVELS_IN_PIECES);
    }
    let mut decoder = DECODER.take();
    let tape = document.decode(&mut decoder, span).or_raise(py)?;
    let object = Converter::new(py, false).value(tape.root());
    drop(tape);
    DECODER.set(decoder);
    object
}

pub fn whole<'py>(py: Python<'py>, document: &Document) -> PyResult<Bound<'py, PyDict>> {
    let (mut bulk, root) = (Bulk::new(py, document)?, PyDict::new(py));
    for Member { key, value } in document.top_level.iter().cloned() {
        root.set_item(object(py, document, key)?, bulk.span(value, LEVELS_IN_PIECES)?)?;
    }
    Ok(root)
}

/// Pauses Python's cycle collector while it lives. New objects set that off again and again, which
/// can triple the time to make them, and these have no cycles to find.
struct Bulk<'a, 'py> {
    py: Python<'py>,
    document: &'a Document,
    decoder: Decoder,
    converter: Converter<'py>,
    paused_collector: Option<Bound<'py, PyModule>>,
}

impl<'a, 'py> Bulk<'a, 'py> {
    fn new(py: Python<'py>, document: &'a Document) -> PyResult<Self> {
        let gc = py.import("gc")?;
        let was_running = gc.call_method0("isenabled")?.is_truthy()?;
        gc.call_method0("disable")?;
        let (decoder, converter) = (Decoder::default(), Converter::new(py, true));
        Ok(Self { py, document, decoder, converter, paused_collector: was_running.then_some(gc) })
    }

    fn span(&mut self, span: Span, levels: usize) -> PyResult<Bound<'py, PyAny>> {
        if levels > 0 && span.len() >= LARGE {
            let members = self.document.members(&span).or_raise(self.py)?;
            if !members.is_empty() {
                return self.container(&members, levels - 1);
            }
        }
        let tape = self.document.decode(&mut self.decoder, span).or_raise(self.py)?;
        self.converter.value(tape.root())
    }

    fn container(&mut self, members: &[Member], levels: usize) -> PyResult<Bound<'py, PyAny>> {
        let (py, input) = (self.py, self.document.input());
        let (mut items, dict) = (Vec::new(), PyDict::new(py));
        let is_array = members[0].key.is_empty();
        for batch in format::batches(members) {
            py.check_signals()?;
            match batch {
                [Member { value, .. }] if is_array && value.len() >= LARGE => {
                    items.push(self.span(value.clone(), levels)?)
                }
                [Member { key, value }] if value.len() >= LARGE => {
                    let key = object(py, self.document, key.clone())?;
                    dict.set_item(key, self.span(value.clone(), levels)?)?;
                }
                _ if is_array => {
                    for item in self.decoder.members(input, batch, 0).or_raise(py)?.root().items() {
                        items.push(self.converter.value(item)?);
                    }
                }
                _ => {
                    let tape = self.decoder.members(input, batch, 0).or_raise(py)?;
                    self.converter.fill(&dict, tape.root())?;
                }
            }
        }
        Ok(if is_array { PyList::new(py, items)?.into_any() } else { dict.into_any() })
    }
}

impl Drop for Bulk<'_, '_> {
    fn drop(&mut self) {
        if let Some(gc) = &self.paused_collector
            && let Err(error) = gc.call_method0("enable")
        {
            error.write_unraisable(self.py, None);
        }
    }
}
