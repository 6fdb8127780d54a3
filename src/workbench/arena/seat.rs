//! A seat in a tournament, which plays on when its bot cannot.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::diagnostic::{Error, Result};
use crate::engine::Program;
use crate::players::{Player, View};

/// Who has the seat in the present game.
#[derive(Default)]
pub(super) struct SeatedBot {
    /// `None` for an entrant that is no longer asked.
    pub bot: Option<Box<dyn Player>>,
    /// A built-in bot fails only when the rules do, and that ends the tournament.
    pub is_built_in: bool,
    pub fault: Option<Error>,
    /// The seat's score when the default action took over.
    pub score_at_fault: Option<i32>,
}

pub(super) struct GuardedSeat<'a> {
    pub seated: Rc<RefCell<SeatedBot>>,
    pub stop: &'a AtomicBool,
}

impl SeatedBot {
    /// False if the bot has faulted, now or earlier.
    fn attempt(&mut self, act: impl FnOnce(&mut dyn Player) -> Result<()>) -> Result<bool> {
        let Some(bot) = self.bot.as_mut().filter(|_| self.fault.is_none()) else {
            return Ok(false);
        };
        match act(bot.as_mut()) {
            Err(error) if self.is_built_in => return Err(error),
            result => self.fault = result.err(),
        }
        Ok(self.fault.is_none())
    }
}

impl Player for GuardedSeat<'_> {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.seated
            .borrow_mut()
            .attempt(|bot| bot.begin(seed))
            .map(drop)
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        if self.stop.load(Relaxed) {
            return Err(Error::new("the tournament was stopped"));
        }
        let mut seated = self.seated.borrow_mut();
        if !seated.attempt(|bot| bot.decide(view, program))? {
            if seated.score_at_fault.is_none() {
                seated.score_at_fault = Some(view.scores()?[view.seat]);
            }
            program.clear();
            view.fill_with_default(program);
        }
        Ok(())
    }
}
