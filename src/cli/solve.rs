//! `gridrules solve`.

use serde_json::json;

use super::options::{self, Format, Target};
use super::output::{self, Answer, CommandResult};
use crate::diagnostic::Result;
use crate::limits::FORMAT;
use crate::load::Loader;
use crate::players::play_line;
use crate::solver::{Budget, Explorer, Solution, Status, solve};

/// Find the best play for one seat, by the aim that the rule set states
///
/// It starts from the set-up, and leaves a scenario's moves aside.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules solve level.board
  gridrules solve RULES --seed 3 --steps 100000000 --format json")]
pub(super) struct Args {
    #[command(flatten)]
    target: Target,
    /// The seat to play. The others play the rule set's default action
    #[arg(long, default_value_t = 0, value_name = "N")]
    seat: usize,
    #[command(flatten)]
    limits: Limits,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(clap::Args)]
pub(super) struct Limits {
    /// The most turns that a search may try
    #[arg(long, default_value_t = 30_000_000, value_name = "N")]
    steps: u64,
    /// The most memory that a search may use
    #[arg(long, default_value_t = 1024, value_name = "MB")]
    memory: usize,
}

impl Limits {
    /// Shows a progress bar if standard error is a terminal.
    pub fn solve(&self, explorer: &mut Explorer) -> Result<Solution> {
        let bar = output::progress_bar(self.steps, "{wide_bar} {human_pos} steps, {msg}");
        let budget = Budget {
            steps: self.steps,
            bytes: self.memory.saturating_mul(1 << 20),
        };
        let solution = solve(explorer, budget, &mut |progress| {
            bar.set_message(format!("{} positions kept", progress.positions));
            bar.set_position(progress.steps);
        });
        bar.finish_and_clear();
        solution
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loaded = options::load(&Loader::default(), &args.target.request())?;
    let game = &loaded.game;
    options::check_seat(game, args.seat)?;
    let mut explorer = Explorer::new(game, args.seat, game.start(loaded.seed)?)?;
    let Solution {
        status,
        line,
        steps,
        ..
    } = args.limits.solve(&mut explorer)?;
    let played = line
        .map(|line| play_line(game, loaded.seed, args.seat, line))
        .transpose()?;
    let name = status.name();
    let meaning = match status {
        Status::Optimal => "no line is better",
        Status::NoSolution => "no line ends with this seat as the `winner`",
        Status::BudgetSpent => "nothing is proved; try more --steps or --memory",
        Status::Unproved => {
            "some lines were not tried, such as other uses of the numbers or cards dealt"
        }
    };
    let is_flat =
        game.seats() == 1 && game.registers() == 1 && game.rules.decision.questions.is_empty();
    match args.format {
        Format::Json => {
            let mut answer = json!({ "optimal": status == Status::Optimal, "status": name, "steps": steps, "moves": null });
            if let Some((moves, ending)) = &played {
                answer["moves"] = if is_flat && !moves.is_empty() {
                    json!(moves.concat().join(" "))
                } else {
                    json!(moves)
                };
                answer["end"] = json!(ending);
            }
            answer["format"] = json!(FORMAT);
            output::print_json(&answer)?;
        }
        Format::Text => {
            let mut text = format!("{name}: {meaning} ({steps} steps)\n");
            if let Some((moves, ending)) = &played {
                text += &format!("result: {ending}\nmoves:");
                match moves.len() {
                    0 => text += " []",
                    _ if is_flat => text += &format!(" {}", moves.concat().join(" ")),
                    _ => text.extend(moves.iter().map(|round| format!("\n  - {}", json!(round)))),
                }
                text += "\n";
            }
            output::print(text)?;
        }
    }
    Ok(if played.is_some() {
        Answer::Yes
    } else {
        Answer::No
    })
}
