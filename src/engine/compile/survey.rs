//! Finds a game's [`Facts`], on which the solver's proofs rest.
//!
//! No match here has a catch-all arm, and no pattern skips a field that holds rules. So a new section, step or
//! operation does not compile until someone has decided what it reads. When in doubt, say that it reads more.

use super::Compiler;
use crate::engine::facts::{CounterUse, Facts};
use crate::rules::{
    Action, Aiming, Assignment, Binder, Counter, Decision, Expr, Kinds, Members, Op, OrderKey,
    PieceKind, Query, Question, RuleSet, Set, Slot, Step, TileKind, each_kind,
};
use crate::stack::with_room_to_load;
use crate::syntax::expression::Operator;

impl Compiler<'_> {
    pub(super) fn facts(&mut self) -> Facts {
        let rules = &*self.game.rules;
        let mut survey = Survey {
            compiler: self,
            facts: Facts::default(),
            spawned: 0,
            draws: 0,
        };
        survey.rule_set(rules);
        Facts {
            has_chance: survey.draws > 0,
            ..survey.facts
        }
    }
}

/// A walk over the rules that is apart from compiling them, so that no fused path can pass a fact by.
struct Survey<'a, 'b> {
    compiler: &'a mut Compiler<'b>,
    facts: Facts,
    /// The kinds that play can add.
    spawned: Kinds,
    /// Uses of `random` so far.
    draws: usize,
}

impl Survey<'_, '_> {
    fn rule_set(&mut self, rules: &RuleSet) {
        let RuleSet {
            tiles,
            pieces,
            decision,
            actions,
            round_start,
            turn,
            round_end,
            score,
            changing_tiles,
            // These are done with before the first round.
            default_board: _,
            params: _,
            size: _,
            globals: _,
            needs: _,
            setup: _,
            // These guide those who play, and change nothing in the game.
            best: _,
            misfit: _,
            keys: _,
            lua: _,
            // These hold no step and no expression.
            name: _,
            about: _,
            documents: _,
            merged: _,
            warnings: _,
            alphabet: _,
            edge: _,
            neighbours: _,
            has_bare_seats: _,
            owner_slot: _,
            asks_for_moves: _,
            numbers_seats: _,
            rounds_remembered: _,
            has_winners: _,
            slots: _,
            phases: _,
            outcomes: _,
            streams: _,
            sites: _,
            watched: _,
            facing_kinds: _,
        } = rules;
        for (index, tile) in tiles.iter().enumerate() {
            let TileKind {
                blocks,
                entering,
                shared,
                name: _,
                symbols: _,
                look: _,
                // A search sees everything.
                hidden: _,
            } = tile;
            self.expr(blocks);
            entering.iter().for_each(|step| self.step(step));
            // Once such a tile is gone from under a pile of solid pieces, a push takes the one that came last.
            let can_vanish = changing_tiles >> index & 1 == 1;
            self.facts.reads_arrival_order |= *shared && can_vanish;
        }
        self.decision(decision);
        for Action {
            pick,
            to,
            legal,
            leaves,
            step,
            name: _,
            // These are `pick`, `legal` and `to` again.
            conditions: _,
            to_conditions: _,
        } in actions
        {
            if let Some(Set {
                members,
                test,
                binder: _,
            }) = pick
            {
                self.facts.picked |= piece_kinds(*members);
                self.expr(test);
            }
            to.iter().for_each(|to| self.expr(&to.test));
            leaves.iter().for_each(|(test, _)| self.expr(test));
            self.expr(legal);
            self.step(step);
        }
        for step in [round_start, turn, round_end] {
            self.step(step);
        }
        self.expr(score);
        // Last, when all that can be spawned is known.
        for (index, kind) in pieces.iter().enumerate() {
            self.piece_kind(kind, self.spawned >> index & 1 == 1);
        }
    }

    fn piece_kind(&mut self, kind: &PieceKind, is_spawned: bool) {
        let PieceKind {
            pushable,
            facing,
            vars,
            // This is noted with each `spawn` that uses it.
            place: _,
            // These are fixed before the first round, as are the bounds of the variables.
            count: _,
            pushes: _,
            name: _,
            symbols: _,
            look: _,
            seat: _,
            solid: _,
            sides: _,
            rigid: _,
            hidden: _,
        } = kind;
        self.expr(pushable);
        if is_spawned {
            self.expr(facing);
            vars.iter()
                .for_each(|(_, variable)| self.expr(&variable.start));
        }
    }

    fn decision(&mut self, decision: &Decision) {
        let Decision {
            test,
            deck,
            hand,
            locked,
            questions,
            registers: _,
            first: _,
            own_decks: _,
            deal: _,
            default_action: _,
        } = decision;
        self.exprs([test, hand, locked]);
        self.facts.size += deck.len() as u64;
        for Question {
            test,
            answers,
            name: _,
        } in questions
        {
            self.expr(test);
            answers.iter().for_each(|(_, step)| self.step(step));
        }
    }

    fn step(&mut self, step: &Step) {
        with_room_to_load(|| match step {
            Step::Sequence(steps) => steps.iter().for_each(|step| self.step(step)),
            Step::Phase(_, inner) | Step::Site(_, inner) => self.step(inner),
            Step::As(_, subject, inner) => {
                self.expr(subject);
                self.step(inner);
            }
            Step::Repeat(times, inner) => {
                self.expr(times);
                self.step(inner);
            }
            Step::For(set, order, inner) => {
                self.members_in_turn(set, order);
                self.step(inner);
            }
            Step::If(test, then, otherwise) => self.branch(test, then, otherwise),
            Step::Move {
                direction,
                steps,
                cause: _,
            } => self.exprs([direction, steps]),
            // Order settles contests, and ids settle who sets off a tile first.
            Step::MoveTogether {
                set,
                order,
                direction,
                cause: _,
                policy: _,
                site: _,
            } => {
                self.members_in_turn(set, order);
                self.expr(direction);
            }
            Step::Jump(expr) | Step::Face(expr) | Step::Next(expr) => self.expr(expr),
            // What `play` runs is noted with the actions.
            Step::Lift | Step::Remove | Step::Play => self.facts.size += 1,
            Step::Spawn {
                kind,
                at,
                facing,
                given,
            } => {
                given.iter().for_each(|(_, value)| self.expr(value));
                self.spawned |= 1 << kind;
                let game = self.compiler.game;
                let place = &game.rules.pieces[usize::from(*kind)].place;
                self.exprs([at.as_ref().unwrap_or(place), facing]);
            }
            Step::Paint {
                at,
                dir,
                number,
                kind: _,
            } => self.exprs([at, dir, number]),
            Step::Erase { at, kind: _ } => self.expr(at),
            Step::Set(assignments) => assignments
                .iter()
                .for_each(|assignment| self.assignment(assignment)),
            Step::Beam {
                aiming,
                source,
                hit,
                binder: _,
            } => {
                let Aiming {
                    origin,
                    direction,
                    range,
                    pierce,
                    covers_origin: _,
                } = aiming;
                // Pieces that share a cell are hit in order of id.
                self.facts.ordered |= self.kinds_that_share_cells();
                self.exprs([origin, direction, range, pierce, source]);
                self.step(hit);
            }
            Step::Note { piece, text: _ } => self.expr(piece),
            Step::End { winner, outcome: _ } => self.expr(winner),
            Step::EndShared {
                winners,
                outcome: _,
            } => self.expr(&winners.test),
        });
    }

    fn branch(&mut self, test: &Expr, then: &Step, otherwise: &Step) {
        let test = self.fold(test);
        if let Some(holds) = test.as_constant() {
            return self.step(if holds != 0 { then } else { otherwise });
        }
        if has_counter_reached_constant(&test)
            && ends_with_no_winner(then)
            && otherwise.is_nothing()
        {
            self.facts.has_deadline = true;
            return;
        }
        self.folded(&test);
        self.step(then);
        self.step(otherwise);
    }

    fn assignment(&mut self, Assignment { slot, value }: &Assignment) {
        match slot {
            Slot::Global(_) => {}
            Slot::Piece(piece, _) => self.expr(piece),
        }
        self.expr(value);
    }

    /// Members that act one after another. Ties in their order go by id.
    fn members_in_turn(
        &mut self,
        Set {
            members,
            binder,
            test,
        }: &Set,
        order: &[OrderKey],
    ) {
        let kinds = piece_kinds(*members);
        self.facts.ordered |= kinds;
        self.expr(test);
        for OrderKey {
            value,
            highest_first: _,
        } in order
        {
            // This alone makes no difference to a seat that is in order only with itself.
            if is_own_priority(value, *binder) {
                self.facts.ordered_by_priority |= kinds;
            } else {
                self.expr(value);
            }
        }
    }

    /// A solid piece shares a cell with its like only on a `shared` tile.
    fn kinds_that_share_cells(&self) -> Kinds {
        let rules = &self.compiler.game.rules;
        let has_shared_tile = rules.tiles.iter().any(|tile| tile.shared);
        let all = each_kind(Kinds::MAX).zip(&rules.pieces);
        all.filter(|(_, kind)| has_shared_tile || !kind.solid)
            .map(|(index, _)| 1 << index)
            .sum()
    }

    fn fold(&mut self, expr: &Expr) -> Expr {
        self.compiler.fold(expr)
    }

    fn exprs<const N: usize>(&mut self, exprs: [&Expr; N]) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    fn expr(&mut self, expr: &Expr) {
        let folded = self.fold(expr);
        self.folded(&folded);
    }

    fn folded(&mut self, expr: &Expr) {
        self.facts.size += 1;
        if let Some((counter, operator, constant)) = counter_with_constant(expr) {
            return self.note_counter(counter, |seen| seen.note(operator, constant));
        }
        let draws_before = self.draws;
        expr.args.iter().for_each(|arg| self.folded(arg));
        let operands_draw = self.draws > draws_before;
        match expr.op {
            Op::Counter(counter) => self.note_counter(counter, CounterUse::note_any_use),
            Op::Priority => self.facts.reads_priority = true,
            Op::First(kind) => self.facts.ordered |= 1 << kind,
            Op::Random { stream: _ } => self.draws += 1,
            Op::Query(query, members, _) => self.query(query, piece_kinds(members), operands_draw),
            // The same in every position.
            Op::Const(_) | Op::Param(_) | Op::Width | Op::Height | Op::Drawn => {}
            // Given by whatever runs the expression, and gone when the turn is over.
            Op::Subject(_) | Op::Entered | Op::Heading | Op::Cause => {}
            Op::Picked | Op::To | Op::Viewer => {}
            // In every key.
            Op::Global(_) | Op::Var(_) | Op::At | Op::Facing | Op::Seat | Op::Is(_) => {}
            Op::With(_)
            | Op::Empty
            | Op::Holds(_)
            | Op::On(_)
            | Op::TileDir(_)
            | Op::TileNumber(_) => {}
            Op::WalkToward(_) | Op::WalkDistance(_) | Op::Finds(_) => {}
            Op::Mover | Op::SeatPiece | Op::NextSeat | Op::Repeats => {}
            Op::OwnerOf(..) | Op::OwnerOn(..) | Op::Columns | Op::Rows => {}
            // It runs tests and steps that are noted with their actions.
            Op::Can { first: _, end: _ } => {}
            // It runs `blocks` and `pushable`, which are noted with their kinds.
            Op::CanMove => {}
            // Worked out from the operands and the board's shape.
            Op::X | Op::Y | Op::Cell | Op::Neighbour | Op::Toward | Op::Distance | Op::Near => {}
            Op::Leap | Op::WithDirection | Op::Watched(_) => {}
            Op::Not | Op::Abs | Op::Min | Op::Max | Op::Rotate | Op::Angle | Op::HasDigit => {}
            Op::Binary(_) | Op::If => {}
        }
    }

    /// Members are looked at in order of id, so that order decides which of them gets which random number.
    fn query(&mut self, query: Query, kinds: Kinds, operands_draw: bool) {
        let depends_on_order = match query {
            Query::Count | Query::Any | Query::Min | Query::Max => operands_draw,
            // A sum stops at the ends of 32 bits, so it is not the same in every order.
            Query::Sum => true,
            Query::Random { stream: _ } => {
                self.draws += 1;
                true
            }
            // Of those on one cell it takes the lowest id, and it may test them from the latest to come.
            Query::Nearest { avoiding: _ } => {
                self.facts.reads_arrival_order |= operands_draw && kinds != 0;
                true
            }
        };
        if depends_on_order {
            self.facts.ordered |= kinds;
        }
    }

    fn note_counter(&mut self, counter: Counter, note: impl FnOnce(&mut CounterUse)) {
        match counter {
            Counter::Turn => note(&mut self.facts.turn),
            Counter::Round => note(&mut self.facts.round),
            // In every key.
            Counter::Register => {}
        }
    }
}

/// Cells go in reading order, which is the same in every position.
fn piece_kinds(members: Members) -> Kinds {
    match members {
        Members::Pieces(kinds) => kinds,
        Members::Tiles(_) | Members::Cells | Members::Directions(_) => 0,
    }
}

// What follows picks out special forms, about which less has to be assumed. Whatever it misses gets the general case.

/// The parts of `COUNTER operator constant`.
fn counter_with_constant(expr: &Expr) -> Option<(Counter, Operator, i32)> {
    let (Op::Binary(operator), [left, right]) = (expr.op, &expr.args[..]) else {
        return None;
    };
    let Op::Counter(counter) = left.op else {
        return None;
    };
    Some((counter, operator, right.as_constant()?))
}

/// Whether a test, once it holds, holds for good.
fn has_counter_reached_constant(test: &Expr) -> bool {
    matches!(
        counter_with_constant(test),
        Some((
            Counter::Turn | Counter::Round,
            Operator::Greater | Operator::GreaterOrEqual,
            _
        ))
    )
}

fn ends_with_no_winner(step: &Step) -> bool {
    let Step::Site(_, verb) = step else {
        return false;
    };
    matches!(&**verb, Step::End { winner, .. } if *winner == Expr::ZERO)
}

fn is_own_priority(key: &Expr, member: Binder) -> bool {
    key.op == Op::Priority && key.args[0].op == Op::Subject(member)
}
