//! `gridrules check`.

use super::machine;
use super::options::Format;
use super::output::{self, Answer, CommandResult};
use super::solve::Limits;
use crate::authoring;
use crate::diagnostic::Severity;
use crate::limits::MAX_SEEDS;
use crate::load::Loaded;
use crate::solver::Seeds;
use crate::workbench::solvable::Starts;

/// Report errors and warnings in rule sets, boards and scenarios
#[derive(clap::Args)]
#[command(
    mut_arg("steps", |steps| steps.requires("solvable")),
    mut_arg("memory", |memory| memory.requires("solvable")),
    after_help = "Examples:
  gridrules check house-rules.yaml level.board
  gridrules check levels.txt --rules RULES
  gridrules check level.board --solvable --seeds 20
  gridrules check . --deny-warnings --format json"
)]
pub(super) struct Args {
    /// Files, folders to search, or names of built-ins
    #[arg(required = true, value_name = "FILE")]
    targets: Vec<String>,
    /// The rule set for the boards and scenarios named, and for a folder's boards that name none. Repeat it to combine variants
    #[arg(long)]
    rules: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Also try to win each board from each of its starts, and exit 1 unless all are won
    #[arg(long)]
    solvable: bool,
    /// The first seed to try [default: the scenario's, or 0]
    #[arg(long, value_name = "N", requires = "solvable")]
    seed: Option<u64>,
    /// How many seeds to try from each start, where chance or a deal has a part
    #[arg(long, value_name = "N", default_value_t = 1, requires = "solvable", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_SEEDS)))]
    seeds: u16,
    #[command(flatten)]
    limits: Limits,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let mut starts = Starts::default();
    let inspect = |loaded: &Loaded| {
        if args.solvable {
            let limits = &args.limits;
            let seeds = Seeds {
                first: args.seed.unwrap_or(loaded.seed),
                count: args.seeds.into(),
            };
            limits.with_progress_bar(|report| starts.add(loaded, seeds, limits.budget(), report))
        } else {
            vec![]
        }
    };
    let report = authoring::check(&machine::loader(), &args.targets, &args.rules, inspect);
    match args.format {
        Format::Text => {
            output::report(&report.diagnostics);
            let unwon = if starts.all_win() {
                ""
            } else {
                ", but no win was found from some start"
            };
            output::print(format_args!("{starts}{report}{unwon}\n"))
        }
        Format::Json => {
            let mut json = report.to_json();
            if args.solvable {
                json["starts"] = serde_json::json!(starts);
            }
            output::print_json(&json)
        }
    }?;
    if report.count(Severity::Error) > 0
        || args.deny_warnings && report.count(Severity::Warning) > 0
    {
        return Ok(Answer::BadInput);
    }
    Ok(if starts.all_win() {
        Answer::Yes
    } else {
        Answer::No
    })
}
