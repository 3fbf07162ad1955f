//! What Python passes for an input.

use std::path::PathBuf;

use fastmanifest_core::parallel::Threads;
use fastmanifest_core::source::{Bytes, Location, Options, Place};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

/// `fastmanifest._source.Input`.
#[derive(FromPyObject)]
pub struct PyInput {
    path: Option<PathBuf>,
    data: Option<PyBackedBytes>,
    name: String,
    threads: Option<usize>,
    max_bytes: u64,
}

pub fn threads(count: Option<usize>) -> Threads {
    Threads::exactly(count.unwrap_or(0))
}

impl From<PyInput> for Location {
    fn from(input: PyInput) -> Self {
        let place = match input.data {
            Some(data) => Place::Memory(Bytes::from_owner(data)),
            None => Place::File(input.path.unwrap_or_default()),
        };
        let options = Options {
            threads: threads(input.threads),
            max_bytes: input.max_bytes,
            ..Options::default()
        };
        Self { name: input.name, place, options }
    }
}
