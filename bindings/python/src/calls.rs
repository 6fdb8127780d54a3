//! How a call crosses between Python and the engine: errors, the GIL and Ctrl-C.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{panic, thread};

use gridrules::embed::Report;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(
    gridrules,
    Error,
    PyException,
    "Bad input. Its text is the message that the command would print."
);

/// How often long work looks for a signal.
const PATIENCE: Duration = Duration::from_millis(50);

thread_local! {
    /// What Python raised while the engine was calling it. The engine's own errors cannot carry it.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
    static LAST_LOOK: Cell<Instant> = Cell::new(Instant::now());
}

/// A report's text and JSON.
pub type Shown = (String, String);

pub fn shown(report: Report) -> Shown {
    (report.text, report.json)
}

/// The exception for an error of the engine's, or the one that caused it.
pub fn raise(error: gridrules::Error) -> PyErr {
    let own = || Error::new_err(error.to_string());
    RAISED.take().unwrap_or_else(own)
}

/// Calls Python from the engine. An exception becomes an error, which [`raise`] turns back on this thread.
pub fn call_back<T>(work: impl FnOnce(Python<'_>) -> PyResult<T>) -> gridrules::Result<T> {
    Python::attach(|py| py.check_signals().and_then(|()| work(py))).map_err(|raised| {
        RAISED.set(Some(raised));
        gridrules::Error::new("Python raised an exception")
    })
}

/// For work on the caller's thread: now and then, lets Python handle its signals.
pub fn heed_signals() -> gridrules::Result<()> {
    if LAST_LOOK.get().elapsed() < PATIENCE {
        return Ok(());
    }
    let heeded = call_back(|_| Ok(()));
    LAST_LOOK.set(Instant::now());
    heeded
}

/// Does the work without the GIL, on the caller's thread.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> gridrules::Result<T> + Send,
) -> PyResult<T> {
    py.detach(work).map_err(raise)
}

/// Does the work on a thread of its own, while this one heeds signals. After Ctrl-C it tells the work to stop, and
/// does not wait for that.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> gridrules::Result<T> + Send + 'static,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    // Nothing is sent. The channel closes when the work ends, even by a panic.
    let (running, ended) = mpsc::channel::<()>();
    let worker = thread::Builder::new().spawn({
        let stop = Arc::clone(&stop);
        move || {
            let _running = running;
            work(&stop)
        }
    })?;
    detached(py, move || {
        while ended.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
            heed_signals().inspect_err(|_| stop.store(true, Relaxed))?;
        }
        worker.join().unwrap_or_else(|it| panic::resume_unwind(it))
    })
}
