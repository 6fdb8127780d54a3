//! `gridrules perft`.

use super::machine;
use super::options::{self, Format, Target};
use super::output::{self, Answer, CommandResult};
use crate::limits::MAX_PERFT_DEPTH;
use crate::workbench::perft;

/// Count every line of play to a depth, to check the rules against known counts
///
/// It starts from the set-up, and leaves a scenario's moves aside. The seed settles all chance.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules perft RULES --depth 4
  gridrules perft position.board --depth 6 --format json")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// The number of decisions to look ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_PERFT_DEPTH))]
    depth: u16,
    /// The most turns to try before giving up
    #[arg(long, default_value_t = 200_000_000, value_name = "N")]
    steps: u64,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loaded = options::load(&machine::loader(), &args.target.request())?;
    let counts = perft::count(&loaded.game, loaded.seed, args.depth.into(), args.steps)?;
    match args.format {
        Format::Json => output::print_json(&counts)?,
        Format::Text => output::print(&counts)?,
    }
    Ok(Answer::Yes)
}
