//! `gridrules test`.

use std::path::PathBuf;

use super::options::path_of_type;
use super::output::{self, Answer, CommandResult};
use super::report::{Style, conclude};
use super::watch::Watch;
use crate::diagnostic::{Diagnostic, Error};
use crate::files;
use crate::load::{Loader, Request};
use crate::workbench::report::Status;
use crate::workbench::suite::Suite;

/// Run scenarios, and check each against its `expect:` and its snapshot
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules test scenarios --update
  gridrules test scenarios --rules VARIANT.yaml
  gridrules test --min-coverage 100 --junit report.xml")]
pub(super) struct Args {
    /// Scenarios, or folders to look for them in
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write the snapshots that are missing or differ, except where `expect:` is not met
    #[arg(long, conflicts_with_all = ["rules", "settings"])]
    update: bool,
    /// Run only the scenarios whose path contains this; may be repeated
    #[arg(long = "filter", value_name = "TEXT")]
    filters: Vec<String>,
    /// Play under this rule set instead, to see what it would change
    #[arg(long)]
    rules: Option<String>,
    /// Play with this parameter changed; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    settings: Vec<String>,
    /// List the actions, steps and endings that no scenario reached
    #[arg(long)]
    coverage: bool,
    /// As --coverage, and fail if any rule set's figure is below this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_coverage: Option<f64>,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE.xml", value_parser = |text: &str| path_of_type(text, "xml"))]
    junit: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    watch: Watch,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .ok_or("write a number from 0 to 100")
}

pub(super) fn run(args: &Args) -> CommandResult {
    args.watch.run(&args.paths, |loader| once(args, loader))
}

fn once(args: &Args, loader: &Loader) -> CommandResult {
    let measures = args.coverage || args.min_coverage.is_some();
    let request = Request {
        rules: args.rules.clone(),
        settings: args.settings.clone(),
        coverage: measures,
        ..Request::default()
    };
    let suite = Suite {
        paths: args.paths.clone(),
        filters: args.filters.clone(),
        update: args.update,
        request,
    };
    let (report, coverage) = suite.run(loader)?;
    if let Some(path) = &args.junit {
        files::write(path, report.to_junit()?)?;
    }
    let Some(first) = report.cases.first() else {
        output::report(&report.warnings);
        let hint = match args.filters.is_empty() {
            true => {
                "a scenario is a YAML file with `rules:`; `gridrules run TARGET --save FILE.yaml` makes one"
            }
            false => "--filter is looked for in each scenario's path",
        };
        output::report(&[Diagnostic::error("found no scenario").hint(hint)]);
        return Ok(Answer::No);
    };
    if report
        .cases
        .iter()
        .all(|case| case.status == Status::Skipped)
    {
        let diagnostics = [Diagnostic::error("no scenario can be played that way")].into_iter();
        return Err(Error {
            diagnostics: diagnostics.chain(first.problems.clone()).collect(),
        }
        .into());
    }

    let mut text = args.style.render(&report);
    if measures {
        text += &format!(
            "\n{}",
            if args.style.is_markdown() {
                coverage.to_markdown()
            } else {
                coverage.to_text()
            }
        );
    }
    let answer = conclude(&report, &text)?;
    let least = args.min_coverage.unwrap_or(0.0);
    let short = coverage
        .figures()
        .into_iter()
        .filter(|figure| figure.percent() < least);
    let short: Vec<String> = short
        .map(|figure| format!("`{}` ({}%)", figure.name, figure.percent()))
        .collect();
    if short.is_empty() || answer == Answer::BadInput {
        return Ok(answer);
    }
    let error = Diagnostic::error(format!(
        "coverage is below {least}% in {}",
        short.join(", ")
    ));
    output::report(&[error.hint("add scenarios that reach what is listed")]);
    Ok(Answer::No)
}
