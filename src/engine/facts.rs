//! What the rules can tell apart, and so what a search must not take for the same position.

use crate::rules::{Counter, Expr, Kinds, Members, Op, Query};
use crate::syntax::expression::Operator;

/// How much the rules see of a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Watch {
    /// Above this, only the remainder by `period` matters.
    pub up_to: u32,
    pub period: u32,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            up_to: 0,
            period: 1,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Facts {
    pub turn: Watch,
    pub round: Watch,
    /// Whether the game ends with no winner once a counter is high enough. `turn` and `round` leave that out.
    pub has_deadline: bool,
    /// The kinds whose pieces act, or are chosen, in order of id.
    pub ordered: Kinds,
    /// Whether `priority` does more than put pieces in order.
    pub reads_priority: bool,
    /// Whether anything is drawn at random after set-up.
    pub has_chance: bool,
}

impl Facts {
    /// Notes what a folded expression reads.
    pub fn note(&mut self, expr: &Expr) {
        self.has_chance |= matches!(
            expr.op,
            Op::Random { .. } | Op::Query(Query::Random { .. }, ..)
        );
        match (expr.op, &expr.args[..]) {
            (
                Op::Binary(operator),
                [
                    Expr {
                        op: Op::Counter(counter),
                        ..
                    },
                    Expr {
                        op: Op::Const(value),
                        ..
                    },
                ],
            ) => {
                return self.note_counter(*counter, Some((operator, value.unsigned_abs())));
            }
            (Op::Counter(counter), _) => self.note_counter(counter, None),
            (Op::Priority, _) => self.reads_priority = true,
            (Op::First(kind), _) => self.ordered |= 1 << kind,
            (
                Op::Query(Query::Random { .. } | Query::Nearest { .. }, Members::Pieces(kinds), _),
                _,
            ) => self.ordered |= kinds,
            _ => {}
        }
        expr.args.iter().for_each(|arg| self.note(arg));
    }

    fn note_counter(&mut self, counter: Counter, against: Option<(Operator, u32)>) {
        use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Remainder};
        let watch = match counter {
            Counter::Turn => &mut self.turn,
            Counter::Round => &mut self.round,
            Counter::Register => return,
        };
        match against {
            Some((Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual, value)) => {
                watch.up_to = watch.up_to.max(value);
            }
            Some((Remainder, value)) if value == 0 || watch.period.is_multiple_of(value) => {}
            Some((Remainder, value)) if watch.period.checked_mul(value).is_some() => {
                watch.period *= value
            }
            _ => watch.up_to = u32::MAX,
        }
    }
}

/// Whether a folded test is `turn` or `round` having reached some number.
pub(super) fn is_deadline(test: &Expr) -> bool {
    matches!(
        (test.op, &test.args[..]),
        (
            Op::Binary(Operator::Greater | Operator::GreaterOrEqual),
            [
                Expr {
                    op: Op::Counter(Counter::Turn | Counter::Round),
                    ..
                },
                Expr {
                    op: Op::Const(_),
                    ..
                }
            ]
        )
    )
}
