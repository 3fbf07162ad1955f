//! What Python passes for an input.

use std::path::PathBuf;

use fastmanifest_core::Result;
use fastmanifest_core::parallel::Threads;
use fastmanifest_core::source::{Bytes, Options, Source};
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

impl PyInput {
    pub fn threads(&self) -> Threads {
        Threads::exactly(self.threads.unwrap_or(0))
    }

    pub fn read(self) -> Result<Source> {
        let options = Options { threads: self.threads(), max_bytes: self.max_bytes };
        match self.data {
            Some(data) => Source::new(&self.name, Bytes::from_owner(data), &options),
            None => Source::read(&self.path.unwrap_or_default(), &options),
        }
    }
}
