//! What the command lends to the tools: the disk, and the cores.

use std::sync::Arc;

use crate::host::{Disk, SystemThreads};
use crate::load::Loader;
use crate::schedule::Scheduler;

pub(super) fn loader() -> Loader {
    Loader::new(Arc::new(Disk))
}

/// Does the work with a thread for each core.
pub(super) fn on_all_cores<T>(work: impl FnOnce(Scheduler) -> T) -> T {
    work(Scheduler::on(&SystemThreads::new(None)))
}
