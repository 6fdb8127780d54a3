//! Many games of one set-up, summed up.

mod balance;
mod fairness;
mod heat;
mod report;
mod tally;
mod text;

pub(crate) use heat::heat_map;
pub(crate) use report::Report;
#[cfg(feature = "cli")]
pub(crate) use report::Sweep;
use tally::{Starts, Tally};

use super::first_board::first_of_boards;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Game;
use crate::load::Loaded;
use crate::notation::Script;
use crate::players::{BotSpec, Observer, Referee};
use crate::schedule::{FailedJob, Scheduler};

/// The games to play: one for each of `games` seeds, from `first_seed` up.
#[derive(Clone, Copy)]
pub(crate) struct Simulation<'a> {
    pub game: &'a Game,
    pub bots: &'a [BotSpec],
    /// Moves that open every game.
    pub script: Option<&'a Script>,
    pub max_turns: Option<u32>,
    pub first_seed: u64,
    pub games: u64,
    /// How far from even a fair share of the wins may be.
    pub margin: f64,
    /// See [`first_of_boards`].
    pub first_of_boards: Option<usize>,
}

impl<'a> Simulation<'a> {
    /// In percentage points.
    pub const DEFAULT_MARGIN: f64 = 5.0;

    /// From the loaded game's seed, with its moves and its turn limit.
    pub fn of(loaded: &'a Loaded, bots: &'a [BotSpec], games: u64) -> Self {
        Self {
            game: &loaded.game,
            bots,
            script: loaded.script.as_ref(),
            max_turns: loaded.max_turns,
            first_seed: loaded.seed,
            games,
            margin: Self::DEFAULT_MARGIN / 100.0,
            first_of_boards: first_of_boards(loaded),
        }
    }

    /// If it is stopped, the report has the games that were finished.
    pub fn run(self, scheduler: Scheduler) -> Result<Report> {
        let (tally, _) = self.tally(scheduler, || ())?;
        Ok(Report::new(self, &tally))
    }

    /// Each thread also has a watcher of its own.
    fn tally<W>(
        self,
        scheduler: Scheduler,
        watcher: impl Fn() -> W + Sync,
    ) -> Result<(Tally, Vec<W>)>
    where
        W: Observer<Error = Error> + Send,
    {
        check_seeds(self.first_seed, self.games)?;
        let game = self.game;
        let shares = scheduler.share(self.games, |chunks| {
            let bots = BotSpec::seat(self.bots, game).map_err(|error| (0, error))?;
            let mut referee = Referee::new(game, bots, self.max_turns);
            referee.state().count_losses(game);
            let mut tally = Tally::new(game);
            let mut starts = Starts::new(game, scheduler.stop, watcher());
            for index in chunks.flatten() {
                let seed = self.first_seed + index;
                let outcome = referee.play(seed, self.script, &mut starts);
                // A stop kills the bots, which is no fault of theirs.
                if scheduler.is_stopped() {
                    break;
                }
                let state = referee.state();
                let counted =
                    outcome.and_then(|it| tally.count(game, state, seed, &it, &starts.cells));
                counted.map_err(|error| failed(index, seed, error))?;
            }
            tally.count_losses(game, referee.state());
            Ok((tally, starts.inner))
        });
        let (mut total, mut watchers) = (Tally::new(game), vec![]);
        for (tally, watcher) in shares? {
            total.merge(&tally);
            watchers.push(watcher);
        }
        Ok((total, watchers))
    }
}

/// An error unless there are `count` seeds from `first` up.
pub(super) fn check_seeds(first: u64, count: u64) -> Result<()> {
    first.checked_add(count.saturating_sub(1)).ok_or_else(|| {
        Diagnostic::error(format!(
            "{count} seeds from {first} go past the last seed, {}",
            u64::MAX
        ))
        .hint("start from a lower `--seed`")
    })?;
    Ok(())
}

#[cold]
fn failed(index: u64, seed: u64, error: Error) -> FailedJob {
    (
        index,
        error.hint(format!(
            "this is the game with seed {seed}: `run` plays it alone with `--seed {seed}`"
        )),
    )
}
