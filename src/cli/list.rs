//! `gridrules list`.

use std::path::Path;

use super::machine;
use super::output::{self, Answer, CommandResult};
use crate::authoring;

/// Show the built-ins, or a rule set's symbols, actions, parameters and phases, and where its rules come from
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules list
  gridrules list RULES
  gridrules list house-rules.yaml --yaml > merged.yaml")]
pub(super) struct Args {
    /// A built-in rule set's name, or a rule file. Several variants are combined
    rules: Vec<String>,
    /// Print it as one rule file, with `extends` merged. Paths in it start from the current folder
    #[arg(long, requires = "rules")]
    yaml: bool,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    match loader.rules_combined(&args.rules)? {
        None => output::print(authoring::built_ins(&loader)?)?,
        Some(loaded) if args.yaml => {
            output::print_file(&authoring::flatten(
                &loader,
                &loaded,
                Path::new("merged.yaml"),
            )?)?;
        }
        Some(loaded) => output::print(authoring::describe(&loaded.rules))?,
    }
    Ok(Answer::Yes)
}
