//! The `gridrules` command. This is the only module that prints or sets an exit code.

mod batch;
mod options;
mod output;
mod run;
mod show;
mod sim;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};

/// A rules engine for turn-based grid games: boards are text, rules are YAML, and traces can be diffed.
#[derive(Parser)]
#[command(name = "gridrules", version, after_help = "Exit codes: 0 done, 1 the answer is no, 2 bad input or usage.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour. `auto` uses it on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Sim(sim::Args),
    Show(show::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    output::set_colour(cli.color);
    output::finish(match cli.command {
        Command::Run(args) => run::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Show(args) => show::run(&args),
    })
}
