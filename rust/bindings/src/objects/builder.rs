//! Follows a script, and makes its objects.

use fastmanifest_core::Error;
use fastmanifest_core::value::{Exotic, StaticNode};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use super::repeats::SHARED_STRINGS;
use super::script::{Script, Step};
use crate::call::OrRaise;

struct Pattern {
    sample: Py<PyDict>,
    keys: Vec<Py<PyAny>>,
}

/// The objects behind one writer's repeats.
pub struct Kept {
    strings: Vec<Option<Py<PyAny>>>,
    patterns: Vec<Pattern>,
}

impl Default for Kept {
    fn default() -> Self {
        Self { strings: (0..SHARED_STRINGS).map(|_| None).collect(), patterns: Vec::new() }
    }
}

pub struct Builder<'py> {
    py: Python<'py>,
    values: Vec<Bound<'py, PyAny>>,
    dicts: Vec<Bound<'py, PyDict>>,
}

fn pop<T>(stack: &mut Vec<T>) -> T {
    stack.pop().expect("a script takes only what it has made")
}

impl<'py> Builder<'py> {
    pub fn new(py: Python<'py>) -> Self {
        Self { py, values: Vec::new(), dicts: Vec::new() }
    }

    pub fn finish(mut self) -> Bound<'py, PyAny> {
        pop(&mut self.values)
    }

    pub fn follow(&mut self, script: &Script, kept: &mut Kept) -> PyResult<()> {
        let (Self { py, values, dicts }, Kept { strings, patterns }) = (self, kept);
        let (py, mut unread) = (*py, &script.text[..]);
        let mut next_string = |length: usize| {
            let text;
            (text, unread) = unread.split_at(length);
            PyString::new(py, text).into_any()
        };
        for step in &script.steps {
            let value = match *step {
                Step::Scalar(StaticNode::Null) => py.None().into_bound(py),
                Step::Scalar(StaticNode::Bool(flag)) => flag.into_bound_py_any(py)?,
                Step::Scalar(StaticNode::I64(number)) => number.into_bound_py_any(py)?,
                Step::Scalar(StaticNode::U64(number)) => number.into_bound_py_any(py)?,
                Step::Scalar(StaticNode::F64(number)) => number.into_bound_py_any(py)?,
                Step::Text { length } => next_string(length),
                Step::NewSharedText { length, slot } => {
                    let string = next_string(length.into()).unbind();
                    strings[usize::from(slot)].insert(string).bind(py).clone()
                }
                Step::SharedText { slot } => {
                    let string = strings[usize::from(slot)].as_ref();
                    string.expect("a slot is filled before its use").bind(py).clone()
                }
                Step::Exotic(ref exotic) => in_place_of(pop(values), exotic)?,
                Step::List(0) => PyList::empty(py).into_any(),
                Step::List(length) => {
                    PyList::new(py, values.drain(values.len() - length..))?.into_any()
                }
                Step::EmptyDict => PyDict::new(py).into_any(),
                Step::CloseDict => pop(dicts).into_any(),
                Step::OpenDict => {
                    dicts.push(PyDict::new(py));
                    continue;
                }
                Step::OpenCopy { pattern } => {
                    dicts.push(patterns[usize::from(pattern)].sample.bind(py).copy()?);
                    continue;
                }
                Step::Insert => {
                    let value = pop(values);
                    dicts[dicts.len() - 1].set_item(pop(values), value)?;
                    continue;
                }
                Step::Replace { pattern, key } => {
                    let key = &patterns[usize::from(pattern)].keys[usize::from(key)];
                    dicts[dicts.len() - 1].set_item(key, pop(values))?;
                    continue;
                }
                Step::KeepPattern => {
                    let sample = pop(dicts);
                    let keys = sample.keys().iter().map(Bound::unbind).collect();
                    patterns.push(Pattern { sample: sample.unbind(), keys });
                    continue;
                }
                Step::ForgetPatterns => {
                    patterns.clear();
                    continue;
                }
            };
            values.push(value);
        }
        Ok(())
    }
}

#[cold]
fn in_place_of<'py>(stand_in: Bound<'py, PyAny>, exotic: &Exotic) -> PyResult<Bound<'py, PyAny>> {
    /// Python's time to make an integer grows with the square of its digits.
    const MOST_DIGITS: usize = 20_000;
    let py = stand_in.py();
    let from_iso = |class| {
        let class = py.import("datetime")?.getattr(class)?;
        Ok(class.call_method1("fromisoformat", (&stand_in,)).unwrap_or(stand_in))
    };
    match exotic {
        Exotic::BigInt(digits) if digits.trim_start_matches('-').len() > MOST_DIGITS => {
            let cause = format!("an integer has more digits than the limit of {MOST_DIGITS}");
            Err(Error::limit(cause)).or_raise(py)
        }
        // `int` would refuse more than 4,300 digits.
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
