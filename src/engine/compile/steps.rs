//! Steps: which closure each becomes, and those that arrange others.

use super::Compiler;
use super::shapes::*;
use crate::engine::game::Code;
use crate::engine::state::{CONTINUE, Flow};
use crate::rules::{Binder, Expr, Step};

impl Compiler<'_> {
    pub(super) fn step(&mut self, step: &Step) -> Code<Flow> {
        match step {
            Step::Site(_, inner) if !self.coverage => self.step(inner),
            Step::Sequence(steps) if steps.len() == 1 => self.step(&steps[0]),
            _ => self.node(|this| this.closure_for(step)),
        }
    }

    fn closure_for(&mut self, step: &Step) -> Code<Flow> {
        match step {
            Step::Sequence(steps) => self.sequence(steps),
            Step::Phase(phase, inner) => self.phase(*phase, inner),
            Step::Site(site, inner) => self.site(*site, inner),
            Step::Repeat(times, inner) => self.repeat(times, inner),
            Step::For(set, order, inner) => self.for_each(set, order, inner),
            Step::As(binder, subject, inner) => self.with_other_subject(*binder, subject, inner),
            Step::If(test, then, otherwise) => self.branch(test, then, otherwise),

            Step::Move {
                direction,
                steps,
                cause,
            } => self.movement(direction, steps, *cause),
            Step::MoveTogether {
                set,
                order,
                direction,
                cause,
                policy,
                site,
            } => self.move_together((set, order), direction, *cause, *policy, *site),
            Step::Jump(to) => self.jump(to),
            Step::Face(direction) => self.face(direction),
            Step::Lift => Self::lift(),
            Step::Remove => Self::remove(),
            Step::Spawn {
                kind,
                at,
                facing,
                given,
            } => self.spawn(*kind, at.as_ref(), facing, given),
            Step::Paint {
                kind,
                at,
                dir,
                number,
            } => self.paint(*kind, at, dir, number),
            Step::Erase { kind, at } => self.erase(*kind, at),
            Step::Set(assignments) => self.assignments(assignments),
            Step::Beam {
                aiming,
                source,
                binder,
                hit,
            } => self.beam(aiming, source, *binder, hit),
            Step::Play => Self::play(),
            Step::Note { piece, text } => self.note(piece, text.clone()),
            Step::Next(seat) => self.next(seat),
            Step::End { outcome, winner } => self.end(*outcome, winner),
            Step::EndShared { outcome, winners } => self.end_shared(*outcome, winners),
        }
    }

    fn sequence(&mut self, steps: &[Step]) -> Code<Flow> {
        let steps: Vec<_> = steps.iter().map(|step| self.step(step)).collect();
        Code::new(move |game, state, me| {
            (steps.iter()).try_for_each(|step| step.run(game, state, me))
        })
    }

    fn phase(&mut self, phase: usize, inner: &Step) -> Code<Flow> {
        let inner = self.step(inner);
        Code::new(move |game, state, me| {
            let outer_phase = std::mem::replace(&mut state.scratch.phase, phase);
            let flow = inner.run(game, state, me);
            state.scratch.phase = outer_phase;
            flow
        })
    }

    fn site(&mut self, site: usize, inner: &Step) -> Code<Flow> {
        let inner = self.step(inner);
        Code::new(move |game, state, me| state.at_site(site, |state| inner.run(game, state, me)))
    }

    fn repeat(&mut self, times: &Expr, inner: &Step) -> Code<Flow> {
        let times = self.expr(times);
        let (inner, cost) = self.costed(|this| this.step(inner));
        Code::new(move |game, state, me| {
            for _ in 0..times.run(game, state, me) {
                state.spend(cost)?;
                inner.run(game, state, me)?;
            }
            CONTINUE
        })
    }

    fn with_other_subject(&mut self, binder: Binder, subject: &Expr, inner: &Step) -> Code<Flow> {
        let subject = self.fold(subject);
        let inner = self.with_subject(binder, |this| this.step(inner));
        with_shape!(self, &subject, [Picked, SeatPiece<Mover>], |subject| {
            Code::new(move |game, state, me| {
                let subject = subject.eval(game, state, me);
                inner.run(game, state, subject)
            })
        })
    }

    fn branch(&mut self, test: &Expr, then: &Step, otherwise: &Step) -> Code<Flow> {
        let test = self.fold(test);
        if let Some(value) = test.as_constant() {
            return self.step(if value != 0 { then } else { otherwise });
        }
        let then = self.step(then);
        let otherwise = (!otherwise.is_nothing()).then(|| self.step(otherwise));
        with_shape!(self, &test, [Not<Var<Me>>, Not<Any>], |test| {
            Code::new(move |game, state, me| {
                if test.holds(game, state, me) {
                    return then.run(game, state, me);
                }
                match &otherwise {
                    Some(otherwise) => otherwise.run(game, state, me),
                    None => CONTINUE,
                }
            })
        })
    }
}
