//! Code that works the parts of a test out one by one, and says in words what came of them.

use super::Compiler;
use crate::engine::describe::show;
use crate::engine::game::Code;
use crate::rules::{Action, Condition, Expr, Op, Query, Set, Type};

/// What came of one of a test's conditions.
pub(in crate::engine) struct Reading {
    pub condition: usize,
    pub holds: bool,
    /// Such as ``the test `lives > 0` fails: `lives` is 0``.
    pub words: String,
}

struct OperandCode {
    written: String,
    holds: Type,
    given: Code,
    value: Code,
}

impl Compiler<'_> {
    /// [`Compiler::readings`] of an action's conditions: of the seat's piece, and of what the state has `picked`.
    pub(in crate::engine) fn readings_of_action(&mut self, action: &Action) -> Code<Vec<Reading>> {
        self.of_move(action, |this| this.readings(&action.conditions))
    }

    /// Likewise for the conditions of its `to`, of the cell that the state has as `to`.
    pub(in crate::engine) fn readings_of_destination(
        &mut self,
        action: &Action,
        to: &Set,
    ) -> Code<Vec<Reading>> {
        self.of_move(action, |this| {
            let of_cell = this.with_subject(to.binder, |this| this.readings(&action.to_conditions));
            Code::new(move |game, state, _| of_cell.run(game, state, state.scratch.to))
        })
    }

    /// Reads the conditions in order, up to the first that fails. It draws the random numbers that the test would.
    pub(super) fn readings(&mut self, conditions: &[Condition]) -> Code<Vec<Reading>> {
        let compiled: Vec<_> = conditions.iter().map(|it| self.reading(it)).collect();
        Code::new(move |game, state, me| {
            let mut readings = vec![];
            for (condition, code) in compiled.iter().enumerate() {
                let (holds, words) = code.run(game, state, me);
                readings.push(Reading {
                    condition,
                    holds,
                    words,
                });
                if !holds {
                    break;
                }
            }
            readings
        })
    }

    fn reading(&mut self, condition: &Condition) -> Code<(bool, String)> {
        let test = self.expr(&condition.test.expr);
        let written = on_one_line(&condition.test.written);
        // A part draws what it drew in the test only if no other part draws.
        let all_draws = draws(&condition.test.expr);
        let repeatable =
            (condition.operands.iter()).filter(|it| [0, all_draws].contains(&draws(&it.expr)));
        let operands: Vec<OperandCode> = repeatable
            .map(|operand| OperandCode {
                written: on_one_line(&operand.written),
                holds: operand.holds,
                given: self.expr(&operand.given),
                value: self.expr(&operand.expr),
            })
            .collect();
        Code::new(move |game, state, me| {
            let streams = state.streams.clone();
            let mut values = vec![];
            for operand in &operands {
                if operand.given.holds(game, state, me) {
                    let raw = operand.value.run(game, state, me);
                    let value = show(game, state, operand.holds, raw);
                    if value != operand.written {
                        values.push(format!("`{}` is {value}", operand.written));
                    }
                }
                state.streams.clone_from(&streams);
            }
            let holds = test.holds(game, state, me);
            let verdict = if holds { "holds" } else { "fails" };
            let colon = if values.is_empty() { "" } else { ": " };
            let values = values.join(", ");
            (
                holds,
                format!("the test `{written}` {verdict}{colon}{values}"),
            )
        })
    }
}

pub(super) fn on_one_line(written: &str) -> String {
    written.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn draws(expr: &Expr) -> usize {
    let own = matches!(
        expr.op,
        Op::Random { .. } | Op::Query(Query::Random { .. }, ..)
    );
    usize::from(own) + expr.args.iter().map(draws).sum::<usize>()
}
