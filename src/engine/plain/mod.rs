//! A second way to run rules, for tests only: it walks the checked trees, and does each thing the obvious way.
//!
//! It has no folding, shapes, pools or fused loops, remembers no routes, and takes every step by the general path.
//! It shares with the compiler only the state and the mechanics of a single verb. `invariants::agreement` plays the
//! same games with both, and they must agree. Keep it plain: its worth is that it can be checked against the manual
//! by eye. It keeps no budget for loops, so give it only rules that end.

mod expressions;
mod steps;
mod walker;

use self::walker::Walker;
use super::game::{
    ActionCode, Barrier, Bounds, Code, Compiled, DecisionCode, Game, GlobalCode, KindCode,
    QuestionCode, Trigger,
};
use super::setup::{Evaluator, Setup};
use super::state::{CONTINUE, Choice, Flow, State};
use crate::diagnostic::Result;
use crate::rules::{
    Action, Binder, Bounded, Expr, Kinds, LuaArgument, PieceKind, RuleSet, Set, Step,
};

impl Setup {
    /// The game that [`Setup::build`] gives, with the plain evaluator in place of the compiled closures.
    pub(crate) fn build_plain(&self) -> Result<Game> {
        self.build_with(&Plain)
    }
}

struct Plain;

impl Evaluator for Plain {
    fn constant(&self, game: &Game, board: &mut State, expr: &Expr) -> i32 {
        Walker::new(game, board, 0).value(expr)
    }

    fn code(&self, game: &Game, board: &mut State) -> Result<Compiled> {
        let rules = &*game.rules;
        let constant = &mut |expr: &Expr| self.constant(game, board, expr);
        let mut code = Compiled::default();
        for (index, tile) in rules.tiles.iter().enumerate() {
            let entering = tile.entering.as_ref().map(|it| trigger(steps(it)));
            code.shared |= Kinds::from(tile.shared) << index;
            code.entered_tiles |= 1 << index;
            code.entering.push(entering);
        }
        for (index, piece) in rules.pieces.iter().enumerate() {
            code.rigid |= Kinds::from(piece.rigid) << index;
            code.solid |= Kinds::from(piece.solid) << index;
            code.reactive_tiles.add(index, Kinds::MAX);
            code.kinds.push(kind(rules, piece, constant));
        }
        for (_, variable) in &rules.globals {
            let (start, bounds) = (expression(&variable.start), bounds(variable, constant));
            code.globals.push(GlobalCode { start, bounds });
        }
        for action in &rules.actions {
            code.actions.push(action_code(action));
        }
        for argument in rules.lua.iter().flat_map(|lua| &lua.arguments) {
            code.lua_arguments.push(match argument {
                LuaArgument::Board => None,
                LuaArgument::Value(value, _) => Some(expression(value)),
            });
        }
        let list = |list: &Step| vec![(0, steps(list))];
        Ok(Compiled {
            needs: rules.needs.iter().map(|(_, it)| expression(it)).collect(),
            decision: decision(rules, constant),
            setup: list(&rules.setup),
            round_start: list(&rules.round_start),
            turn: list(&rules.turn),
            round_end: list(&rules.round_end),
            score: Some(expression(&rules.score)),
            bound: rules.best.bound.as_ref().map(expression),
            estimate: rules.best.estimate.as_ref().map(expression),
            ..code
        })
    }
}

fn expression(expr: &Expr) -> Code {
    let expr = expr.clone();
    Code::new(move |game, state, given| Walker::new(game, state, given).value(&expr))
}

fn steps(step: &Step) -> Code<Flow> {
    let step = step.clone();
    Code::new(move |game, state, given| Walker::new(game, state, given).run(&step))
}

fn action_code(action: &Action) -> ActionCode {
    let picked = action.pick.as_ref().map(|pick| pick.binder);
    let test = |test: &Expr| {
        let test = test.clone();
        of_move(picked, move |walker| walker.value(&test))
    };
    ActionCode {
        pick: action.pick.as_ref().map(|set| push_members(None, set)),
        has_pick: None,
        may_pick_cell: None,
        may_pick: None,
        to: action.to.as_ref().map(|set| push_members(picked, set)),
        legal: Some(test(&action.legal)),
        leaves: action.leaves.as_ref().map(|(leaves, _)| test(leaves)),
        steps: steps(&action.step),
        cost: 1,
        cost_of_tests: 1,
        depth: 16,
    }
}

fn push_members(picked: Option<Binder>, set: &Set) -> Code<Flow> {
    let set = set.clone();
    of_move(picked, move |walker| {
        let members = walker.members(set.members, set.binder, &set.test);
        walker.state.scratch.stack.extend(members);
        CONTINUE
    })
}

/// With what the move picked as a second subject, if it has a binder for that.
fn of_move<T>(
    picked: Option<Binder>,
    walk: impl Fn(&mut Walker) -> T + Send + Sync + 'static,
) -> Code<T> {
    Code::new(move |game, state, given| {
        let mut walker = Walker::new(game, state, given);
        walker
            .subjects
            .extend(picked.map(|binder| (binder, walker.state.scratch.picked)));
        walk(&mut walker)
    })
}

fn trigger<T>(code: Code<T>) -> Trigger<T> {
    Trigger {
        code,
        cost: 1,
        // Walking a tree takes more of the call stack than a closure does.
        depth: 16,
    }
}

fn bounds(variable: &Bounded, constant: &mut impl FnMut(&Expr) -> i32) -> Bounds {
    Bounds {
        least: constant(&variable.min),
        most: constant(&variable.max),
    }
}

fn kind(rules: &RuleSet, piece: &PieceKind, constant: &mut impl FnMut(&Expr) -> i32) -> KindCode {
    let asks_every_tile = |_| {
        let tiles = (0..).zip(&rules.tiles);
        let tests = tiles.map(|(index, tile)| (index, trigger(expression(&tile.blocks))));
        Barrier {
            tiles: Kinds::MAX,
            tests: tests.collect(),
        }
    };
    let mut code = KindCode {
        seated: piece.seat,
        pushes: constant(&piece.pushes),
        pushable: Some(trigger(expression(&piece.pushable))),
        barriers: std::array::from_fn(asks_every_tile),
        count: expression(&piece.count),
        place: expression(&piece.place),
        facing: Some(expression(&piece.facing)),
        facing_reads_variables: true,
        constant_starts: vec![0; rules.slots.len()],
        computed_starts: vec![],
        bounds: vec![Bounds::NONE; rules.slots.len()],
    };
    for &(slot, ref variable) in &piece.vars {
        code.bounds[slot] = bounds(variable, constant);
        code.computed_starts
            .push((slot, expression(&variable.start)));
    }
    code
}

fn decision(rules: &RuleSet, constant: &mut impl FnMut(&Expr) -> i32) -> DecisionCode {
    let decision = &rules.decision;
    let cards = decision.deck.iter();
    let deck = cards.map(|card| Choice::new(card.action).with_number(card.number));
    let questions = decision.questions.iter().map(|question| QuestionCode {
        test: expression(&question.test),
        answers: question.answers.iter().map(|(_, it)| steps(it)).collect(),
    });
    DecisionCode {
        test: Some(expression(&decision.test)),
        registers: constant(&decision.registers) as usize,
        is_simple: false,
        keeps_track: rules.takes_turns() || rules.rounds_remembered > 0,
        deal: (decision.deal.as_ref()).map(|deal| (constant(&deal[0]), constant(&deal[1]))),
        deck: deck.collect(),
        hand_and_locked: (!decision.deck.is_empty())
            .then(|| [&decision.hand, &decision.locked].map(expression)),
        questions: questions.collect(),
    }
}
