//! Tells an editor what may stand at its cursor, by checking each candidate there.

use std::mem::take;

use super::scope::Scope;
use super::{At, Checker, reading};
use crate::diagnostic::{Severity, Source};
use crate::rules::{Op, RuleSet, Type};
use crate::stack::with_room_to_load;
use crate::syntax::expression::{self, Expression, Form};
use crate::yaml::{Documents, Node, Text};

/// The name that stands in the text in place of the word at the cursor.
pub(crate) const CURSOR: &str = "__cursor__";

/// A term or procedure is checked at each use. Later ones seldom tell more.
const MOST_USES_TRIED: usize = 8;

/// What the checker found at the cursor. It is all `None` if the check never came there.
#[derive(Default)]
pub(crate) struct Fit {
    /// The only names that can stand there, if it is no expression.
    pub choices: Option<Vec<String>>,
    /// For each trial, what it is there, or `None` if it is a mistake.
    pub readings: Option<Vec<Option<Reading>>>,
    pub wanted: Option<Type>,
}

#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub holds: Type,
    pub is_piece_variable: bool,
}

pub(super) struct Cursor {
    trials: Vec<String>,
    uses_tried: usize,
    fit: Fit,
}

impl RuleSet {
    /// Checks a merged rule file that has [`CURSOR`] in it, and tries each of these expressions in its place.
    pub fn fit_at_cursor(documents: &Documents, merged: &Node, trials: Vec<String>) -> Fit {
        let Some(file) = reading::read(documents, merged, &mut vec![]) else {
            return Fit::default();
        };
        let mut checker = Checker::new(&file, documents, vec![]);
        checker.cursor = Some(Cursor {
            trials,
            uses_tried: 0,
            fit: Fit::default(),
        });
        with_room_to_load(|| checker.rule_set(merged.clone()));
        checker.cursor.map(|it| it.fit).unwrap_or_default()
    }
}

impl Checker<'_> {
    /// Gives `known` back.
    pub(super) fn note_choices_at_cursor<T: AsRef<str>>(
        &mut self,
        at: &At,
        known: impl IntoIterator<Item = T>,
    ) -> Vec<T> {
        let known = Vec::from_iter(known);
        if let Some(cursor) = self.cursor.as_mut().filter(|_| at.written() == CURSOR) {
            cursor.fit.choices = Some(known.iter().map(|it| it.as_ref().to_owned()).collect());
        }
        known
    }

    pub(super) fn note_type_at_cursor(&mut self, at: &At, wanted: Type) {
        if let Some(cursor) = &mut self.cursor
            && at.written().ends_with(CURSOR)
        {
            cursor.fit.wanted.get_or_insert(wanted);
        }
    }

    pub(super) fn try_values_at_cursor(&mut self, at: &At, syntax: &Expression, scope: &Scope) {
        let is_wanted = |cursor: &mut Cursor| {
            matches!(syntax.form, Form::Name(_) | Form::Member(..))
                && at.written().ends_with(CURSOR)
                && cursor.uses_tried < MOST_USES_TRIED
        };
        // While it is taken, a trial starts no trials of its own.
        let Some(mut cursor) = self.cursor.take_if(is_wanted) else {
            return;
        };
        let owner = at.written().trim_end_matches(CURSOR);
        let trials = cursor.trials.iter();
        let mut readings: Vec<_> = trials
            .map(|trial| self.trial(at, owner, trial, scope))
            .collect();
        for (reading, earlier) in readings
            .iter_mut()
            .zip(cursor.fit.readings.iter().flatten())
        {
            *reading = reading.and(*earlier);
        }
        cursor.fit.readings = Some(readings);
        cursor.uses_tried += 1;
        self.cursor = Some(cursor);
    }

    /// Checks `trial` after `owner`, which is empty or ends with a dot, and leaves no errors behind.
    fn trial(&mut self, at: &At, owner: &str, trial: &str, scope: &Scope) -> Option<Reading> {
        let text = Text {
            value: format!("{owner}{trial}"),
            place: at.text.place,
        };
        let syntax = expression::parse(&Source::new("", &text)).ok()?;
        let (problems, reported) = (take(&mut self.problems), take(&mut self.reported));
        let (size, first_use) = (self.size, self.uses.len());

        let typed = self.expression(&text, &syntax, scope);

        let new_problems = std::mem::replace(&mut self.problems, problems);
        (self.reported, self.size) = (reported, size);
        let mut uses = self.uses.drain(first_use..);
        let is_term = uses.any(|(section, name)| section == "terms" && name.value == trial);
        let is_sound = new_problems.iter().all(|it| it.severity != Severity::Error);
        is_sound.then_some(Reading {
            holds: typed.holds,
            is_piece_variable: !is_term && matches!(typed.expr.op, Op::Var(_)),
        })
    }
}
