//! Turns decoded values into the objects that Python's own readers would give.

use fastmanifest_core::value::{Exotic, Node, StaticNode, Value};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::repeats::Repeats;

pub struct Converter<'py> {
    py: Python<'py>,
    repeats: Option<Repeats<'py>>,
    /// The items of the lists being built.
    items: Vec<Bound<'py, PyAny>>,
}

impl<'py> Converter<'py> {
    /// Looking for repeats pays only when there is much to convert.
    pub fn new(py: Python<'py>, is_much: bool) -> Self {
        Self { py, repeats: is_much.then(Repeats::default), items: Vec::new() }
    }

    #[inline(always)]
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
            Node::Array { len: 0, .. } => Ok(PyList::empty(py).into_any()),
            Node::Object { len: 0, .. } => Ok(PyDict::new(py).into_any()),
            Node::Array { .. } => self.list(value).map(Bound::into_any),
            Node::Object { .. } => self.dict(value).map(Bound::into_any),
        }
    }

    fn list(&mut self, array: Value<'_>) -> PyResult<Bound<'py, PyList>> {
        let start = self.items.len();
        for item in array.items() {
            let item = self.value(item)?;
            self.items.push(item);
        }
        PyList::new(self.py, self.items.drain(start..))
    }

    fn dict(&mut self, object: Value<'_>) -> PyResult<Bound<'py, PyDict>> {
        let pattern = self.repeats.as_mut().map(|repeats| repeats.pattern(self.py, object));
        let Some(pattern) = pattern.transpose()?.flatten() else {
            let dict = PyDict::new(self.py);
            return self.fill(&dict, object).map(|()| dict);
        };
        let dict = pattern.sample.copy()?;
        for (slot, (_, value)) in pattern.slots.iter().zip(object.raw_entries()) {
            if !slot.holds(value) {
                dict.set_item(&slot.key, self.value(value)?)?;
            }
        }
        Ok(dict)
    }

    pub fn fill(&mut self, dict: &Bound<'py, PyDict>, object: Value<'_>) -> PyResult<()> {
        object
            .raw_entries()
            .try_for_each(|(key, value)| dict.set_item(self.value(key)?, self.value(value)?))
    }

    #[inline]
    fn string(&mut self, text: &str) -> Bound<'py, PyAny> {
        match &mut self.repeats {
            Some(repeats) => repeats.string(self.py, text).into_any(),
            None => PyString::new(self.py, text).into_any(),
        }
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
