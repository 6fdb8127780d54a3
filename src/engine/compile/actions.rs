//! Compiles the actions: what each may pick, its tests and its steps.

use super::Compiler;
use super::sections::MOVEMENT_DEPTH;
use crate::engine::game::{ActionCode, Code};
use crate::engine::state::Choice;
use crate::rules::{Action, Binder, Expr, Members, Op, Query};
use crate::syntax::expression::Operator;

impl Compiler<'_> {
    pub(super) fn actions(&mut self) {
        let rules = &self.game.rules;
        let actions: Vec<_> = rules.actions.iter().map(|it| self.action(it)).collect();
        let is_always_offered =
            |it: &ActionCode| it.pick.is_none() && it.legal.is_none() && it.leaves.is_none();
        if rules.decision.deck.is_empty() && actions.iter().all(is_always_offered) {
            self.output.constant_choices = Some((0..actions.len()).map(Choice::new).collect());
        }
        self.output.actions = actions;
    }

    fn action(&mut self, action: &Action) -> ActionCode {
        self.deepest = 0;
        // What a seat `can` do is dear to find out, so it is not asked again for each pick.
        let (mut once, mut set, mut legal) = (Expr::ONE, action.pick.clone(), action.legal.clone());
        if let Some(set) = &mut set {
            take_questions(&mut set.test, set.binder, &mut once);
            take_questions(&mut legal, set.binder, &mut once);
        }
        let may_pick = (once != Expr::ONE).then(|| self.of_piece(&once));
        let pick = (set.as_ref())
            .map(|set| self.with_subject(Binder::GIVEN, |this| this.select(set, &[])));
        let needs_only_a_pick = self.game.rules.asks_for_moves
            && action.to.is_none()
            && action.leaves.is_none()
            && may_pick.is_none();
        let has_pick = set.as_ref().filter(|_| needs_only_a_pick).map(|set| {
            self.of_piece(&Op::Query(Query::Any, set.members, set.binder).of([set.test.clone()]))
        });
        let may_pick_cell = action
            .pick
            .as_ref()
            .filter(|_| self.game.takes_turns() && action.to.is_none())
            .and_then(|set| {
                let test = match set.members {
                    Members::Cells => set.test.clone(),
                    Members::Tiles(tiles) => {
                        (Op::On(tiles).of([Op::Subject(set.binder).of([])])).and(set.test.clone())
                    }
                    Members::Pieces(_) | Members::Directions(_) => return None,
                };
                Some(self.of_move(action, |this| this.expr(&test)))
            });
        let to = (action.to.as_ref()).map(|set| self.of_move(action, |this| this.select(set, &[])));
        let ([legal, leaves], cost_of_tests) = self.costed(|this| {
            let leaves = action.leaves.as_ref().map(|(test, _)| test);
            [Some(&legal), leaves].map(|test| {
                let test = this.fold(test?);
                (test != Expr::ONE).then(|| this.of_move(action, |this| this.operation(&test)))
            })
        });
        let (steps, cost) = self.costed(|this| this.steps_of_piece(&action.step));
        ActionCode {
            may_pick,
            pick,
            has_pick,
            may_pick_cell,
            to,
            legal,
            leaves,
            steps,
            cost,
            cost_of_tests,
            depth: self.deepest + MOVEMENT_DEPTH,
        }
    }

    /// Compiles code that is passed the seat's piece, and has as its subject what the state has `picked`, if the
    /// action picks anything.
    pub(super) fn of_move<T: 'static>(
        &mut self,
        action: &Action,
        compile: impl FnOnce(&mut Self) -> Code<T>,
    ) -> Code<T> {
        self.with_subject(Binder::GIVEN, |this| {
            let Some(pick) = &action.pick else {
                return compile(this);
            };
            let inner = this.with_subject(pick.binder, compile);
            Code::new(move |game, state, _| inner.run(game, state, state.scratch.picked))
        })
    }
}

/// Moves to `once` the tests, of those that `and` joins, that ask with `can` and are the same for every move.
fn take_questions(test: &mut Expr, picked: Binder, once: &mut Expr) {
    if test.op == Op::Binary(Operator::And) {
        return test
            .args
            .iter_mut()
            .for_each(|it| take_questions(it, picked, once));
    }
    let asks = test.has_op(&|op| matches!(op, Op::Can { .. }));
    // A test that is watched tells what was picked when it fails.
    let reads_move = |op| op == Op::Subject(picked) || matches!(op, Op::To | Op::Watched(_));
    if asks && !test.has_op(&reads_move) {
        *once = std::mem::replace(once, Expr::ONE).and(std::mem::replace(test, Expr::ONE));
    }
}
