//! Plays seeded random games under two rule sets until some differ.

use std::sync::Arc;

use super::digests::{Digester, Trial, can_be_compared};
use super::pair::GamePair;
use super::shrink::{self, shrink};
use super::trials::{GAMES_A_START, PLAIN_STARTS, Start, Trials};
use super::witness::Witness;
use crate::rules::RuleSet;
use crate::schedule::Scheduler;

/// Starts that are played side by side. It is fixed, so that the result does not depend on the number of cores.
const BATCH: usize = 32;
const SHRUNK: usize = 4;

pub(super) struct Search<'a> {
    pub rules: [&'a Arc<RuleSet>; 2],
    /// For each side, the starts as its rules read them. Not both are empty.
    pub trials: [Trials; 2],
}

pub(super) struct Tally {
    pub games: usize,
    /// Besides those, the games that stopped with an error before their moves were known.
    pub spoilt: usize,
    pub witnesses: Vec<Witness>,
    /// By side and site.
    pub reached: [Vec<bool>; 2],
}

impl Search<'_> {
    /// The tally has one witness at most, which is shrunk.
    pub fn run(&self, scheduler: Scheduler, games: usize) -> Tally {
        let reached = self.rules.map(|rules| vec![false; rules.sites.len()]);
        let mut total = Tally {
            games: 0,
            spoilt: 0,
            witnesses: vec![],
            reached,
        };
        let has_digests = can_be_compared(self.rules[0], self.rules[1]);
        let starts = games.div_ceil(GAMES_A_START);
        for first in (0..starts).step_by(BATCH) {
            let batch = first..starts.min(first + BATCH);
            let play =
                |index: usize| self.play_start(index, games - index * GAMES_A_START, has_digests);
            for tally in scheduler.map(batch, play).into_iter().flatten() {
                total.games += tally.games;
                total.spoilt += tally.spoilt;
                total.witnesses.extend(tally.witnesses);
                let sites = total
                    .reached
                    .iter_mut()
                    .flatten()
                    .zip(tally.reached.into_iter().flatten());
                sites.for_each(|(ever, now)| *ever |= now);
            }
            // A game that a trace tells apart is worth looking a little longer for.
            let is_enough =
                |witness: &Witness| !witness.is_in_offers || first + BATCH >= PLAIN_STARTS;
            if total.witnesses.iter().any(is_enough) {
                break;
            }
        }
        // Given the choice, the scenario is for the first rule set.
        let rank = |witness: &Witness| (witness.is_in_offers, witness.leader, witness.size());
        total.witnesses.sort_by_key(rank);
        total.witnesses.truncate(SHRUNK);
        let shrunk = scheduler.map(total.witnesses, |witness| {
            let follower = self.rules[1 - witness.leader];
            shrink(witness, follower, shrink::THOROUGH)
        });
        let smallest = shrunk.into_iter().min_by_key(rank);
        Tally {
            witnesses: smallest.into_iter().collect(),
            ..total
        }
    }

    /// The sides take turns to lead, since each may allow moves that the other does not.
    fn play_start(&self, index: usize, most_games: usize, has_digests: bool) -> Option<Tally> {
        let leader = [index % 2, 1 - index % 2]
            .into_iter()
            .find(|&side| self.trials[side].boards() > 0)?;
        let follower = self.rules[1 - leader];
        let Start {
            setup,
            built: mut pair,
            trials,
        } = self.trials[leader].start(index, |it| GamePair::new(it, follower))?;
        let trials = &trials[..most_games.min(GAMES_A_START)];
        let alike = if has_digests {
            alike_at_a_glance(&mut pair, trials)
        } else {
            vec![false; trials.len()]
        };

        let (mut games, mut spoilt, mut witness) = (0, 0, None);
        for (&trial, is_alike) in trials.iter().zip(alike) {
            if !is_alike {
                let Some((moves, _)) = pair.lead(trial.seed, None, trial.turns) else {
                    spoilt += 1;
                    break;
                };
                witness = Witness::find_any(&mut pair, leader, &setup, trial, &moves);
            }
            games += 1;
            if witness.is_some() {
                break;
            }
        }
        pair.reached.rotate_left(leader);
        Some(Tally {
            games,
            spoilt,
            witnesses: witness.into_iter().collect(),
            reached: pair.reached,
        })
    }
}

fn alike_at_a_glance(pair: &mut GamePair, trials: &[Trial]) -> Vec<bool> {
    let [ours, theirs] = [0, 1].map(|side| {
        let mut digester = Digester::new(&pair.games[side]);
        // After an error the slow way takes over, so nothing is gained by meeting it again.
        let digests: Vec<_> = trials
            .iter()
            .map_while(|&trial| digester.digest(trial))
            .collect();
        let reached = digester.referee.state().reached().to_vec();
        drop(digester);
        pair.note_reached(side, &reached);
        digests
    });
    let is_alike = |game: usize| {
        ours.get(game)
            .is_some_and(|it| Some(it) == theirs.get(game))
    };
    (0..trials.len()).map(is_alike).collect()
}
