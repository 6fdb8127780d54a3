//! Every edit that is tried on a rule set. None changes its kinds, variables, actions or questions, so
//! boards and moves still mean what they did. `needs`, `best`, `keys`, `lua`, looks and notes are no part of play,
//! nor are `hidden` and `clues`, since a trace shows everything.

use std::collections::HashSet;

use super::edit::{Change, Edit, text};
use super::expressions::{LIMITS, Syntax, splices};
use crate::diagnostic::{Error, Result};
use crate::limits::MAX_EDITS;
use crate::rules::{PHASE_LISTS, RuleSet, Type};
use crate::workbench::rule_text::{Key, names_read};
use crate::yaml::{Node, Shape, Text};

/// How many places a step is moved in its list. Further than one, since its neighbour may not mind.
const FURTHEST_MOVE: usize = 3;
/// Keys of a step that hold an expression, and which of them have a default to fall back on.
const EXPRESSIONS: [&str; 17] = [
    "leaves", "next", "owner", "repeat", "if", "legal", "move", "steps", "jump", "face", "at",
    "facing", "dir", "number", "beam", "from", "range",
];
const OPTIONAL: [&str; 14] = [
    "leaves", "owner", "repeat", "order", "if", "else", "legal", "steps", "together", "at",
    "facing", "from", "range", "winner",
];

/// In the order of the rule file. `is_wanted` says which entries to edit.
pub(super) fn edits(rules: &RuleSet, is_wanted: &dyn Fn(&Edit) -> bool) -> Result<Vec<Edit>> {
    let mut catalogue = Catalogue {
        rules,
        is_wanted,
        path: vec![],
        edits: vec![],
    };
    catalogue.rule_set();
    if catalogue.edits.len() > MAX_EDITS {
        let message = format!(
            "`{}` allows more edits than the limit of {MAX_EDITS}",
            rules.name
        );
        return Err(Error::new(message).hint("edit only a part of it, with `--differs-from`"));
    }
    Ok(catalogue.edits)
}

struct Catalogue<'a> {
    rules: &'a RuleSet,
    is_wanted: &'a dyn Fn(&Edit) -> bool,
    /// Of the node that is being looked at.
    path: Vec<Key>,
    edits: Vec<Edit>,
}

impl Catalogue<'_> {
    fn add(&mut self, node: &Node, change: Change) {
        let edit = Edit {
            path: self.path.clone(),
            place: node.place,
            change,
        };
        if self.edits.len() <= MAX_EDITS && (self.is_wanted)(&edit) {
            self.edits.push(edit);
        }
    }

    fn under(&mut self, key: Key, look: impl FnOnce(&mut Self)) {
        if self.edits.len() <= MAX_EDITS {
            self.path.push(key);
            look(self);
            self.path.pop();
        }
    }

    /// Looks at the value of a key, if the map has it.
    fn key(&mut self, map: &Node, key: &str, look: impl FnOnce(&mut Self, &Node)) {
        if let Some(node) = map.get(key) {
            self.under(Key::Name(key.to_owned()), |this| look(this, node));
        }
    }

    /// Looks at each value of the map under a key.
    fn each(&mut self, map: &Node, key: &str, look: fn(&mut Self, &Node)) {
        self.key(map, key, |this, table| {
            for (name, _) in table.entries() {
                this.key(table, name, look);
            }
        });
    }

    /// Gives a key each of these values but the one that it has, which is the first if it is not written.
    fn options(&mut self, map: &Node, key: &str, values: &[&str]) {
        let written = map.get(key);
        let present = written
            .and_then(Node::as_text)
            .map_or(values[0].to_owned(), |it| it.value);
        self.under(Key::Name(key.to_owned()), |this| {
            for &value in values
                .iter()
                .filter(|it| !it.eq_ignore_ascii_case(&present))
            {
                this.add(written.unwrap_or(map), Change::Put(text(value)));
            }
        });
    }

    /// Edits an expression; or where none is written, tries the values after the default, which comes first.
    fn expression_or(&mut self, map: &Node, key: &str, values: &[&str]) {
        match map.get(key) {
            Some(_) => self.key(map, key, Self::expression),
            None => self.options(map, key, values),
        }
    }

    fn drop_key(&mut self, map: &Node, key: &str) {
        self.key(map, key, |this, node| this.add(node, Change::Drop));
    }

    fn expression(&mut self, node: &Node) {
        self.text_of(node, Syntax::Value);
        if let Shape::List(tests) = &node.shape {
            for (index, test) in tests.iter().enumerate() {
                self.under(Key::Index(index), |this| this.expression(test));
            }
        }
    }

    fn text_of(&mut self, node: &Node, syntax: Syntax) {
        let Some(written) = node.as_text() else {
            return;
        };
        let mut found = splices(self.rules, &written, syntax);
        let mut seen = HashSet::new();
        found.retain(|splice| seen.insert(splice.clone()));
        for splice in found {
            self.add(node, Change::Splice(splice));
        }
    }

    fn rule_set(&mut self) {
        let file = &self.rules.merged;
        self.each(file, "params", Self::expression);
        self.grid(file);
        self.each(file, "vars", Self::variable);
        self.key(file, "seats", |this, seats| {
            this.each(seats, "vars", Self::variable)
        });
        self.each(file, "tiles", Self::tile);
        self.each(file, "pieces", Self::piece);
        self.key(file, "terms", Self::terms);
        self.key(file, "decision", Self::decision);
        self.each(file, "actions", Self::action);
        for list in PHASE_LISTS {
            self.key(file, list, Self::steps);
        }
        self.each(file, "phases", Self::phase);
        self.each(file, "procedures", Self::steps);
        self.key(file, "score", Self::expression);
        self.drop_key(file, "score");
    }

    /// A term that only `best` reads is no part of play.
    fn terms(&mut self, terms: &Node) {
        let read = names_read(self.rules);
        for (name, _) in terms.entries() {
            if read.contains(name.as_str()) {
                self.key(terms, name, Self::expression);
            }
        }
    }

    fn grid(&mut self, file: &Node) {
        let grid = file.get("grid").unwrap_or(file);
        let rules = self.rules;
        let tiles = rules.tiles.iter().filter(|kind| kind.entering.is_some());
        let edges: Vec<&str> = ["block", "clamp", "wrap", "open"]
            .into_iter()
            .chain(tiles.map(|it| it.name.as_str()))
            .collect();
        self.under(Key::Name("grid".to_owned()), |this| {
            this.key(grid, "width", Self::expression);
            this.key(grid, "height", Self::expression);
            this.options(grid, "edge", &edges);
            if grid.get("neighbours").is_some() {
                this.options(grid, "neighbours", &["4", "8", "hex"]);
            }
        });
    }

    fn variable(&mut self, variable: &Node) {
        self.expression(variable);
        for key in ["start", "min", "max"] {
            self.key(variable, key, Self::expression);
        }
        self.drop_key(variable, "min");
        self.drop_key(variable, "max");
    }

    fn tile(&mut self, tile: &Node) {
        self.expression_or(
            tile,
            "blocks",
            &["false", "true", "cause == beam", "cause == pushed"],
        );
        if tile
            .get("blocks")
            .and_then(Node::as_text)
            .is_some_and(|it| *it == "true")
        {
            self.options(
                tile,
                "blocks",
                &["cause != beam", "cause != pushed", "cause != carried"],
            );
        } else {
            self.drop_key(tile, "blocks");
        }
        self.options(tile, "shared", &["false", "true"]);
        self.key(tile, "entering", Self::steps);
        self.drop_key(tile, "entering");
    }

    fn piece(&mut self, piece: &Node) {
        for key in ["count", "place", "facing"] {
            self.key(piece, key, Self::expression);
        }
        self.drop_key(piece, "place");
        self.drop_key(piece, "rigid");
        self.options(piece, "solid", &["false", "true"]);
        if piece.get("solid").is_some() {
            self.expression_or(piece, "pushes", &["0", "1", "unlimited"]);
            let tiles = self.rules.tiles.iter().skip(1);
            let stuck: Vec<String> = tiles.map(|it| format!("not on({})", it.name)).collect();
            let tests: Vec<&str> = ["true", "false"]
                .into_iter()
                .chain(stuck.iter().map(String::as_str))
                .collect();
            self.expression_or(piece, "pushable", &tests);
        }
        self.each(piece, "vars", Self::variable);
    }

    fn decision(&mut self, decision: &Node) {
        for key in ["if", "registers", "hand", "locked"] {
            self.key(decision, key, Self::expression);
            self.drop_key(decision, key);
        }
        self.each(decision, "turns", Self::expression);
        self.drop_key(decision, "own_decks");
        self.each(decision, "deal", Self::expression);
        self.each(decision, "deck", Self::cards);
        self.each(decision, "ask", Self::steps);
    }

    fn cards(&mut self, cards: &Node) {
        let number = |key| cards.get(key)?.as_text()?.parse::<i32>().ok();
        let gap = number("by").unwrap_or(1);
        for (key, change) in [
            ("from", gap),
            ("from", -1),
            ("to", -gap),
            ("to", gap),
            ("by", gap),
        ] {
            if let Some(written) = number(key) {
                self.options(cards, key, &[&written.saturating_add(change).to_string()]);
            }
        }
        if let Shape::List(numbers) = &cards.shape {
            for (index, number) in numbers.iter().enumerate() {
                self.under(Key::Index(index), |this| {
                    this.expression(number);
                    this.add(number, Change::Drop);
                });
            }
        }
    }

    fn action(&mut self, action: &Node) {
        let is_empty = matches!(&action.shape, Shape::Map(entries) if entries.is_empty());
        if !is_empty && action.get("choices").is_none() && action.get("pick").is_none() {
            self.add(action, Change::Put(nothing()));
        }
        self.steps(action);
    }

    fn phase(&mut self, phase: &Node) {
        if !phase.entries().is_empty() && phase.get("repeat").is_none() {
            self.options(phase, "repeat", &["1", "2"]);
        }
        if !phase.entries().is_empty() {
            self.guards(phase);
        }
        self.steps(phase);
    }

    /// Holds a phase back at some times, and from pieces in some states.
    fn guards(&mut self, phase: &Node) {
        let rules = self.rules;
        let mut tests = vec!["round == 1".to_owned()];
        if rules.decision.registers.as_constant() != Some(1) {
            tests.extend(["register == 1", "register != 2"].map(str::to_owned));
        }
        if let Some(kind) = self.kind_of_subject(phase) {
            let variables = rules.pieces[usize::from(kind)]
                .vars
                .iter()
                .map(|&(slot, _)| &rules.slots[slot]);
            tests.extend(
                variables
                    .filter(|it| it.holds == Type::Flag)
                    .map(|it| format!("not {}", it.name)),
            );
        }
        let written = phase.get("if").and_then(Node::as_text);
        let guard = |test: String| match &written {
            Some(old) => format!("({old}) and {test}"),
            None => test,
        };
        let guards: Vec<String> = tests.into_iter().map(guard).collect();
        let mut values = vec!["true"];
        values.extend(guards.iter().map(String::as_str));
        self.options(phase, "if", &values);
    }

    /// The kind of piece that a step's `for` starts with.
    fn kind_of_subject(&self, step: &Node) -> Option<u8> {
        self.rules
            .piece_kind(step.get("for")?.as_text()?.split_whitespace().next()?)
    }

    fn steps(&mut self, steps: &Node) {
        match &steps.shape {
            Shape::Text(word) if word == "lift" => self.add(steps, Change::Put(text("remove"))),
            Shape::Text(word) if word == "remove" => self.add(steps, Change::Put(text("lift"))),
            Shape::List(list) => (0..list.len()).for_each(|index| self.item(list, index)),
            Shape::Map(_) => self.step(steps),
            Shape::Text(_) | Shape::Null => {}
        }
    }

    fn item(&mut self, list: &[Node], index: usize) {
        let step = &list[index];
        if is_only_a_note(step) {
            return;
        }
        self.under(Key::Index(index), |this| {
            this.add(step, Change::Drop);
            // To go one place back is for the step before it to go one on.
            let earlier = index.saturating_sub(FURTHEST_MOVE)..index.saturating_sub(1);
            let later = index + 1..list.len().min(index + 1 + FURTHEST_MOVE);
            earlier
                .chain(later)
                .for_each(|to| this.add(step, Change::Move(to)));
            this.steps(step);
        });
    }

    fn step(&mut self, step: &Node) {
        for key in EXPRESSIONS {
            self.key(step, key, Self::expression);
        }
        for key in OPTIONAL {
            if step.get(key).is_some_and(|node| !is_only_a_note(node)) {
                self.drop_key(step, key);
            }
        }
        for key in ["for", "pick", "to"] {
            self.key(step, key, |this, set| this.text_of(set, Syntax::Set));
        }
        for key in ["if", "legal", "leaves"] {
            if let Some(test) = step
                .get(key)
                .and_then(Node::as_text)
                .filter(|it| !it.starts_with("not "))
            {
                self.options(step, key, &[&format!("not ({test})")]);
            }
        }
        // Only where seats are values can a winner be other than the piece at hand.
        if self.rules.has_bare_seats || self.rules.takes_turns() {
            self.key(step, "winner", |this, set| this.text_of(set, Syntax::Set));
        }
        self.order(step);
        self.each(step, "choices", Self::expression);
        self.each(step, "set", |this, value| {
            this.expression(value);
            this.add(value, Change::Drop);
        });
        self.verb_options(step);
        for key in ["do", "else", "hit"] {
            self.key(step, key, |this, inner| {
                if key != "else" && !matches!(inner.shape, Shape::List(_)) && !is_only_a_note(inner)
                {
                    this.add(inner, Change::Put(nothing()));
                }
                this.steps(inner);
            });
        }
    }

    fn order(&mut self, step: &Node) {
        match (step.get("order"), self.kind_of_subject(step)) {
            (
                Some(Node {
                    shape: Shape::List(keys),
                    ..
                }),
                _,
            ) => self.key(step, "order", |this, _| {
                for (index, key) in keys.iter().enumerate() {
                    this.under(Key::Index(index), |this| {
                        this.text_of(key, Syntax::OrderKey)
                    });
                }
            }),
            (Some(_), _) => self.key(step, "order", |this, key| {
                this.text_of(key, Syntax::OrderKey)
            }),
            (None, Some(kind)) => {
                let has_seat = self.rules.pieces[usize::from(kind)].seat;
                self.options(
                    step,
                    "order",
                    &[
                        "",
                        if has_seat {
                            "highest seat"
                        } else {
                            "highest x"
                        },
                    ],
                );
            }
            (None, None) => {}
        }
    }

    fn verb_options(&mut self, step: &Node) {
        for key in ["move", "face", "beam"] {
            // A direction that is written by name has been turned already.
            let is_worked_out = |it: &Text| it.contains(['(', '.', ' ']) || it.as_str() == "choice";
            if let Some(direction) = step.get(key).and_then(Node::as_text).filter(is_worked_out) {
                self.options(
                    step,
                    key,
                    &[
                        &format!("rotate({direction}, 1)"),
                        &format!("rotate({direction}, 2)"),
                    ],
                );
            }
        }
        if step.get("move").is_some() {
            self.options(step, "cause", &["own", "pushed", "carried"]);
            if step.get("steps").is_none() && step.get("together").is_none() {
                self.options(step, "steps", &["1", "2"]);
            }
        }
        self.key(step, "together", |this, together| {
            this.options(together, "contest", &["stay", "first"]);
            this.options(together, "swap", &["stay", "pass"]);
        });
        if step.get("beam").is_some() {
            self.expression_or(step, "pierce", &["false", "true"]);
            if step.get("range").is_none() {
                self.options(step, "range", &[&["unlimited"], &LIMITS[..]].concat());
            }
        }
    }
}

fn nothing() -> Node {
    Node {
        shape: Shape::Map(vec![]),
        ..text("")
    }
}

fn is_only_a_note(step: &Node) -> bool {
    step.get("note").is_some() && step.get("else").is_none()
}
