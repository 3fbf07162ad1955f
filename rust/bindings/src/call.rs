//! The one place that releases the GIL, and the one that maps errors.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fastmanifest_core::error::Details;
use fastmanifest_core::{Error, ErrorKind, Result, interrupt};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

thread_local! {
    /// What Python raised during a call: in a signal handler, or in a callback.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

fn handle_signals() -> bool {
    let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
    raised.map(|error| RAISED.set(Some(error))).is_some()
}

/// Runs `work` without the GIL, until it ends or a signal handler raises. A panic would be a bug,
/// but still becomes an ordinary error.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    let watched = || interrupt::watch(handle_signals, work);
    match py.detach(|| catch_unwind(AssertUnwindSafe(watched))) {
        Ok(outcome) => outcome.or_raise(py),
        Err(panic) => Err(RAISED.take().unwrap_or_else(|| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("unknown");
            raise(py, "FastManifestError", (format!("internal error: {cause}"),))
        })),
    }
}

/// Calls Python from the thread that runs [`detached`] work. An exception ends that work.
pub fn attached<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    Python::attach(call).unwrap_or_else(|error| {
        RAISED.set(Some(error));
        resume_unwind(Box::new(()))
    })
}

pub trait OrRaise<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T> {
    fn or_raise(self, py: Python<'_>) -> PyResult<T> {
        self.map_err(|error| exception(py, error))
    }
}

fn exception(py: Python<'_>, error: Error) -> PyErr {
    let message = error.to_string();
    let Details { kind, cause, file, offset, record, .. } = *error.0;
    match kind {
        ErrorKind::Parse => raise(py, "ParseError", (message, file, offset, record)),
        ErrorKind::Limit => raise(py, "LimitError", (message, file, offset, record)),
        ErrorKind::Selection(term) => raise(py, "SelectionError", (message, term)),
        ErrorKind::Cycle(ids) => raise(py, "CycleError", (message, ids)),
        ErrorKind::Contract(ids) => raise(py, "ContractError", (message, ids)),
        // Given a number, OSError picks its own subclass, such as FileNotFoundError.
        ErrorKind::Io(error) => match error.raw_os_error() {
            Some(code) => {
                let cause = cause.split(" (os error").next().unwrap_or_default().to_owned();
                PyOSError::new_err((code, cause, file, cfg!(windows).then_some(code)))
            }
            None => error.into(),
        },
    }
}

fn raise<'py>(py: Python<'py>, class: &str, arguments: impl pyo3::call::PyCallArgs<'py>) -> PyErr {
    let errors = py.import("fastmanifest.errors");
    errors
        .and_then(|errors| errors.call_method1(class, arguments))
        .map_or_else(|e| e, PyErr::from_value)
}
