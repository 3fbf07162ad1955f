//! The `fastmanifest._core` extension module. It only converts: the work is in the core crate.

mod arrow;
mod call;
mod diff;
mod export;
mod graph;
mod manifest;
mod objects;
mod profile;
mod project;
mod queue;
mod record;
mod run_artifact;
mod selection;
mod source;
mod text;
mod view;
mod warehouse;

use fastmanifest_core::terminal;
use pyo3::prelude::*;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("CORES", fastmanifest_core::parallel::available_cores())?;
    module.add("DEBUG_BUILD", cfg!(debug_assertions))?;
    module.add("DEFAULT_MAX_BYTES", fastmanifest_core::source::DEFAULT_MAX_BYTES)?;
    module.add("TERMINAL_ESCAPES", terminal::escapes().collect::<Vec<_>>())?;
    module.add_class::<arrow::PyTable>()?;
    module.add_class::<manifest::PyManifest>()?;
    module.add_class::<graph::PyGraph>()?;
    module.add_class::<record::PyRecord>()?;
    module.add_class::<view::PyView>()?;
    module.add_class::<view::PyKeyedView>()?;
    module.add_class::<view::PyField>()?;
    module.add_class::<selection::PySelection>()?;
    module.add_class::<queue::PyQueue>()?;
    module.add_class::<run_artifact::PyRunArtifact>()?;
    module.add_class::<diff::PyDiff>()?;
    module.add_class::<export::PySeries>()?;
    module.add_class::<warehouse::cache::PyCache>()?;
    module.add_class::<warehouse::plan::PyPlan>()?;
    module.add_class::<warehouse::plan::PyNodePlan>()?;
    module.add_function(wrap_pyfunction!(warehouse::relation::suffixed_identifier, module)?)?;
    module.add_function(wrap_pyfunction!(export::one_row, module)?)?;
    module.add_function(wrap_pyfunction!(project::checksum, module)?)?;
    module.add_function(wrap_pyfunction!(project::checksum_files, module)?)?;
    module.add_function(wrap_pyfunction!(project::compare_files, module)?)?;
    module.add_function(wrap_pyfunction!(project::content_hashes, module)?)?;
    module.add_function(wrap_pyfunction!(project::find_files, module)?)?;
    module.add_function(wrap_pyfunction!(project::known_files, module)?)?;
    module.add_function(wrap_pyfunction!(graph::bare_column, module)?)?;
    module.add_function(wrap_pyfunction!(diff::unified_diff, module)?)?;
    module.add_function(wrap_pyfunction!(profile::profile_project, module)?)?;
    module.add_function(wrap_pyfunction!(profile::profile_run, module)?)?;
    Ok(())
}
