//! `gridrules run`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::options::{self, Bots, Target};
use super::output::{self, Answer, CommandResult, Failure};
use super::watch::Watch;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Focus;
use crate::load::{Loaded, Loader, NewScenario, Request};
use crate::players::{Outcome, Recording};
use crate::trace::Record;
use crate::view::Replay;
use crate::words::printable_lines;
use crate::workbench::Judge;
use crate::workbench::inquire::{Commentary, ExplainedRecord, explained_text};
use crate::workbench::seat_view::SeatView;

/// Play one game and print its trace
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules run RULES --seed 7 --bot random
  gridrules run level.board --moves 'U U R' --states
  gridrules run game.yaml --explain --turn 12 --piece 'KIND#0'
  gridrules run RULES --format html > replay.html")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// Moves to play, before any bot takes over. With several seats, `|` parts seats and `;` rounds
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    bots: Bots,
    /// The form of the trace
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// With `--format html`, show only what this seat sees
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Show the board after every turn
    #[arg(long)]
    states: bool,
    /// Also save the game as a scenario that replays it
    #[arg(long, value_name = "FILE", conflicts_with = "watch")]
    save: Option<PathBuf>,
    #[command(flatten)]
    watch: Watch,
    /// Also tell which tests failed, and on what values
    #[arg(long)]
    explain: bool,
    /// Explain only this turn; may be repeated
    #[arg(long = "turn", value_name = "N", requires = "explain", value_parser = clap::value_parser!(u32).range(1..))]
    turns: Vec<u32>,
    /// Explain only this phase; may be repeated
    #[arg(long = "phase", value_name = "PHASE", requires = "explain")]
    phases: Vec<String>,
    /// Explain only the tests of this piece, KIND#ID, or of this kind; may be repeated
    #[arg(long = "piece", value_name = "PIECE", requires = "explain")]
    pieces: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people and diffs
    Text,
    /// JSON Lines, for programs
    Jsonl,
    /// A page that replays the game in a browser
    Html,
}

pub(super) fn run(args: &Args) -> CommandResult {
    if args.watch.is_on() && args.format == Format::Html {
        let error = Diagnostic::error("--watch would write one page after another");
        return Err(error
            .hint("`gridrules show TARGET --paths -o FILE.svg --watch` keeps a picture up to date")
            .into());
    }
    if args.seat.is_some() && args.format != Format::Html {
        let error = Diagnostic::error("a trace shows everything, to every seat");
        return Err(error
            .hint("`--format html` gives a replay of one seat's view")
            .into());
    }
    if args.explain && args.format == Format::Html {
        let error = Diagnostic::error("a replay page holds no explanations");
        return Err(error.hint("use `--format text` or `jsonl`").into());
    }
    args.watch.run(&args.bots.bots, |loader| once(args, loader))
}

fn once(args: &Args, loader: &Loader) -> CommandResult {
    let loaded = options::load(
        loader,
        &Request {
            moves: args.moves.clone(),
            ..args.target.request()
        },
    )?;
    let mut referee = args.bots.referee(&loaded)?;
    if let Some(path) = &args.save {
        // A name that will be refused should not cost a whole game.
        NewScenario::check_path(loader, path)?;
    }

    // `expect:` speaks of the scenario as written.
    let as_written = !args.target.is_overridden()
        && args.moves.is_none()
        && args.bots.bots.is_empty()
        && args.bots.max_turns.is_none();
    let scenario = loaded.scenario.as_ref().filter(|_| as_written);
    let mut judge = scenario.and_then(|it| Judge::of(it, &loaded.game));
    let mut detail = judge.as_ref().map(Judge::detail).unwrap_or_default();
    detail.positions |= args.states;

    let is_only_printed = loaded.script.is_none() && judge.is_none() && args.save.is_none();
    let mut out = output::stdout();
    // A trace that is stored must be the one that `test` would store.
    let is_terminal = io::stdout().is_terminal();
    let seat_view = args
        .seat
        .map(|seat| SeatView::new(&loaded.game, loaded.seed, seat));
    let mut seat_view = seat_view.transpose()?;
    let mut replay = match (&seat_view, args.format) {
        (Some(view), _) => Some(Replay::starting_from(&loaded.game, view.seen())),
        (None, Format::Html) => Some(Replay::new(&loaded.game, loaded.seed)?),
        (None, _) => None,
    };
    let focus = Focus {
        turns: args.turns.clone(),
        phases: args.phases.clone(),
        pieces: args.pieces.clone(),
    };
    let commentary = args.explain.then(|| Commentary::new(&loaded, focus));
    let (mut commentary, mut has_explained) = (commentary.transpose()?, false);
    let script = loaded.script.as_ref();
    let recording = referee.record_with_states(loaded.seed, script, detail, |mut record, state| {
        judge.iter_mut().for_each(|judge| judge.follow(&record));
        if let (Record::Turn(turn), false) = (&mut record, args.states) {
            turn.state = None;
        }
        let explanations = commentary.as_mut().map(|it| it.follow(&record, state));
        let (record, explanations) = (&record, &explanations.transpose()?.unwrap_or_default());
        has_explained |= !explanations.is_empty();
        match args.format {
            Format::Text if is_terminal => write!(
                out,
                "{}",
                printable_lines(&explained_text(record, explanations))
            )?,
            Format::Text if explanations.is_empty() => write!(out, "{record}")?,
            Format::Text => write!(out, "{}", explained_text(record, explanations))?,
            Format::Html => {
                let seen = seat_view.as_mut().map(|view| view.follow(record, state));
                let record = seen.as_ref().unwrap_or(record);
                replay.iter_mut().for_each(|replay| replay.follow(record));
            }
            Format::Jsonl if explanations.is_empty() => {
                out.write_all(output::json_line(record)?.as_bytes())?
            }
            Format::Jsonl => {
                let explained = ExplainedRecord {
                    record,
                    explanations,
                };
                out.write_all(output::json_line(&explained)?.as_bytes())?;
            }
        }
        if is_only_printed && output::is_unread() {
            Err(Failure::Unread)
        } else {
            Ok(())
        }
    });
    // A game that an error cut short can still be watched up to there.
    if let Some(mut replay) = replay {
        if let Err(Failure::Input(error)) = &recording {
            replay.cut_short(error.diagnostics[0].message());
        }
        write!(out, "{}", replay.page(&loaded.title()))?;
    }
    out.flush()?;

    let recording = recording?;
    if args.explain && !has_explained {
        output::say("there is nothing to explain: no test that was asked about failed");
    }
    if let Some(path) = &args.save {
        save(loader, path, &loaded, &recording, referee.state().turn())?;
    }
    let mut problems = vec![];
    if let Outcome::IllegalMove(why) = &recording.outcome {
        problems.push(Diagnostic::clone(why));
    }
    problems.extend(judge.into_iter().flat_map(|it| it.unmet(&recording)));
    output::report(&problems);
    Ok(if problems.is_empty() {
        Answer::Yes
    } else {
        Answer::No
    })
}

fn save(
    loader: &Loader,
    path: &Path,
    loaded: &Loaded,
    recording: &Recording,
    turns: u32,
) -> Result<()> {
    let (game, scenario) = (&loaded.game, NewScenario::of(loader, path, loaded)?);
    let scenario = match (&recording.outcome, &loaded.script) {
        // The refused move was never played, so only the script has it.
        (Outcome::IllegalMove(_), Some(script)) => scenario.with_script(game, script),
        (outcome, _) => scenario.with_game(game, &recording.moves, outcome.verdict().err(), turns),
    };
    scenario.write(loader, path)
}
