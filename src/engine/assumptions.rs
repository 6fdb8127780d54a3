//! What a search may assume of a game.

use super::game::Game;
use crate::rules::each_kind;

impl Game {
    /// Whether a seat's prospects can be told with the others taken off the board, as `State::isolate` does.
    pub(crate) fn lets_seats_stand_alone(&self) -> bool {
        self.code.rigid == 0
            && !self.code.decision.keeps_track
            && !self.hides_anything()
            && !self.rules.has_bare_seats
            && self.rules.owner_slot.is_none()
    }

    /// As [`Game::has_single_moves`], except that a test may say which seats decide.
    pub(crate) fn has_plain_moves(&self) -> bool {
        let decision = &self.code.decision;
        decision.registers == 1
            && decision.deal.is_none()
            && decision.deck.is_empty()
            && decision.questions.is_empty()
    }

    /// Whether the rules draw random numbers once play has begun, apart from deals.
    pub(crate) fn has_chance(&self) -> bool {
        self.code.facts.has_chance
    }

    /// Whether the game ends, with no winner, once it has gone on long enough.
    pub(crate) fn has_deadline(&self) -> bool {
        self.code.facts.has_deadline
    }

    /// Whether the rules read `priority`, other than to put pieces in order of their own.
    pub(crate) fn reads_priority(&self) -> bool {
        self.code.facts.reads_priority
    }

    /// Whether numbers are dealt, and it can matter which action gets which.
    pub(crate) fn numbers_matter(&self) -> bool {
        let in_order = self.code.facts.ordered_by_priority;
        // A piece without a seat counts as 0, which may be above or below a seat's number, or tie with it.
        let has_no_seat = |kind: u8| !self.code.kinds[usize::from(kind)].seated;
        let order_can_change =
            in_order != 0 && (self.seats > 1 || each_kind(in_order).any(has_no_seat));
        self.deal().is_some() && (self.reads_priority() || order_can_change)
    }

    /// Whether it can matter which numbers or cards are dealt, and how they are used.
    pub(crate) fn deals_matter(&self) -> bool {
        !self.code.decision.deck.is_empty() || self.numbers_matter()
    }
}
