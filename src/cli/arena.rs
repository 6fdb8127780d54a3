//! `gridrules arena`.

use std::path::PathBuf;

use super::batch::Batch;

use super::options::{self, Bots, Target};
use super::output::{self, Answer, CommandResult};
use super::{interrupt, machine};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits::MAX_ENTRANTS;
use crate::workbench::{Arena, Entrant};

/// Hold a tournament between bots, and rank them
///
/// Entrants share tables evenly, and each table plays one seed with its seats rotated. A seat whose bot faults
/// plays the default action and cannot win. Ctrl-C ends the tournament and prints the results so far.
#[derive(clap::Args)]
#[command(
    mut_arg("bots", |bots| bots.help("An entrant: random, quick, search, search:STEPS, FILE.lua or cmd:COMMAND, or NAME=BOT to name it. Give two or more")),
    after_help = "Examples:
  gridrules arena RULES --bot random --bot search --bot mine.lua
  gridrules arena level.board --bot 'old=cmd:./bot-1' --bot 'new=cmd:./bot-2' --games 400 --save games"
)]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    bots: Bots,
    /// How many games to play, rounded up so that all entrants play equally often
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Save every game in this folder, as a scenario that `run` replays
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[command(flatten)]
    batch: Batch,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    let loaded = options::load(&loader, &args.target.request())?;
    let arena = Arena {
        loader: &loader,
        loaded: &loaded,
        entrants: &entrants(&args.bots)?,
        games: args.games.into(),
        max_turns: args.bots.turn_limit(&loaded),
        save: args.save.as_deref(),
    };
    let leaderboard = args
        .batch
        .work(arena.games_planned()?, |scheduler| arena.run(scheduler))?;
    output::report(&leaderboard.warnings);
    output::report(leaderboard.illegal_move.as_slice());
    args.batch.print(&leaderboard)?;
    interrupt::exit_with_code_after_ctrl_c();
    Ok(if leaderboard.illegal_move.is_some() {
        Answer::No
    } else {
        Answer::Yes
    })
}

fn entrants(bots: &Bots) -> Result<Vec<Entrant>> {
    if !(2..=MAX_ENTRANTS).contains(&bots.bots.len()) {
        let message = format!(
            "a tournament needs 2 to {MAX_ENTRANTS} entrants, not {}",
            bots.bots.len()
        );
        return Err(Diagnostic::error(message)
            .hint("give `--bot` once for each: `--bot random --bot search`")
            .into());
    }
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .chars()
                .all(|c| c.is_alphanumeric() || "-_. ".contains(c))
    };
    let mut entrants: Vec<Entrant> = vec![];
    for text in &bots.bots {
        let (given, bot) = text
            .split_once('=')
            .filter(|(name, _)| is_name(name))
            .unwrap_or((text, text));
        let (mut name, mut copy) = (given.to_owned(), 1);
        while entrants.iter().any(|other| other.name == name) {
            copy += 1;
            name = format!("{given} #{copy}");
        }
        entrants.push(Entrant {
            name,
            bot: bots.spec(bot)?,
        });
    }
    Ok(entrants)
}
