//! A walk's `while` or `until`. Most begin by asking whether a cell is empty, or whose it is, which needs no call.

use super::Compiler;
use crate::engine::game::{Code, Game};
use crate::engine::handles::Cell;
use crate::engine::state::{Field, State};
use crate::rules::{Binder, Expr, Kinds, Op};
use crate::syntax::expression::Operator;

/// The test of the cells from which a walk goes on.
pub(super) struct Passage {
    gate: Gate,
    /// For a gate that asks for an owner. It is the same all through a walk.
    seat: Option<Code>,
    /// For the cells that pass the gate.
    pub rest: Option<Code>,
}

#[derive(Clone, Copy)]
pub(super) enum Gate {
    Open,
    Empty {
        is: bool,
    },
    Owned {
        kinds: Kinds,
        slot: usize,
        seat: i32,
        is: bool,
    },
}

impl Gate {
    #[inline(always)]
    pub fn passes(self, field: &Field, cell: Cell) -> bool {
        match self {
            Self::Owned {
                kinds,
                slot,
                seat,
                is,
            } => (field.owner_on(cell, kinds, slot) == seat) == is,
            Self::Empty { is } => field.square(cell).top.is_none() == is,
            Self::Open => true,
        }
    }
}

impl Passage {
    /// The gate for one walk. `me` is the subject outside its set.
    #[inline(always)]
    pub fn gate(&self, game: &Game, state: &mut State, me: i32) -> Gate {
        let mut gate = self.gate;
        if let (Gate::Owned { seat, .. }, Some(code)) = (&mut gate, &self.seat) {
            *seat = code.run(game, state, me);
        }
        gate
    }
}

/// A folded test, taken apart.
pub(super) struct Parts<'a> {
    gate: Gate,
    pub seat: Option<&'a Expr>,
    pub rest: Expr,
}

impl<'a> Parts<'a> {
    /// Of a test of `cell` that must come to `holds`.
    pub fn of(test: &'a Expr, cell: Binder, holds: bool) -> Self {
        let is_the_cell = |op: Op| op == Op::Subject(cell);
        let only = |gate, seat| Self {
            gate,
            seat,
            rest: Expr::ONE,
        };
        let joining = if holds { Operator::And } else { Operator::Or };
        match (test.op, &test.args[..]) {
            (Op::Not, [inner]) => return Self::of(inner, cell, !holds),
            (Op::Binary(operator), [left, right]) if operator == joining => {
                let (first, later) = (Self::of(left, cell, holds), coming_to(right, holds));
                let rest = if first.rest == Expr::ONE {
                    later
                } else {
                    first.rest.and(later)
                };
                return Self { rest, ..first };
            }
            (Op::Empty, [it]) if is_the_cell(it.op) => {
                return only(Gate::Empty { is: holds }, None);
            }
            (Op::Binary(operator @ (Operator::Equal | Operator::NotEqual)), [owner, seat]) => {
                if let Op::OwnerOn(kinds, slot) = owner.op
                    && is_the_cell(owner.args[0].op)
                    && !seat.has_op(&is_the_cell)
                {
                    let is = holds == (operator == Operator::Equal);
                    return only(
                        Gate::Owned {
                            kinds,
                            slot,
                            seat: 0,
                            is,
                        },
                        Some(seat),
                    );
                }
            }
            _ => {}
        }
        Self {
            gate: Gate::Open,
            seat: None,
            rest: coming_to(test, holds),
        }
    }
}

fn coming_to(test: &Expr, holds: bool) -> Expr {
    match test.op {
        _ if holds => test.clone(),
        Op::Not => test.args[0].clone(),
        _ => Op::Not.of([test.clone()]),
    }
}

impl Compiler<'_> {
    pub(super) fn passage(&mut self, cell: Binder, parts: &Parts) -> Passage {
        // The gate is charged for as one operation.
        self.size += 1;
        Passage {
            gate: parts.gate,
            seat: parts.seat.map(|seat| self.operation(seat)),
            rest: (parts.rest != Expr::ONE)
                .then(|| self.with_subject(cell, |this| this.operation(&parts.rest))),
        }
    }
}
