//! The error for a name that means nothing, with a hint at what was meant.

use super::names::{OF_CELL, OF_PIECE, OF_TILE, OTHERS};
use super::{At, Checker};
use crate::diagnostic::closest;
use crate::grid::Direction;
use crate::rules::Cause;

impl Checker<'_> {
    pub(super) fn unknown_name(&mut self, at: &At, name: &str) {
        let file = self.file;
        let variables = || file.pieces.values().flat_map(|kind| kind.vars.keys());
        let owner = file
            .pieces
            .iter()
            .find(|(_, kind)| kind.vars.contains_key(name))
            .map(|(kind, _)| kind.as_str());
        let declared = self
            .slots
            .iter()
            .any(|(variable, _)| *variable.name == name);
        let hint = match (name, owner) {
            (_, Some(kind)) if declared => {
                format!("it belongs to `{kind}`: write `{kind}.{name}`, or add `for: {kind}`")
            }
            (_, Some(_)) => {
                "a starting value cannot read the variables of a kind that is listed later".to_owned()
            }
            _ if file.params.contains_key(name) => format!("did you mean `params.{name}`?"),
            ("seat" | "self", _) if self.within.iter().any(|((section, _), _)| *section == "pieces") => {
                "`count` and `place` have no subject; in `place`, `count(KIND)` is how many are already made".to_owned()
            }
            _ if OF_CELL.contains(&name) || OF_PIECE.contains(&name) => {
                format!("it needs a piece as the subject: add `for: {}`", self.piece_name(1))
            }
            ("dir" | "number", _) => format!("name a tile whose symbol has `{{{name}}}`, as in `TILE.{name}`"),
            ("heading" | "cause", _) => "it exists only in `blocks`, `entering` and `pushable`".to_owned(),
            ("choice", _) => "it exists only in an action or question that has `choices`".to_owned(),
            ("self", _) => format!("it needs a subject: add `for: {}`", self.piece_name(1)),
            ("mover" | "rival" | "stuck", _) => "it needs seats that take turns: add `decision: { turns: true }`".to_owned(),
            ("owner", _) => "it needs a cell or a piece as the subject, and a kind that has `sides`".to_owned(),
            ("viewer", _) => "it exists only in `hidden`".to_owned(),
            ("to", _) => "it exists only in an action that has `to`".to_owned(),
            ("direction", _) => "it needs a set of directions, as in `for: direction` or `any(direction where ...)`".to_owned(),
            ("this" | "me" | "it", _) => "did you mean `self`?".to_owned(),
            ("outer", _) => "it needs two subjects, one inside the other".to_owned(),
            ("id", _) => "ids cannot be read; compare pieces themselves, as in `self != outer`".to_owned(),
            ("up", _) => "did you mean `north`?".to_owned(),
            ("down", _) => "did you mean `south`?".to_owned(),
            ("width" | "height", _) => format!("did you mean `grid.{name}`?"),
            ("yes" | "no" | "on" | "off", _) => "write `true` or `false`".to_owned(),
            _ => {
                let own = variables().chain(file.vars.keys()).chain(file.terms.keys());
                let own = own.chain(file.pieces.keys()).chain(file.tiles.keys()).map(|key| key.as_str());
                let built_in = OF_CELL.into_iter().chain(OF_PIECE).chain(OF_TILE).chain(OTHERS);
                let constants = Direction::ALL.map(Direction::name).into_iter().chain(Cause::ALL.map(Cause::name));
                match closest(name, own.chain(built_in).chain(constants).chain(["params"])) {
                    Some(known) => format!("did you mean `{known}`?"),
                    None => "declare it under `vars` or `terms`".to_owned(),
                }
            }
        };
        self.error(at, format!("`{name}` means nothing here"), |error| {
            error.hint(hint)
        });
    }
}
