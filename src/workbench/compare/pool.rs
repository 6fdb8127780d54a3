//! Random games of one rule set, played once and then held against many edits of it.

use std::sync::Arc;

use super::digests::{Digester, Trial};
use super::pair::GamePair;
use super::trials::{GAMES_A_START, Trials};
use super::witness::Witness;
use crate::engine::{Digest, Setup};
use crate::rules::RuleSet;
use crate::schedule::Scheduler;

pub(in crate::workbench) struct Pool {
    /// Each start, and the games from it that end without an error.
    starts: Vec<(Setup, Vec<(Trial, Digest)>)>,
}

impl Pool {
    /// `boards` are all for one rule set.
    pub fn new(
        boards: Vec<Setup>,
        rules: &RuleSet,
        seed: u64,
        games: usize,
        scheduler: Scheduler,
    ) -> Self {
        let trials = Trials::new(boards, &[rules], true, seed);
        let play = |index| {
            let start = trials.start(index, |setup| setup.build().ok())?;
            let mut digester = Digester::new(&start.built);
            let digest = |trial| Some((trial, digester.digest(trial)?));
            let games: Vec<_> = start.trials.into_iter().map_while(digest).collect();
            (!games.is_empty()).then_some((start.setup, games))
        };
        let starts = scheduler.map(0..games.div_ceil(GAMES_A_START), play);
        Self {
            starts: starts.into_iter().flatten().collect(),
        }
    }

    pub fn games(&self) -> usize {
        self.starts.iter().map(|(_, games)| games.len()).sum()
    }

    /// The first game that the edited rules play differently, and the number of its start.
    /// They must have the pool's kinds, variables, actions and questions.
    pub fn find(&self, edited: &Arc<RuleSet>) -> Option<(usize, Witness)> {
        let try_start = |(setup, games): &(Setup, Vec<(Trial, Digest)>)| {
            let game = Setup {
                rules: Arc::clone(edited),
                ..setup.clone()
            }
            .build()
            .ok()?;
            let mut digester = Digester::new(&game);
            let mut suspects = games
                .iter()
                .filter(|&&(trial, digest)| digester.digest(trial) != Some(digest));
            suspects.find_map(|&(trial, _)| {
                let mut pair = GamePair::new(setup, edited)?;
                let (moves, _) = pair.lead(trial.seed, None, trial.turns)?;
                Witness::find_any(&mut pair, 0, setup, trial, &moves)
            })
        };
        let mut starts = self.starts.iter().enumerate();
        starts.find_map(|(index, start)| Some((index, try_start(start)?)))
    }
}
