//! The one scheduler. It shares jobs out between whatever threads it is lent, and no result depends on
//! how many those are.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::diagnostic::Error;
use crate::locks::lock;

/// About how long a chunk takes: long enough that claiming it costs nothing, short enough to show progress.
const CHUNK_TIME: Duration = Duration::from_millis(5);
/// Where there is no clock, chunks grow to this.
const LARGEST_CHUNK: u64 = 4_096;

/// What a host lends to the scheduler.
pub(crate) trait Threads: Sync {
    /// Runs `worker` on one to `most` threads at once, and waits for them all.
    fn run(&self, most: u64, worker: &(dyn Fn() + Sync));

    /// The time since some fixed moment. It only sizes the chunks.
    fn elapsed(&self) -> Duration;
}

/// The caller's own thread, and no clock.
struct ThisThread;

impl Threads for ThisThread {
    fn run(&self, _most: u64, worker: &(dyn Fn() + Sync)) {
        worker();
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scheduler<'a> {
    pub threads: &'a dyn Threads,
    /// Is told of each lot of jobs that is done.
    pub progress: &'a (dyn Fn(u64) + Sync),
    /// Once this is raised, work that can do so ends with what it has.
    pub stop: &'a AtomicBool,
}

/// The job that failed, and why.
pub(crate) type FailedJob = (u64, Error);

static NEVER: AtomicBool = AtomicBool::new(false);

impl Scheduler<'static> {
    /// Does the jobs one after another, and tells nobody.
    pub const SERIAL: Self = Self {
        threads: &ThisThread,
        progress: &|_| {},
        stop: &NEVER,
    };
}

impl<'a> Scheduler<'a> {
    pub fn on(threads: &'a dyn Threads) -> Self {
        Self {
            threads,
            ..Scheduler::SERIAL
        }
    }

    #[inline]
    pub fn is_stopped(self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Does `job` for each item, and gives the results in the items' order.
    pub fn map<I: Send, T: Send>(
        self,
        items: impl IntoIterator<Item = I>,
        job: impl Fn(I) -> T + Sync,
    ) -> Vec<T> {
        let items: Vec<I> = items.into_iter().collect();
        let count = items.len();
        let waiting = Mutex::new(items.into_iter().enumerate());
        let done = Mutex::new(Vec::with_capacity(count));
        self.threads.run(count as u64, &|| {
            let claim = || lock(&waiting).next();
            while let Some((index, item)) = claim() {
                let result = job(item);
                lock(&done).push((index, result));
                (self.progress)(1);
            }
        });
        let mut done = std::mem::take(&mut *lock(&done));
        done.sort_by_key(|&(index, _)| index);
        done.into_iter().map(|(_, result)| result).collect()
    }

    /// For many quick jobs: runs `work` once on each thread, which keeps what it needs from job to job.
    /// Chunks are handed out in order and none is dropped half done, so the failure that comes back is that
    /// of the lowest job, on any number of threads.
    pub fn share<T: Send>(
        self,
        jobs: u64,
        work: impl Fn(Chunks) -> Result<T, FailedJob> + Sync,
    ) -> Result<Vec<T>, Error> {
        let next = AtomicU64::new(0);
        let results = Mutex::new(vec![]);
        self.threads.run(jobs, &|| {
            let result = work(Chunks {
                scheduler: self,
                next: &next,
                jobs,
                last: None,
            });
            if result.is_err() {
                next.store(jobs, Relaxed);
            }
            lock(&results).push(result);
        });
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|result| result.as_ref().err().map(|&(job, _)| job));
        let shares: Result<Vec<T>, FailedJob> = results.into_iter().collect();
        shares.map_err(|(_, error)| error)
    }
}

/// One thread's share of the jobs, in rising order.
pub(crate) struct Chunks<'a> {
    scheduler: Scheduler<'a>,
    next: &'a AtomicU64,
    jobs: u64,
    /// When the last chunk was claimed, and its length.
    last: Option<(Duration, u64)>,
}

impl Iterator for Chunks<'_> {
    type Item = Range<u64>;

    fn next(&mut self) -> Option<Range<u64>> {
        let now = self.scheduler.threads.elapsed();
        let mut size = 1;
        if let Some((claimed, length)) = self.last.take() {
            (self.scheduler.progress)(length);
            let was_quick = now.saturating_sub(claimed) < CHUNK_TIME;
            size = if was_quick {
                LARGEST_CHUNK.min(length * 2)
            } else {
                length.div_ceil(2)
            };
        }
        let end = |first: u64| first.saturating_add(size).min(self.jobs);
        let claim = |first: u64| (first < self.jobs).then(|| end(first));
        let first = self.next.fetch_update(Relaxed, Relaxed, claim).ok()?;
        self.last = Some((now, end(first) - first));
        Some(first..end(first))
    }
}
