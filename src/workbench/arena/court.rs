//! Where one thread plays a tournament's games.

use std::cell::RefCell;
use std::rc::Rc;

use super::Arena;
use super::chair::{Chair, Occupant};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::load::NewScenario;
use crate::players::{BotSpec, Outcome, Player, Referee};

/// A game that is to be played.
pub(super) struct Fixture {
    pub seed: u64,
    /// Its place among the games on that seed.
    pub number: usize,
    /// An entrant for each seat.
    pub entrants: Vec<usize>,
}

pub(super) struct Played {
    pub turns: u32,
    pub seats: Vec<SeatResult>,
    /// Why one of the scenario's own moves ended the game, if one did.
    pub illegal_move: Option<Box<Diagnostic>>,
}

pub(super) struct SeatResult {
    pub won: bool,
    pub score: i32,
    pub faulted: bool,
    pub fault: Option<Error>,
}

pub(super) struct Court<'a> {
    arena: Arena<'a>,
    referee: Referee<'a>,
    occupants: Vec<Rc<RefCell<Occupant>>>,
    /// By entrant: its bots that are between games, so that a process serves many.
    waiting: Vec<Vec<Box<dyn Player>>>,
    /// By entrant: whether it is no longer asked.
    retired: &'a [bool],
}

impl<'a> Court<'a> {
    pub fn new(arena: Arena<'a>, retired: &'a [bool]) -> Self {
        let game = &arena.loaded.game;
        let occupants: Vec<Rc<_>> = (0..game.seats()).map(|_| Rc::default()).collect();
        let chair = |occupant| {
            Box::new(Chair {
                occupant,
                stop: arena.stop,
            }) as Box<dyn Player>
        };
        let referee = Referee::new(
            game,
            occupants.iter().cloned().map(chair).collect(),
            arena.max_turns,
        );
        Self {
            arena,
            referee,
            occupants,
            waiting: arena.entrants.iter().map(|_| vec![]).collect(),
            retired,
        }
    }

    pub fn play(&mut self, fixture: &Fixture) -> Result<Played> {
        let (game, script) = (&self.arena.loaded.game, self.arena.loaded.script.as_ref());
        for (occupant, &entrant) in self.occupants.iter().zip(&fixture.entrants) {
            let spec = &self.arena.entrants[entrant].bot;
            let bot = (!self.retired[entrant])
                .then(|| self.waiting[entrant].pop().unwrap_or_else(|| spec.create()));
            let is_built_in = matches!(spec, BotSpec::Random | BotSpec::Search(_));
            occupant.replace(Occupant {
                bot,
                is_built_in,
                ..Occupant::default()
            });
        }
        let (outcome, moves) = if self.arena.save.is_some() {
            let recording = self.referee.record_moves(fixture.seed, script)?;
            (recording.outcome, recording.moves)
        } else {
            (self.referee.play(fixture.seed, script, &mut ())?, vec![])
        };

        let mut played = Played {
            turns: self.referee.state.turn(),
            seats: vec![],
            illegal_move: None,
        };
        for (seat, (occupant, &entrant)) in self.occupants.iter().zip(&fixture.entrants).enumerate()
        {
            let Occupant {
                bot,
                fault,
                score_at_fault,
                ..
            } = occupant.take();
            let faulted = bot.is_none() || fault.is_some();
            let score = self
                .referee
                .state
                .score(game, seat)?
                .min(score_at_fault.unwrap_or(i32::MAX));
            played.seats.push(SeatResult {
                won: outcome.winner() == Some(seat) && !faulted,
                score,
                faulted,
                fault,
            });
            self.waiting[entrant].extend(bot);
        }
        self.save(fixture, &played, &outcome, &moves)?;
        if let Outcome::IllegalMove(why) = outcome {
            played.illegal_move = Some(why);
        }
        Ok(played)
    }

    fn save(
        &self,
        fixture: &Fixture,
        played: &Played,
        outcome: &Outcome,
        moves: &[Vec<String>],
    ) -> Result<()> {
        let Some(folder) = self.arena.save.filter(|_| !self.arena.is_stopped()) else {
            return Ok(());
        };
        let (loaded, path) = (self.arena.loaded, folder.join(fixture.file_name()));
        let seats = fixture.entrants.iter().zip(&played.seats).enumerate().map(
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
        let mut scenario = NewScenario::of(&path, loaded)?.with_moves(&loaded.game, moves);
        scenario.about = Some(seats.collect::<Vec<_>>().join(", "));
        scenario.seed = Some(fixture.seed);
        scenario.max_turns = matches!(outcome, Outcome::TurnLimit).then_some(played.turns);
        scenario.write(&path)
    }
}

impl Fixture {
    fn file_name(&self) -> String {
        format!("seed-{}-game-{}.yaml", self.seed, self.number)
    }
}
