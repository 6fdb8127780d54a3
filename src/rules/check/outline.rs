//! The sections of a rule file and their names, before anything in them is read.

use super::Checker;
use crate::limits::{MAX_CHOICES, MAX_KINDS, MAX_VARIABLES};
use crate::syntax::expression::is_name;
use crate::yaml::{Place, Text};

impl Checker<'_> {
    /// Checks what everything else relies on: that the sections are there, small enough, and well named.
    pub(super) fn outline(&mut self, top: Place) -> Option<()> {
        let file = self.file;
        let mut sound = true;
        let essentials = [
            (
                file.tiles.is_empty(),
                "tiles",
                "the first is the ground: `tiles: { floor: { symbol: \".\" } }`",
            ),
            (
                file.turn.is_none(),
                "turn",
                "list the phases of a turn in order: `turn: [act, finish]`",
            ),
        ];
        for (_, section, hint) in essentials.into_iter().filter(|(missing, ..)| *missing) {
            let error = self
                .documents
                .error(top, format!("this rule set has no `{section}`"))
                .hint(hint);
            self.problems
                .push(error.hint("or start from another rule set with `extends:`"));
            sound = false;
        }
        let limits = [
            (file.tiles.keys().nth(MAX_KINDS), "kinds of tile", MAX_KINDS),
            (
                file.pieces.keys().nth(MAX_KINDS),
                "kinds of piece",
                MAX_KINDS,
            ),
            (
                file.vars.keys().nth(MAX_VARIABLES),
                "game-wide variables",
                MAX_VARIABLES,
            ),
            (
                file.params.keys().nth(MAX_VARIABLES),
                "parameters",
                MAX_VARIABLES,
            ),
            (
                file.decision.ask.keys().nth(MAX_CHOICES),
                "questions",
                MAX_CHOICES,
            ),
        ];
        for (name, what, limit) in limits {
            if let Some(name) = name {
                self.error_at(
                    name.place,
                    format!("there are more than {limit} {what}"),
                    "that is the limit",
                );
                sound = false;
            }
        }
        if let Some(name) = file
            .actions
            .keys()
            .next()
            .filter(|_| sound && self.seat_kinds() == 0)
        {
            self.error_at(
                name.place,
                "no piece can take this action",
                "give a kind of piece `seat: true`, or write `seats: 2` for players that are no pieces",
            );
        }
        if let Some((name, _)) = file
            .pieces
            .iter()
            .find(|(_, piece)| piece.seat && file.actions.is_empty())
        {
            let hint = "add some: `actions: { U: { move: north } }`";
            self.error_at(
                name.place,
                format!("`{}` has a seat, but there are no actions", name.value),
                hint,
            );
        }

        let values = file
            .tiles
            .keys()
            .chain(file.pieces.keys())
            .chain(file.terms.keys())
            .chain(file.vars.keys());
        for names in [
            values.collect::<Vec<_>>(),
            file.phases.keys().chain(file.procedures.keys()).collect(),
        ] {
            let mut seen = std::collections::HashSet::new();
            for name in names {
                self.require_name(name);
                if !seen.insert(name) {
                    self.error_at(
                        name.place,
                        format!("two things are called `{}`", name.value),
                        "rename one of them",
                    );
                }
            }
        }
        sound.then_some(())
    }

    pub(super) fn require_name(&mut self, name: &Text) {
        if !is_name(name) || ["params", "grid", "true", "false", "none"].contains(&name.as_str()) {
            let hint = "use letters, digits and `_`, start with a letter, and avoid the language's own words";
            self.error_at(
                name.place,
                format!("`{}` cannot be a name", name.value),
                hint,
            );
        }
    }
}
