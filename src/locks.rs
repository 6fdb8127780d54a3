//! Taking a lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Even after a panic on another thread: what our locks guard is sound between any two statements.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
