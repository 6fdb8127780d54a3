//! A position in a search.

use crate::engine::{Choice, Game, Stage, State};

/// A state in which the seat has to choose, or from which play does not go on.
#[derive(Clone)]
pub(super) struct Node {
    pub state: State,
    /// What the round's later registers may hold. The rules settle that when the round begins, so the state cannot
    /// tell. It is empty in a round of one turn, and where the choices are always the same.
    pub offered: Vec<Choice>,
    /// Whether the scenario's `max_turns` has ended the game.
    pub is_at_turn_limit: bool,
    /// The best place to stop that the last move passed, for a seat that plays for score.
    pub stop: Option<Stop>,
}

/// Where written moves may run out and leave the game `unfinished`: before a round in which some seat would decide.
/// A score from inside a round cannot be kept, since a round is played whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub score: i32,
    pub turn: u32,
}

impl Node {
    pub fn new(state: State) -> Self {
        Self {
            state,
            offered: vec![],
            is_at_turn_limit: false,
            stop: None,
        }
    }

    /// Readies this node to be a child of `parent`, in which play goes on.
    #[inline]
    pub fn copy_from(&mut self, parent: &Self) {
        self.state.copy_from(&parent.state);
        self.offered.clone_from(&parent.offered);
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.stage() == Stage::Over || self.is_at_turn_limit
    }

    /// Play must go on from it.
    pub fn pack(&self, game: &Game, bytes: &mut Vec<u8>) {
        self.state.pack(game, bytes);
        Choice::pack_all(&self.offered, bytes);
    }

    pub fn unpack(&mut self, game: &Game, mut bytes: &[u8]) {
        self.state.unpack(game, &mut bytes);
        Choice::unpack_all(&mut self.offered, &mut bytes);
        (self.is_at_turn_limit, self.stop) = (false, None);
    }
}
