//! `gridrules solve`.

use std::path::PathBuf;

use super::machine;
use super::options::{self, Format, Target};
use super::output::{self, Answer, CommandResult};
use crate::load::NewScenario;
use crate::solver::{Budget, Progress};
use crate::workbench::solve::best_play;

/// Find the best play for one seat, by the aim that the rule set states
///
/// It starts from the set-up, and leaves a scenario's moves aside.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules solve level.board
  gridrules solve RULES --seed 3 --steps 100000000 --format json")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// The seat to play. Where seats take turns, the others reply as best they can; elsewhere they play the default action
    #[arg(long, default_value_t = 0, value_name = "N")]
    seat: usize,
    #[command(flatten)]
    limits: Limits,
    /// Save the best line found as a scenario
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(clap::Args)]
pub(super) struct Limits {
    /// The most turns that a search may try
    #[arg(long, default_value_t = Budget::DEFAULT_STEPS, value_name = "N")]
    steps: u64,
    /// The most memory that a search may use
    #[arg(long, default_value_t = Budget::DEFAULT_MEGABYTES, value_name = "MB")]
    memory: usize,
}

impl Limits {
    pub fn budget(&self) -> Budget {
        Budget::new(self.steps, self.memory)
    }

    /// Runs a search, with a progress bar if standard error is a terminal.
    pub fn with_progress_bar<T>(&self, search: impl FnOnce(&mut dyn FnMut(Progress)) -> T) -> T {
        let bar = output::progress_bar(self.steps, "{wide_bar} {human_pos} steps, {msg}");
        let found = search(&mut |progress| {
            bar.set_message(format!("{} positions kept", progress.positions));
            bar.set_position(progress.steps);
        });
        bar.finish_and_clear();
        found
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    let loaded = options::load(&loader, &args.target.request())?;
    if let Some(path) = &args.save {
        // A name that will be refused should not cost a whole search.
        NewScenario::of(&loader, path, &loaded)?;
        NewScenario::check_path(&loader, path)?;
    }
    let limits = &args.limits;
    let best = limits
        .with_progress_bar(|report| best_play(&loaded, args.seat, limits.budget(), report))?;
    match args.format {
        Format::Json => output::print_json(&best)?,
        Format::Text => output::print(&best)?,
    }
    if let Some(path) = &args.save {
        best.save(&loader, &loaded, path)?;
        if best.line.is_none() {
            output::say(format_args!(
                "no line was found, so {} is not written",
                path.display()
            ));
        }
    }
    Ok(match best.line {
        Some(_) => Answer::Yes,
        None => Answer::No,
    })
}
