//! Python's `Relation` as the core's `Name`, and back.

use std::any::Any;
use std::sync::Arc;

use fastmanifest_core::warehouse::{self, Adapter, Name, Style};
use pyo3::intern;
use pyo3::prelude::*;

use crate::call::attached;
use crate::text::Lossy;

/// A `Relation` that others are like in all but their path and type.
struct Pattern(Py<PyAny>);

impl Style for Pattern {
    fn render(&self, name: &Name) -> String {
        attached(|py| relation(py, name)?.str()?.extract::<Lossy>()).0
    }

    fn is_same(&self, one: &Name, other: &Name) -> bool {
        attached(|py| {
            let stored = |name| relation(py, name)?.call_method0("stored_path");
            stored(one)?.eq(stored(other)?)
        })
    }
}

fn style(pattern: &Bound<'_, PyAny>) -> Arc<dyn Style> {
    Arc::new(Pattern(pattern.clone().unbind()))
}

pub fn name(relation: &Bound<'_, PyAny>) -> PyResult<Name> {
    let py = relation.py();
    let parts: [Option<Lossy>; 4] = relation.call_method0(intern!(py, "_parts"))?.extract()?;
    let [path @ .., kind] = parts.each_ref().map(Option::as_deref);
    Ok(Name::new(path, kind, &style(relation)))
}

pub fn relation<'py>(py: Python<'py>, name: &Name) -> PyResult<Bound<'py, PyAny>> {
    let style: &dyn Any = &*name.style;
    let Pattern(pattern) = style.downcast_ref().expect("there is no other style");
    let [database, schema, identifier] = name.parts();
    let parts = (database, schema, identifier, name.kind.as_deref());
    pattern.bind(py).call_method1(intern!(py, "_with_parts"), parts)
}

pub fn relations<'a, 'py>(
    py: Python<'py>,
    names: impl IntoIterator<Item = &'a Name>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    names.into_iter().map(|name| relation(py, name)).collect()
}

/// A `Relation` with its adapter, as the pattern for the names that the core makes.
pub fn adapter(pattern: &Bound<'_, PyAny>) -> PyResult<Adapter> {
    #[derive(FromPyObject)]
    struct Row {
        name: Lossy,
        database_is_schema: bool,
        max_length: Option<usize>,
        suffixed_length: Option<usize>,
        temp_is_qualified: bool,
    }
    let row: Row = pattern.getattr("adapter")?.extract()?;
    Ok(Adapter {
        name: row.name.0,
        has_databases: !row.database_is_schema,
        max_length: row.max_length,
        suffixed_length: row.suffixed_length,
        // The pattern has no identifier of its own.
        temp_suffix: pattern.call_method0("temp")?.getattr("identifier")?.extract()?,
        temp_is_qualified: row.temp_is_qualified,
        style: style(pattern),
    })
}

#[pyfunction]
pub fn suffixed_identifier(identifier: Lossy, suffix: Lossy, longest: Option<usize>) -> String {
    warehouse::suffixed_identifier(&identifier, &suffix, longest)
}
