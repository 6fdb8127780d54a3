//! What follows a dot and depends on the subjects around it: terms, and `outer`.

use super::scope::{Scope, Typed};
use super::{At, Checker};
use crate::syntax::expression::{Expression, Form};

impl Checker<'_> {
    /// `subject.name`, if that is a term.
    pub(super) fn term_of(
        &mut self,
        at: &At,
        name: &str,
        subject: &Typed,
        scope: &Scope,
    ) -> Option<Typed> {
        let value = self.term(at, name, &scope.with_subject(subject.clone()))?;
        // The subject is written out wherever the term reads it, so each reading would be a new draw.
        if subject.expr.draws() {
            let hint =
                format!("keep the cell in a variable first, or use `{name}` in a step under `for`");
            self.error(
                at,
                format!("the term `{name}` cannot follow a random draw"),
                |error| error.hint(hint),
            );
        }
        Some(value)
    }

    /// `outer.outer` and so on, where `owner` is all but the last word and has the value `subject`.
    pub(super) fn farther_out(
        &mut self,
        at: &At,
        owner: &Expression,
        subject: &Typed,
        scope: &Scope,
    ) -> Option<Typed> {
        let level = level_of(owner).filter(|_| at.written() == "outer")?;
        let mut outwards = scope.subjects.iter().rev().skip(level);
        // An author's own `outer` or `self` is not a subject.
        outwards.next().filter(|named| named.expr == subject.expr)?;
        Some(
            outwards
                .next()
                .map(|farther| self.copy(at, farther))
                .unwrap_or_else(|| {
                    let hint =
                        "`for`, `pick`, `hit` and the set in a function each add one subject";
                    self.error(at, "there is no subject this far out", |error| {
                        error.hint(hint)
                    });
                    Typed::UNKNOWN
                }),
        )
    }
}

/// How many subjects out `self`, `outer` or a chain of them goes.
fn level_of(syntax: &Expression) -> Option<usize> {
    match &syntax.form {
        Form::Name(name) => ["self", "outer"].iter().position(|word| word == name),
        Form::Member(owner, member) => Some(level_of(owner)? + level_of(member)?),
        _ => None,
    }
}
