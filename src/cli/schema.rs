//! `gridrules schema`.

use super::output::{self, Answer, CommandResult};
use crate::authoring::Schema;

/// Print a JSON Schema, with which editors complete and explain keys
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules schema rules > rules.schema.json
  gridrules schema scenario > scenario.schema.json

Name it in a file's first line:
  # yaml-language-server: $schema=./rules.schema.json")]
pub(super) struct Args {
    /// The kind of file that it describes
    kind: FileType,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileType {
    /// Rule sets and variants
    Rules,
    /// Scenarios
    Scenario,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let schema = match args.kind {
        FileType::Rules => Schema::Rules,
        FileType::Scenario => Schema::Scenario,
    };
    output::print(schema.to_json())?;
    Ok(Answer::Yes)
}
