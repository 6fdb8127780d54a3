//! The one game loop: offer, submit, step and undo. The library, the referee and the keyboard all play through it.

use std::ops::Deref;

use super::history::History;
use super::view::View;
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, Rng, Stage, State};

/// One game after another. `G` borrows the [`Game`] or owns it.
#[derive(Clone)]
pub(crate) struct GameLoop<G> {
    pub game: G,
    pub state: State,
    seed: u64,
    is_traced: bool,
    /// `None` unless rounds may be taken back.
    history: Option<History>,
    /// Room for what [`GameLoop::offer`] finds.
    legal: Vec<Choice>,
}

impl<G: Deref<Target = Game>> GameLoop<G> {
    /// Untraced, and with no game set up until [`GameLoop::restart`].
    pub fn new(game: G) -> Self {
        Self {
            state: game.blank_state(),
            game,
            seed: 0,
            is_traced: false,
            history: None,
            legal: vec![],
        }
    }

    /// Makes [`GameLoop::undo_to`] possible, from the next restart on.
    pub fn allow_undo(&mut self) {
        self.history = Some(History::default());
    }

    /// Whether steps leave events for [`State::take_events`].
    pub fn set_traced(&mut self, is_traced: bool) {
        self.is_traced = is_traced;
        self.state.set_tracing(is_traced);
    }

    #[inline]
    pub fn restart(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        if let Some(history) = &mut self.history {
            history.clear();
        }
        self.state.restart(&self.game, seed)
    }

    /// Whether a round is waiting for this seat's program.
    #[inline]
    pub fn decides(&self, seat: usize) -> bool {
        self.state.stage() == Stage::Deciding
            && seat < self.game.seats()
            && self.state.decides(seat)
    }

    /// What a seat that [decides](GameLoop::decides) sees and may choose.
    #[inline]
    pub fn offer(&mut self, seat: usize) -> Result<View<'_>> {
        let game = &*self.game;
        let legal = match State::constant_choices(game) {
            Some(choices) => choices,
            None => {
                self.state.legal_choices(game, seat, &mut self.legal)?;
                &self.legal
            }
        };
        Ok(View::new(game, &mut self.state, seat, legal))
    }

    /// The program must be one that the seat's offer allows. A seat that submits none passes.
    #[inline]
    pub fn submit(&mut self, seat: usize, program: &Program) {
        self.state.submit(&self.game, seat, program);
    }

    /// Submits a legal action at random, in a game that [has single moves](Game::has_single_moves). False if there
    /// is none.
    #[inline(always)]
    pub fn submit_at_random(&mut self, seat: usize, rng: &mut Rng) -> Result<bool> {
        let (game, state) = (&*self.game, &mut self.state);
        if let Some(choices @ [_, ..]) = State::constant_choices(game) {
            state.set_register(game, seat, 0, choices[rng.below(choices.len())]);
            return Ok(true);
        }
        let drawn = state.random_choice(game, seat, rng, &mut self.legal)?;
        if let Some(choice) = drawn {
            state.set_register(game, seat, 0, choice);
        }
        Ok(drawn.is_some())
    }

    /// Between rounds, begins the next. In a round, plays a turn. After the end, does nothing.
    #[inline(always)]
    pub fn step(&mut self) -> Result<()> {
        match (self.state.stage(), &mut self.history) {
            (Stage::BetweenRounds, _) => return self.state.begin_round(&self.game),
            (Stage::Over, _) => return Ok(()),
            (Stage::Deciding, Some(history)) => history.push(&self.game, &self.state),
            (Stage::Deciding | Stage::Playing, _) => {}
        }
        self.state.play_turn(&self.game)
    }

    /// The programs so far, as a scenario's `moves`. Undo must have been allowed.
    pub fn moves(&self) -> Result<Vec<Vec<String>>> {
        let history = self.history.as_ref().expect("undo was allowed");
        history.spell(&self.game, self.seed)
    }

    /// Goes back to where a round had just begun, with no program in. Its opening events are there again.
    pub fn undo_to(&mut self, round: u32) -> Result<()> {
        let history = self.history.as_mut().expect("undo was allowed");
        self.state.set_tracing(false);
        let rounds_kept = round.saturating_sub(1) as usize;
        history.rewind(&self.game, self.seed, rounds_kept, &mut self.state)?;
        self.state.take_events();
        self.state.set_tracing(self.is_traced);
        self.step()
    }
}
