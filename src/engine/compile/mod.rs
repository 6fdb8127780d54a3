//! Turns checked rules into closures, with the parameters and the board's fixed tiles folded in.

mod assignments;
mod expressions;
mod fold;
mod loops;
mod output;
mod pools;
mod queries;
mod sections;
mod shapes;
mod steps;
mod survey;

use std::collections::HashMap;
use std::sync::Arc;

pub(super) use output::{Barrier, Compiled, Script, Trigger};

use super::game::Game;
use super::state::State;
use super::terrain::Cell;
use crate::diagnostic::Result;
use crate::rules::{Binder, Expr, Kinds};
use crate::stack::with_room_to_load;
use crate::yaml::Placed;

/// Compiled code. Its last argument is the innermost subject. A step gives false if the game must stop.
pub(super) type Code<T = i32> = Box<dyn Fn(&Game, &mut State, i32) -> T + Send + Sync>;

fn code<T>(closure: impl Fn(&Game, &mut State, i32) -> T + Send + Sync + 'static) -> Code<T> {
    Box::new(closure)
}

pub(super) struct Compiler<'a> {
    /// Its parameters and terrain are set; its code is not.
    game: &'a Game,
    /// The board's tiles, on which fixed values are worked out.
    blank: &'a mut State,
    coverage: bool,
    /// The subjects in scope, outermost first, each with whether an inner loop reads it.
    subjects: Vec<(Binder, bool)>,
    /// Steps and operations compiled so far. A loop charges each pass for those in its body.
    size: i64,
    depth: u32,
    deepest: u32,
    tile_cells: HashMap<Kinds, Arc<[Cell]>>,
    routes: HashMap<Kinds, Arc<super::mechanics::routes::Routes>>,
    output: Compiled,
}

impl<'a> Compiler<'a> {
    pub fn new(game: &'a Game, blank: &'a mut State, coverage: bool) -> Self {
        Self {
            game,
            blank,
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

    /// The value of an expression that reads only parameters and tiles.
    pub fn constant(&mut self, expr: &Expr) -> i32 {
        let folded = self.fold(expr, fold::Known::NOTHING);
        self.evaluate(&folded)
    }

    pub fn constant_within(
        &mut self,
        expr: &Placed<Expr>,
        what: &str,
        least: usize,
        most: usize,
    ) -> Result<usize> {
        let value = self.constant(expr);
        self.blank.unless_faulted(self.game)?;
        usize::try_from(value)
            .ok()
            .filter(|value| (least..=most).contains(value))
            .ok_or_else(|| {
                let message = format!("{what} is {value}, but must be from {least} to {most}");
                self.game.rules.documents.error(expr.place, message).into()
            })
    }

    fn evaluate(&mut self, folded: &Expr) -> i32 {
        folded.as_constant().unwrap_or_else(|| {
            let size = self.size;
            let code = self.operation(folded);
            self.size = size;
            code(self.game, self.blank, 0)
        })
    }

    fn innermost(&self) -> Option<Binder> {
        self.subjects.last().map(|&(binder, _)| binder)
    }

    /// Compiles code whose last argument is `binder`'s subject, and keeps that where inner loops can find it.
    fn under<T: 'static>(
        &mut self,
        binder: Binder,
        compile: impl FnOnce(&mut Self) -> Code<T>,
    ) -> Code<T> {
        let slot = self.subjects.len();
        self.subjects.push((binder, false));
        let inner = compile(self);
        if !self
            .subjects
            .pop()
            .is_some_and(|(_, read_from_within)| read_from_within)
        {
            return inner;
        }
        code(move |game, state, me| {
            if state.scratch.outer.len() <= slot {
                state.scratch.outer.resize(slot + 1, 0);
            }
            let earlier = std::mem::replace(&mut state.scratch.outer[slot], me);
            let result = inner(game, state, me);
            state.scratch.outer[slot] = earlier;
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

    /// Compiles something, and tells what one run of it costs.
    fn costed<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, i64) {
        let before = self.size;
        let compiled = compile(self);
        (compiled, self.size - before + 1)
    }
}
