//! What the referee asks of whoever takes a seat.

use super::view::View;
use crate::diagnostic::Result;
use crate::engine::{Program, Rng};

/// A bot of any kind, or a person.
pub(crate) trait Player {
    /// A game begins. The seed is the player's own.
    fn begin(&mut self, _seed: u32) -> Result<()> {
        Ok(())
    }

    /// The random numbers of a player that takes any legal move at random. Where a program is one action, the
    /// referee then draws it, which is quicker than listing them all.
    fn dice(&mut self) -> Option<&mut Rng> {
        None
    }

    /// Fills an empty program with one that the rules allow. The referee does not check it: see [`View::read`].
    /// It is called only if the seat has a legal choice, or a question to answer.
    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()>;
}

/// A player that may go from thread to thread between its decisions.
#[cfg(feature = "cli")]
pub(crate) type PortablePlayer = Box<dyn Player + Send + Sync>;
