//! `gridrules play`. A person is one more player to the referee, and undo plays the kept moves again.

mod command;
mod draft;
mod keyboard;
mod keymap;
mod layout;
mod lines;
mod panel;
mod scene;
mod screen;
mod sitting;

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use self::command::Console;
use self::sitting::{Leave, Person, Sitting};
use super::options::{self, Bots, Target};
use super::output::{self, CommandResult};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Game;
use crate::load::{Loader, NewScenario, Request, save_scenario};
use crate::players::{BotSpec, Player, Referee};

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
    let mut loaded = options::load(&Loader::default(), &request)?;
    let rivals = rivals(args, &loaded.game)?;
    if let Some(path) = &args.save {
        // A name that will be refused should not cost a whole game.
        NewScenario::of(path, &loaded)?.check_path(path)?;
    }
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut console: Box<dyn Console> =
        match has_terminal && std::env::var_os("TERM").is_none_or(|it| it != "dumb") {
            true => Box::new(keyboard::Keyboard::open(&loaded.game)?),
            false => Box::new(lines::Lines::default()),
        };
    let parting = loop {
        let sitting = RefCell::new(Sitting::new(&loaded, &args.seats, console.as_mut()));
        let seat = |rival: &Option<BotSpec>| match rival {
            Some(spec) => spec.create(),
            None => Box::new(Person(&sitting)) as Box<dyn Player>,
        };
        let players = rivals.iter().map(seat).collect();
        let mut referee = Referee::new(&loaded.game, players, args.bots.turn_limit(&loaded));
        match sitting::play(&sitting, &mut referee)? {
            (Leave::NewGame, _) => drop(referee),
            (_, parting) => break parting,
        }
        (loaded.seed, loaded.script) = (loaded.seed.wrapping_add(1), None);
    };
    let answer = console.close(&parting.picture)?;
    if let Some(path) = &args.save {
        save_scenario(path, &loaded, &parting.moves, parting.turn_limit)?;
    }
    output::print(format_args!("result: {}\n", parting.ending?))?;
    Ok(answer)
}

/// For each seat, its bot, or `None` if a person takes it.
fn rivals(args: &Args, game: &Game) -> Result<Vec<Option<BotSpec>>> {
    args.seats
        .iter()
        .try_for_each(|&seat| game.check_seat(seat))?;
    let is_free = |seat: &usize| !args.seats.contains(seat);
    let (specs, free) = (
        args.bots.specs(false)?,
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
