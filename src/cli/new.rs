//! `gridrules new`.

use std::path::PathBuf;

use super::machine;
use super::mutate::Search;
use super::output::{self, Answer, CommandResult};
use crate::authoring::Template;

/// Write a commented, working file to start from. It never overwrites one
#[derive(clap::Args)]
#[command(after_help = "`gridrules list` shows the built-in rule sets.

Examples:
  gridrules new board arena.board --rules RULES
  gridrules new variant house-rules.yaml --rules RULES
  gridrules new suite scenarios --rules RULES")]
pub(super) struct Args {
    /// What to write
    kind: What,
    /// The new file, or a suite's folder. `.board` or `.yaml` is added to a name that has no extension
    file: PathBuf,
    /// The rule set to start from: a built-in name or a file. Repeat it to combine variants
    #[arg(long, required = true)]
    rules: Vec<String>,
    #[command(flatten, next_help_heading = "For a suite")]
    search: Search,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    /// A board for the rule set
    Board,
    /// A rule set that extends it
    Variant,
    /// One game of it, to replay and test
    Scenario,
    /// A whole copy of it
    Rules,
    /// A folder of scenarios and snapshots that catch small edits to it
    Suite,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let template = match args.kind {
        What::Board => Template::Board,
        What::Variant => Template::Variant,
        What::Scenario => Template::Scenario,
        What::Rules => Template::Rules,
        What::Suite => return suite(args),
    };
    let loader = machine::loader();
    let rules = loader
        .rules_combined(&args.rules)?
        .expect("clap requires one");
    let path = template.create(&loader, &args.file, &rules)?;
    let file = path.to_string_lossy();
    let file = shell_words::quote(&file);
    output::say(format_args!(
        "wrote {file}; edit it, then try `gridrules check {file}` and `gridrules run {file}`"
    ));
    Ok(Answer::Yes)
}

fn suite(args: &Args) -> CommandResult {
    let mut mutation = args
        .search
        .mutation(std::slice::from_ref(&args.file), args.rules.clone());
    mutation.write = true;
    let loader = machine::loader();
    let report = args
        .search
        .work(|scheduler, announce| mutation.new_suite(&loader, scheduler, announce))?;
    output::print(report.to_text(false))?;
    Ok(Answer::Yes)
}
