//! `gridrules compare`.

use std::path::PathBuf;

use super::machine;
use super::output::{self, Answer, CommandResult};
use crate::workbench::compare::Comparison;

/// Find a small game that two rule sets play differently, and save it as a scenario
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules compare RULES VARIANT.yaml
  gridrules compare old.yaml new.yaml --board level.board --save scenarios/change.yaml

The exit code is 1 if a difference is found.")]
pub(super) struct Args {
    /// A built-in rule set or a rule file
    rules_a: String,
    /// The rule set to compare it with
    rules_b: String,
    /// Play only on this board and on parts of it [default: every built-in board that fits]
    #[arg(long)]
    board: Option<String>,
    /// Change a parameter of both; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    settings: Vec<String>,
    /// The seed of the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give up after this many games
    #[arg(long, value_name = "N", default_value_t = Comparison::DEFAULT_GAMES, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Where to save the scenario [default: A-vs-B.yaml]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let comparison = Comparison {
        rules: [args.rules_a.clone(), args.rules_b.clone()],
        board: args.board.clone(),
        settings: args.settings.clone(),
        seed: args.seed,
        games: args.games as usize,
        save: args.save.clone(),
    };
    let loader = machine::loader();
    let (differs, report) = machine::on_all_cores(|cores| comparison.run(&loader, cores))?;
    output::print(report)?;
    Ok(if differs { Answer::No } else { Answer::Yes })
}
