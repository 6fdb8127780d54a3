//! Questions about the play as a whole: what a seat `can` do, and how often the position `repeats`.

use std::collections::HashSet;

use super::arguments::Call;
use super::scope::{Reach, Typed};
use super::{At, Checker};
use crate::limits::MAX_CHOICES;
use crate::rules::{Expr, Op, Type};
use crate::syntax::expression::{Argument, Expression, Form, Operator};
use crate::words::counted;
use crate::yaml::{Place, Text};

impl<'a> Checker<'a> {
    /// Each entry of `actions`, with the names of the actions that it stands for.
    fn action_entries(&self) -> impl Iterator<Item = (&'a Text, Vec<&'a Text>)> + use<'a> {
        self.file
            .actions
            .iter()
            .take(MAX_CHOICES)
            .map(
                |(key, steps)| match steps.spec().and_then(|spec| spec.choices.as_ref()) {
                    Some(choices) => (key, choices.keys().collect()),
                    None => (key, vec![key]),
                },
            )
    }

    pub(super) fn can(&mut self, call: &Call, actions: &Expression) -> Typed {
        self.reaches(&call.at, call.scope, Reach::State);
        let seat = match call.subject.filter(|_| call.follows_a_dot) {
            Some(subject) => self.is_seat(subject).then(|| subject.expr.clone()),
            None => self.seat_in(call.scope),
        };
        let Some(seat) = seat else {
            self.error(&call.at, "`can` needs a seat as its subject", |error| {
                error.hint("write `seat(N).can(...)`, or add `for: seat` to the step")
            });
            return Typed::UNKNOWN;
        };
        if seat.draws() {
            self.error(&call.at, "`can` cannot follow a random draw", |error| {
                error.hint("keep the seat's number in a variable first")
            });
        }
        Typed::new(self.can_any_of(call, actions, &seat), Type::Flag)
    }

    fn can_any_of(&mut self, call: &Call, actions: &Expression, seat: &Expr) -> Expr {
        let at = call.at.part(&actions.range);
        self.grow(at.text.place, seat.size(), seat.depth());
        match &actions.form {
            Form::Binary(Operator::Or, left, right) => {
                Op::Binary(Operator::Or).of([left, right].map(|it| self.can_any_of(call, it, seat)))
            }
            Form::Name(name) => self
                .action_range(&at, name)
                .map_or(Expr::ZERO, |op| op.of([seat.clone()])),
            _ => self.misused(call).expr,
        }
    }

    /// [`Op::Can`] for one action, or for all the `choices` of an entry.
    fn action_range(&mut self, at: &At, name: &str) -> Option<Op> {
        let mut first = 0;
        for (key, names) in self.action_entries() {
            let range = match names.iter().position(|it| it.eq_ignore_ascii_case(name)) {
                Some(index) => Some((first + index, 1)),
                None => key
                    .eq_ignore_ascii_case(name)
                    .then_some((first, names.len())),
            };
            if let Some((first, count)) = range {
                self.note_asked(key, at.text.place);
                return Some(Op::Can {
                    first,
                    end: first + count,
                });
            }
            first += names.len();
        }
        self.unknown(
            at,
            "action",
            self.file.actions.keys().map(|key| key.as_str()),
        );
        None
    }

    pub(super) fn can_move_at_all(&mut self, seat: Expr, place: Place) -> Expr {
        let mut end = 0;
        for (key, names) in self.action_entries() {
            self.note_asked(key, place);
            end += names.len();
        }
        Op::Can { first: 0, end }.of([seat])
    }

    fn note_asked(&mut self, asked: &'a Text, place: Place) {
        self.asks_for_moves = true;
        if let Some(asker) = self.tested_action {
            self.asked_actions.entry((asker, asked)).or_insert(place);
        }
    }

    /// Reports an action whose tests ask, by way of any others, whether it is itself legal.
    pub(super) fn refuse_circles_of_can(&mut self) {
        let mut left = std::mem::take(&mut self.asked_actions);
        // What is left, once questions that lead to no others are dropped, leads into a circle.
        loop {
            let askers: HashSet<&Text> = left.keys().map(|it| it.0).collect();
            let before = left.len();
            left.retain(|(_, asked), _| askers.contains(asked));
            if left.len() == before {
                break;
            }
        }
        if let Some(((asker, _), &place)) = left.first() {
            let message = format!(
                "whether `{}` is legal depends on itself, or on actions that do",
                asker.value
            );
            self.error_at(
                place,
                message,
                "in an action's tests, ask with `can` only about other actions",
            );
        }
    }

    pub(super) fn repeats(&mut self, call: &Call, rounds: Option<&Argument>) -> Typed {
        self.reaches(&call.at, call.scope, Reach::State);
        let rounds = rounds.map_or(Expr::UNLIMITED, |rounds| {
            self.expression_as(call.at.text, &rounds.value, Type::Number, call.scope)
        });
        let most = rounds.as_constant().unwrap_or(i32::MAX).max(0) as usize;
        if self.is_past_the_rules && most > self.rounds_remembered {
            let remembered = counted(self.rounds_remembered, "earlier position");
            let message = format!("this game remembers {remembered}, which is too few for this");
            self.error(&call.at, message, |error| {
                error.hint("a game remembers only as far back as a `repeats` in its rules looks")
            });
        }
        self.rounds_remembered = self.rounds_remembered.max(most);
        Typed::new(Op::Repeats.of([rounds]), Type::Number)
    }
}
