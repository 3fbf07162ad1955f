//! Checksums, and a project's files on disk.

use std::path::PathBuf;

use fastmanifest_core::checksum::{self as recipes, FileKind};
use fastmanifest_core::project::compare::DiskFile;
use fastmanifest_core::project::{self, discover};
use fastmanifest_core::version::Version;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::call::detached;
use crate::manifest::PyManifest;
use crate::source;

fn version(text: &str) -> PyResult<Version> {
    Version::parse(text).ok_or_else(|| {
        PyValueError::new_err(format!("not a dbt version such as \"1.12\": {text:?}"))
    })
}

#[pyfunction]
pub fn checksum(py: Python<'_>, text: &str, kind: &str, dbt_version: &str) -> PyResult<String> {
    let version = version(dbt_version)?;
    detached(py, || Ok(recipes::checksum(text, FileKind::new(kind, ""), version)))
}

#[pyfunction]
pub fn checksum_files(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    kind: Option<&str>,
    dbt_version: &str,
    threads: Option<usize>,
) -> PyResult<Vec<String>> {
    let version = version(dbt_version)?;
    detached(py, || project::checksum_files(&paths, kind, version, source::threads(threads)))
}

#[pyfunction]
pub fn content_hashes(py: Python<'_>, paths: Vec<PathBuf>) -> PyResult<Vec<String>> {
    detached(py, || project::content_hashes(&paths, source::threads(None)))
}

#[pyfunction]
pub fn find_files(
    py: Python<'_>,
    folder: PathBuf,
    extensions: Vec<String>,
) -> PyResult<Vec<String>> {
    detached(py, || discover::find_files(&folder, &extensions))
}

/// Each of `found` is a file id, a path and a `parse_file_type`.
#[pyfunction]
pub fn compare_files(
    py: Python<'_>,
    manifest: &PyManifest,
    found: Vec<(String, PathBuf, String)>,
    packages: Vec<String>,
    trust_mtimes: bool,
    largest_hashed_seed: u64,
) -> PyResult<Vec<(String, &'static str)>> {
    let found: Vec<_> =
        found.into_iter().map(|(id, path, kind)| DiskFile { id, path, kind }).collect();
    let verdicts = detached(py, || {
        manifest.0.compare_files(&found, &packages, trust_mtimes, largest_hashed_seed)
    })?;
    Ok(verdicts.into_iter().map(|(id, verdict)| (id, verdict.name())).collect())
}

/// For each file of a snapshot, its id in a form fit for comparing, as written, and its checksum.
#[pyfunction]
pub fn known_files(
    py: Python<'_>,
    manifest: &PyManifest,
) -> PyResult<Vec<(String, String, Option<String>)>> {
    let files = detached(py, || manifest.0.known_files())?.into_iter();
    Ok(files
        .map(|file| {
            (project::compare::comparable(&file.id), file.id, file.checksum.map(|(_, value)| value))
        })
        .collect())
}
