//! `gridrules completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::output::{self, Answer, CommandResult};

/// Print a script with which a shell completes commands and options
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(gridrules completions bash)
  gridrules completions fish > ~/.config/fish/completions/gridrules.fish")]
pub(super) struct Args {
    /// The shell that will run it
    shell: Shell,
}

pub(super) fn run(args: &Args) -> CommandResult {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = vec![];
    clap_complete::generate(args.shell, &mut Cli::command(), "gridrules", &mut script);
    output::print(String::from_utf8_lossy(&script))?;
    Ok(Answer::Yes)
}
