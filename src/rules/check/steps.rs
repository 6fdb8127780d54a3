//! The structure of steps: lists, names, and `repeat`, `for`, `order` and `if` around a verb.

use super::scope::{Reach, Scope};
use super::{At, Checker};
use crate::rules::model::{Site, SiteKind, TestKey};
use crate::rules::schema::{StepSpec, Steps, VERBS};
use crate::rules::{Members, OrderKey, Step, Type};
use crate::syntax::expression;
use crate::yaml::{Either, Place, Text};

/// Every verb and option that a step has, with its place.
fn verb_keys(spec: &StepSpec) -> Vec<(&'static str, Place)> {
    let texts = [
        ("move", &spec.move_to),
        ("steps", &spec.steps),
        ("cause", &spec.cause),
        ("jump", &spec.jump),
        ("face", &spec.face),
        ("spawn", &spec.spawn),
        ("at", &spec.at),
        ("facing", &spec.facing),
        ("paint", &spec.paint),
        ("dir", &spec.dir),
        ("number", &spec.number),
        ("erase", &spec.erase),
        ("beam", &spec.beam),
        ("from", &spec.from),
        ("range", &spec.range),
        ("pierce", &spec.pierce),
        ("note", &spec.note),
        ("next", &spec.next),
        ("owner", &spec.owner),
        ("end", &spec.end),
        ("winner", &spec.winner),
    ];
    let others = [
        (
            "together",
            spec.together.as_ref().map(|together| together.place),
        ),
        ("set", spec.set.as_ref().map(|set| set.place)),
        ("hit", spec.hit.as_ref().map(|steps| steps.0.place)),
        ("do", spec.run.as_ref().map(|steps| steps.0.place)),
    ];
    let texts = texts
        .into_iter()
        .map(|(key, text)| (key, text.as_ref().map(|text| text.place)));
    texts
        .chain(others)
        .filter_map(|(key, place)| Some((key, place?)))
        .collect()
}

impl<'a> Checker<'a> {
    pub(super) fn steps(&mut self, steps: &'a Steps, scope: &Scope) -> Step {
        let place = steps.0.place;
        let check = |this: &mut Self| match &steps.0.value {
            Either::Text(name) => this.named_step(
                &Text {
                    value: name.clone(),
                    place,
                },
                scope,
            ),
            Either::List(list) => {
                this.warn_of_steps_after_an_end(list);
                Step::Sequence(list.iter().map(|steps| this.steps(steps, scope)).collect())
            }
            Either::Map(spec) => {
                let choices = spec.choices.as_ref().map(|choices| choices.place);
                let others = spec
                    .pick
                    .iter()
                    .chain(spec.legal.first())
                    .map(|text| text.place);
                for place in others.chain(choices) {
                    let message = "`choices`, `pick` and `legal` belong at the top of an action";
                    this.error_at(place, message, "inside steps, use `for` and `if`");
                }
                for text in spec.to.iter().chain(spec.leaves.first()) {
                    let message = "`to` and `leaves` belong at the top of an action";
                    this.error_at(text.place, message, "inside steps, use `for` and `if`");
                }
                this.step(spec, place, scope, &spec.test)
            }
        };
        self.deeper(place, check).unwrap_or(Step::NOTHING)
    }

    fn named_step(&mut self, name: &Text, scope: &Scope) -> Step {
        let file = self.file;
        self.copy_text(name.place, name.len());
        if let Some((key, steps)) = file.phases.get_key_value(name) {
            return self.phase(key, steps, Some(name.place), scope.in_action);
        }
        if let Some((key, steps)) = file.procedures.get_key_value(name) {
            let checked = self.inside(("procedures", key), Some(name.place), |this| {
                this.steps(steps, scope)
            });
            return checked.unwrap_or(Step::NOTHING);
        }
        let step = match name.as_str() {
            "play" => Step::Play,
            "lift" => Step::Lift,
            "remove" => Step::Remove,
            "again" => Step::Next(self.mover_for(name.place, "again")),
            verb if VERBS.iter().any(|(known, _)| *known == verb) => {
                self.error_at(
                    name.place,
                    format!("`{verb}` needs a value"),
                    format!("write `{{ {verb}: ... }}`"),
                );
                return Step::NOTHING;
            }
            list if list.contains(',') => {
                self.error_at(
                    name.place,
                    "a list of steps needs brackets",
                    format!("write `[{list}]`"),
                );
                return Step::NOTHING;
            }
            _ => {
                let known = file
                    .phases
                    .keys()
                    .chain(file.procedures.keys())
                    .map(|key| key.as_str());
                self.unknown(
                    &At::whole(name),
                    "phase or procedure",
                    known.chain(["play", "lift", "remove"]),
                );
                return Step::NOTHING;
            }
        };
        if matches!(step, Step::Play) {
            self.plays = true;
            if scope.in_action {
                let hint = "put it in a phase of its own: `{ for: KIND, do: play }`";
                self.error_at(
                    name.place,
                    "`play` cannot run inside an action or `entering`",
                    hint,
                );
            }
        }
        let is_for_each_seat =
            matches!(step, Step::Play) && scope.subjects.is_empty() && self.is_played_by_seats();
        if !is_for_each_seat && !matches!(step, Step::Next(_)) {
            self.require_piece(name, name.place, scope);
        }
        let site = self.site(
            SiteKind::Step,
            name.place,
            &format!("`{}`", name.value),
            self.uses.len(),
        );
        let step = Step::Site(site, Box::new(step));
        if is_for_each_seat {
            self.for_each_seat(step)
        } else {
            step
        }
    }

    pub(super) fn phase(
        &mut self,
        name: &'a Text,
        steps: &'a Steps,
        user: Option<Place>,
        in_action: bool,
    ) -> Step {
        let scope = Scope {
            in_action,
            ..Scope::new(Reach::Chance)
        };
        let step = self.inside(("phases", name), user, |this| this.steps(steps, &scope));
        self.named(name.clone(), step.unwrap_or(Step::NOTHING))
    }

    /// Gives `step`'s events this name.
    pub(super) fn named(&mut self, name: Text, step: Step) -> Step {
        Step::Phase(self.phases.insert_full(name).0, Box::new(step))
    }

    /// Checks a step, with `test` as its `if`.
    pub(super) fn step(
        &mut self,
        spec: &'a StepSpec,
        place: Place,
        outer: &Scope,
        test: &[Text],
    ) -> Step {
        if self.size.is_too_big {
            return Step::NOTHING;
        }
        let first_use = self.uses.len();
        let times = spec.repeat.as_ref().map(|text| {
            let times = self.value_as(text, Type::Number, outer);
            self.watch(times, (TestKey::Repeat, None), text, None, outer)
        });
        let (mut set, scope) = match &spec.each {
            Some(each) => {
                let (set, scope) = self.set_value(each, None, outer);
                (Some(set), scope)
            }
            None => (None, outer.clone()),
        };
        let census = (spec.each.as_ref().zip(set.as_ref()))
            .and_then(|(text, set)| self.watch_for_no_members(text, set, outer));
        let order: Vec<OrderKey> = spec
            .order
            .iter()
            .filter_map(|key| self.order_key(key, &scope))
            .collect();
        if let (Some(key), None) = (spec.order.first(), &set) {
            self.error_at(
                key.place,
                "`order` needs a `for`",
                "add `for: KIND`, whose members it puts in order",
            );
        }
        let test = self.guard(test, &scope);
        let guarded = test
            .as_ref()
            .map_or_else(|| scope.clone(), |test| scope.assuming(test, true));
        let mut step = match self.one_verb(spec, place) {
            Some((verb, place)) => self.verb(spec, verb, place, &guarded, first_use),
            None => Step::NOTHING,
        };

        if let (Some(together), Step::Site(site, verb)) = (&spec.together, &step)
            && let Step::Move {
                direction, cause, ..
            } = (**verb).clone()
        {
            let Some(mut set) = set
                .take()
                .filter(|set| matches!(set.members, Members::Pieces(_)))
            else {
                self.error_at(
                    together.place,
                    "`together` needs pieces to move",
                    "add `for: KIND` to this step",
                );
                return Step::NOTHING;
            };
            if matches!(set.members, Members::Pieces(kinds) if kinds & self.rigid_kinds() != 0) {
                self.error_at(
                    together.place,
                    "rigid pieces cannot move `together`",
                    "move them one after another",
                );
            }
            if let Some(place) = spec
                .steps
                .as_ref()
                .map(|it| it.place)
                .or(spec.otherwise.as_ref().map(|it| it.0.place))
            {
                let hint = "it moves each piece one cell; use `repeat` for more";
                self.error_at(
                    place,
                    "a move `together` takes neither `steps` nor `else`",
                    hint,
                );
            }
            set.test = test.into_iter().fold(set.test, |all, test| all.and(test));
            let policy = (together.contest, together.swap);
            step = Step::MoveTogether {
                set,
                order,
                direction,
                cause,
                policy,
                site: *site,
            };
        } else {
            match (test, &spec.otherwise) {
                (Some(test), otherwise) => {
                    let scope = scope.assuming(&test, false);
                    let otherwise = otherwise
                        .as_ref()
                        .map_or(Step::NOTHING, |steps| self.steps(steps, &scope));
                    step = Step::If(test, Box::new(step), Box::new(otherwise));
                }
                (None, Some(steps)) => self.error_at(
                    steps.0.place,
                    "`else` needs an `if`",
                    "add `if: TEST` beside it",
                ),
                (None, None) => {}
            }
            if let Some(set) = set {
                // Verbs act on what they are passed, and a direction must not take the subject's place.
                if let (Members::Directions(_), Some(subject)) =
                    (set.members, outer.subjects.last())
                {
                    step = Step::As(self.binder(), subject.expr.clone(), Box::new(step));
                }
                step = Step::For(set, order, Box::new(step));
            }
        }
        if let Some(census) = census {
            step = Step::Sequence(vec![census, step]);
        }
        times
            .into_iter()
            .fold(step, |step, times| Step::Repeat(times, Box::new(step)))
    }

    fn order_key(&mut self, text: &Text, scope: &Scope) -> Option<OrderKey> {
        let (highest_first, key) = self.parse_anew(text, expression::parse_order)?;
        Some(OrderKey {
            highest_first,
            value: self.expression_as(text, &key, Type::Number, scope),
        })
    }

    /// The step's verb and its place, once it is known that the options belong to it.
    fn one_verb(&mut self, spec: &StepSpec, place: Place) -> Option<(&'static str, Place)> {
        let bare_words = [
            ("play", &spec.play),
            ("lift", &spec.lift),
            ("remove", &spec.remove),
        ];
        if let Some((word, value)) = bare_words
            .into_iter()
            .find_map(|(word, value)| Some((word, value.as_ref()?)))
        {
            let hint = format!("write `do: {word}`, and choose its piece with `for`");
            self.error_at(value.place, format!("`{word}` takes no value"), hint);
            return None;
        }
        let keys = verb_keys(spec);
        let options_of = |key: &str| {
            VERBS
                .iter()
                .find(|(verb, _)| *verb == key)
                .map(|(_, options)| *options)
        };
        let Some(&(verb, verb_place)) = keys.iter().find(|(key, _)| options_of(key).is_some())
        else {
            let guards_nothing =
                !spec.test.is_empty() && spec.otherwise.is_none() && spec.choices.is_none();
            if !keys.is_empty() || spec.each.is_some() || spec.repeat.is_some() || guards_nothing {
                let verbs = VERBS.map(|(verb, _)| verb).join("`, `");
                self.error_at(
                    place,
                    "this step has no verb",
                    format!("add one of `{verbs}`"),
                );
            }
            return None;
        };
        for &(key, place) in keys.iter().filter(|(key, _)| *key != verb) {
            if options_of(key).is_some() {
                let hint =
                    format!("list them in order: `do: [{{ {verb}: ... }}, {{ {key}: ... }}]`");
                self.error_at(
                    place,
                    format!("a step has one verb, but this has `{verb}` and `{key}`"),
                    hint,
                );
            } else if !options_of(verb).unwrap_or_default().contains(&key) {
                let owners: Vec<&str> = VERBS
                    .iter()
                    .filter(|it| it.1.contains(&key))
                    .map(|it| it.0)
                    .collect();
                let hint = format!("it goes with `{}`", owners.join("` or `"));
                self.error_at(place, format!("`{key}` is not an option of `{verb}`"), hint);
            }
        }
        Some((verb, verb_place))
    }

    pub(super) fn require_piece(&mut self, verb: &str, place: Place, scope: &Scope) {
        let holds = scope.subjects.last().map(|subject| subject.holds);
        if self.file.seats.is_some()
            && holds == Some(Type::Piece(1))
            && !["play", "remove"].contains(&verb)
        {
            let message = format!("`{verb}` needs a piece as its subject, and this is a seat");
            self.error_at(place, message, "choose a piece with `pick` or `for`");
        } else if !matches!(holds, Some(Type::Piece(_) | Type::Unknown)) {
            let kind = self.piece_name(1);
            let hint = match (scope.subjects.is_empty(), verb) {
                (true, _) => {
                    format!("add `for: {kind}` to the step; a phase starts with no subject")
                }
                (false, "remove") => {
                    "the subject here is a cell; `erase: TILE` takes a tile off it".to_owned()
                }
                (false, _) => {
                    format!(
                        "the subject here is a cell; `for: {kind} where at == outer.at` finds a piece on it"
                    )
                }
            };
            self.error_at(
                place,
                format!("`{verb}` needs a piece as its subject"),
                hint,
            );
        }
    }

    /// The index of the site at `place`, which depends on the entries used since `first_use`.
    pub(super) fn site(
        &mut self,
        kind: SiteKind,
        place: Place,
        what: &str,
        first_use: usize,
    ) -> usize {
        let names = self.within.iter().map(|((_, name), _)| name.len());
        self.copy_text(place, names.sum());
        let label = match (kind, self.within.last()) {
            (SiteKind::Action, _) | (_, None) => what.to_owned(),
            (_, Some(((section, name), _))) => format!(
                "{what} in {} `{}`",
                section.trim_end_matches('s'),
                name.value
            ),
        };
        let entry = self.sites.entry(place);
        let index = entry.index();
        let site = entry.or_insert_with(|| Site {
            kind,
            place,
            label,
            entries: Default::default(),
        });
        let entries = self
            .within
            .iter()
            .map(|(entry, _)| entry)
            .chain(&self.uses[first_use..]);
        site.entries
            .extend(entries.map(|(section, name)| format!("{section}.{}", name.value)));
        index
    }
}
