//! Picks the shape, and so the closure, for each expression.

use std::sync::Arc;

use super::fold::Known;
use super::shapes::*;
use super::{Code, Compiler, code};
use crate::engine::mechanics::routes::Routes;
use crate::rules::{Binder, Expr, Op};

/// Returns the code for the first of the shapes that the expression fits.
macro_rules! first_fit {
    ($compiler:ident, $expr:ident; $($shape:ty),* $(,)?) => {$(
        if <$shape>::fits($expr, $compiler.innermost()) {
            let shape = <$shape>::build($expr, $compiler);
            return code(move |game, state, me| shape.eval(game, state, me));
        }
    )*};
}

/// As [`first_fit`], for operators: a constant on the right and the subject's variable on the left need no call.
macro_rules! first_fit_of_operators {
    ($compiler:ident, $expr:ident; $($operator:ident),*) => {$(
        first_fit!($compiler, $expr; $operator<Var<Me>, Const>, $operator<Any, Const>, $operator<Any, Any>);
    )*};
}

impl Compiler<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Code {
        let folded = self.prepare(expr);
        self.operation(&folded)
    }

    /// Folds an expression that is about to be compiled.
    pub(super) fn prepare(&mut self, expr: &Expr) -> Expr {
        self.fold(expr, Known::NOTHING)
    }

    /// Compiles a folded expression.
    pub(super) fn operation(&mut self, expr: &Expr) -> Code {
        self.node(|this| match (expr.op, &expr.args[..]) {
            (Op::Subject(binder), _) => this.subject(binder),
            (Op::Query(query, members, binder), args) => this.query(query, members, binder, args),
            (Op::If, [test, then, otherwise]) => {
                let [test, then, otherwise] =
                    [test, then, otherwise].map(|arg| this.operation(arg));
                code(move |game, state, me| {
                    (if test(game, state, me) != 0 {
                        &then
                    } else {
                        &otherwise
                    })(game, state, me)
                })
            }
            (Op::WalkToward(avoiding) | Op::WalkDistance(avoiding), [from, to]) => {
                let routes = this
                    .routes
                    .entry(avoiding)
                    .or_insert_with(|| Arc::new(Routes::new(this.game, avoiding)));
                let (routes, wants_way) =
                    (Arc::clone(routes), matches!(expr.op, Op::WalkToward(_)));
                let [from, to] = [from, to].map(|arg| this.operation(arg));
                code(move |game, state, me| {
                    let (from, to) = (from(game, state, me), to(game, state, me));
                    let (distance, way) = routes.first_step(game, state, from, to);
                    if wants_way { way } else { distance }
                })
            }
            (Op::Random { stream }, [least, most]) => {
                let [least, most] = [least, most].map(|arg| this.operation(arg));
                code(move |game, state, me| {
                    let (least, most) = (least(game, state, me), most(game, state, me));
                    state.streams[stream].within((least, most.max(least)))
                })
            }
            (Op::Binary(_), _) => this.operator(expr),
            _ => this.function(expr),
        })
    }

    fn subject(&mut self, binder: Binder) -> Code {
        let slot = self
            .subjects
            .iter()
            .rposition(|&(bound, _)| bound == binder)
            .expect("the checker bound it");
        if slot + 1 == self.subjects.len() {
            return code(|_, _, me| me);
        }
        self.subjects[slot].1 = true;
        code(move |_, state, _| state.scratch.outer[slot])
    }

    fn operator(&mut self, expr: &Expr) -> Code {
        first_fit!(self, expr; And<On<At<Me>>, Any>, And<Any, Any>, Or<On<At<Me>>, With<Me>>, Or<Any, Any>);
        first_fit_of_operators!(self, expr; Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual);
        first_fit!(self, expr; Add<Var<Me>, Const>, Add<Var<Me>, Any>, Subtract<Const, Any>);
        first_fit_of_operators!(self, expr; Add, Subtract, Multiply, Divide, Remainder);
        unreachable!("every operator has a general shape")
    }

    fn function(&mut self, expr: &Expr) -> Code {
        first_fit!(self, expr;
            Const, Global, Count, First, Entered, Heading, Because,
            Var<Me>, Var<First>, Var<Any>, At<Me>, At<First>, At<Any>, Facing<Me>, Facing<Any>, Seat<Any>,
            Priority<Me>, Priority<Any>, Is<Me>, Is<Any>, With<Me>, With<Any>, CanMove<Me, Const>, CanMove<Any, Any>,
            Column<At<Me>>, Column<Any>, Row<At<Me>>, Row<Any>, Empty<Me>, Empty<Any>,
            On<At<Me>>, On<Me>, On<Any>, Holds<Me>, Holds<Any>,
            TileDir<At<Me>>, TileDir<Me>, TileDir<Any>, TileNumber<At<Me>>, TileNumber<Me>, TileNumber<Any>,
            Neighbour<Any, Any>, Toward<At<Me>, At<First>>, Toward<Any, Any>, Distance<At<Me>, Any>, Distance<Any, Any>,
            Near<At<Me>, Any, Const>, Near<Any, Any, Any>, CellAt<Any, Any>,
            Not<Var<Me>>, Not<Any>, Abs<Any>, Min<Any, Any>, Max<Any, Any>,
            Rotate<Facing<Me>, Const>, Rotate<Any, Any>, Angle<Any, Any>, HasDigit<Any, Any>,
        );
        unreachable!("folding removes every operation that has no shape")
    }
}
