//! `gridrules new`.

use std::path::PathBuf;

use super::machine;
use super::output::{self, Answer, CommandResult};
use crate::authoring::Template;

/// Write a commented, working file to start from. It never overwrites one
#[derive(clap::Args)]
#[command(after_help = "`gridrules list` shows the built-in rule sets.

Examples:
  gridrules new board arena.board --rules RULES
  gridrules new variant house-rules.yaml --rules RULES")]
pub(super) struct Args {
    /// What to write
    kind: Kind,
    /// The new file. `.board` or `.yaml` is added to a name that has no extension
    file: PathBuf,
    /// The rule set to start from: a built-in name or a file
    #[arg(long)]
    rules: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A board for the rule set
    Board,
    /// A rule set that extends it
    Variant,
    /// One game of it, to replay and test
    Scenario,
    /// A whole copy of it
    Rules,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let template = match args.kind {
        Kind::Board => Template::Board,
        Kind::Variant => Template::Variant,
        Kind::Scenario => Template::Scenario,
        Kind::Rules => Template::Rules,
    };
    let loader = machine::loader();
    let path = template.create(&loader, &args.file, &loader.rules_named(&args.rules)?)?;
    let file = path.to_string_lossy();
    let file = shell_words::quote(&file);
    output::say(format_args!(
        "wrote {file}; edit it, then try `gridrules check {file}` and `gridrules run {file}`"
    ));
    Ok(Answer::Yes)
}
