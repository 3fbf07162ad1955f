//! A Python string as the core holds it.

use std::borrow::Cow;
use std::ops::Deref;

use pyo3::prelude::*;
use pyo3::types::PyString;

/// Each lone surrogate becomes one U+FFFD, as in the tables. PyO3's own lossy text has three.
pub fn lossy<'a>(text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    text.to_cow().or_else(|_| {
        let units = text.call_method1("encode", ("utf-16", "surrogatepass"))?;
        units.call_method1("decode", ("utf-16", "replace"))?.extract::<String>().map(Cow::Owned)
    })
}

/// An argument that is made [`lossy`].
pub struct Lossy(pub String);

impl FromPyObject<'_, '_> for Lossy {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(lossy(&*object.cast::<PyString>()?)?.into_owned()))
    }
}

impl Deref for Lossy {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
