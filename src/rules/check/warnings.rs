//! Warnings of what is unused or never runs.

use std::collections::HashSet;

use super::Checker;
use super::scope::Scope;
use crate::diagnostic::{Diagnostic, closest};
use crate::rules::model::TestKey;
use crate::rules::schema::Steps;
use crate::rules::{Expr, RuleSet};
use crate::yaml::{Either, Place, Text};

impl<'a> Checker<'a> {
    pub(super) fn warn(
        &mut self,
        place: Place,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) {
        // Room is left for errors, which matter more.
        if self.problems.len() < crate::limits::MAX_ERRORS / 2
            && self.is_news(place, usize::MAX - 1)
        {
            self.problems
                .push(Diagnostic::warning(self.documents.span(place), message).hint(hint));
        }
    }

    /// Checks a step's `if`.
    pub(super) fn guard(&mut self, tests: &[Text], scope: &Scope) -> Option<Expr> {
        if let Some(text) = tests.iter().find(|text| text.trim() == "false") {
            self.warn(
                text.place,
                "this step never runs",
                "delete it, or make the test a parameter",
            );
        }
        self.tests(tests, (TestKey::If, None), scope)
    }

    /// For an ending with no `winner`. Outcomes are only words, so the tools would count this one as a loss.
    pub(super) fn warn_of_a_win_for_nobody(&mut self, outcome: &Text) {
        let sounds_won = ["win", "won", "victory"]
            .iter()
            .any(|word| outcome.trim().eq_ignore_ascii_case(word));
        if sounds_won && self.seat_kinds() != 0 {
            let seat = match self.file.seats {
                Some(_) => "mover",
                None => self.piece_name(self.seat_kinds()),
            };
            let hint = format!("add `winner: {seat}`, or `winner: none` if that is meant");
            self.warn(outcome.place, "no seat wins by this ending", hint);
        }
    }

    pub(super) fn warn_of_steps_after_an_end(&mut self, list: &[Steps]) {
        let always_ends = |steps: &Steps| matches!(&steps.0.value, Either::Map(step) if step.end.is_some() && step.test.is_empty() && step.each.is_none());
        if let Some([_, next]) = list.windows(2).find(|pair| always_ends(&pair[0])) {
            self.warn(
                next.0.place,
                "this step never runs",
                "the step before it always ends the game",
            );
        }
    }

    pub(super) fn warn_of_the_unused(&mut self, rules: &RuleSet) {
        let file = self.file;
        let running: HashSet<_> = self.uses.iter().copied().collect();
        if let Some(name) = file.actions.keys().next().filter(|_| !self.plays) {
            let hint = format!(
                "add a phase `{{ for: {}, do: play }}` to `turn`",
                self.piece_name(self.seat_kinds())
            );
            self.warn(
                name.place,
                "no action ever runs, since no phase does `play`",
                hint,
            );
        }
        // A variant may leave its base's terms unused. Dropping one of its phases is more likely a slip.
        let own = |name: &&Text| name.place.document() == 0;
        for (name, steps) in file
            .phases
            .iter()
            .filter(|(name, _)| !running.contains(&("phases", *name)))
        {
            let hint = if own(&name) {
                "list it under `turn`, `setup`, `round_start` or `round_end`".to_owned()
            } else {
                format!(
                    "list it again, or delete it with `phases: {{ {}: null }}`",
                    name.value
                )
            };
            self.warn(
                name.place,
                format!("the phase `{}` never runs", name.value),
                hint,
            );
            self.phase(name, steps, None, false);
        }

        let used: HashSet<_> = self.uses.iter().copied().collect();
        let variables = file
            .vars
            .keys()
            .chain((0..).zip(file.pieces.values()).flat_map(|(index, kind)| {
                let is_drawn = move |name: &Text| {
                    name.value == "number" && rules.alphabet.piece_fields(index).number
                };
                kind.vars.keys().filter(move |name| !is_drawn(name))
            }));
        let sections: [(_, _, Vec<&Text>); 4] = [
            ("procedures", "procedure", file.procedures.keys().collect()),
            ("terms", "term", file.terms.keys().collect()),
            ("params", "parameter", file.params.keys().collect()),
            ("vars", "variable", variables.collect()),
        ];
        for (section, noun, names) in sections {
            let (in_use, unused): (Vec<&Text>, Vec<_>) = names
                .iter()
                .partition(|name| used.contains(&(section, name)));
            for name in unused
                .into_iter()
                .filter(own)
                .take(crate::limits::MAX_ERRORS)
            {
                let hint = match closest(name, in_use.iter().map(|name| name.as_str())) {
                    Some(known) => format!("did you mean `{known}`?"),
                    None => "use it, or delete it".to_owned(),
                };
                self.warn(
                    name.place,
                    format!("the {noun} `{}` is never used", name.value),
                    hint,
                );
            }
        }
        for text in file.terms.values() {
            self.parse(text);
        }
        for (kind, (name, tile)) in file.tiles.iter().enumerate().skip(1) {
            let at_edge = rules.edge == crate::rules::Edge::Open(Some(kind as u8));
            if tile.symbol.is_empty()
                && file.legend.is_empty()
                && self.changing_tiles >> kind & 1 == 0
                && !at_edge
            {
                self.warn(
                    name.place,
                    format!("no board can show the tile `{}`", name.value),
                    "give it a `symbol`",
                );
            }
        }
    }
}
