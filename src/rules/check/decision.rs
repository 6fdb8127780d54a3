//! Actions, and the decision in which seats pick them.

use super::arguments::clause;
use super::scope::{Reach, Scope};
use super::{At, Checker};
use crate::limits::MAX_CHOICES;
use crate::rules::model::{Action, Card, Condition, Decision, Question, SiteKind, TestKey};
use crate::rules::schema::{Cards, StepSpec, Steps};
use crate::rules::{Binder, Expr, Members, Op, Set, Step, Type};
use crate::syntax::expression::{Word, parse_set};
use crate::yaml::{Either, Place, Placed, Text};

impl<'a> Checker<'a> {
    pub(super) fn seat_scope(&self, reach: Reach) -> Scope {
        Scope {
            in_action: true,
            ..Scope::given(reach, self.seat_kinds())
        }
    }

    /// The names that an action or question stands for, each with the scope that has its `choice`.
    fn choices(&mut self, name: &'a Text, spec: Option<&'a StepSpec>) -> Vec<(&'a Text, Scope)> {
        let scope = self.seat_scope(Reach::Chance);
        let Some(choices) = spec.and_then(|spec| spec.choices.as_ref()) else {
            return vec![(name, scope)];
        };
        if choices.is_empty() || choices.len() > MAX_CHOICES {
            let message = format!("there must be from 1 to {MAX_CHOICES} choices");
            self.error_at(
                choices.place,
                message,
                "give each a name and a value, as in `{ U: north, D: south }`",
            );
            return vec![];
        }
        let with_choice = |(name, value)| {
            (
                name,
                Scope {
                    choice: Some(self.value(value, &scope).into()),
                    ..scope.clone()
                },
            )
        };
        choices.iter().map(with_choice).collect()
    }

    /// Checks that moves can write `name`, and tell it from the names before it.
    fn require_word<'n>(&mut self, name: &Text, mut earlier: impl Iterator<Item = &'n str>) {
        let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !is_word {
            let hint = "start it with a letter, and use only letters, digits and `_`";
            self.error_at(
                name.place,
                format!("moves cannot write the name `{}`", name.value),
                hint,
            );
        } else if earlier.any(|earlier| earlier.eq_ignore_ascii_case(name)) {
            self.error_at(
                name.place,
                format!("the name `{}` is taken", name.value),
                "moves ignore case; rename one",
            );
        }
    }

    pub(super) fn actions(&mut self) -> Vec<Action> {
        let mut actions: Vec<Action> = vec![];
        for (key, steps) in &self.file.actions {
            let fits = self.inside(("actions", key), None, |this| {
                for (name, scope) in this.choices(key, steps.spec()) {
                    if actions.len() == MAX_CHOICES {
                        let message = format!("there are more than {MAX_CHOICES} actions");
                        this.error_at(
                            key.place,
                            message,
                            "use `pick` to choose among pieces or cells",
                        );
                        return false;
                    }
                    this.require_word(name, actions.iter().map(|action| action.name.as_str()));
                    actions.push(this.action(key, name, steps, &scope));
                }
                true
            });
            if fits == Some(false) {
                break;
            }
        }
        actions
    }

    /// `key` is its entry, which several actions share if that has `choices`.
    fn action(&mut self, key: &'a Text, name: &Text, steps: &'a Steps, scope: &Scope) -> Action {
        let site = self.site(
            SiteKind::Action,
            name.place,
            &format!("action `{}`", name.value),
            self.uses.len(),
        );
        let action = |pick, legal, conditions, step| Action {
            name: name.value.clone(),
            pick,
            to: None,
            legal,
            leaves: None,
            conditions,
            to_conditions: vec![],
            step: Step::Site(site, Box::new(step)),
        };
        let Some(spec) = steps.spec() else {
            return action(None, Expr::ONE, vec![], self.steps(steps, scope));
        };
        if let Some(text) = spec
            .legal
            .first()
            .or(spec.pick.as_ref())
            .or(spec.leaves.first())
            .filter(|_| !self.file.decision.deck.is_empty())
        {
            let hint = "any card in hand may be played; use `if` to let one do nothing";
            self.error_at(
                text.place,
                "with a deck, an action has neither `legal` nor `pick`",
                hint,
            );
        }
        self.tested_action = Some(key);
        let (pick, mut testing) = match &spec.pick {
            Some(pick) => {
                let (set, scope) = self.set_value(pick, Some(name), &scope.reaching(Reach::State));
                (Some(set), scope)
            }
            None => (None, scope.reaching(Reach::State)),
        };
        if let (Some(text), Some(Members::Directions(_))) =
            (&spec.pick, pick.as_ref().map(|it| it.members))
        {
            self.error_at(
                text.place,
                "a move picks a piece or a cell",
                "for directions, use `choices`",
            );
        }
        let (to, to_conditions) = self.destinations(spec, name, &testing).unzip();
        testing.has_destination = to.is_some();
        let legal = self
            .tests(&spec.legal, (TestKey::Legal, Some(name)), &testing)
            .unwrap_or(Expr::ONE);
        let mut conditions = match &spec.pick {
            Some(text) => self.conditions_of_set(text, &testing),
            None => vec![],
        };
        let mut narrowed = testing.clone();
        for text in spec.legal.iter() {
            if let Some(test) = self.parse(text) {
                narrowed = self.conditions(text, &test, &narrowed, &mut conditions);
            }
        }
        let leaves = self.tests(&spec.leaves, (TestKey::Leaves, Some(name)), &narrowed);
        let leaves = leaves.zip(spec.leaves.first().cloned());
        // With `leaves`, its steps are run to find out whether it is legal.
        self.tested_action = leaves.as_ref().and(Some(key));
        let mut step = self.step(
            spec,
            steps.0.place,
            &testing.reaching(Reach::Chance),
            &spec.test,
        );
        self.tested_action = None;
        if let (Step::If(_, _, otherwise), None) = (&mut step, &spec.otherwise) {
            **otherwise = Step::Note {
                piece: Op::Subject(Binder::GIVEN).of([]),
                text: "does nothing".to_owned(),
            };
        }
        let Some(mut set) = pick else {
            return Action {
                leaves,
                ..action(None, legal, conditions, step)
            };
        };
        let step = Step::As(set.binder, Op::Picked.of([]), Box::new(step));
        let legal = if to.is_some() {
            legal
        } else {
            set.test = set.test.and(legal);
            Expr::ONE
        };
        Action {
            to,
            to_conditions: to_conditions.unwrap_or_default(),
            leaves,
            ..action(Some(set), legal, conditions, step)
        }
    }

    /// The tests of a set's `where`, one by one. In `scope`, a member is the subject.
    fn conditions_of_set(&mut self, text: &Text, scope: &Scope) -> Vec<Condition> {
        let mut conditions = vec![];
        if !self.size.is_too_big
            && let Ok(set) = parse_set(&self.documents.excerpt(text))
            && let Some(test) = clause(&set, Word::Where)
        {
            self.conditions(text, test, scope, &mut conditions);
        }
        conditions
    }

    /// An action's `to`, and its conditions. In `scope`, what it picks is the subject.
    fn destinations(
        &mut self,
        spec: &StepSpec,
        name: &Text,
        scope: &Scope,
    ) -> Option<(Placed<Set>, Vec<Condition>)> {
        let text = spec.to.as_ref()?;
        let (set, of_cell) = self.set_value(text, Some(name), scope);
        if spec.pick.is_none() {
            self.error_at(
                text.place,
                "`to` needs a `pick`",
                "for a move that names one cell, write `pick: cell`",
            );
        } else if matches!(set.members, Members::Pieces(_) | Members::Directions(_)) {
            self.error_at(
                text.place,
                "`to` is a set of cells",
                "write `cell where TEST`, or kinds of tile",
            );
        }
        let set = Placed {
            value: set,
            place: text.place,
        };
        Some((set, self.conditions_of_set(text, &of_cell)))
    }

    /// The action that `name` refers to.
    pub(super) fn action_named(&mut self, name: &Text, actions: &[Action]) -> Option<usize> {
        let found = actions
            .iter()
            .position(|action| action.name.eq_ignore_ascii_case(name));
        if found.is_none() {
            self.unknown(
                &At::whole(name),
                "action",
                actions.iter().map(|action| &action.name),
            );
        }
        found
    }

    pub(super) fn decision(&mut self, actions: &[Action], file: Place) -> Decision {
        let spec = &self.file.decision;
        let (fixed, seat) = (Scope::new(Reach::Board), self.seat_scope(Reach::State));
        let registers = self.value_or(&spec.registers, Type::Number, &fixed, Expr::ONE);
        let deal = spec.deal.as_ref().map(|deal| Placed {
            value: [&deal.min, &deal.max].map(|limit| self.value_as(limit, Type::Number, &fixed)),
            place: deal.place,
        });
        match (
            spec.deck.is_empty(),
            &deal,
            spec.hand.as_ref().or(spec.locked.as_ref()),
        ) {
            (false, Some(deal), _) => {
                self.error_at(
                    deal.place,
                    "a decision has `deal` or `deck`, not both",
                    "cards bring their own numbers",
                );
            }
            (true, _, Some(text)) => self.error_at(
                text.place,
                "`hand` and `locked` need a `deck`",
                "add one beside it",
            ),
            _ => {}
        }
        let mut questions: Vec<Question> = vec![];
        for (name, steps) in &spec.ask {
            self.require_word(
                name,
                questions.iter().map(|question| question.name.as_str()),
            );
            questions.extend(
                self.inside(("questions", name), None, |this| this.question(name, steps))
                    .flatten(),
            );
        }
        let own_decks = spec.own_decks.as_ref().filter(|it| it.value);
        if let Some(own) = own_decks.filter(|_| spec.deck.is_empty() || spec.locked.is_some()) {
            self.error_at(
                own.place,
                "`own_decks` needs a `deck`, and no `locked`",
                "every card that is played goes to the seat's discards",
            );
        }
        Decision {
            first: self.first_to_move(),
            own_decks: own_decks.is_some(),
            test: self
                .tests(&spec.test, (TestKey::If, None), &seat)
                .unwrap_or(Expr::ONE),
            hand: self.value_or(&spec.hand, Type::Number, &seat, registers.clone()),
            locked: self.value_or(&spec.locked, Type::Number, &seat, Expr::ZERO),
            registers: Placed {
                value: registers,
                place: spec.registers.as_ref().map_or(file, |text| text.place),
            },
            deal,
            deck: self.deck(actions),
            questions,
            default_action: spec
                .default
                .as_ref()
                .and_then(|name| self.action_named(name, actions)),
        }
    }

    fn deck(&mut self, actions: &[Action]) -> Vec<Card> {
        let mut deck = vec![];
        for (name, cards) in &self.file.decision.deck {
            let numbers: Vec<i32> = match &cards.value {
                Either::List(numbers) => numbers.clone(),
                Either::Map(Cards { by: Some(0), .. }) | Either::Text(_) => vec![],
                Either::Map(Cards { from, to, by }) => (*from..=*to)
                    .step_by(by.map_or(1, usize::from))
                    .take(MAX_CHOICES + 1)
                    .collect(),
            };
            if numbers.is_empty() || deck.len() + numbers.len() > MAX_CHOICES {
                let message = format!(
                    "each action in a deck has some cards, and a deck has at most {MAX_CHOICES}"
                );
                self.error_at(
                    cards.place,
                    message,
                    "list their numbers, `[10, 20]`, or write `{ from: 10, to: 60, by: 10 }`",
                );
            } else if let Some(action) = self.action_named(name, actions) {
                deck.extend(numbers.into_iter().map(|number| Card { action, number }));
            }
        }
        deck
    }

    fn question(&mut self, name: &'a Text, steps: &'a Steps) -> Option<Question> {
        let Some(spec) = steps
            .spec()
            .filter(|it| it.choices.is_some() && it.pick.is_none() && it.legal.is_empty())
            .filter(|it| it.to.is_none() && it.leaves.is_empty())
        else {
            let hint =
                "write it as `{ choices: [\"no\": false, \"yes\": true], set: { NAME: choice } }`";
            self.error_at(
                name.place,
                "a question has `choices`, and neither `pick` nor `legal`",
                hint,
            );
            return None;
        };
        if let Some(steps) = &spec.otherwise {
            let hint = "its `if` says whether it is asked; put the other steps in a phase";
            self.error_at(steps.0.place, "a question has no `else`", hint);
            return None;
        }
        let scope = self.seat_scope(Reach::State);
        let test = self
            .tests(&spec.test, (TestKey::If, Some(name)), &scope)
            .unwrap_or(Expr::ONE);
        let mut answers: Vec<(String, Step)> = vec![];
        for (answer, scope) in self.choices(name, Some(spec)) {
            self.require_word(answer, answers.iter().map(|(answer, _)| answer.as_str()));
            let step = self.step(spec, steps.0.place, &scope.assuming(&test, true), &[]);
            answers.push((answer.value.clone(), self.named(name.clone(), step)));
        }
        Some(Question {
            name: name.value.clone(),
            test,
            answers,
        })
    }
}
