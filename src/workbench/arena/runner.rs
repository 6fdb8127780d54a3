//! Plays one thread's share of a tournament's games.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Arena;
use super::seat::{GuardedSeat, SeatedBot};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::load::NewScenario;
use crate::players::{BotSpec, Outcome, Player, Referee};

/// A game that is to be played.
pub(super) struct PlannedGame {
    pub seed: u64,
    /// Its place among the games on that seed.
    pub number: usize,
    /// An entrant for each seat.
    pub entrants: Vec<usize>,
}

pub(super) struct Played {
    pub turns: u32,
    pub seats: Vec<SeatResult>,
    /// Whether it was a game between rivals that none of them won.
    pub is_draw: bool,
    /// Why one of the scenario's own moves ended the game, if one did.
    pub illegal_move: Option<Box<Diagnostic>>,
}

pub(super) struct SeatResult {
    pub won: bool,
    pub score: i32,
    pub faulted: bool,
    pub fault: Option<Error>,
}

pub(super) struct Runner<'a> {
    arena: Arena<'a>,
    referee: Referee<'a>,
    seated_bots: Vec<Rc<RefCell<SeatedBot>>>,
    /// By entrant: its bots that are between games, so that a process serves many.
    waiting: Vec<Vec<Box<dyn Player>>>,
    /// By entrant: whether it is no longer asked.
    retired: &'a [bool],
    stop: &'a AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(arena: Arena<'a>, retired: &'a [bool], stop: &'a AtomicBool) -> Self {
        let game = &arena.loaded.game;
        let seated_bots: Vec<Rc<_>> = (0..game.seats()).map(|_| Rc::default()).collect();
        let guard = |seated| Box::new(GuardedSeat { seated, stop }) as Box<dyn Player>;
        let referee = Referee::new(
            game,
            seated_bots.iter().cloned().map(guard).collect(),
            arena.max_turns,
        );
        Self {
            arena,
            referee,
            seated_bots,
            waiting: arena.entrants.iter().map(|_| vec![]).collect(),
            retired,
            stop,
        }
    }

    pub fn play(&mut self, plan: &PlannedGame) -> Result<Played> {
        let (game, script) = (&self.arena.loaded.game, self.arena.loaded.script.as_ref());
        for (seated, &entrant) in self.seated_bots.iter().zip(&plan.entrants) {
            let spec = &self.arena.entrants[entrant].bot;
            let bot = (!self.retired[entrant])
                .then(|| self.waiting[entrant].pop().unwrap_or_else(|| spec.create()));
            let is_built_in = !matches!(spec, BotSpec::Own(_));
            seated.replace(SeatedBot {
                bot,
                is_built_in,
                ..SeatedBot::default()
            });
        }
        let (outcome, moves) = if self.arena.save.is_some() {
            let recording = self.referee.record_moves(plan.seed, script)?;
            (recording.outcome, recording.moves)
        } else {
            (self.referee.play(plan.seed, script, &mut ())?, vec![])
        };

        let was_played_out = !matches!(outcome, Outcome::IllegalMove(_));
        let mut played = Played {
            turns: self.referee.state().turn(),
            seats: vec![],
            is_draw: game.seats() > 1 && was_played_out && outcome.winner().is_none(),
            illegal_move: None,
        };
        for (seat, (seated, &entrant)) in self.seated_bots.iter().zip(&plan.entrants).enumerate() {
            let SeatedBot {
                bot,
                fault,
                score_at_fault,
                ..
            } = seated.take();
            let faulted = bot.is_none() || fault.is_some();
            let score = self
                .referee
                .state()
                .score(game, seat)?
                .min(score_at_fault.unwrap_or(i32::MAX));
            played.seats.push(SeatResult {
                won: outcome.winners().has(seat) && !faulted,
                score,
                faulted,
                fault,
            });
            self.waiting[entrant].extend(bot);
        }
        self.save(plan, &played, &outcome, &moves)?;
        if let Outcome::IllegalMove(why) = outcome {
            played.illegal_move = Some(why);
        }
        Ok(played)
    }

    fn save(
        &self,
        plan: &PlannedGame,
        played: &Played,
        outcome: &Outcome,
        moves: &[Vec<String>],
    ) -> Result<()> {
        let Some(folder) = self.arena.save.filter(|_| !self.stop.load(Relaxed)) else {
            return Ok(());
        };
        let (loaded, path) = (self.arena.loaded, folder.join(plan.file_name()));
        let seats = plan.entrants.iter().zip(&played.seats).enumerate().map(
            |(seat, (&entrant, result))| {
                let remark = if result.faulted {
                    " (faulted)"
                } else if result.won {
                    " (won)"
                } else {
                    ""
                };
                format!("seat {seat} {}{remark}", self.arena.entrants[entrant].name)
            },
        );
        let halt = outcome.verdict().err();
        let scenario = NewScenario::of(self.arena.loader, &path, loaded)?;
        let mut scenario = scenario.with_game(&loaded.game, moves, halt, played.turns);
        scenario.about = Some(seats.collect::<Vec<_>>().join(", "));
        scenario.seed = Some(plan.seed);
        scenario.write(self.arena.loader, &path)
    }
}

impl PlannedGame {
    fn file_name(&self) -> String {
        format!("seed-{}-game-{}.yaml", self.seed, self.number)
    }
}
