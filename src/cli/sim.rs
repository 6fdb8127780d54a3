//! `gridrules sim`.

use super::batch::Batch;
use super::machine;
use super::options::{self, Bots, Target};
use super::output::{Answer, CommandResult};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::load::Loaded;
use crate::schedule::Scheduler;
use crate::workbench::{Simulation, Sweep};

/// Play many games, sum them up, and tell whether the seats and the start cells are fair
///
/// Game number i, counted from 0, has the seed `--seed` + i, so `run --seed` replays any one of them.
/// Ctrl-C prints the results so far.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules sim RULES --games 100000 --bot random
  gridrules sim level.board --games 200 --bot mine.lua --format json
  gridrules sim level.board --games 5000 --bot quick --margin 3
  gridrules sim RULES --bot random --sweep NAME=1,2,3")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    bots: Bots,
    /// Play the same seeds with each of these values of a parameter
    #[arg(long, value_name = "NAME=A,B,C")]
    sweep: Option<String>,
    /// How many percentage points from even a fair share of the wins may be
    #[arg(long, value_name = "POINTS", default_value_t = Simulation::DEFAULT_MARGIN, value_parser = points)]
    margin: f64,
    #[command(flatten)]
    batch: Batch,
}

fn points(text: &str) -> Result<f64, String> {
    let points = text.trim_end_matches('%').parse().ok();
    points
        .filter(|points| (0.1..=50.0).contains(points))
        .ok_or_else(|| "write percentage points from 0.1 to 50, such as 5".to_owned())
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (loader, request) = (machine::loader(), args.target.request());
    let bots = args.bots.specs()?;
    let simulate = |loaded: &Loaded, scheduler: Scheduler| {
        let simulation = Simulation {
            max_turns: args.bots.turn_limit(loaded),
            margin: args.margin / 100.0,
            ..Simulation::of(loaded, &bots, args.games)
        };
        simulation.run(scheduler)
    };
    let Some(sweep) = &args.sweep else {
        let loaded = options::load(&loader, &request)?;
        let report = args
            .batch
            .work(args.games, |scheduler| simulate(&loaded, scheduler))?;
        args.batch.print(&report)?;
        return Ok(if report.has_illegal_move {
            Answer::No
        } else {
            Answer::Yes
        });
    };

    // Every value is loaded first, so that a bad one costs no waiting.
    let (parameter, values) = read_sweep(sweep)?;
    let load = |(index, value): (usize, &&str)| {
        let mut request = request.clone();
        request.settings.push(format!("{parameter}={value}"));
        if index == 0 {
            options::load(&loader, &request)
        } else {
            loader.load(&request)
        }
    };
    let variants = values
        .iter()
        .enumerate()
        .map(load)
        .collect::<Result<Vec<_>>>()?;
    let games = args.games.saturating_mul(variants.len() as u64);
    let results: Vec<_> = args.batch.work(games, |scheduler| {
        let due = variants.iter().take_while(|_| !scheduler.is_stopped());
        due.map(|it| simulate(it, scheduler)).collect::<Result<_>>()
    })?;
    let answer = if results.iter().any(|report| report.has_illegal_move) {
        Answer::No
    } else {
        Answer::Yes
    };
    args.batch.print(&Sweep::new(parameter, results))?;
    Ok(answer)
}

/// Reads `NAME=A,B,C`. A comma inside a cell's brackets parts nothing.
fn read_sweep(text: &str) -> Result<(&str, Vec<&str>)> {
    let (name, list) = text.split_once('=').unwrap_or_default();
    let mut in_cell = false;
    let parts = |c| {
        in_cell = c == '[' || in_cell && c != ']';
        c == ',' && !in_cell
    };
    let values: Vec<&str> = list.split(parts).map(str::trim).collect();
    if name.trim().is_empty() || values.contains(&"") {
        let error = Diagnostic::at(
            Source::new("--sweep", text).whole(),
            "this is not a parameter and its values",
        );
        return Err(error.hint("write `--sweep NAME=A,B,C`").into());
    }
    Ok((name.trim(), values))
}
