//! A call of a function, and the clauses of its arguments.

use super::At;
use super::scope::{Scope, Typed};
use crate::syntax::expression::{Argument, Expression, Word};

pub(super) struct Call<'a> {
    pub at: At<'a>,
    pub name: &'static str,
    pub usage: &'static str,
    /// What stands before the dot, or else the innermost subject.
    pub subject: Option<&'a Typed>,
    pub follows_a_dot: bool,
    pub scope: &'a Scope,
}

/// What follows a word such as `where` in an argument.
pub(super) fn clause(argument: &Argument, word: Word) -> Option<&Expression> {
    argument
        .clauses
        .iter()
        .find(|clause| clause.word == word)
        .map(|clause| &clause.value)
}
