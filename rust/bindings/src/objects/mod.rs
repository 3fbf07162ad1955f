//! Turns a part of a document into the objects that Python's own readers would give.
//!
//! Only making the objects needs the GIL. So a value is first written as a script of steps, which
//! for a large one another thread does while this one follows the steps.

mod builder;
mod pieces;
mod repeats;
mod script;

use std::sync::Mutex;

use builder::{Builder, Kept};
use fastmanifest_core::document::Document;
use fastmanifest_core::format::Span;
use fastmanifest_core::parallel::{self, Threads, lock};
use fastmanifest_core::value::{Node, StaticNode};
use pieces::{LARGE, Pieces};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use script::Writer;

use crate::call::OrRaise;

/// What small values share, since one alone has too little that repeats. It is locked only to be
/// taken and put back, under the GIL, so a fork cannot catch it locked.
static FOR_SMALL_VALUES: Mutex<Option<Box<(Writer, Kept)>>> = Mutex::new(None);

/// Values of one `kind` are similar.
pub fn object<'py>(
    py: Python<'py>,
    document: &Document,
    kind: &'static str,
    span: Span,
) -> PyResult<Bound<'py, PyAny>> {
    match document.input().plain_constant(&span) {
        Some(Node::Static(StaticNode::Null)) => return Ok(py.None().into_bound(py)),
        Some(Node::Static(StaticNode::Bool(flag))) => return flag.into_bound_py_any(py),
        Some(Node::Array { .. }) => return Ok(PyList::empty(py).into_any()),
        Some(Node::Object { .. }) => return Ok(PyDict::new(py).into_any()),
        _ => {}
    }
    if let Some(text) = document.input().plain_text(&span) {
        return Ok(PyString::new(py, text).into_any());
    }
    if span.len() >= LARGE {
        return in_pieces(py, document, span.len(), Pieces::of_value(document, span));
    }
    let mut shared = lock(&FOR_SMALL_VALUES).take().unwrap_or_default();
    let (writer, kept) = &mut *shared;
    writer.script.clear();
    writer.forget_if_full();
    document.with_value(kind, span, |value| writer.value(value)).or_raise(py)?;
    let mut builder = Builder::new(py);
    builder.follow(&writer.script, kept)?;
    *lock(&FOR_SMALL_VALUES) = Some(shared);
    Ok(builder.finish())
}

pub fn whole<'py>(py: Python<'py>, document: &Document) -> PyResult<Bound<'py, PyAny>> {
    in_pieces(py, document, document.source.bytes.len(), Pieces::of_document(document))
}

fn in_pieces<'py>(
    py: Python<'py>,
    document: &Document,
    size: usize,
    pieces: Pieces<'_>,
) -> PyResult<Bound<'py, PyAny>> {
    const BYTES_WORTH_A_THREAD: usize = 256 << 10;
    let threads = Threads::exactly(document.threads.for_pieces(size / BYTES_WORTH_A_THREAD));
    let _paused = PausedCollector::new(py)?;
    let (mut builder, mut kept) = (Builder::new(py), Kept::default());
    parallel::one_ahead(threads, pieces, |script| {
        py.check_signals()?;
        builder.follow(&script.or_raise(py)?, &mut kept)
    })?;
    Ok(builder.finish())
}

/// New objects set Python's cycle collector off again and again, which can triple the time to make
/// them, and these have no cycles to find. It holds `gc`, unless that was not running anyway.
struct PausedCollector<'py>(Option<Bound<'py, PyModule>>);

impl<'py> PausedCollector<'py> {
    fn new(py: Python<'py>) -> PyResult<Self> {
        let gc = py.import("gc")?;
        let was_running = gc.call_method0("isenabled")?.is_truthy()?;
        gc.call_method0("disable")?;
        Ok(Self(was_running.then_some(gc)))
    }
}

impl Drop for PausedCollector<'_> {
    fn drop(&mut self) {
        if let Some(gc) = &self.0
            && let Err(error) = gc.call_method0("enable")
        {
            error.write_unraisable(gc.py(), None);
        }
    }
}
