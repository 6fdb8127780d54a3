//! What the rules can tell apart, and so what a search must not take for the same position.
//!
//! A search's key holds the tiles, the pieces with their variables, the game's variables and its random numbers. It
//! leaves out the rest of a state, unless the facts say that play depends on it: the counters, the order of the
//! pieces, and the numbers dealt. A fact that says too much only slows a search. One that says too little makes a
//! proof false.

use crate::rules::Kinds;
use crate::syntax::expression::Operator;

/// How much the rules see of a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct CounterUse {
    /// Above this, only the remainder by `period` matters.
    up_to: u32,
    period: u32,
}

impl Default for CounterUse {
    fn default() -> Self {
        Self {
            up_to: 0,
            period: 1,
        }
    }
}

impl CounterUse {
    /// One number for all the counts that the rules cannot tell apart, now or as they grow.
    pub fn class_of(self, count: u32) -> u64 {
        let (count, up_to) = (u64::from(count), u64::from(self.up_to));
        if count <= up_to {
            count
        } else {
            up_to + 1 + count % u64::from(self.period)
        }
    }

    pub fn note_any_use(&mut self) {
        self.up_to = u32::MAX;
    }

    /// Notes `COUNTER operator constant`.
    pub fn note(&mut self, operator: Operator, constant: i32) {
        use Operator::*;
        let constant = constant.unsigned_abs();
        match operator {
            // Once the count has passed the constant, the comparison never changes again.
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => {
                self.up_to = self.up_to.max(constant)
            }
            Remainder if constant == 0 || self.period.is_multiple_of(constant) => {}
            // Counts that agree by the product agree by each factor.
            Remainder => match self.period.checked_mul(constant) {
                Some(period) => self.period = period,
                None => self.note_any_use(),
            },
            Add | Subtract | Multiply | Divide | And | Or => self.note_any_use(),
        }
    }
}

/// All of it is about play after the set-up, with the parameters folded in.
#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Facts {
    pub turn: CounterUse,
    pub round: CounterUse,
    /// Whether the game ends with no winner once a counter is high enough. `turn` and `round` leave that out, since
    /// it cannot make a later arrival better than an earlier one.
    pub has_deadline: bool,
    /// The kinds whose pieces act, or are chosen, in order of id. Two pieces of any other kind can change places.
    pub ordered: Kinds,
    /// The kinds that an action may pick.
    pub picked: Kinds,
    /// Whether it can matter which piece came to a cell last.
    pub reads_arrival_order: bool,
    /// Whether `priority` does more than put pieces in order.
    pub reads_priority: bool,
    /// The kinds that are put in order by their own `priority`.
    pub ordered_by_priority: Kinds,
    /// Whether anything is drawn at random.
    pub has_chance: bool,
    /// The steps, operations and cards: a bound on the work in a turn that no loop counts.
    pub size: u64,
}
