//! `gridrules diff`.

use std::path::PathBuf;

use super::machine;
use super::output::CommandResult;
use super::report::{Style, conclude};
use crate::workbench::diff::diff;

/// Explain where two traces part, or those in two folders
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules diff before.txt after.jsonl
  gridrules diff old/scenarios scenarios --format markdown")]
pub(super) struct Args {
    /// A trace as text, `.snap` or JSON Lines, or a folder of them
    a: PathBuf,
    /// What to compare it with
    b: PathBuf,
    #[command(flatten)]
    style: Style,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    let report = machine::on_all_cores(|cores| diff(&loader, cores, [&args.a, &args.b]))?;
    let is_one_pair = !args.a.is_dir() && !args.style.is_markdown();
    let text = report
        .only_explanation()
        .filter(|_| is_one_pair)
        .unwrap_or_else(|| args.style.render(&report));
    Ok(conclude(&report, &text)?)
}
