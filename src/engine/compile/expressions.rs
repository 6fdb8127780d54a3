//! Picks the shape, and so the closure, for each expression.

use std::sync::Arc;

use super::Compiler;
use super::shapes::*;
use crate::engine::game::Code;
use crate::engine::handles::Raw;
use crate::engine::mechanics::routes::{Route, Routes};
use crate::rules::{Expr, Kinds, Op};

/// `rival`, inside an action's sets.
type Rival = NextSeat<Seat<Outer>>;

/// Returns the code for the first of the shapes that the expression fits. So list the particular before the general.
macro_rules! first_fit {
    ($compiler:ident, $expr:ident; $($shape:ty),* $(,)?) => {$(
        if <$shape>::fits($expr, $compiler.innermost()) {
            let shape = <$shape>::build($expr, $compiler);
            return Code::new(move |game, state, me| shape.eval(game, state, me));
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
        let folded = self.fold(expr);
        self.operation(&folded)
    }

    /// Compiles a folded expression.
    pub(super) fn operation(&mut self, expr: &Expr) -> Code {
        self.node(|this| match (expr.op, &expr.args[..]) {
            (Op::Query(query, members, binder), args) => (this.measure_of_runs(expr))
                .unwrap_or_else(|| this.query(query, members, binder, args)),
            (Op::If, [test, then, otherwise]) => this.conditional([test, then, otherwise]),
            (Op::WalkToward(avoiding), [from, to]) => {
                this.route(avoiding, [from, to], |route| route.first_step.raw())
            }
            (Op::WalkDistance(avoiding), [from, to]) => {
                this.route(avoiding, [from, to], |route| route.length)
            }
            (Op::Random { stream }, [least, most]) => this.random_number(stream, [least, most]),
            #[cfg(feature = "tools")]
            (Op::Watched(index), [test]) => this.watched(index, test),
            (Op::Finds(walk), args) => this.finds(walk, args),
            (Op::Binary(_), _) => this.operator(expr),
            _ => this.function(expr),
        })
    }

    fn conditional(&mut self, operands: [&Expr; 3]) -> Code {
        let [test, then, otherwise] = operands.map(|operand| self.operation(operand));
        Code::new(move |game, state, me| {
            let holds = test.holds(game, state, me);
            let chosen = if holds { &then } else { &otherwise };
            chosen.run(game, state, me)
        })
    }

    fn route(
        &mut self,
        avoiding: Kinds,
        ends: [&Expr; 2],
        part: impl Fn(Route) -> i32 + Send + Sync + 'static,
    ) -> Code {
        let earlier = self.routes.len();
        let new_routes = || Arc::new(Routes::new(self.game, avoiding, earlier));
        let routes = Arc::clone(self.routes.entry(avoiding).or_insert_with(new_routes));
        let [from, to] = ends.map(|end| self.operation(end));
        Code::new(move |game, state, me| {
            let from = from.value(game, state, me);
            let to = to.value(game, state, me);
            part(routes.shortest(game, state, from, to))
        })
    }

    fn random_number(&mut self, stream: usize, limits: [&Expr; 2]) -> Code {
        let [least, most] = limits.map(|limit| self.operation(limit));
        Code::new(move |game, state, me| {
            let least = least.run(game, state, me);
            let most = most.run(game, state, me).max(least);
            state.streams[stream].within((least, most))
        })
    }

    fn operator(&mut self, expr: &Expr) -> Code {
        first_fit!(self, expr;
            And<On<At<Me>>, Any>, And<Empty<Me>, Any>, And<Equal<OwnerOn<Neighbour<Outer, Me>>, Rival>, Any>,
            And<Equal<OwnerOf<Me>, Mover>, Any>, And<Any, Any>,
            Or<On<At<Me>>, With<Me>>, Or<Any, Any>,
        );
        first_fit!(self, expr;
            Equal<OwnerOn<Any>, Mover>, Equal<OwnerOn<Me>, Any>, NotEqual<OwnerOn<Me>, Any>,
            Equal<OwnerOf<Me>, Mover>, Equal<OwnerOf<Me>, Any>, Equal<SeatPiece<Mover>, SeatPiece<Const>>,
        );
        first_fit_of_operators!(self, expr; Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual);
        first_fit!(self, expr; Add<Var<Me>, Const>, Add<Var<Me>, Any>, Subtract<Const, Any>);
        first_fit_of_operators!(self, expr; Add, Subtract, Multiply, Divide, Remainder);
        unreachable!("every operator has a general shape")
    }

    /// Each line ends in the operation's general shape, which has [`Any`] for every operand.
    fn function(&mut self, expr: &Expr) -> Code {
        first_fit!(self, expr;
            Me, Outer, Const, Global, Count, First, Entered, Heading, EntryCause,
            Picked, Destination, Mover, Viewer, SeatPiece<Mover>, SeatPiece<Any>,
            Rival, NextSeat<Mover>, NextSeat<Any>,
            Repeats<Any>, Can<Any>, OwnerOf<Any>, OwnerOn<Me>, OwnerOn<Any>, Columns<Any>, Rows<Any>,
            Leap<Outer, Me, Any>, Leap<Any, Any, Any>,
            WithDirection<Const, Me>, WithDirection<WithDirection<Const, Me>, Rotate<Me, Const>>, WithDirection<Any, Any>,
            Var<Me>, Var<First>, Var<Any>,
            At<Me>, At<First>, At<Outer>, At<Any>,
            Facing<Me>, Facing<Any>,
            Seat<Any>,
            Priority<Me>, Priority<Any>,
            Is<Me>, Is<Any>,
            With<Me>, With<Any>,
            CanMove<Me, Const>, CanMove<Any, Any>,
            Column<Me>, Column<At<Me>>, Column<Any>,
            Row<Me>, Row<At<Me>>, Row<Any>,
            Empty<Me>, Empty<Any>,
            On<At<Me>>, On<Me>, On<Any>,
            Holds<Me>, Holds<Any>,
            TileDir<At<Me>>, TileDir<Me>, TileDir<Any>,
            TileNumber<At<Me>>, TileNumber<Me>, TileNumber<Any>,
            Neighbour<Outer, Me>, Neighbour<Any, Any>,
            Toward<At<Me>, At<First>>, Toward<Any, Any>,
            Distance<At<Me>, Any>, Distance<Any, Any>,
            Near<At<Me>, Any, Const>, Near<Me, At<Outer>, Const>, Near<Any, Any, Any>,
            CellAt<Any, Any>,
            Not<Var<Me>>, Not<Near<Me, At<Outer>, Const>>, Not<Any>,
            Rotate<Facing<Me>, Const>, Rotate<Any, Any>,
            Abs<Any>, Min<Any, Any>, Max<Any, Any>, Angle<Any, Any>, HasDigit<Any, Any>,
        );
        unreachable!("folding removes every operation that has no shape")
    }
}
