//! `solve`: one seat's best play in a loaded game, as text and as JSON.

#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::diagnostic::{Result, Source};
use crate::engine::Game;
use crate::limits::FORMAT;
use crate::load::Loaded;
use crate::notation::Script;
use crate::players::Referee;
use crate::rules::Aim;
use crate::solver::{
    Budget, Contest, Goal, Progress, Status, Worth, is_a_contest, solve, spell_rounds,
};
use crate::trace::Ending;

/// The solver's answer.
#[derive(Clone, Debug)]
pub(crate) struct BestPlay {
    pub status: Status,
    /// How much of the budget was used.
    pub steps: u64,
    /// The best line found, if any was.
    pub line: Option<PlayedLine>,
    /// Where seats take turns: what the game is worth to the seat against best replies, if that was proved.
    pub worth: Option<Worth>,
    /// Whether the search knew what a player would not: hidden things, or a contest's random numbers.
    is_clairvoyant: bool,
    /// Whether a contest took a mover with no legal move for a draw, where written moves could go on.
    has_met_a_stuck_mover: bool,
}

/// Moves, and the ending that they replay to.
#[derive(Clone, Debug)]
pub(crate) struct PlayedLine {
    /// For each round with a decision, each seat's program.
    pub rounds: Vec<Vec<String>>,
    pub ending: Ending,
    flat_text: Option<String>,
}

/// Searches from the set-up, and leaves a scenario's moves aside. `report` is called now and then.
pub(crate) fn best_play(
    loaded: &Loaded,
    seat: usize,
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<BestPlay> {
    loaded.game.check_seat(seat)?;
    let goal = Goal::for_moves(&loaded.game, seat, loaded.max_turns);
    let game = &loaded.game;
    if is_a_contest(game) && game.rules.has_winners && game.rules.best.aim == Aim::FewestTurns {
        return BestPlay::against_best_replies(goal, loaded.seed, budget, report);
    }
    BestPlay::search(goal, loaded.seed, budget, report)
}

impl BestPlay {
    fn search(
        goal: Goal,
        seed: u64,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Self> {
        let start = goal.game.start(seed)?;
        let solution = solve(goal, start.clone(), budget, report)?;
        let line = match &solution.plan {
            Some(plan) => Some(PlayedLine::replay(
                goal,
                seed,
                spell_rounds(goal, start, plan)?,
            )?),
            None => None,
        };
        Ok(Self {
            status: solution.status,
            steps: solution.steps,
            line,
            worth: None,
            is_clairvoyant: goal.game.hides_anything(),
            has_met_a_stuck_mover: false,
        })
    }

    fn against_best_replies(
        goal: Goal,
        seed: u64,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Self> {
        let game = goal.game;
        let mut contest = Contest::new(goal, game.start(seed)?, budget, report)?;
        let worth = contest.worth()?;
        let status = match worth {
            Some(_) => Status::Optimal,
            None if contest.is_spent() => Status::BudgetSpent,
            None => Status::LinesGivenUp,
        };
        let steps = contest.steps();
        let line = match worth {
            Some(worth) => Some(PlayedLine::replay(goal, seed, contest.line(worth)?)?),
            None => None,
        };
        Ok(Self {
            status,
            steps,
            line,
            worth,
            is_clairvoyant: game.hides_anything() || game.has_chance(),
            has_met_a_stuck_mover: contest.has_met_a_stuck_mover,
        })
    }

    /// Writes the line as a scenario, if one was found.
    #[cfg(feature = "cli")]
    pub fn save(
        &self,
        loader: &crate::load::Loader,
        loaded: &Loaded,
        path: &std::path::Path,
    ) -> Result<()> {
        let Some(PlayedLine { rounds, ending, .. }) = &self.line else {
            return Ok(());
        };
        let halt = crate::rules::Halt::from_name(&ending.outcome);
        let scenario = crate::load::NewScenario::of(loader, path, loaded)?;
        let mut scenario = scenario.with_game(&loaded.game, rounds, halt, ending.turns);
        scenario.about = Some(format!(
            "Found by `solve` ({}): {ending}.",
            self.status.name()
        ));
        scenario.write(loader, path)
    }

    pub fn is_optimal(&self) -> bool {
        self.status == Status::Optimal
    }

    /// What was shown, in words.
    pub fn meaning(&self) -> String {
        let shown = match self.worth {
            Some(Worth::Win) => "this seat wins, whatever the others play",
            Some(Worth::Draw) if self.has_met_a_stuck_mover => {
                "a draw, if the game ends in one wherever the mover has no legal move; passes were not tried"
            }
            Some(Worth::Draw) => {
                "a draw: this seat cannot force a win, and the others cannot make it lose"
            }
            Some(Worth::Loss) => "the others can make this seat lose, whatever it plays",
            None => self.meaning_of_status(),
        };
        let knowing = "; the search knew all that is hidden, and the random numbers to come";
        format!("{shown}{}", if self.is_clairvoyant { knowing } else { "" })
    }

    fn meaning_of_status(&self) -> &'static str {
        match self.status {
            Status::Optimal => "no line is better",
            Status::NoSolution => "no line ends with this seat as the `winner`",
            Status::BestAgainstDefault => {
                "this does best if the rivals always play the default action; other play of theirs was not tried"
            }
            Status::NoWinAgainstDefault => {
                "no line wins if the rivals always play the default action; other play of theirs was not tried"
            }
            Status::BudgetSpent => "nothing is proved; try more --steps or --memory",
            Status::DealsLeftUntried => {
                "the budget did not cover every use of the numbers or cards dealt"
            }
            Status::LinesGivenUp => "some lines were too long to follow to their end",
        }
    }
}

impl PlayedLine {
    /// The ending comes from playing the moves as they are written, just as `run` would.
    fn replay(goal: Goal, seed: u64, rounds: Vec<Vec<String>>) -> Result<Self> {
        let game = goal.game;
        let flat_text = flat_text(game, &rounds);
        let text = flat_text.clone().unwrap_or_else(|| in_rounds(&rounds));
        let script = Script::from_text(game, &Source::new("the solver's moves", &text))?;
        let mut referee = Referee::new(game, vec![], goal.max_turns);
        let outcome = referee.play(seed, Some(&script), &mut ())?;
        let ending = outcome.ending(game, referee.state())?;
        Ok(Self {
            rounds,
            ending,
            flat_text,
        })
    }
}

/// The moves as one text, if every round is a single action.
fn flat_text(game: &Game, rounds: &[Vec<String>]) -> Option<String> {
    let is_flat = (game.seats() == 1 || game.takes_turns())
        && game.registers() == 1
        && game.rules.decision.questions.is_empty();
    if !is_flat || rounds.is_empty() {
        return None;
    }
    let actions = rounds.concat();
    // In a plain row of actions a `-` is skipped, and takes no round.
    let has_pass = actions.iter().any(|action| action == "-");
    Some(if has_pass {
        in_rounds(rounds)
    } else {
        actions.join(" ")
    })
}

fn in_rounds(rounds: &[Vec<String>]) -> String {
    let rounds: Vec<String> = rounds.iter().map(|round| round.join(" | ") + ";").collect();
    rounds.join(" ")
}

impl fmt::Display for BestPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (status, meaning) = (self.status.name(), self.meaning());
        writeln!(f, "{status}: {meaning} ({} steps)", self.steps)?;
        let Some(line) = &self.line else {
            return Ok(());
        };
        writeln!(f, "result: {}", line.ending)?;
        match &line.flat_text {
            Some(text) => writeln!(f, "moves: {text}"),
            None if line.rounds.is_empty() => writeln!(f, "moves: []"),
            None => {
                writeln!(f, "moves:")?;
                let mut rounds = line.rounds.iter();
                rounds.try_for_each(|round| writeln!(f, "  - {}", json!(round)))
            }
        }
    }
}

impl Serialize for BestPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut answer = json!({
            "optimal": self.is_optimal(),
            "status": self.status.name(),
            "steps": self.steps,
            "moves": null,
        });
        if let Some(line) = &self.line {
            answer["moves"] = match &line.flat_text {
                Some(text) => json!(text),
                None => json!(line.rounds),
            };
            answer["end"] = json!(line.ending);
        }
        if let Some(worth) = self.worth {
            answer["value"] = json!(worth.name());
        }
        answer["exhaustive"] = json!(self.status.is_exhaustive());
        answer["meaning"] = json!(self.meaning());
        answer["format"] = json!(FORMAT);
        answer.serialize(serializer)
    }
}
