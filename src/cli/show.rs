//! `gridrules show`.

use std::path::PathBuf;

use super::machine;
use super::options::{self, Bots, Target};
use super::output::{self, Answer, CommandResult};
use super::watch::Watch;
use crate::authoring::not_playable;
use crate::diagnostic::Error;
use crate::engine::{Game, State};
use crate::files::Files;
use crate::host::Disk;
use crate::load::{Loaded, Loader, Request};
use crate::players::Outcome;
use crate::view::{self, HeatMap, Overlay, Paths, Picture};
use crate::words::counted;
use crate::workbench::{Simulation, heat_map};

/// Draw a board, in the terminal or as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules show level.board --watch
  gridrules show RULES --paths --bot random --max-turns 20 -o game.svg
  gridrules show level.board --heat losses --games 1000 --bot random")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// Write an SVG picture to this file, or to standard output if it is `-`
    #[arg(short, long, value_name = "FILE.svg", value_parser = |text: &str| options::path_of_type(text, "svg"))]
    output: Option<PathBuf>,
    /// Play many games, and draw a count for each cell
    #[arg(long, value_enum, value_name = "COUNT", conflicts_with_all = ["paths", "moves"])]
    heat: Option<Count>,
    /// How many games to play for --heat
    #[arg(long, value_name = "N", default_value_t = 100, requires = "heat", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Play a game, and draw where its pieces went
    #[arg(long)]
    paths: bool,
    /// Draw only what this seat sees
    #[arg(long, value_name = "N", conflicts_with_all = ["heat", "paths"])]
    seat: Option<usize>,
    /// Draw the board as it is written, without the pieces that the rules would place
    #[arg(long, conflicts_with_all = ["heat", "paths", "moves", "bots", "max_turns"])]
    bare: bool,
    /// Moves to play first. With several seats, `|` parts seats and `;` rounds
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    bots: Bots,
    #[command(flatten)]
    watch: Watch,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Count {
    /// How often the seats' pieces stood there
    Visits,
    /// How many pieces were lost there
    Losses,
}

pub(super) fn run(args: &Args) -> CommandResult {
    args.watch.run(&args.bots.bots, |loader| once(args, loader))
}

fn once(args: &Args, loader: &Loader) -> CommandResult {
    let request = Request {
        moves: args.moves.clone(),
        as_part: args.bare,
        ..args.target.request()
    };
    if let Some(count) = args.heat {
        return show_heat(args, &options::load(loader, &request)?, count);
    }
    if args.paths
        || args.moves.is_some()
        || !args.bots.bots.is_empty()
        || args.bots.max_turns.is_some()
    {
        return show_game(args, &options::load(loader, &request)?);
    }
    let loaded = options::load(loader, &request).or_else(|why| load_part(loader, request, why))?;
    let state = as_seen(args, &loaded.game, &loaded.game.start(loaded.seed)?)?;
    deliver(args, &Picture::plain(&loaded, &state))
}

fn as_seen(args: &Args, game: &Game, state: &State) -> Result<State, Error> {
    match args.seat {
        Some(seat) => game.check_seat(seat).map(|()| game.seen_by(state, seat)),
        None => Ok(state.clone()),
    }
}

/// A board on which no game starts, for the reason `why`, can still be drawn if it would do as a part.
fn load_part(loader: &Loader, mut request: Request, why: Error) -> Result<Loaded, Error> {
    request.as_part = true;
    let part = loader.load(&request).ok();
    let Some(part) = part
        .filter(|it| it.board.is_some() && it.scenario.is_none() && request.settings.is_empty())
    else {
        return Err(why);
    };
    if !part.header.is_part {
        output::report(&[not_playable(part.game.board.span.clone(), &why)]);
    }
    Ok(part)
}

fn show_heat(args: &Args, loaded: &Loaded, count: Count) -> CommandResult {
    let bots = args.bots.specs()?;
    let simulation = Simulation {
        script: None,
        max_turns: args.bots.turn_limit(loaded),
        ..Simulation::of(loaded, &bots, args.games)
    };
    let heat = machine::on_all_cores(|cores| heat_map(&simulation, cores))?;
    let (noun, counts) = match count {
        Count::Visits => ("visits", heat.visits),
        Count::Losses => ("losses", heat.losses),
    };
    let total: u64 = counts.iter().sum();
    let state = loaded.game.start(loaded.seed)?;
    let picture = Picture {
        caption: format!("{noun} in {}: {total}", counted(args.games, "game")),
        overlay: Overlay::Heat(HeatMap::new(counts)),
        ..Picture::plain(loaded, &state)
    };
    deliver(args, &picture)
}

/// Plays a game, and draws its end.
fn show_game(args: &Args, loaded: &Loaded) -> CommandResult {
    let game = &loaded.game;
    let mut referee = args.bots.referee(loaded)?;
    let mut paths = args.paths.then(Paths::default);
    let recording = referee.record(loaded.seed, loaded.script.as_ref(), false, |record| {
        paths
            .iter_mut()
            .for_each(|paths| paths.follow(game, &record));
        Ok::<_, Error>(())
    })?;
    let overlay = paths.map_or(Overlay::None, Overlay::Paths);
    let mut state = as_seen(args, game, referee.state())?;
    // Only the rules' own ending tells a seat the true scores.
    let scored = match state.verdict() {
        Some(_) => referee.state(),
        None => &mut state,
    };
    let caption = recording.outcome.ending(game, scored)?.to_string();
    let picture = Picture {
        caption,
        overlay,
        ..Picture::plain(loaded, &state)
    };
    deliver(args, &picture)?;
    let Outcome::IllegalMove(why) = recording.outcome else {
        return Ok(Answer::Yes);
    };
    output::report(&[*why]);
    Ok(Answer::No)
}

fn deliver(args: &Args, picture: &Picture) -> CommandResult {
    match &args.output {
        None => output::print_styled(
            view::terminal::picture(picture, output::has_colour()).join("\n") + "\n",
        )?,
        Some(path) if path.as_os_str() == "-" => output::print(view::svg::picture(picture))?,
        Some(path) => <dyn Files>::save(&Disk, path, &view::svg::picture(picture))?,
    }
    Ok(Answer::Yes)
}
