//! `gridrules list`.

use std::path::Path;

use super::output::{self, Answer, CommandResult};
use crate::authoring;
use crate::load::Loader;

/// Show the built-ins, or a rule set's symbols, actions, parameters and phases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules list
  gridrules list RULES
  gridrules list house-rules.yaml --yaml > merged.yaml")]
pub(super) struct Args {
    /// A built-in rule set's name, or a rule file
    rules: Option<String>,
    /// Print it as one rule file, with `extends` merged. Paths in it start from the current folder
    #[arg(long, requires = "rules")]
    yaml: bool,
}

pub(super) fn run(args: &Args) -> CommandResult {
    output::print(
        match args
            .rules
            .as_ref()
            .map(|name| Loader::default().rules_named(name))
            .transpose()?
        {
            None => authoring::built_ins()?,
            Some(loaded) if args.yaml => authoring::flatten(&loaded, Path::new("merged.yaml"))?,
            Some(loaded) => authoring::describe(&loaded.rules),
        },
    )?;
    Ok(Answer::Yes)
}
