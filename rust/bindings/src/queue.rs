//! The state of a run queue. Python adds the waiting.

use std::sync::{Arc, Mutex};

use fastmanifest_core::manifest::Manifest;
use fastmanifest_core::parallel::lock;
use fastmanifest_core::queue::{Queue, Schedule};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::call::detached;
use crate::graph::ids;
use crate::record::PyRecord;
use crate::selection::PySelection;

#[pyclass(name = "Queue", module = "fastmanifest._core", frozen)]
pub struct PyQueue {
    manifest: Arc<Manifest>,
    queue: Mutex<Queue>,
}

impl PyQueue {
    fn finish<T>(&self, id: &str, how: impl FnOnce(&mut Queue, usize) -> T) -> PyResult<T> {
        let mut queue = lock(&self.queue);
        let node = self.manifest.row(id).filter(|node| queue.is_running(*node));
        let node =
            node.ok_or_else(|| PyValueError::new_err(format!("{id:?} is not in progress")))?;
        Ok(how(&mut queue, node))
    }
}

#[pymethods]
impl PyQueue {
    #[new]
    fn new(py: Python<'_>, selection: &PySelection, build: bool) -> PyResult<Self> {
        let queue = detached(py, || {
            Ok(Queue::new(Schedule::new(&selection.manifest, &selection.nodes, build)?.into()))
        })?;
        Ok(Self { manifest: Arc::clone(&selection.manifest), queue: Mutex::new(queue) })
    }

    fn __len__(&self) -> usize {
        lock(&self.queue).left()
    }

    fn pop(&self) -> Option<(&str, &'static str, PyRecord)> {
        let (manifest, node) = (&self.manifest, lock(&self.queue).pop()?);
        Some((manifest.id(node), manifest.kinds()[node].name(), PyRecord::of_node(manifest, node)))
    }

    fn succeed(&self, id: &str) -> PyResult<usize> {
        self.finish(id, Queue::succeed)
    }

    fn fail(&self, id: &str) -> PyResult<Vec<&str>> {
        Ok(ids(&self.manifest, self.finish(id, Queue::fail)?))
    }

    fn close(&self) -> Vec<&str> {
        ids(&self.manifest, lock(&self.queue).close())
    }
}
