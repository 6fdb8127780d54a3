//! The long calls: `run`, `solve`, `sim` and `compare`. Another thread can stop each.

use std::fmt::Display;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;
use serde_json::json;

use super::bots::Contestant;
use super::loaded_game::{LoadedGame, to_json};
use crate::diagnostic::{Error, Result};
use crate::host::{Disk, SystemThreads};
use crate::limits::MAX_THREADS;
use crate::load::Loader;
use crate::players::{BotSpec, Referee};
use crate::schedule::Scheduler;
use crate::solver::Budget;
use crate::trace::Record;
use crate::workbench::Simulation;
use crate::workbench::compare::Comparison;
use crate::workbench::solve::best_play;

/// Something that the command prints, in its two forms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// For people.
    pub text: String,
    /// For programs.
    pub json: String,
}

impl Report {
    /// Of an event, an ending, or anything else that has both forms.
    pub fn of(shown: &(impl Display + Serialize)) -> Result<Self> {
        Ok(Self {
            text: shown.to_string(),
            json: to_json(shown)?,
        })
    }
}

/// The options that the long calls share. Each is as the command's option of that name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Study {
    /// Without one, the scenario's, or 0.
    pub seed: Option<u64>,
    /// One for all the seats, or one for each.
    pub bots: Vec<Contestant>,
    /// Without one, the scenario's.
    pub max_turns: Option<u32>,
    /// Where `run` and `solve` save their game as a scenario.
    pub save: Option<PathBuf>,
    /// For `sim`. Without a number, one for each core. With 1, the caller's own.
    pub threads: Option<NonZero<usize>>,
}

impl Study {
    fn bots_or(&self, usual: Option<BotSpec>) -> Vec<BotSpec> {
        if self.bots.is_empty() {
            return usual.into_iter().collect();
        }
        self.bots.iter().map(|bot| bot.0.clone()).collect()
    }
}

impl LoadedGame {
    /// Plays one game: a scenario's moves, and then the bots. The text is its trace. The JSON is its ending, with its
    /// `moves` and `events`.
    pub fn run(&self, study: &Study, stop: &AtomicBool) -> Result<Report> {
        let loaded = self.reload(study.seed, study.max_turns)?;
        let bots = study.bots_or(BotSpec::of_scenario(&loaded));
        let players = BotSpec::seat(&bots, &loaded.game)?;
        let mut referee = Referee::new(&loaded.game, players, loaded.max_turns);
        let (mut text, mut events) = (String::new(), vec![]);
        let keep = |record: Record| {
            text += &record.to_string();
            events.extend_from_slice(record.events());
            unless_stopped(stop)
        };
        let recording = referee.record(loaded.seed, loaded.script.as_ref(), false, keep)?;
        let ending = recording.outcome.ending(&loaded.game, referee.state())?;
        if let Some(path) = &study.save {
            self.save(path, loaded.seed, &recording.moves, &ending)?;
        }
        let mut json = json!(ending);
        json["moves"] = json!(recording.moves);
        json["events"] = json!(events);
        let json = json.to_string();
        Ok(Report { text, json })
    }

    /// Finds a seat's best play, within a budget of steps and of megabytes.
    pub fn solve(
        &self,
        study: &Study,
        seat: usize,
        (steps, megabytes): (Option<u64>, Option<usize>),
        stop: &AtomicBool,
    ) -> Result<Report> {
        let loaded = self.reload(study.seed, study.max_turns)?;
        let budget = Budget::new(
            steps.unwrap_or(Budget::DEFAULT_STEPS),
            megabytes.unwrap_or(Budget::DEFAULT_MEGABYTES),
        );
        let best = stoppable(stop, |check| {
            best_play(&loaded, seat, budget, &mut |_| check())
        })?;
        if let Some((path, line)) = study.save.as_ref().zip(best.line.as_ref()) {
            self.save(path, loaded.seed, &line.rounds, &line.ending)?;
        }
        Report::of(&best)
    }

    /// Plays many games, one for each seed from the study's up.
    pub fn sim(&self, study: &Study, games: NonZero<u64>, stop: &AtomicBool) -> Result<Report> {
        let count = study.threads.map(NonZero::get);
        if count.is_some_and(|count| count > MAX_THREADS.into()) {
            let message = format!("there can be at most {MAX_THREADS} threads");
            return Err(Error::new(message));
        }
        let threads = SystemThreads::new(study.threads);
        let scheduler = match count {
            Some(1) => Scheduler::SERIAL,
            _ => Scheduler::on(&threads),
        };
        let loaded = self.reload(study.seed, study.max_turns)?;
        let bots = study.bots_or(Some(BotSpec::DEFAULT));
        let simulation = Simulation::of(&loaded, &bots, games.get());
        let report = simulation.run(Scheduler { stop, ..scheduler })?;
        unless_stopped(stop)?;
        Report::of(&report)
    }
}

/// Looks for a game that two rule sets play differently, and saves it. The JSON says whether one `differs`.
pub fn compare(comparison: &Comparison, stop: &AtomicBool) -> Result<Report> {
    let (loader, threads) = (Loader::new(Arc::new(Disk)), SystemThreads::new(None));
    let (differs, text) = stoppable(stop, |check| {
        let scheduler = Scheduler {
            progress: &|_| check(),
            ..Scheduler::on(&threads)
        };
        comparison.run(&loader, scheduler)
    })?;
    let json = json!({ "differs": differs }).to_string();
    Ok(Report { text, json })
}

fn unless_stopped(stop: &AtomicBool) -> Result<()> {
    if stop.load(Relaxed) {
        return Err(Error::new("the work was stopped"));
    }
    Ok(())
}

/// For work that reports its progress but has no way to stop. Once `stop` is raised, the check that it is given
/// unwinds it, so no search pays for being stoppable.
fn stoppable<T>(
    stop: &AtomicBool,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T>,
) -> Result<T> {
    let check = || {
        if let Err(stopped) = unless_stopped(stop) {
            resume_unwind(Box::new(stopped));
        }
    };
    catch_unwind(AssertUnwindSafe(|| work(&check))).unwrap_or_else(|cause| {
        let stopped = cause.downcast::<Error>();
        Err(*stopped.unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
