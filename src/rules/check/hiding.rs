//! What is hidden from a seat, and the clues by which it guesses.

use super::Checker;
use super::scope::{Reach, Scope};
use crate::rules::model::TestKey;
use crate::rules::schema::{TileSpec, VariableSpec};
use crate::rules::{Binder, Expr, Op, Query, Type};
use crate::syntax::expression::Operator;
use crate::yaml::{Either, Text};

fn tests_of(variable: &VariableSpec) -> &[Text] {
    match &variable.value {
        Either::Map(variable) => &variable.hidden,
        _ => &[],
    }
}

impl Checker<'_> {
    /// The tests under `hidden`. They are no part of play, so they are never explained.
    pub(super) fn hidden(&mut self, tests: &[Text], scope: Scope) -> Option<Expr> {
        let scope = Scope {
            has_viewer: true,
            ..scope
        };
        self.unwatched(tests, &scope)
    }

    fn unwatched(&mut self, tests: &[Text], scope: &Scope) -> Option<Expr> {
        let watched = self.watched.take();
        let test = self.tests(tests, (TestKey::If, None), scope);
        self.watched = watched;
        test
    }

    pub(super) fn hidden_tile(&mut self, kind: usize, spec: &TileSpec) -> Option<Expr> {
        if let Some(text) = spec.hidden.first().filter(|_| kind == 0) {
            let hint = "a cell looks like the ground when its tiles are hidden";
            self.error_at(text.place, "the ground cannot be hidden", hint);
        }
        let scope = Scope::new(Reach::State).bind(Binder::GIVEN, Type::Tile(1 << kind));
        self.hidden(&spec.hidden, scope)
    }

    /// It comes after all starting values, since its tests may read any variable.
    pub(super) fn hide_variables(&mut self) {
        let file = self.file;
        for index in 0..self.globals.len() {
            let spec = &file.vars[&self.globals[index].0.name];
            self.globals[index].1.hidden = self.hidden(tests_of(spec), Scope::new(Reach::State));
        }
        for (kind, piece) in file.pieces.values().enumerate() {
            for index in 0..self.piece_vars[kind].len() {
                let name = &self.slots[self.piece_vars[kind][index].0].0.name;
                let tests = piece.vars.get(name).map_or(&[][..], tests_of);
                self.piece_vars[kind][index].1.hidden =
                    self.hidden(tests, Scope::given(Reach::State, 1 << kind));
            }
        }
    }

    pub(super) fn clues(&mut self) -> Expr {
        let clues = self.unwatched(&self.file.clues, &Scope::new(Reach::State));
        clues.map_or(Expr::ZERO, misfit)
    }
}

/// A number that is 0 where the test holds, and that tends to be smaller the nearer the test is to holding.
fn misfit(mut test: Expr) -> Expr {
    let parts = |test: Expr, op: Op| Expr {
        op,
        args: test.args.into_iter().map(misfit).collect(),
    };
    match test.op {
        Op::Binary(Operator::And) => parts(test, Op::Binary(Operator::Add)),
        Op::Binary(Operator::Or) => parts(test, Op::Min),
        Op::Binary(Operator::Equal) => {
            test.op = Op::Binary(Operator::Subtract);
            Op::Abs.of([test])
        }
        Op::Not => {
            let mut found = test.args.swap_remove(0);
            if let Op::Query(Query::Any, members, binder) = found.op {
                found.op = Op::Query(Query::Count, members, binder);
            }
            found
        }
        _ => Op::Not.of([test]),
    }
}
