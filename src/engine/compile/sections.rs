//! Compiles a rule set, section by section.

use super::fold::Known;
use super::output::{
    ActionCode, Barrier, Bounds, Compiled, DecisionCode, KindCode, QuestionCode, Script, Trigger,
};
use super::{Code, Compiler};
use crate::diagnostic::Result;
use crate::engine::play::choices::Choice;
use crate::limits::MAX_REGISTERS;
use crate::rules::{Binder, Bounded, Cause, Expr, Kinds, LuaArgument, Step};

/// The call stack that movement itself takes between one trigger and the next, in steps' worth.
const MOVEMENT_DEPTH: u32 = 3;

impl Compiler<'_> {
    pub fn game(mut self) -> Result<Compiled> {
        let rules = &self.game.rules;
        self.blank.refuel();
        for (tile, kind) in rules.tiles.iter().enumerate() {
            let entering = kind
                .entering
                .as_ref()
                .map(|steps| self.trigger(|this| this.step(steps)));
            self.output.shared |= Kinds::from(kind.shared) << tile;
            self.output.entered_tiles |= Kinds::from(entering.is_some()) << tile;
            self.output.entering.push(entering);
        }
        self.output.beam_barrier = self.barrier(0, Cause::Beam);
        for kind in 0..rules.pieces.len() {
            let code = self.kind(kind)?;
            self.output.solid |= Kinds::from(rules.pieces[kind].solid) << kind;
            self.output.reactions.add(kind, self.output.entered_tiles);
            code.barriers
                .iter()
                .for_each(|barrier| self.output.reactions.add(kind, barrier.tiles));
            self.output.kinds.push(code);
        }
        for (_, variable) in &rules.globals {
            let global = (self.expr(&variable.start), self.bounds(variable)?);
            self.output.globals.push(global);
        }
        self.output.setup = self.script(&rules.setup);
        self.output.decision = self.decision()?;
        self.actions();

        self.output.round_start = self.script(&rules.round_start);
        self.output.turn = self.script(&rules.turn);
        self.output.round_end = self.script(&rules.round_end);
        self.output.score = self.unless_constant(&rules.score, 0);

        self.output.needs = rules
            .needs
            .iter()
            .map(|(_, test)| self.expr(test))
            .collect();
        self.output.bound = rules.best.bound.as_ref().map(|bound| self.of_piece(bound));
        self.output.estimate = rules
            .best
            .estimate
            .as_ref()
            .map(|estimate| self.of_piece(estimate));
        let arguments = rules
            .lua
            .iter()
            .flat_map(|lua| &lua.arguments)
            .map(|argument| match argument {
                LuaArgument::Board => None,
                LuaArgument::Value(value, _) => Some(self.of_piece(value)),
            });
        self.output.lua_arguments = arguments.collect();
        self.blank.unless_faulted(self.game)?;
        self.blank.refuel();
        self.output.facts = self.facts();
        self.blank.unless_faulted(self.game)?;
        Ok(self.output)
    }

    fn of_piece(&mut self, expr: &Expr) -> Code {
        self.under(Binder::GIVEN, |this| this.expr(expr))
    }

    /// Code about a piece, or `None` if its value is always `usual`.
    fn unless_constant(&mut self, expr: &Expr, usual: i32) -> Option<Code> {
        let folded = self.fold(expr, Known::NOTHING);
        (folded.as_constant() != Some(usual)).then(|| self.of_piece(&folded))
    }

    fn trigger<T: 'static>(&mut self, compile: impl FnOnce(&mut Self) -> Code<T>) -> Trigger<T> {
        self.deepest = 0;
        let (code, cost) = self.costed(|this| this.under(Binder::GIVEN, compile));
        Trigger {
            code,
            cost,
            depth: self.deepest + MOVEMENT_DEPTH,
        }
    }

    fn barrier(&mut self, kind: Kinds, cause: Cause) -> Barrier {
        let mut barrier = Barrier::default();
        for (tile, rules) in self.game.rules.tiles.iter().enumerate() {
            let test = self.fold(
                &rules.blocks,
                Known {
                    motion: Some((kind, cause)),
                },
            );
            barrier.tiles |= Kinds::from(test.as_constant() != Some(0)) << tile;
            if test.as_constant().is_none() {
                barrier
                    .tests
                    .push((tile as u8, self.trigger(|this| this.expr(&test))));
            }
        }
        barrier
    }

    fn bounds(&mut self, variable: &Bounded) -> Result<Bounds> {
        let (least, most) = (self.constant(&variable.min), self.constant(&variable.max));
        self.ordered((least, most), variable.min.place)
    }

    fn ordered(&self, (least, most): Bounds, place: crate::yaml::Place) -> Result<Bounds> {
        if least > most {
            let error = self.game.rules.documents.error(
                place,
                format!("`min` is {least}, which is above `max`, {most}"),
            );
            return Err(error.hint("check the parameters that they read").into());
        }
        Ok((least, most))
    }

    fn kind(&mut self, index: usize) -> Result<KindCode> {
        let (kind, slots) = (&self.game.rules.pieces[index], self.game.rules.slots.len());
        let barriers = [Cause::Own, Cause::Pushed, Cause::Carried]
            .map(|cause| self.barrier(1 << index, cause));
        let (mut first_values, mut bounds, mut starts) =
            (vec![0; slots], vec![(i32::MIN, i32::MAX); slots], vec![]);
        for (slot, variable) in &kind.vars {
            let (least, most) = self.bounds(variable)?;
            bounds[*slot] = (least, most);
            let start = self.fold(&variable.start, Known::NOTHING);
            match start.as_constant() {
                Some(value) => first_values[*slot] = value.clamp(least, most),
                None => starts.push((*slot, self.of_piece(&start))),
            }
        }
        Ok(KindCode {
            seated: kind.seat,
            pushes: self.constant(&kind.pushes),
            pushable: (kind.pushable != Expr::ONE)
                .then(|| self.trigger(|this| this.expr(&kind.pushable))),
            barriers,
            count: self.expr(&kind.count),
            place: self.expr(&kind.place),
            starts_lifted: *kind.place == Expr::ZERO,
            facing: self.unless_constant(&kind.facing, 0),
            first_values,
            starts,
            bounds,
        })
    }

    fn decision(&mut self) -> Result<DecisionCode> {
        let decision = &self.game.rules.decision;
        let deal = decision.deal.as_ref().map(|deal| {
            let [least, most] = deal.each_ref().map(|limit| self.constant(limit));
            self.ordered((least, most), deal.place)
        });
        let deal = deal.transpose()?;
        let questions = decision.questions.iter().map(|question| QuestionCode {
            test: self.of_piece(&question.test),
            answers: question
                .answers
                .iter()
                .map(|(_, it)| self.under(Binder::GIVEN, |this| this.step(it)))
                .collect(),
        });
        let questions = questions.collect();
        let deck = decision.deck.iter().map(|card| Choice {
            number: card.number,
            ..Choice::new(card.action)
        });
        let test = self.unless_constant(&decision.test, 1);
        let registers = self.constant_within(
            &decision.registers,
            "the number of registers",
            1,
            MAX_REGISTERS,
        )?;
        let deals_nothing = deal.is_none() && decision.deck.is_empty();
        Ok(DecisionCode {
            is_plain: registers == 1
                && test.is_none()
                && deals_nothing
                && decision.questions.is_empty(),
            test,
            registers,
            deal,
            deck: deck.collect(),
            hand_and_locked: (!decision.deck.is_empty())
                .then(|| [&decision.hand, &decision.locked].map(|count| self.of_piece(count))),
            questions,
        })
    }

    fn actions(&mut self) {
        let rules = &self.game.rules;
        for action in &rules.actions {
            let pick = action
                .pick
                .as_ref()
                .map(|set| self.under(Binder::GIVEN, |this| this.select(set, &[])));
            let legal = self.unless_constant(&action.legal, 1);
            let (steps, cost) =
                self.costed(|this| this.under(Binder::GIVEN, |this| this.step(&action.step)));
            self.output.actions.push(ActionCode {
                pick,
                legal,
                steps,
                cost,
            });
        }
        let is_constant = |action: &ActionCode| action.pick.is_none() && action.legal.is_none();
        if rules.decision.deck.is_empty() && self.output.actions.iter().all(is_constant) {
            self.output.constant_choices =
                Some((0..rules.actions.len()).map(Choice::new).collect());
        }
    }

    fn script(&mut self, steps: &Step) -> Script {
        let mut script = vec![];
        self.flatten(steps, 0, &mut script);
        script
    }

    /// Lists and phases at the top of a script need no closure of their own.
    fn flatten(&mut self, step: &Step, phase: usize, script: &mut Script) {
        match step {
            Step::Sequence(steps) => steps
                .iter()
                .for_each(|step| self.flatten(step, phase, script)),
            Step::Phase(phase, step) => self.flatten(step, *phase, script),
            _ => script.push((phase, self.step(step))),
        }
    }
}
