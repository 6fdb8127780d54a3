//! `gridrules generate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::json;

use super::batch::Batch;
use super::options::{self, Format, Target};
use super::output::{self, Answer, CommandResult};
use super::{interrupt, machine};
use crate::limits::{DEFAULT_MAX_TURNS, FORMAT, MAX_LEVELS};
use crate::words::counted;
use crate::workbench::generate::{Generation, LevelFile};

/// Make levels by changing a board, each with a proved fastest win
///
/// Pieces and tiles move and turn, and walls come and go. No level is another, or the given board, turned or mirrored.
/// If the steps run out, or after Ctrl-C, the levels found so far are written.
#[derive(clap::Args)]
#[command(
    mut_arg("seed", |seed| seed.help("The seed of the changes [default: the scenario's, or 0]")),
    after_help = "Examples:
  gridrules generate level.board --count 10 --turns 15..40 -o levels.board
  gridrules generate levels.board#2 --turns 20..30 --keep walls --keep '[0,0]..[3,1]' --seed 7 -o more.board"
)]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_LEVELS)))]
    count: u16,
    /// The turns that each level's fastest win may take
    #[arg(long, value_name = "LEAST..MOST", value_parser = turns)]
    turns: RangeInclusive<u32>,
    /// What must stay as it is: a kind of tile or piece, `walls`, a cell [X,Y] or a block [X,Y]..[X,Y]; may be repeated
    #[arg(long, value_name = "WHAT")]
    keep: Vec<String>,
    /// The most turns that all the searches together may try [default: 10 million for each level]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// The board file to write. It may replace only an unedited file of generated levels
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    batch: Batch,
}

fn turns(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least @ 1..), Ok(most @ ..=DEFAULT_MAX_TURNS)) if least <= most => Ok(least..=most),
        _ => Err(format!(
            "write two numbers from 1 to {DEFAULT_MAX_TURNS}, the lesser first, such as 15..40"
        )),
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    let loaded = options::load(&loader, &args.target.request())?;
    let count = usize::from(args.count);
    let file = LevelFile::new(&loader, &loaded, &args.output, count)?;
    let usual_steps = Generation::DEFAULT_STEPS_A_LEVEL * u64::from(args.count);
    let generation = Generation {
        loaded: &loaded,
        count,
        turns: args.turns.clone(),
        keep: &args.keep,
        steps: args.steps.unwrap_or(usual_steps),
    };
    let template = "{msg} {wide_bar} {percent}% of the budget";
    let bar = output::progress_bar(generation.steps, template);
    let found = |levels| bar.set_message(format!("{levels} of {count} levels"));
    found(0);
    let levels = args
        .batch
        .work_with_bar(&bar, |scheduler| generation.run(scheduler, &found))?;
    if !levels.is_empty() {
        file.save(&levels)?;
    }

    let turns: Vec<u32> = levels.iter().map(|level| level.turns).collect();
    let path = args.output.display().to_string();
    match args.batch.format {
        Format::Json => output::print_json(&json!({
            "format": FORMAT,
            "file": (!turns.is_empty()).then_some(path),
            "wanted": count,
            "turns": turns,
        })),
        Format::Text if turns.is_empty() => output::print("no level was written\n"),
        Format::Text => {
            let lengths: Vec<String> = turns.iter().map(u32::to_string).collect();
            let (written, lengths) = (counted(turns.len(), "level"), lengths.join(", "));
            output::print(format_args!(
                "wrote {written} to {path}\nturns to win: {lengths}\n"
            ))
        }
    }?;
    if levels.len() == count {
        return Ok(Answer::Yes);
    }
    if !interrupt::is_requested() {
        output::say(format_args!(
            "the budget of {} ran out with {} of {count} found: try more `--steps`, other `--turns`, or a roomier board",
            counted(generation.steps, "step"),
            levels.len(),
        ));
    }
    Ok(Answer::No)
}
