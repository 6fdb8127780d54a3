//! `gridrules show`.

use super::options::{self, Bots, Target};
use super::output::{self, Answer, CommandResult};
use crate::diagnostic::Error;
use crate::load::{Loaded, Loader, Request};
use crate::players::{BotSpec, Outcome, Referee};
use crate::trace::Record;
use crate::view::{self, Overlay, Paths, Picture};

/// Draw a board, in the terminal or as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules show level.board
  gridrules show RULES --paths --bot random --max-turns 20")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// Play a game, and draw where its pieces went
    #[arg(long)]
    paths: bool,
    /// Moves to play first. With several seats, `|` parts seats and `;` rounds
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    bots: Bots,
}

pub(super) fn run(args: &Args) -> CommandResult {
    once(args, &Loader::default())
}

fn once(args: &Args, loader: &Loader) -> CommandResult {
    let loaded = options::load(loader, &Request { moves: args.moves.clone(), ..args.target.request() })?;
    if args.paths || args.moves.is_some() || !args.bots.bots.is_empty() || args.bots.max_turns.is_some() {
        return show_game(args, &loaded);
    }
    let (game, title) = (&loaded.game, title(&loaded));
    let state = &game.start(loaded.seed)?;
    deliver(&Picture { game, state, title, caption: String::new(), overlay: Overlay::None })
}

/// Plays a game, and draws its end.
fn show_game(args: &Args, loaded: &Loaded) -> CommandResult {
    let game = &loaded.game;
    let bots = BotSpec::seat(&args.bots.specs(loaded.script.is_some())?, game)?;
    let mut referee = Referee::new(game, bots, args.bots.max_turns.or(loaded.max_turns));
    let (mut paths, mut caption) = (args.paths.then(Paths::default), String::new());
    let recording = referee.record(loaded.seed, loaded.script.as_ref(), false, |record| {
        paths.iter_mut().for_each(|paths| paths.follow(game, &record));
        if let Record::End(end) = record {
            caption = end.ending.to_string();
        }
        Ok::<_, Error>(())
    })?;
    let overlay = paths.map_or(Overlay::None, Overlay::Paths);
    deliver(&Picture { game, state: &referee.state, title: title(loaded), caption, overlay })?;
    let Outcome::IllegalMove(why) = recording.outcome else { return Ok(Answer::Yes) };
    output::report(&[*why]);
    Ok(Answer::No)
}

/// The rule set's name, after the board's if it has one.
pub(super) fn title(loaded: &Loaded) -> String {
    let rules = &loaded.game.rules.name;
    loaded.header.name.as_ref().map_or(rules.clone(), |board| format!("{board} ({rules})"))
}

fn deliver(picture: &Picture) -> CommandResult {
    output::print(view::terminal::picture(picture, output::has_colour()).join("\n") + "\n")?;
    Ok(Answer::Yes)
}
