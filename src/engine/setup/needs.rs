//! Tests a board against the rule set's `needs`.

use crate::board::Board;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::game::{Game, NO_SUBJECT};
use crate::engine::state::State;
use crate::limits::MAX_ERRORS;

/// `drawn` is the board as it was written, if one was.
pub(super) fn test(game: &Game, state: &mut State, drawn: Option<&Board>) -> Result<()> {
    let rules = &game.rules;
    let mut problems = vec![];
    for ((what, _), test) in rules.needs.iter().zip(&game.code.needs) {
        if test.holds(game, state, NO_SUBJECT) || problems.len() >= MAX_ERRORS {
            continue;
        }
        let rule = rules.documents.span(what.place);
        let message = format!("`{}` needs {}", rules.name, what.value);
        problems.push(match drawn {
            Some(board) => {
                Diagnostic::at(board.span.clone(), message).related(rule, "the rules test it here")
            }
            None => Diagnostic::at(rule, message),
        });
    }
    state.check_limits(rules)?;
    Error::unless_empty(problems)
}
