//! Shares numbered jobs out between threads, in chunks.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::diagnostic::{Error, Result};

/// About how long a chunk takes: long enough that claiming it costs nothing, short enough to show progress.
const CHUNK_TIME: Duration = Duration::from_millis(5);

/// The threads to work on, and whom to tell how it goes.
#[derive(Clone, Copy)]
pub(crate) struct Crew<'a> {
    /// `None` is one for each core.
    pub threads: Option<NonZero<usize>>,
    /// Is told of each lot of jobs that is done.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Default for Crew<'_> {
    fn default() -> Self {
        Self {
            threads: None,
            progress: &|_| {},
        }
    }
}

/// The job that failed, and why.
pub(super) type Failed = (u64, Error);

impl Crew<'_> {
    /// Runs `work` once on each thread. Chunks are handed out in order and none is dropped half done, so the
    /// failure that comes back is that of the lowest job, on any number of threads.
    pub(super) fn share<T: Send>(
        self,
        jobs: u64,
        work: impl Fn(Chunks) -> Result<T, Failed> + Sync,
    ) -> Result<Vec<T>, Failed> {
        let threads = self
            .threads
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZero::get);
        let next = AtomicU64::new(0);
        let worker = || {
            let chunks = Chunks {
                next: &next,
                jobs,
                size: 1,
                last: None,
                progress: self.progress,
            };
            work(chunks).inspect_err(|_| next.store(jobs, Relaxed))
        };
        let results: Vec<_> = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
            let handles: Vec<_> = (0..jobs.clamp(1, threads as u64))
                .map_while(spawn)
                .collect();
            if handles.is_empty() {
                return vec![worker()];
            }
            handles
                .into_iter()
                .map(|it| {
                    it.join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        let failures = results.iter().filter_map(|result| result.as_ref().err());
        match failures.min_by_key(|(job, _)| *job) {
            Some(first) => Err(first.clone()),
            None => results.into_iter().collect(),
        }
    }
}

/// One thread's share of the jobs, in rising order.
pub(super) struct Chunks<'a> {
    next: &'a AtomicU64,
    jobs: u64,
    size: u64,
    /// When the last chunk was claimed, and its length.
    last: Option<(Instant, u64)>,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl Iterator for Chunks<'_> {
    type Item = Range<u64>;

    fn next(&mut self) -> Option<Range<u64>> {
        if let Some((claimed, length)) = self.last.take() {
            (self.progress)(length);
            self.size = if claimed.elapsed() < CHUNK_TIME {
                length * 2
            } else {
                length.div_ceil(2)
            };
        }
        let end = |first: u64| first.saturating_add(self.size).min(self.jobs);
        let first = self
            .next
            .fetch_update(Relaxed, Relaxed, |first| {
                (first < self.jobs).then(|| end(first))
            })
            .ok()?;
        self.last = Some((Instant::now(), end(first) - first));
        Some(first..end(first))
    }
}
