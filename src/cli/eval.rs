//! `gridrules eval`.

use super::machine;
use super::options::{self, Bots, Target};
use super::output::{self, Answer, CommandResult};
use crate::load::Request;
use crate::workbench::inquire;

/// Work out an expression or a set at any turn of a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules eval level.board 'count(cell where empty)'
  gridrules eval game.yaml 'KIND where x > 3' --turn 12
  gridrules eval game.yaml 'can_move(forward)' --turn 12 --piece 'KIND#0'")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// An expression, or a set such as `KINDS where TEST`, as a rule file writes it
    #[arg(allow_hyphen_values = true)]
    expression: String,
    /// Work it out after this turn [default: at the start]
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// The subject: KIND#ID, or a kind of which there is one
    #[arg(long)]
    piece: Option<String>,
    /// Moves to play, before any bot takes over. With several seats, `|` parts seats and `;` rounds
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    bots: Bots,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let request = Request {
        moves: args.moves.clone(),
        ..args.target.request()
    };
    let loaded = options::load(&machine::loader(), &request)?;
    let mut referee = args.bots.referee(&loaded)?;
    if let Some(refusal) = inquire::play_to(&loaded, &mut referee, args.turn)? {
        output::report(&[refusal]);
        return Ok(Answer::No);
    }
    let moment = (&*referee.state(), loaded.seed);
    let lines = inquire::evaluate(
        &loaded.game,
        moment,
        &args.expression,
        args.piece.as_deref(),
    )?;
    output::print(lines.join("\n") + "\n")?;
    Ok(Answer::Yes)
}
