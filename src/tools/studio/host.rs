//! What a page lends to long work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::schedule::{Scheduler, Threads};

/// Whoever waits for an answer.
pub trait Page: Sync {
    /// So much of the work is done. `total` is the most that there can be.
    fn progress(&self, done: u64, total: u64);

    /// The time since some fixed moment. It only decides how often progress is told.
    fn elapsed(&self) -> Duration;
}

struct OneThread<'a>(&'a dyn Page);

impl Threads for OneThread<'_> {
    fn run(&self, _most: u64, worker: &(dyn Fn() + Sync)) {
        worker();
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Does work of up to `total` jobs, and tells the page how it is going.
pub(super) fn with_progress<T>(
    page: &dyn Page,
    total: u64,
    work: impl FnOnce(Scheduler) -> T,
) -> T {
    let done = AtomicU64::new(0);
    work(Scheduler {
        progress: &|more| page.progress(done.fetch_add(more, Relaxed) + more, total),
        ..Scheduler::on(&OneThread(page))
    })
}
