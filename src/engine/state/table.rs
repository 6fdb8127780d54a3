//! What the seats hold, and what they have decided.

use std::ops::Range;

use crate::engine::handles::PieceRef;

/// One register's worth of a program; or a card or number in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Choice {
    pub(in crate::engine) action: u32,
    /// The piece or cell that the action picks, or 0. It means something only in the round that offered it.
    pub target: i32,
    /// The cell that the action names as `to`, or 0.
    pub to: i32,
    /// The number that goes with the action, or 0 where none are dealt.
    pub number: i32,
}

impl Choice {
    /// An empty register.
    pub const NOTHING: Self = Self {
        action: u32::MAX,
        target: 0,
        to: 0,
        number: 0,
    };

    pub const fn new(action: usize) -> Self {
        Self {
            action: action as u32,
            target: 0,
            to: 0,
            number: 0,
        }
    }

    pub const fn numbered(action: usize, number: i32) -> Self {
        Self {
            number,
            ..Self::new(action)
        }
    }

    pub const fn picking(self, target: i32) -> Self {
        Self { target, ..self }
    }

    pub const fn going_to(self, to: i32) -> Self {
        Self { to, ..self }
    }

    pub const fn with_number(self, number: i32) -> Self {
        Self { number, ..self }
    }

    /// With the number that `hand` was dealt for a register. A card keeps its own, and so does an action in a game
    /// that deals nothing.
    #[inline]
    pub fn dealt(self, hand: &[Self], register: usize) -> Self {
        match hand.get(register) {
            Some(held) if !held.has_action() => self.with_number(held.number),
            _ => self,
        }
    }

    /// Whether it names an action. An empty register does not, nor does a number that was dealt.
    pub const fn has_action(self) -> bool {
        self.action != Self::NOTHING.action
    }

    /// Index among the rule set's actions. It is past them all for an empty register or a bare number.
    pub const fn action(self) -> usize {
        self.action as usize
    }
}

/// What a seat decides in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Program {
    /// One for each open register.
    pub choices: Vec<Choice>,
    /// Each a question and its answer, by index. A question that is left out gets its first answer.
    pub answers: Vec<(usize, usize)>,
}

impl Program {
    /// With each choice [`Choice::dealt`].
    pub fn dealt(mut self, hand: &[Choice]) -> Self {
        for (register, choice) in self.choices.iter_mut().enumerate() {
            *choice = choice.dealt(hand, register);
        }
        self
    }

    pub fn clear(&mut self) {
        self.choices.clear();
        self.answers.clear();
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Seat {
    pub piece: PieceRef,
    pub decides: bool,
    /// The registers that it fills this round, from the first.
    pub open: u8,
    /// The registers, from the last, that keep their cards.
    pub locked: u8,
    /// A bit for each locked register whose card was drawn for it this round.
    pub drawn: u128,
    /// Where its hand starts and ends in [`Table::hands`].
    pub hand: (u16, u16),
}

impl Seat {
    #[inline]
    pub fn hand_range(&self) -> Range<usize> {
        self.hand.0.into()..self.hand.1.into()
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Table {
    pub seats: Vec<Seat>,
    pub hands: Vec<Choice>,
    /// Seat by seat, a choice for each register.
    pub programs: Vec<Choice>,
    /// Seat by seat, an answer to each question that it is asked.
    pub answers: Vec<Option<u16>>,
    /// Where each seat has a deck of its own: seat by seat, where each of its cards is.
    pub cards: Vec<Pile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Pile {
    Draw,
    Hand,
    Discards,
}
