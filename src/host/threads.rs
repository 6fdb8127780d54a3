//! The machine's threads and clock, lent to the scheduler.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use crate::limits::MAX_THREADS;
use crate::schedule::Threads;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SystemThreads {
    count: usize,
    began: Instant,
}

impl SystemThreads {
    /// `None` is one for each core. Any beyond the limit are left out.
    pub fn new(count: Option<NonZero<usize>>) -> Self {
        let count = count.or_else(|| thread::available_parallelism().ok());
        Self {
            count: count.map_or(1, NonZero::get).min(MAX_THREADS.into()),
            began: Instant::now(),
        }
    }
}

impl Threads for SystemThreads {
    fn run(&self, most: u64, worker: &(dyn Fn() + Sync)) {
        let count = most.clamp(1, self.count as u64);
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
            let handles: Vec<_> = (0..count).map_while(spawn).collect();
            if handles.is_empty() {
                worker();
            }
            for handle in handles {
                if let Err(panic) = handle.join() {
                    std::panic::resume_unwind(panic);
                }
            }
        });
    }

    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_stop_at_their_limit() {
        assert_eq!(SystemThreads::new(Some(NonZero::<usize>::MAX)).count, 1_024);
    }
}
