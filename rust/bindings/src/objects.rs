//! Turns decoded values into the objects that Python's own readers would give.

use fastmanifest_core::document::Document;
use fastmanifest_core::format::{self, Decoder, Span};
use fastmanifest_core::value::{Exotic, Node, StaticNode, Value};
use foldhash::HashMap;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::call::OrRaise;

/// Keys and short values repeat throughout a manifest, so one Python string serves them all.
const LONGEST_SHARED: usize = 32;
const MOST_SHARED: usize = 1 << 14;

pub struct Converter<'py> {
    py: Python<'py>,
    shares: bool,
    shared: HashMap<Box<str>, Bound<'py, PyAny>>,
}

impl<'py> Converter<'py> {
    /// Sharing strings pays only when there is much to convert.
    pub fn new(py: Python<'py>, shares: bool) -> Self {
        Self { py, shares, shared: HashMap::default() }
    }

    pub fn span(&mut self, document: &Document, span: Span) -> PyResult<Bound<'py, PyAny>> {
        let mut decoder = Decoder::default();
        let tape = document.decode(&mut decoder, span).or_raise(self.py)?;
        self.value(tape.root())
    }

    /// Converts a batch of records at a time, so that the whole tape never exists.
    pub fn document(&mut self, document: &Document) -> PyResult<Bound<'py, PyDict>> {
        let (py, input) = (self.py, document.input());
        let mut decoder = Decoder::default();
        let root = PyDict::new(py);
        for section in input.members(document.start).or_raise(py)? {
            let name = self.span(document, section.key)?;
            let members = input.members(section.value.start).or_raise(py)?;
            if members.first().is_none_or(|member| member.key.is_empty()) {
                root.set_item(name, self.span(document, section.value)?)?;
                continue;
            }
            let records = PyDict::new(py);
            for batch in format::batches(&members) {
                py.check_signals()?;
                self.fill(&records, decoder.members(input, batch).or_raise(py)?.root())?;
            }
            root.set_item(name, records)?;
        }
        Ok(root)
    }

    pub fn value(&mut self, value: Value<'_>) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        if let Some(exotic) = value.exotic() {
            return self.exotic(exotic, value.as_str().unwrap_or_default());
        }
        match *value.node() {
            Node::String(text) => Ok(self.string(text)),
            Node::Static(StaticNode::Null) => Ok(py.None().into_bound(py)),
            Node::Static(StaticNode::Bool(flag)) => flag.into_bound_py_any(py),
            Node::Static(StaticNode::I64(number)) => number.into_bound_py_any(py),
            Node::Static(StaticNode::U64(number)) => number.into_bound_py_any(py),
            Node::Static(StaticNode::F64(number)) => number.into_bound_py_any(py),
            Node::Array { .. } => {
                let list = PyList::empty(py);
                value.items().try_for_each(|item| list.append(self.value(item)?))?;
                Ok(list.into_any())
            }
            Node::Object { .. } => {
                let dict = PyDict::new(py);
                self.fill(&dict, value)?;
                Ok(dict.into_any())
            }
        }
    }

    fn fill(&mut self, dict: &Bound<'py, PyDict>, object: Value<'_>) -> PyResult<()> {
        object
            .raw_entries()
            .try_for_each(|(key, value)| dict.set_item(self.value(key)?, self.value(value)?))
    }

    fn string(&mut self, text: &str) -> Bound<'py, PyAny> {
        if !self.shares || text.len() > LONGEST_SHARED {
            return PyString::new(self.py, text).into_any();
        }
        if let Some(known) = self.shared.get(text) {
            return known.clone();
        }
        if self.shared.len() == MOST_SHARED {
            self.shared.clear();
        }
        let string = PyString::new(self.py, text).into_any();
        self.shared.insert(text.into(), string.clone());
        string
    }

    #[cold]
    fn exotic(&self, exotic: &Exotic, text: &str) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        let from_iso = |class| {
            let parsed =
                py.import("datetime")?.getattr(class)?.call_method1("fromisoformat", (text,));
            parsed.or_else(|_| text.into_bound_py_any(py))
        };
        match exotic {
            // Decimal has no limit on digits, where `int` refuses more than 4,300.
            Exotic::BigInt(digits) => {
                py.import("decimal")?.call_method1("Decimal", (digits,))?.call_method0("__int__")
            }
            Exotic::Surrogates(literal) => py.import("json")?.call_method1("loads", (literal,)),
            Exotic::Date => from_iso("date"),
            Exotic::DateTime => from_iso("datetime"),
            Exotic::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
            Exotic::Extension(code, bytes) => (code, PyBytes::new(py, bytes)).into_bound_py_any(py),
        }
    }
}
