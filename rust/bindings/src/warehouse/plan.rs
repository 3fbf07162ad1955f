//! What a run would do to the warehouse.

use std::collections::HashMap;
use std::sync::Arc;

use fastmanifest_core::parallel::lock;
use fastmanifest_core::warehouse::{Name, NodePlan, Plan, Renderer, Settings};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::cache::PyCache;
use super::relation::{adapter, relation, relations};
use crate::call::detached;
use crate::selection::PySelection;
use crate::text::Lossy;

type Object<'py> = Bound<'py, PyAny>;
/// The fields of Python's classes of the same names.
type Hazard<'a> = (&'a str, &'a str, &'a str);
type Step<'a, 'py> =
    (&'a str, Option<Object<'py>>, Option<Object<'py>>, &'a str, Left<'py>, String);
type Left<'py> = Bound<'py, PyTuple>;
type SchemaChange<'a> = (&'a str, &'a [String], &'a [String], &'a [String], bool, bool, String);

fn hazards(node: &NodePlan) -> impl Iterator<Item = Hazard<'_>> {
    node.hazards.iter().map(|hazard| (hazard.kind, &*node.id, &*hazard.message))
}

fn optional<'py>(py: Python<'py>, name: Option<&Name>) -> PyResult<Option<Object<'py>>> {
    name.map(|name| relation(py, name)).transpose()
}

#[pyclass(name = "Plan", module = "fastmanifest._core", frozen)]
pub struct PyPlan(Arc<Plan>);

#[pymethods]
impl PyPlan {
    #[new]
    fn new(
        selection: &PySelection,
        existing: &PyCache,
        pattern: &Object<'_>,
        columns: HashMap<String, Vec<(Lossy, Option<Lossy>)>>,
        full_refresh: bool,
        points_by_default: bool,
        packages_override: bool,
    ) -> PyResult<Self> {
        let column = |(name, kind): (Lossy, Option<Lossy>)| (name.0, kind.map(|kind| kind.0));
        let columns =
            columns.into_iter().map(|(id, all)| (id, all.into_iter().map(column).collect()));
        let settings = Settings {
            adapter: adapter(pattern)?,
            columns: columns.collect(),
            full_refresh,
            points_by_default,
            packages_override,
        };
        let cache = lock(&existing.0).clone();
        let plan = || Plan::new(&selection.manifest, &selection.nodes, cache, &settings);
        detached(pattern.py(), plan).map(Arc::new).map(Self)
    }

    fn __len__(&self) -> usize {
        self.0.nodes.len()
    }

    fn ids(&self) -> Vec<&str> {
        self.0.ids.iter().collect()
    }

    fn nodes(&self) -> Vec<PyNodePlan> {
        (0..self.0.nodes.len()).map(|at| PyNodePlan(Arc::clone(&self.0), at)).collect()
    }

    fn find(&self, id: Lossy) -> Option<PyNodePlan> {
        self.0.ids.find(&id).map(|at| PyNodePlan(Arc::clone(&self.0), at))
    }

    fn summary(&self) -> String {
        self.0.summary()
    }

    fn hazards(&self) -> Vec<Hazard<'_>> {
        self.0.nodes.iter().flat_map(hazards).collect()
    }

    fn text(&self, py: Python<'_>, with_steps: bool) -> PyResult<String> {
        detached(py, || Ok(self.0.to_text(with_steps)))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(self.0.to_json()))
    }
}

#[pyclass(name = "NodePlan", module = "fastmanifest._core", frozen)]
pub struct PyNodePlan(Arc<Plan>, usize);

impl PyNodePlan {
    fn node(&self) -> &NodePlan {
        &self.0.nodes[self.1]
    }
}

#[pymethods]
impl PyNodePlan {
    fn unique_id(&self) -> &str {
        &self.node().id
    }

    fn action(&self) -> &str {
        self.node().action.name()
    }

    fn reason(&self) -> &str {
        &self.node().reason
    }

    fn materialization(&self) -> &str {
        &self.node().recipe.materialized
    }

    fn relation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        relation(py, &self.node().recipe.target)
    }

    fn existing<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        optional(py, self.node().existing.as_ref())
    }

    fn hazards(&self) -> Vec<Hazard<'_>> {
        hazards(self.node()).collect()
    }

    fn schema_change(&self) -> Option<SchemaChange<'_>> {
        let change = self.node().schema_change.as_ref()?;
        let (fails, alters, text) = (change.fails(), change.alters(), change.to_string());
        Some((change.mode, &change.added, &change.removed, &change.retyped, fails, alters, text))
    }

    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Vec<Step<'_, 'py>>> {
        let (steps, mut renderer) = (self.node().steps(&self.0.adapter), Renderer::default());
        let describe = || Ok(Vec::from_iter(steps.iter().map(|step| step.describe(&mut renderer))));
        let described = steps.iter().zip(detached(py, describe)?).map(|(step, text)| {
            let relation = optional(py, step.relation.as_ref())?;
            let to = optional(py, step.to.as_ref())?;
            let left = PyTuple::new(py, relations(py, &step.left_after_failure)?)?;
            Ok((step.operation, relation, to, step.target_after_failure.name(), left, text))
        });
        described.collect()
    }

    fn is_atomic(&self) -> Option<bool> {
        self.node().is_atomic(&self.node().steps(&self.0.adapter))
    }

    fn grants(&self) -> Option<&str> {
        self.node().grants()
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        detached(py, || Ok(self.0.node_json(self.node(), &mut Renderer::default())))
    }
}
