//! Compiles a rule set, section by section.

use super::Compiler;
use super::fold::Incoming;
use crate::diagnostic::Result;
use crate::engine::game::{
    Barrier, Bounds, Code, Compiled, DecisionCode, GlobalCode, Hiding, KindCode, PhaseList,
    QuestionCode, Trigger,
};
use crate::engine::state::{Choice, Flow};
use crate::limits::MAX_REGISTERS;
use crate::rules::{Binder, Bounded, Cause, Expr, Kinds, LuaArgument, Op, Question, Step};
use crate::yaml::Place;

/// The call stack that movement itself takes between one trigger and the next, in steps' worth.
pub(super) const MOVEMENT_DEPTH: u32 = 3;

impl Compiler<'_> {
    pub fn game(mut self) -> Result<Compiled> {
        let rules = &self.game.rules;
        self.board.reset_budget();
        self.tiles();
        self.output.beam_barrier = self.barrier(0, Cause::Beam);
        self.pieces()?;
        for (_, variable) in &rules.globals {
            let start = self.expr(&variable.start);
            let bounds = self.bounds(variable)?;
            self.output.globals.push(GlobalCode { start, bounds });
        }
        self.output.setup = self.phase_list(&rules.setup);
        self.output.decision = self.decision()?;
        self.actions();
        self.output.round_start = self.phase_list(&rules.round_start);
        self.output.turn = self.phase_list(&rules.turn);
        self.output.round_end = self.phase_list(&rules.round_end);
        self.output.score = self.unless_constant(&rules.score, 0);
        self.measures();
        self.output.hiding = rules.hides_anything().then(|| self.hiding());
        self.board.check_limits(rules)?;

        // The survey folds the same expressions again, so it gets a budget of its own.
        self.board.reset_budget();
        self.output.facts = self.facts();
        self.board.check_limits(rules)?;
        Ok(self.output)
    }

    fn tiles(&mut self) {
        for (index, tile) in self.game.rules.tiles.iter().enumerate() {
            let entering = tile.entering.as_ref();
            let entering = entering.map(|steps| self.trigger(|this| this.step(steps)));
            self.output.shared |= Kinds::from(tile.shared) << index;
            self.output.entered_tiles |= Kinds::from(entering.is_some()) << index;
            self.output.entering.push(entering);
        }
    }

    fn pieces(&mut self) -> Result<()> {
        for (index, piece) in self.game.rules.pieces.iter().enumerate() {
            let code = self.kind(index)?;
            let output = &mut self.output;
            output.solid |= Kinds::from(piece.solid) << index;
            output.rigid |= Kinds::from(piece.rigid) << index;
            // Every cell has some tile, so a rigid piece never takes the short way of a single cell.
            output.reactive_tiles.add(
                index,
                if piece.rigid {
                    Kinds::MAX
                } else {
                    output.entered_tiles
                },
            );
            for barrier in &code.barriers {
                output.reactive_tiles.add(index, barrier.tiles);
            }
            output.kinds.push(code);
        }
        Ok(())
    }

    /// The expressions that loading and the tools read.
    fn measures(&mut self) {
        let rules = &self.game.rules;
        let needs = rules.needs.iter().map(|(_, test)| self.expr(test));
        self.output.needs = needs.collect();
        self.output.bound = rules.best.bound.as_ref().map(|it| self.of_piece(it));
        self.output.estimate = rules.best.estimate.as_ref().map(|it| self.of_piece(it));
        for argument in rules.lua.iter().flat_map(|lua| &lua.arguments) {
            let code = match argument {
                LuaArgument::Board => None,
                LuaArgument::Value(value, _) => Some(self.of_piece(value)),
            };
            self.output.lua_arguments.push(code);
        }
    }

    fn hiding(&mut self) -> Hiding {
        let rules = &*self.game.rules;
        let mut hiding = Hiding {
            tiles: vec![],
            pieces: vec![],
            variables: vec![],
            misfit: self.expr(&rules.misfit),
        };
        for (kind, tile) in (0..).zip(&rules.tiles) {
            hiding
                .tiles
                .extend(tile.hidden.iter().map(|it| (kind, self.of_piece(it))));
        }
        for (kind, piece) in (0..).zip(&rules.pieces) {
            hiding
                .pieces
                .extend(piece.hidden.iter().map(|it| (kind, self.of_piece(it))));
            for (slot, variable) in &piece.vars {
                hiding.variables.extend(
                    variable
                        .hidden
                        .iter()
                        .map(|it| (Some(kind), *slot, self.of_piece(it))),
                );
            }
        }
        for (index, (_, variable)) in rules.globals.iter().enumerate() {
            hiding.variables.extend(
                variable
                    .hidden
                    .iter()
                    .map(|it| (None, index, self.expr(it))),
            );
        }
        hiding
    }

    /// An expression whose subject is a piece that the engine passes in.
    pub(in crate::engine) fn of_piece(&mut self, expr: &Expr) -> Code {
        self.with_subject(Binder::GIVEN, |this| this.expr(expr))
    }

    pub(super) fn steps_of_piece(&mut self, steps: &Step) -> Code<Flow> {
        self.with_subject(Binder::GIVEN, |this| this.step(steps))
    }

    /// Code about a piece, or `None` if its value is always `usual`.
    fn unless_constant(&mut self, expr: &Expr, usual: i32) -> Option<Code> {
        let folded = self.fold(expr);
        (folded.as_constant() != Some(usual)).then(|| self.of_piece(&folded))
    }

    fn trigger<T: 'static>(&mut self, compile: impl FnOnce(&mut Self) -> Code<T>) -> Trigger<T> {
        self.deepest = 0;
        let (code, cost) = self.costed_with_subject(Binder::GIVEN, compile);
        Trigger {
            code,
            cost,
            depth: self.deepest + MOVEMENT_DEPTH,
        }
    }

    fn barrier(&mut self, kind: Kinds, cause: Cause) -> Barrier {
        let mut barrier = Barrier::default();
        for (index, tile) in (0_u8..).zip(&self.game.rules.tiles) {
            let test = self.fold_knowing(&tile.blocks, Some(Incoming { kind, cause }));
            let may_block = test.as_constant() != Some(0);
            barrier.tiles |= Kinds::from(may_block) << index;
            if test.as_constant().is_none() {
                let test = self.trigger(|this| this.expr(&test));
                barrier.tests.push((index, test));
            }
        }
        barrier
    }

    fn bounds(&mut self, variable: &Bounded) -> Result<Bounds> {
        self.range([&variable.min, &variable.max], variable.min.place)
    }

    fn range(&mut self, ends: [&Expr; 2], place: Place) -> Result<Bounds> {
        let [least, most] = ends.map(|end| self.constant(end));
        if least > most {
            let message = format!("`min` is {least}, which is above `max`, {most}");
            let error = self.game.rules.documents.error(place, message);
            return Err(error.hint("check the parameters that they read").into());
        }
        Ok(Bounds { least, most })
    }

    fn kind(&mut self, index: usize) -> Result<KindCode> {
        let (kind, slots) = (&self.game.rules.pieces[index], self.game.rules.slots.len());
        let barriers = Cause::OF_STEPS.map(|cause| self.barrier(1 << index, cause));
        let mut bounds = vec![Bounds::NONE; slots];
        let (mut constant_starts, mut computed_starts) = (vec![0; slots], vec![]);
        for &(slot, ref variable) in &kind.vars {
            bounds[slot] = self.bounds(variable)?;
            let start = self.fold(&variable.start);
            match start.as_constant() {
                Some(value) => constant_starts[slot] = bounds[slot].clamp(value),
                None => computed_starts.push((slot, self.of_piece(&start))),
            }
        }
        let is_always_pushable = kind.pushable == Expr::ONE;
        Ok(KindCode {
            seated: kind.seat,
            pushes: self.constant(&kind.pushes),
            pushable: (!is_always_pushable).then(|| self.trigger(|this| this.expr(&kind.pushable))),
            barriers,
            count: self.expr(&kind.count),
            place: self.expr(&kind.place),
            facing: self.unless_constant(&kind.facing, 0),
            facing_reads_variables: kind.facing.has_op(&|op| matches!(op, Op::Var(_))),
            constant_starts,
            computed_starts,
            bounds,
        })
    }

    fn decision(&mut self) -> Result<DecisionCode> {
        let decision = &self.game.rules.decision;
        let deal = match &decision.deal {
            Some(deal) => Some(self.range(deal.each_ref(), deal.place)?),
            None => None,
        };
        let questions = decision.questions.iter().map(|it| self.question(it));
        let questions: Vec<_> = questions.collect();
        let cards = decision.deck.iter();
        let deck = cards.map(|card| Choice::new(card.action).with_number(card.number));
        let has_deck = !decision.deck.is_empty();
        let test = self.unless_constant(&decision.test, 1);
        let what = "the number of registers";
        let registers = self.constant_within(&decision.registers, what, 1..=MAX_REGISTERS)?;
        let deals_nothing = deal.is_none() && !has_deck;
        Ok(DecisionCode {
            keeps_track: decision.first.is_some() || self.game.rules.rounds_remembered > 0,
            is_simple: registers == 1 && test.is_none() && deals_nothing && questions.is_empty(),
            test,
            registers,
            deal: deal.map(|range| (range.least, range.most)),
            deck: deck.collect(),
            hand_and_locked: has_deck
                .then(|| [&decision.hand, &decision.locked].map(|count| self.of_piece(count))),
            questions,
        })
    }

    fn question(&mut self, question: &Question) -> QuestionCode {
        let test = self.of_piece(&question.test);
        let answers = question.answers.iter();
        let answers = answers.map(|(_, steps)| self.steps_of_piece(steps));
        QuestionCode {
            test,
            answers: answers.collect(),
        }
    }

    fn phase_list(&mut self, steps: &Step) -> PhaseList {
        let mut list = vec![];
        self.flatten(steps, 0, &mut list);
        list
    }

    /// Lists and phases at the top need no closure of their own.
    fn flatten(&mut self, step: &Step, phase: usize, list: &mut PhaseList) {
        match step {
            Step::Sequence(steps) => {
                for step in steps {
                    self.flatten(step, phase, list);
                }
            }
            Step::Phase(phase, step) => self.flatten(step, *phase, list),
            _ => list.push((phase, self.step(step))),
        }
    }
}
