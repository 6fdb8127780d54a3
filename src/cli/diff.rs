//! `gridrules diff`.

use std::io;
use std::path::PathBuf;

use super::output::{self, Answer, CommandResult};
use crate::workbench::diff::diff;
use crate::workbench::report::{Report, Status};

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

/// How a report is shown.
#[derive(clap::Args)]
pub(super) struct Style {
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// In text, explain every difference, not only the first of each phase
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For the terminal
    Text,
    /// A summary for a pull request
    Markdown,
}

impl Style {
    pub fn is_markdown(&self) -> bool {
        self.format == Format::Markdown
    }

    pub fn render(&self, report: &Report) -> String {
        if self.is_markdown() { report.to_markdown() } else { report.to_text(self.all) }
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let report = diff([&args.a, &args.b])?;
    let is_one_pair = !args.a.is_dir() && !args.style.is_markdown();
    let text = report.only_explanation().filter(|_| is_one_pair).unwrap_or_else(|| args.style.render(&report));
    Ok(conclude(&report, &text)?)
}

/// Prints a verdict's text. A reader that stops early, such as `head`, must not turn a failure into a success.
pub(super) fn print_verdict(text: &str) -> io::Result<()> {
    output::print(text).or_else(|why| if why.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(why) })
}

/// Prints a report's text, with its warnings and errors, and gives its answer.
pub(super) fn conclude(report: &Report, text: &str) -> io::Result<Answer> {
    output::report(&report.warnings);
    output::report(&report.errors());
    print_verdict(text)?;
    Ok(if report.has(Status::Broken) {
        Answer::BadInput
    } else if [Status::Failed, Status::Added, Status::Removed].into_iter().any(|status| report.has(status)) {
        Answer::No
    } else {
        Answer::Yes
    })
}
