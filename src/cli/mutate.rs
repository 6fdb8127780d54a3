//! `gridrules mutate`.

use std::path::PathBuf;

use super::batch::Threads;
use super::machine;
use super::output::{self, Answer, CommandResult};
use crate::diagnostic::Result;
use crate::limits::MAX_POOL_GAMES;
use crate::schedule::Scheduler;
use crate::words::printable;
use crate::workbench::mutate::{Announce, Mutation, Report};

/// Edit the rules in small ways, and list the edits that no scenario notices
///
/// An edit is missed if every scenario passes under it, and a random game shows that it changes play.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules mutate scenarios
  gridrules mutate scenarios --write
  gridrules mutate scenarios --differs-from old.yaml --shard 1/4 --format markdown

The exit code is 1 if an edit is missed.")]
pub(super) struct Args {
    /// Scenarios, or folders to look for them in
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Edit this rule set; repeat it to combine variants [default: each that the scenarios play]
    #[arg(long)]
    rules: Vec<String>,
    /// Add scenarios, with their snapshots, that catch the missed edits
    #[arg(long)]
    write: bool,
    /// Edit only the rules that differ from this rule set
    #[arg(long, value_name = "RULES")]
    differs_from: Option<String>,
    /// Make only the Kth of every N edits
    #[arg(long, value_name = "K/N", default_value = "1/1", value_parser = shard)]
    shard: (usize, usize),
    #[command(flatten)]
    search: Search,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// In text, list every edit that was not caught
    #[arg(long)]
    all: bool,
}

/// How games that an edit changes are looked for.
#[derive(clap::Args)]
pub(super) struct Search {
    /// Look for differing games only on this board [default: the rule set's own, and others that fit]
    #[arg(long)]
    board: Option<String>,
    /// How many random games to try on an edit that no scenario catches
    #[arg(long, value_name = "N", default_value_t = Mutation::DEFAULT_GAMES, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_POOL_GAMES)))]
    games: u32,
    /// The seed of those games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For the terminal
    Text,
    /// A summary for a pull request
    Markdown,
    /// One object, for programs
    Json,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(k, n)| Some((k.parse().ok()?, n.parse().ok()?)));
    numbers
        .filter(|(k, n)| (1..=*n).contains(k))
        .ok_or("write K/N with K from 1 to N, such as 2/4")
}

impl Search {
    pub fn mutation(&self, paths: &[PathBuf], rules: Vec<String>) -> Mutation {
        Mutation {
            rules,
            board: self.board.clone(),
            games: self.games as usize,
            seed: self.seed,
            ..Mutation::new(paths)
        }
    }

    /// Does the work, with a progress bar if standard error is a terminal.
    pub fn work(&self, work: impl FnOnce(Scheduler, Announce) -> Result<Report>) -> Result<Report> {
        let bar = output::progress_bar(0, "{wide_bar} {pos} of {len}, {msg}");
        let threads = self.threads.system();
        let scheduler = Scheduler {
            progress: &|done| bar.inc(done),
            ..Scheduler::on(&threads)
        };
        let report = work(scheduler, &|stage, jobs| {
            bar.set_message(printable(stage));
            bar.set_length(jobs);
            bar.set_position(0);
        });
        bar.finish_and_clear();
        report.inspect(|report| output::report(&report.warnings))
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let mutation = Mutation {
        write: args.write,
        differs_from: args.differs_from.clone(),
        shard: args.shard,
        ..args.search.mutation(&args.paths, args.rules.clone())
    };
    let loader = machine::loader();
    let report = args
        .search
        .work(|scheduler, announce| mutation.run(&loader, scheduler, announce))?;
    match args.format {
        Format::Text => output::print(report.to_text(args.all))?,
        Format::Markdown => output::print(report.to_markdown())?,
        Format::Json => output::print_json(&report.to_json())?,
    }
    Ok(if report.misses_nothing() {
        Answer::Yes
    } else {
        Answer::No
    })
}
