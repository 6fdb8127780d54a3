//! `gridrules test`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::machine;
use super::options::path_of_type;
use super::output::{self, Answer, CommandResult};
use super::report::{Style, conclude};
use super::watch::Watch;
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Revision;
use crate::load::Loader;
use crate::workbench::coverage::Coverage;
use crate::workbench::report::{Report, junit};
use crate::workbench::suite::Suite;

/// Run scenarios, and check each against its `expect:` and its snapshot
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules test scenarios --update
  gridrules test scenarios --rules VARIANT.yaml
  gridrules test scenarios --since HEAD --ignore-wording
  gridrules test --min-coverage 100 --junit report.xml")]
pub(super) struct Args {
    /// Scenarios, or folders to look for them in
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Write the snapshots that are missing or differ, except where `expect:` is not met
    #[arg(long, conflicts_with_all = ["rules", "settings"])]
    update: bool,
    /// With --update, write only the snapshots that differ in `wording`, or that first differ in this phase
    #[arg(long, value_name = "wording|PHASE", requires = "update")]
    only: Option<String>,
    /// Pass a snapshot that differs only in names, notes or unused variables
    #[arg(long)]
    ignore_wording: bool,
    /// Delete the snapshots that have no scenario
    #[arg(long)]
    prune: bool,
    /// The rule file as it was before it was edited, so that each failure names its edit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rules", "since"])]
    old: Option<String>,
    /// As --old, with the rule files as they were at this git revision
    #[arg(long, value_name = "REVISION", conflicts_with = "rules")]
    since: Option<String>,
    /// Also fail if a scenario is skipped, or a snapshot has no scenario
    #[arg(long)]
    strict: bool,
    /// Run only the scenarios whose path contains this; may be repeated
    #[arg(long = "filter", value_name = "TEXT")]
    filters: Vec<String>,
    /// Play under this rule set instead, to see what it would change. Repeat it to combine variants
    #[arg(long)]
    rules: Vec<String>,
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
    let suite = Suite {
        paths: args.paths.clone(),
        filters: args.filters.clone(),
        update: args.update,
        only: args.only.clone(),
        ignore_wording: args.ignore_wording,
        prune: args.prune,
        old: args.old.clone(),
        strict: args.strict,
        rules: args.rules.clone(),
        settings: args.settings.clone(),
        coverage: args.coverage || args.min_coverage.is_some(),
    };
    let files = loader.files();
    // However this run ends, the last one's report must not pass for its own.
    if let Some(path) = args.junit.as_ref().filter(|path| files.is_file(path)) {
        files.delete(path)?;
    }
    let ran = old_files(args)
        .and_then(|old| machine::on_all_cores(|cores| suite.run(loader, old.as_ref(), cores)));
    let shortfalls = match &ran {
        Ok((report, coverage)) => shortfall(args, report, coverage).into_iter().collect(),
        Err(error) => error.diagnostics.clone(),
    };
    if let Some(path) = &args.junit {
        let report = ran.as_ref().ok().map(|(report, _)| report);
        files.save(path, &junit(report, &shortfalls)?)?;
    }

    let (report, coverage) = ran?;
    if report.is_empty() {
        output::report(&[report.warnings, shortfalls].concat());
        return Ok(Answer::No);
    }
    let mut text = args.style.render(&report);
    if suite.coverage && args.style.is_markdown() {
        text.extend(["\n", &coverage.to_markdown()]);
    } else if suite.coverage {
        text.extend(["\n", &coverage.to_text()]);
    }
    let answer = conclude(&report, &text)?;
    if shortfalls.is_empty() || answer == Answer::BadInput {
        return Ok(answer);
    }
    output::report(&shortfalls);
    Ok(Answer::No)
}

fn old_files(args: &Args) -> Result<Option<Loader>> {
    let Some(name) = &args.since else {
        return Ok(None);
    };
    let first = args.paths[0].as_path();
    let folder = if first.is_dir() {
        first
    } else {
        first.parent().unwrap_or(Path::new(""))
    };
    Ok(Some(Loader::new(Arc::new(Revision::named(name, folder)?))))
}

/// What fails the run as a whole, whatever became of each scenario.
fn shortfall(args: &Args, report: &Report, coverage: &Coverage) -> Option<Diagnostic> {
    if report.is_empty() {
        let hint = if args.filters.is_empty() {
            "a scenario is a YAML file with `rules:`; `gridrules run TARGET --save FILE.yaml` makes one"
        } else {
            "--filter is looked for in each scenario's path"
        };
        return Some(Diagnostic::error("found no scenario").hint(hint));
    }
    coverage.shortfall(args.min_coverage?)
}
