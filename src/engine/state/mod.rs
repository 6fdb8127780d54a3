//! One play of a game: its data, and what keeps that consistent. It knows no rule and runs no compiled code.
//!
//! Nothing in a turn allocates once the lists here have grown to size.

mod aliases;
mod budget;
mod clock;
mod field;
mod links;
mod piece;
mod scratch;
mod table;

pub(super) use aliases::Aliases;
pub(super) use budget::{CONTINUE, Flow, Limit, STOP, Stopped};
pub(super) use clock::Clock;
pub(crate) use clock::{Seats, Stage, Verdict};
pub(super) use field::{Field, GROUND, Mark, Square, copy_list};
pub(super) use piece::{Extent, Piece};
pub(super) use scratch::{Arrival, Blocker, Motion, Mover, Scratch};
pub(crate) use table::{Choice, Program};
pub(super) use table::{Pile, Seat, Table};

use self::budget::Fault;
use super::random::Rng;
use super::report::Event;
use crate::diagnostic::{Error, Result};
use crate::limits::MAX_TURN_STEPS;
use crate::rules::RuleSet;

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(super) field: Field,
    pub(super) table: Table,
    pub(super) clock: Clock,
    /// The rule set's streams of random numbers, then those for dealing.
    pub(super) streams: Vec<Rng>,
    /// A digest of the position with which each of the latest rounds began, if the rules ask about those.
    pub(super) past: Vec<u64>,
    pub(super) scratch: Scratch,
}

impl State {
    /// Becomes a copy of another state of the same game, at a cost that does not grow with the board.
    pub fn copy_from(&mut self, other: &Self) {
        self.field.copy_from(&other.field);
        self.table.seats.clone_from(&other.table.seats);
        self.table.hands.clone_from(&other.table.hands);
        self.table.programs.clone_from(&other.table.programs);
        self.table.answers.clone_from(&other.table.answers);
        self.streams.clone_from(&other.streams);
        self.clock = other.clock;
        if !other.past.is_empty() || !self.past.is_empty() {
            self.past.clone_from(&other.past);
        }
        if !other.table.cards.is_empty() {
            self.table.cards.clone_from(&other.table.cards);
        }
    }

    /// In a game that measures coverage, runs the steps of a site.
    pub(in crate::engine) fn at_site<T>(
        &mut self,
        site: usize,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        // A move that is only tried has no list to mark.
        if let Some(reached) = self.scratch.reached.get_mut(site) {
            *reached = true;
        }
        let outer = self.scratch.site.replace(site);
        let result = run(self);
        self.scratch.site = outer;
        result
    }

    /// In a game that measures coverage, the site that made one of the events that were taken last.
    #[cfg(feature = "tools")]
    pub fn site_of_event(&self, index: usize) -> Option<usize> {
        *self.scratch.event_sites.get(index)?
    }

    pub fn stage(&self) -> Stage {
        self.clock.stage
    }

    /// Turns played.
    pub fn turn(&self) -> u32 {
        self.clock.turn
    }

    /// Rounds begun.
    pub fn round(&self) -> u32 {
        self.clock.round
    }

    /// Turns played in this round.
    pub fn register(&self) -> usize {
        self.clock.register as usize
    }

    /// Where seats take turns, the one whose turn it is, or was last.
    #[inline]
    pub fn mover(&self) -> usize {
        self.clock.mover.into()
    }

    #[inline]
    pub fn has_won(&self, seat: usize) -> bool {
        self.clock.verdict.is_some_and(|it| it.winners.has(seat))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.clock.verdict
    }

    #[inline]
    pub fn decides(&self, seat: usize) -> bool {
        self.table.seats[seat].decides
    }

    #[inline]
    pub fn anyone_decides(&self) -> bool {
        self.clock.stage == Stage::Deciding && self.clock.idle_rounds == 0
    }

    /// How many registers, from the first, the seat fills this round.
    #[inline]
    pub fn open_registers(&self, seat: usize) -> usize {
        self.table.seats[seat].open.into()
    }

    /// The seat's cards, or its numbers, in the order dealt.
    #[inline]
    pub fn hand(&self, seat: usize) -> &[Choice] {
        &self.table.hands[self.table.seats[seat].hand_range()]
    }

    /// Whether a locked register was empty, so that its card was drawn in this round and a script may replace it.
    pub fn was_drawn(&self, seat: usize, register: usize) -> bool {
        self.table.seats[seat].drawn >> register & 1 == 1
    }

    /// Turns the recording of events on or off. It is off at first.
    pub fn set_tracing(&mut self, tracing: bool) {
        self.scratch.tracing = tracing;
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.scratch.events)
    }

    /// As [`State::take_events`], but it keeps their room for the next.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.scratch.events.drain(..)
    }

    /// By site: whether this state has reached it, in any game that it has played. Empty unless coverage is measured.
    #[cfg(feature = "tools")]
    pub fn reached(&self) -> &[bool] {
        &self.scratch.reached
    }

    /// Points each seat at its piece again, after the list of pieces was rebuilt.
    pub(super) fn find_seated_pieces(&mut self) {
        for piece in self.field.all_pieces() {
            if let Some(seat) = self.field.piece(piece).seat() {
                self.table.seats[seat].piece = piece;
            }
        }
    }

    /// Gives the coming turn, or any other piece of work, a full budget of steps.
    #[inline]
    pub(super) fn reset_budget(&mut self) {
        self.scratch.steps_left = MAX_TURN_STEPS;
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: i64) -> Flow {
        self.scratch.steps_left -= steps;
        if self.scratch.steps_left >= 0 {
            return CONTINUE;
        }
        self.exceed(Limit::Steps);
        STOP
    }

    /// Records the first limit that is passed.
    ///
    /// An expression has no way to stop its caller. So this also empties the budget, which stops whatever is still
    /// running when it next spends.
    #[cold]
    pub(super) fn exceed(&mut self, limit: Limit) {
        self.scratch.steps_left = -1;
        let phase = self.scratch.phase;
        self.scratch.fault.get_or_insert(Fault { limit, phase });
    }

    /// An error if a limit was passed since the last call. All that runs compiled code must end with this.
    #[inline]
    pub(super) fn check_limits(&mut self, rules: &RuleSet) -> Result<()> {
        match self.scratch.fault {
            None => Ok(()),
            Some(fault) => Err(self.give_up(fault, rules)),
        }
    }

    #[cold]
    fn give_up(&mut self, fault: Fault, rules: &RuleSet) -> Error {
        self.scratch.fault = None;
        self.scratch.stack.clear();
        fault.explain(rules, self.clock.turn)
    }
}
