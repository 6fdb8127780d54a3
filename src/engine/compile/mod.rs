//! Turns checked rules into closures.
//!
//! An expression is first folded (`fold`): parameters, and whatever depends only on tiles that never change, become
//! constants. Each step and operation then becomes a closure that calls those of its operands. A call costs more than
//! most operations do, so common combinations are joined into one closure (`shapes`), and so are the commonest
//! loops (`pools`, `loops`, `runs`). None of that may change what happens: `engine::plain` is the witness.

mod actions;
mod arithmetic;
mod beams;
mod conditions;
mod expressions;
mod fold;
mod loops;
mod passages;
mod pools;
mod queries;
mod runs;
mod sections;
mod shapes;
mod steps;
mod survey;
mod verbs;
mod walks;
#[cfg(feature = "tools")]
mod watching;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::game::{Code, Compiled, Game, NO_SUBJECT};
use super::handles::Cell;
use super::mechanics::routes::Routes;
use super::state::State;
use crate::diagnostic::Result;
use crate::rules::{Binder, Expr, Kinds, Set};
use crate::stack::with_room_to_load;
use crate::yaml::Placed;

pub(super) use conditions::Reading;

pub(super) struct Compiler<'a> {
    /// Its parameters and terrain are set; its code is not.
    game: &'a Game,
    /// The board before play, on which fixed values are worked out.
    board: &'a mut State,
    coverage: bool,
    /// Outermost first.
    subjects: Vec<Subject>,
    /// Steps and operations compiled so far. A loop charges each pass for those in its body.
    size: i64,
    /// How deep in steps and operations the compiler is, and the deepest that it has been in this trigger.
    depth: u32,
    deepest: u32,
    /// Shared by all the rules that name the same tiles.
    tile_cells: HashMap<Kinds, Arc<[Cell]>>,
    routes: HashMap<Kinds, Arc<Routes>>,
    output: Compiled,
}

/// A subject that is in scope.
struct Subject {
    binder: Binder,
    is_read_by_an_inner_loop: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(game: &'a Game, board: &'a mut State, coverage: bool) -> Self {
        Self {
            game,
            board,
            coverage,
            subjects: vec![],
            size: 0,
            depth: 0,
            deepest: 0,
            tile_cells: HashMap::new(),
            routes: HashMap::new(),
            output: Compiled::default(),
        }
    }

    /// The value before play of an expression that has no subject.
    pub fn constant(&mut self, expr: &Expr) -> i32 {
        let folded = self.fold(expr);
        self.evaluate(&folded)
    }

    /// The members of a set that has no subject from outside, in order.
    pub fn members(&mut self, set: &Set) -> Vec<i32> {
        let first = self.board.scratch.stack.len();
        // A limit that is passed stays recorded for the caller.
        let _ = self.select(set, &[]).run(self.game, self.board, NO_SUBJECT);
        self.board.scratch.stack.split_off(first)
    }

    /// As [`Compiler::constant`], with an error that names `what` if the value is not `allowed`.
    pub fn constant_within(
        &mut self,
        expr: &Placed<Expr>,
        what: &str,
        allowed: RangeInclusive<usize>,
    ) -> Result<usize> {
        let value = self.constant(expr);
        self.board.check_limits(&self.game.rules)?;
        if let Ok(value) = usize::try_from(value)
            && allowed.contains(&value)
        {
            return Ok(value);
        }
        let (least, most) = allowed.into_inner();
        let message = format!("{what} is {value}, but must be from {least} to {most}");
        Err(self.game.rules.documents.error(expr.place, message).into())
    }

    /// Compiles a folded expression and runs it at once, so that loading and play cannot disagree on its value.
    fn evaluate(&mut self, folded: &Expr) -> i32 {
        if let Some(value) = folded.as_constant() {
            return value;
        }
        let code = self.uncharged(|this| this.operation(folded));
        code.run(self.game, self.board, NO_SUBJECT)
    }

    fn innermost(&self) -> Option<Binder> {
        self.subjects.last().map(|subject| subject.binder)
    }

    /// Compiles code whose last argument is `binder`'s subject.
    ///
    /// A closure is passed only the innermost subject. If a loop inside this code reads this one, it is also kept in
    /// the state's `outer_subjects` while the code runs. Other code does not pay for that.
    fn with_subject<T: 'static>(
        &mut self,
        binder: Binder,
        compile: impl FnOnce(&mut Self) -> Code<T>,
    ) -> Code<T> {
        let level = self.subjects.len();
        self.subjects.push(Subject {
            binder,
            is_read_by_an_inner_loop: false,
        });
        let inner = compile(self);
        let subject = self.subjects.pop().expect("it was pushed above");
        if !subject.is_read_by_an_inner_loop {
            return inner;
        }
        Code::new(move |game, state, me| {
            let subjects = &mut state.scratch.outer_subjects;
            if subjects.len() <= level {
                subjects.resize(level + 1, 0);
            }
            // A trigger's levels start from 0 again, so the code that set it off needs its own subject back.
            let earlier = std::mem::replace(&mut subjects[level], me);
            let result = inner.run(game, state, me);
            state.scratch.outer_subjects[level] = earlier;
            result
        })
    }

    /// Compiles one step or operation.
    fn node<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        self.size += 1;
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        let compiled = with_room_to_load(|| compile(self));
        self.depth -= 1;
        compiled
    }

    /// Compiles something, and tells what one run of it takes from the budget of steps.
    fn costed<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, i64) {
        let before = self.size;
        let compiled = compile(self);
        (compiled, self.size - before + 1)
    }

    /// Compiles code that is no part of play, which must not be charged for it.
    fn uncharged<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let size = self.size;
        let compiled = compile(self);
        self.size = size;
        compiled
    }

    /// [`Compiler::with_subject`] and [`Compiler::costed`] together.
    fn costed_with_subject<T: 'static>(
        &mut self,
        binder: Binder,
        compile: impl FnOnce(&mut Self) -> Code<T>,
    ) -> (Code<T>, i64) {
        self.costed(|this| this.with_subject(binder, compile))
    }
}
