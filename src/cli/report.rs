//! How `test` and `diff` show their reports.

use std::io;

use super::output::{self, Answer};
use crate::workbench::report::{Report, Status};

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
        if self.is_markdown() {
            report.to_markdown()
        } else {
            report.to_text(self.all)
        }
    }
}

/// Prints a report's text, with its warnings and errors, and gives its answer.
pub(super) fn conclude(report: &Report, text: &str) -> io::Result<Answer> {
    output::report(&report.warnings);
    output::report(&report.errors());
    output::print(text)?;
    Ok(if report.has(Status::Broken) {
        Answer::BadInput
    } else if report.passes() {
        Answer::Yes
    } else {
        Answer::No
    })
}
