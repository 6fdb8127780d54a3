//! Operations as types, so that a common combination compiles to one closure with no calls in it.
//!
//! `on(wall)` is checked as `On(At(Subject))`. A closure for each of the three would make three indirect calls to
//! read one bit. Here each operation is a struct that is generic over its operands, so `On<At<Me>>` is a single type,
//! whose `eval` Rust inlines whole. Such a type is a *shape*, and an expression *fits* it if its tree has those
//! operations in those places. [`Any`] fits every operand, and reaches it by a call.
//!
//! So each operation is written once, in the table below, and a new combination costs one entry in a list of shapes
//! to try. Those lists are where the closures are made: in `expressions`, `verbs` and `loops`. Each entry is another
//! copy of its closure in the binary, so it should earn its place in the benchmark.

use super::arithmetic::{divide, has_digit};
use super::{Compiler, Subject};
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, Dir, PieceRef, Raw};
use crate::engine::mechanics::{actions, bodies, movement, offers, routes, turns};
use crate::engine::state::State;
use crate::rules::{Binder, Counter, Expr, Kinds, Op};
use crate::syntax::expression::Operator;

pub(super) trait Shape: Send + Sync + 'static {
    /// Whether a folded expression has this shape, where `me` is the innermost subject.
    fn fits(expr: &Expr, me: Option<Binder>) -> bool;

    /// The expression must fit.
    fn build(expr: &Expr, compiler: &mut Compiler) -> Self;

    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32;

    /// The value, as the type that the checker proved it to have.
    #[inline(always)]
    fn value<V: Raw>(&self, game: &Game, state: &mut State, me: impl Raw) -> V {
        V::from_raw(self.eval(game, state, me.raw()))
    }

    #[inline(always)]
    fn holds(&self, game: &Game, state: &mut State, me: impl Raw) -> bool {
        self.value(game, state, me)
    }
}

/// Evaluates `$body` with `$value` as the first of the shapes that the expression fits, or else as [`Any`].
///
/// It is a macro because `$value` has another type in each branch, and `$body` must be compiled for each.
macro_rules! with_shape {
    ($compiler:expr, $expr:expr, [$($shape:ty),* $(,)?], |$value:ident| $body:expr) => {
        $(if <$shape>::fits($expr, $compiler.innermost()) {
            let $value = <$shape>::build($expr, $compiler);
            $body
        } else)* {
            let $value = Any::build($expr, $compiler);
            $body
        }
    };
}
pub(super) use with_shape;

/// An expression of any shape, in a closure of its own.
pub(super) struct Any(pub Code);

impl Shape for Any {
    fn fits(_: &Expr, _: Option<Binder>) -> bool {
        true
    }

    fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
        Self(compiler.operation(expr))
    }

    #[inline(always)]
    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32 {
        self.0.run(game, state, me)
    }
}

/// The innermost subject, which every closure has as its argument `me`.
pub(super) struct Me;

impl Shape for Me {
    fn fits(expr: &Expr, me: Option<Binder>) -> bool {
        me.is_some_and(|me| expr.op == Op::Subject(me))
    }

    fn build(_: &Expr, _: &mut Compiler) -> Self {
        Self
    }

    #[inline(always)]
    fn eval(&self, _: &Game, _: &mut State, me: i32) -> i32 {
        me
    }
}

/// A subject from further out, which waits in the state at this level.
pub(super) struct Outer(usize);

impl Shape for Outer {
    fn fits(expr: &Expr, me: Option<Binder>) -> bool {
        matches!(expr.op, Op::Subject(binder) if Some(binder) != me)
    }

    fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
        let is_it = |subject: &Subject| expr.op == Op::Subject(subject.binder);
        let level = compiler.subjects.iter().rposition(is_it);
        let level = level.expect("the checker bound it");
        compiler.subjects[level].is_read_by_an_inner_loop = true;
        Self(level)
    }

    #[inline(always)]
    fn eval(&self, _: &Game, state: &mut State, _: i32) -> i32 {
        state.scratch.outer_subjects[self.0]
    }
}

/// Defines a shape for each entry, which reads:
///
/// `Name<a parameter for each operand>(the operands, typed) = the Op that it fits, { what that Op carries } => value;`
///
/// The operands are evaluated from left to right, before the value.
macro_rules! shapes {
    ($game:ident, $state:ident; $(
        $name:ident<$($shape:ident),*>($($operand:ident: $holds:ty),*)
            = $op:pat, {$($field:ident: $type:ty),*} => $value:expr;
    )*) => {$(
        pub(super) struct $name<$($shape),*> { $($operand: $shape,)* $($field: $type,)* }

        #[allow(unused, reason = "not every operation reads the game, the state and operands")]
        impl<$($shape: Shape),*> Shape for $name<$($shape),*> {
            fn fits(expr: &Expr, me: Option<Binder>) -> bool {
                let mut args = expr.args.iter();
                matches!(expr.op, $op) $(&& args.next().is_some_and(|arg| $shape::fits(arg, me)))*
            }

            fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
                let ($op, [$($operand),*]) = (expr.op, &expr.args[..]) else {
                    unreachable!("the shape fits")
                };
                Self { $($operand: $shape::build($operand, compiler),)* $($field,)* }
            }

            #[inline(always)]
            fn eval(&self, $game: &Game, $state: &mut State, me: i32) -> i32 {
                $(let $operand: $holds = self.$operand.value($game, $state, me);)*
                $(let $field = self.$field;)*
                Raw::raw($value)
            }
        }
    )*};
}

shapes! { game, state;
    Const<>() = Op::Const(value), { value: i32 } => value;
    Global<>() = Op::Global(index), { index: usize } => state.field.globals[index];
    Count<>() = Op::Counter(counter), { counter: Counter } => state.clock.counter(counter);
    First<>() = Op::First(kind), { kind: u8 } => state.field.roster(kind).first;
    Entered<>() = Op::Entered, {} => state.scratch.motion.cell;
    Heading<>() = Op::Heading, {} => state.scratch.motion.heading;
    EntryCause<>() = Op::Cause, {} => state.scratch.motion.cause.value();

    Picked<>() = Op::Picked, {} => state.scratch.picked;
    Destination<>() = Op::To, {} => state.scratch.to;
    Mover<>() = Op::Mover, {} => i32::from(state.clock.mover);
    Viewer<>() = Op::Viewer, {} => state.scratch.viewer;
    SeatPiece<N>(seat: i32) = Op::SeatPiece, {} => turns::piece_of_seat(state, seat);
    NextSeat<N>(seat: i32) = Op::NextSeat, {} => turns::seat_after(state, seat);
    Repeats<N>(rounds: i32) = Op::Repeats, {} => turns::repeats(game, state, rounds);
    Can<P>(seat: PieceRef) = Op::Can { first, end }, { first: usize, end: usize } =>
        offers::can(game, state, seat, first..end);

    OwnerOf<P>(piece: PieceRef) = Op::OwnerOf(kinds, slot), { kinds: Kinds, slot: usize } =>
        state.field.owner_of(piece, kinds, slot);
    OwnerOn<C>(cell: Cell) = Op::OwnerOn(kinds, slot), { kinds: Kinds, slot: usize } =>
        state.field.owner_on(cell, kinds, slot);
    Columns<P>(piece: PieceRef) = Op::Columns, {} => bodies::span(game, state, piece, 0);
    Rows<P>(piece: PieceRef) = Op::Rows, {} => bodies::span(game, state, piece, 1);
    Var<P>(piece: PieceRef) = Op::Var(slot), { slot: usize } => state.field.var(piece, slot);
    At<P>(piece: PieceRef) = Op::At, {} => state.field.piece(piece).at;
    Facing<P>(piece: PieceRef) = Op::Facing, {} => state.field.piece(piece).facing;
    Seat<P>(piece: PieceRef) = Op::Seat, {} => i32::from(state.field.piece(piece).seat);
    Priority<P>(piece: PieceRef) = Op::Priority, {} => actions::priority(game, state, piece);
    Is<P>(piece: PieceRef) = Op::Is(kinds), { kinds: Kinds }
        => state.field.piece(piece).kind_bit & kinds != 0;
    With<P>(piece: PieceRef) = Op::With(kinds), { kinds: Kinds }
        => state.field.is_with(piece, kinds);
    CanMove<P, D>(piece: PieceRef, dir: Dir) = Op::CanMove, {}
        => movement::can_move(game, state, piece, dir);

    Column<C>(cell: Cell) = Op::X, {} => game.terrain.x(cell);
    Row<C>(cell: Cell) = Op::Y, {} => game.terrain.y(cell);
    Empty<C>(cell: Cell) = Op::Empty, {} => cell.is_some() && state.field.square(cell).top.is_none();
    On<C>(cell: Cell) = Op::On(tiles), { tiles: Kinds } => state.field.has_tile(cell, tiles);
    Holds<C>(cell: Cell) = Op::Holds(kinds), { kinds: Kinds }
        => state.field.occupant(cell, kinds, PieceRef::NONE).is_some();
    TileDir<C>(cell: Cell) = Op::TileDir(tiles), { tiles: Kinds }
        => state.field.mark(cell, tiles).dir;
    TileNumber<C>(cell: Cell) = Op::TileNumber(tiles), { tiles: Kinds }
        => state.field.mark(cell, tiles).number;
    Neighbour<C, D>(cell: Cell, dir: Dir) = Op::Neighbour, {} => routes::neighbour(game, state, cell, dir);
    Leap<C, D, N>(cell: Cell, dir: Dir, steps: i32) = Op::Leap, {} => game.terrain.leap(cell, dir, steps);
    WithDirection<S, D>(set: i32, dir: Dir) = Op::WithDirection, {} => (set | 1 << dir.index()) & !1;
    Toward<A, B>(from: Cell, to: Cell) = Op::Toward, {} => game.terrain.toward(from, to);
    Distance<A, B>(from: Cell, to: Cell) = Op::Distance, {} => game.terrain.distance(from, to);
    Near<A, B, R>(from: Cell, to: Cell, reach: i32) = Op::Near, {}
        => game.terrain.near(from, to, reach);
    CellAt<A, B>(x: i32, y: i32) = Op::Cell, {} => game.terrain.cell(x, y);

    Not<A>(flag: bool) = Op::Not, {} => !flag;
    Abs<A>(number: i32) = Op::Abs, {} => number.saturating_abs();
    Min<A, B>(a: i32, b: i32) = Op::Min, {} => a.min(b);
    Max<A, B>(a: i32, b: i32) = Op::Max, {} => a.max(b);
    Rotate<A, B>(dir: Dir, quarters: i32) = Op::Rotate, {} => dir.rotated(quarters);
    Angle<A, B>(from: Dir, to: Dir) = Op::Angle, {} => from.angle_to(to);
    HasDigit<A, B>(number: i32, digit: i32) = Op::HasDigit, {} => has_digit(number, digit);

    Equal<A, B>(a: i32, b: i32) = Op::Binary(Operator::Equal), {} => a == b;
    NotEqual<A, B>(a: i32, b: i32) = Op::Binary(Operator::NotEqual), {} => a != b;
    Less<A, B>(a: i32, b: i32) = Op::Binary(Operator::Less), {} => a < b;
    LessOrEqual<A, B>(a: i32, b: i32) = Op::Binary(Operator::LessOrEqual), {} => a <= b;
    Greater<A, B>(a: i32, b: i32) = Op::Binary(Operator::Greater), {} => a > b;
    GreaterOrEqual<A, B>(a: i32, b: i32) = Op::Binary(Operator::GreaterOrEqual), {} => a >= b;
    Add<A, B>(a: i32, b: i32) = Op::Binary(Operator::Add), {} => a.saturating_add(b);
    Subtract<A, B>(a: i32, b: i32) = Op::Binary(Operator::Subtract), {} => a.saturating_sub(b);
    Multiply<A, B>(a: i32, b: i32) = Op::Binary(Operator::Multiply), {} => a.saturating_mul(b);
    Divide<A, B>(a: i32, b: i32) = Op::Binary(Operator::Divide), {} => divide(a, b).0;
    Remainder<A, B>(a: i32, b: i32) = Op::Binary(Operator::Remainder), {} => divide(a, b).1;
}

/// `and` and `or`. They are not in the table, since they skip the right side where the left has the value `DECIDES`.
pub(super) struct Logic<const DECIDES: bool, A, B>(A, B);
pub(super) type And<A, B> = Logic<false, A, B>;
pub(super) type Or<A, B> = Logic<true, A, B>;

impl<const DECIDES: bool, A: Shape, B: Shape> Shape for Logic<DECIDES, A, B> {
    fn fits(expr: &Expr, me: Option<Binder>) -> bool {
        let operator = if DECIDES { Operator::Or } else { Operator::And };
        expr.op == Op::Binary(operator) && A::fits(&expr.args[0], me) && B::fits(&expr.args[1], me)
    }

    fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
        let left = A::build(&expr.args[0], compiler);
        Self(left, B::build(&expr.args[1], compiler))
    }

    #[inline(always)]
    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32 {
        if self.0.holds(game, state, me) == DECIDES {
            DECIDES.raw()
        } else {
            self.1.eval(game, state, me)
        }
    }
}
