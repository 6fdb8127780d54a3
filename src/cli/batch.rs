//! What the commands that play many games have in common.

use std::fmt::Display;
use std::io;
use std::num::NonZero;

use indicatif::ProgressBar;
use serde::Serialize;

use super::interrupt;
use super::options::Format;
use super::output;
use crate::host::SystemThreads;
use crate::limits::MAX_THREADS;
use crate::schedule::Scheduler;

#[derive(clap::Args)]
pub(super) struct Threads {
    /// Threads to play on; the result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u16>,
}

impl Threads {
    pub fn system(&self) -> SystemThreads {
        SystemThreads::new(self.threads.and_then(|count| NonZero::new(count.into())))
    }
}

#[derive(clap::Args)]
pub(super) struct Batch {
    #[command(flatten)]
    threads: Threads,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
}

impl Batch {
    /// Does the work, with a progress bar if standard error is a terminal. Ctrl-C asks it to stop.
    pub fn work<T>(&self, games: u64, work: impl FnOnce(Scheduler) -> T) -> T {
        let bar = output::progress_bar(
            games,
            "{wide_bar} {human_pos} of {human_len} games, {eta} left",
        );
        self.work_with_bar(&bar, work)
    }

    /// As [`Batch::work`], for work that is not counted in games.
    pub fn work_with_bar<T>(&self, bar: &ProgressBar, work: impl FnOnce(Scheduler) -> T) -> T {
        let result = work(Scheduler {
            threads: &self.threads.system(),
            progress: &|done| bar.inc(done),
            stop: interrupt::flag(),
        });
        bar.finish_and_clear();
        result
    }

    pub fn print(&self, report: &(impl Display + Serialize)) -> io::Result<()> {
        match self.format {
            Format::Text => output::print(report),
            Format::Json => output::print_json(report),
        }
    }
}
