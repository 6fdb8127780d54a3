//! `gridrules play`. The referee plays the bots, and pauses for each person.

mod command;
mod draft;
mod keyboard;
mod keymap;
mod layout;
mod lines;
mod panel;
mod playthrough;
mod scene;
mod screen;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use self::command::Console;
use self::playthrough::Playthrough;
use super::machine;
use super::options::{self, Bots, Target};
use super::output::{self, CommandResult};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Game;
use crate::load::{NewScenario, Request};
use crate::players::{BotSpec, Referee};

/// Play a game at the keyboard, alone or against bots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules play RULES --seed 7
  gridrules play level.board --seat 0 --seat 1 --bot random --save game.yaml

Press F1 or `?` for the keys. Piped input is read as one program or command a line.")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// The seat that you take; repeat it to share the keyboard. Bots take the others
    #[arg(long = "seat", value_name = "N", default_value = "0")]
    seats: Vec<usize>,
    /// Moves to play first. With several seats, `|` parts seats and `;` rounds
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    bots: Bots,
    /// On leaving, save the game as a scenario that replays it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let request = Request {
        moves: args.moves.clone(),
        ..args.target.request()
    };
    let loader = machine::loader();
    let mut loaded = options::load(&loader, &request)?;
    let rivals = rivals(args, &loaded.game)?;
    if let Some(path) = &args.save {
        // A name that will be refused should not cost a whole game.
        NewScenario::of(&loader, path, &loaded)?;
        NewScenario::check_path(&loader, path)?;
    }
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut console: Box<dyn Console> =
        match has_terminal && std::env::var_os("TERM").is_none_or(|it| it != "dumb") {
            true => Box::new(keyboard::Keyboard::open(&loaded.game)?),
            false => Box::new(lines::Lines::default()),
        };
    let left = loop {
        let players = rivals
            .iter()
            .map(|rival| rival.as_ref().map(|it| it.create()));
        let max_turns = args.bots.turn_limit(&loaded);
        let referee = Referee::with_open_seats(&loaded.game, players.collect(), max_turns);
        let playthrough = Playthrough::new(&loader, &loaded, &args.seats, console.as_mut());
        let left = playthrough.play(referee)?;
        if !left.wants_new_game {
            break left;
        }
        (loaded.seed, loaded.script) = (loaded.seed.wrapping_add(1), None);
    };
    let answer = console.close(&left.picture)?;
    if let Some(path) = &args.save {
        left.game.save(&loader, &loaded, path)?;
    }
    output::print(format_args!("result: {}\n", left.ending?))?;
    Ok(answer)
}

/// For each seat, its bot, or `None` if a person takes it.
fn rivals(args: &Args, game: &Game) -> Result<Vec<Option<BotSpec>>> {
    args.seats
        .iter()
        .try_for_each(|&seat| game.check_seat(seat))?;
    let is_free = |seat: &usize| !args.seats.contains(seat);
    let (specs, free) = (
        args.bots.specs()?,
        (0..game.seats()).filter(is_free).count(),
    );
    if free == 0 && !args.bots.bots.is_empty() {
        let error = Diagnostic::error("there is no seat for a bot, since you take every seat");
        return Err(error.hint("`gridrules run` lets a bot play").into());
    }
    if args.bots.bots.len() != free && args.bots.bots.len() > 1 {
        let message = format!(
            "`--bot` is given {} times, but the bots' seats number {free}",
            specs.len()
        );
        return Err(Diagnostic::error(message)
            .hint("name one bot for all the other seats, or one for each")
            .into());
    }
    let mut specs = specs.into_iter().cycle();
    Ok((0..game.seats())
        .map(|seat| is_free(&seat).then(|| specs.next()).flatten())
        .collect())
}
