//! The values of a game's parameters.

use super::Evaluator;
use crate::board::Setting;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::game::Game;
use crate::engine::report::Value;
use crate::engine::state::State;
use crate::limits::MAX_ERRORS;

/// Gives each parameter the value of its setting, or else its default.
pub(super) fn settle(
    game: &mut Game,
    board: &mut State,
    settings: &[Setting],
    evaluator: &impl Evaluator,
) -> Result<()> {
    let mut given = vec![None; game.rules.params.len()];
    let mut problems = vec![];
    for setting in settings {
        match read(game, setting) {
            Ok((index, value)) => given[index] = Some(value),
            Err(problem) => problems.push(problem),
        }
        if problems.len() >= MAX_ERRORS {
            break;
        }
    }
    Error::unless_empty(problems)?;

    board.reset_budget();
    for (index, given) in given.into_iter().enumerate() {
        let default = &game.rules.params[index].default;
        let value = given.unwrap_or_else(|| evaluator.constant(game, board, default));
        game.params.push(value);
    }
    board.check_limits(&game.rules)
}

/// The index of the parameter that a setting names, and its value.
fn read(game: &Game, Setting { name, value }: &Setting) -> Result<(usize, i32), Diagnostic> {
    let params = &game.rules.params;
    let Some(index) = params.iter().position(|param| *param.name == name.text()) else {
        let message = format!("`{}` has no parameter `{}`", game.rules.name, name.text());
        let known = params.iter().map(|param| param.name.as_str());
        return Err(Diagnostic::at(name.clone(), message).suggest(name.text(), known));
    };
    let raw = Value::encode(&game.terrain, params[index].holds, name.text(), value)?;
    Ok((index, raw))
}
