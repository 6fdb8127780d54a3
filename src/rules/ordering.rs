//! Maps whose order has a meaning, such as `tiles`.
//!
//! YAML gives a map no order, and many programs sort its keys. So each such map may be written as a list of entries,
//! which no program reorders. Those lists become maps as soon as a file is read, and all else sees only maps.

use std::collections::HashSet;

use super::insert::LIST_EDITS;
use super::merge::PHASE_LISTS;
use crate::diagnostic::Diagnostic;
use crate::limits::MAX_ERRORS;
use crate::yaml::{Documents, Node, Shape, Text};

/// Neighbouring keys that must be in alphabetical order, with none out of it, for that to look like a program's doing.
const TELLING_PAIRS: usize = 6;

/// What a node is, as far as order cares. A key alone does not tell, since a phase may be called `set`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    File,
    Tiles,
    Tile,
    Pieces,
    Piece,
    Decision,
    /// `actions` and `ask`.
    Actions,
    /// Other named steps.
    Phases,
    Steps,
    /// `choices`, `set` and `deck`.
    OrderedValues,
    /// `params`, `vars` and `legend`, whose order changes no game.
    Values,
    Other,
}

impl Part {
    pub fn of_child(self, key: &str) -> Self {
        match (self, key) {
            (Self::File, "tiles") => Self::Tiles,
            (Self::File, "pieces") => Self::Pieces,
            (Self::File, "seats") => Self::Piece,
            (Self::File, "decision") => Self::Decision,
            (Self::File, "phases" | "procedures") => Self::Phases,
            (Self::File, "params" | "vars" | "legend") | (Self::Piece, "vars") => Self::Values,
            (Self::File, "actions") | (Self::Decision, "ask") => Self::Actions,
            (Self::File, _) if PHASE_LISTS.contains(&key) => Self::Steps,
            (Self::Tiles, _) => Self::Tile,
            (Self::Pieces, _) => Self::Piece,
            (Self::Actions | Self::Phases, _) | (Self::Tile, "entering") => Self::Steps,
            (Self::Steps, "do" | "hit" | "else" | "first" | "last" | "replace") => Self::Steps,
            (Self::Steps, "choices" | "set") | (Self::Decision, "deck") => Self::OrderedValues,
            (Self::Steps, _) if LIST_EDITS.contains(&key) => Self::Phases,
            _ => Self::Other,
        }
    }

    pub fn order_matters(self) -> bool {
        matches!(
            self,
            Self::Tiles | Self::Pieces | Self::Actions | Self::OrderedValues
        )
    }
}

/// Shows `visit` each node that may be written as a list of entries, with its key. The innermost come last.
fn each_listable(file: &mut Node, visit: &mut impl FnMut(&str, Part, &mut Node)) {
    fn walk(
        (key, part): (&str, Part),
        node: &mut Node,
        is_variant: bool,
        visit: &mut impl FnMut(&str, Part, &mut Node),
    ) {
        if let Shape::Map(entries) = &mut node.shape
            && let [(only_key, replacement)] = &mut entries[..]
            && is_variant
            && only_key.value == "replace"
        {
            return walk((key, part), replacement, false, visit);
        }
        let is_listable = part.order_matters() || part == Part::Values;
        if is_listable {
            visit(key, part, node);
        }
        match &mut node.shape {
            Shape::Map(entries) if part != Part::Other => {
                for (key, value) in entries {
                    walk((key, part.of_child(key)), value, is_variant, visit);
                }
            }
            Shape::List(steps) if part == Part::Steps => {
                for step in steps {
                    walk((key, part), step, false, visit);
                }
            }
            Shape::List(items) if is_listable => {
                for item in items {
                    let Shape::Map(entries) = &mut item.shape else {
                        continue;
                    };
                    for (key, value) in entries {
                        walk((key, part.of_child(key)), value, is_variant, visit);
                    }
                }
            }
            _ => {}
        }
    }
    let is_variant = file.get("extends").is_some();
    walk(("", Part::File), file, is_variant, visit);
}

/// Turns each list of entries in one file into a map.
pub(super) fn lists_to_maps(
    documents: &Documents,
    file: &mut Node,
    problems: &mut Vec<Diagnostic>,
) {
    let is_entry = |item: &Node| item.entries().len() == 1;
    each_listable(file, &mut |key, _, node| {
        // A list with no entry in it is left to the error for a list where a map belongs.
        let Shape::List(items) = &mut node.shape else {
            return;
        };
        if !items.iter().any(is_entry) {
            return;
        }
        let (mut entries, mut seen) = (vec![], HashSet::new());
        for item in std::mem::take(items) {
            let problem = match item.shape {
                Shape::Map(mut entry) if entry.len() == 1 => {
                    let name = entry[0].0.clone();
                    if seen.insert(name.value.clone()) {
                        entries.append(&mut entry);
                        continue;
                    }
                    let message = format!("`{name}` is listed twice in `{key}`");
                    let hint = "delete one, or rename it";
                    documents.error(name.place, message).hint(hint)
                }
                _ => {
                    let message = format!("each item of `{key}` must be one name with its value");
                    let hint = "write `- name: value`, and indent what belongs to it further than the name";
                    documents.error(item.place, message).hint(hint)
                }
            };
            if problems.len() < MAX_ERRORS {
                problems.push(problem);
            }
        }
        node.shape = Shape::Map(entries);
    });
}

/// Writes each map whose order matters as a list of entries, for a file that is to be saved.
#[cfg(feature = "tools")]
pub(crate) fn maps_to_lists(file: &mut Node) {
    each_listable(file, &mut |_, part, node| {
        if let Shape::Map(entries) = &mut node.shape
            && part.order_matters()
            && entries.len() > 1
        {
            let as_item = |entry: (Text, Node)| Node {
                place: entry.0.place,
                shape: Shape::Map(vec![entry]),
            };
            node.shape = Shape::List(entries.drain(..).map(as_item).collect());
        }
    });
}

/// A warning if the order of a map in one file looks like the work of sorting. Call it before [`lists_to_maps`].
pub(super) fn accidental_order(documents: &Documents, file: &mut Node) -> Option<Diagnostic> {
    let warning = sorted_file(documents, file).or_else(|| unlikely_ground(documents, file))?;
    let hint = "a list keeps its order in any program: write each entry as `- name: value`, in the order that you mean";
    Some(warning.hint(hint))
}

fn sorted_file(documents: &Documents, file: &mut Node) -> Option<Diagnostic> {
    if sorted_pairs(file)? < TELLING_PAIRS {
        return None;
    }
    let (mut first, mut effects) = (None, vec![]);
    each_listable(file, &mut |key, part, node| {
        if let [(name, _), _, ..] = node.entries()
            && part.order_matters()
        {
            first.get_or_insert(name.place);
            let effect = format!("the order of `{key}` gives {}", meaning_of_order(key));
            if !effects.contains(&effect) {
                effects.push(effect);
            }
        }
    });
    let message = "all the keys of this file are sorted, which may have changed the game";
    let warning = Diagnostic::warning(documents.span(first?), message);
    Some(effects.into_iter().fold(warning, Diagnostic::hint))
}

fn meaning_of_order(key: &str) -> &'static str {
    match key {
        "tiles" => "the ground, what is drawn on top, and which tile acts first",
        "pieces" => "ids and seats, and which kind is placed first",
        "deck" => "the cards that a seed deals",
        "ask" => "which answer acts first",
        "set" => "the order of lines in a trace",
        _ => "the default, and what a bot picks with a seed",
    }
}

/// How many neighbouring keys there are in and under a node, or `None` if any are out of alphabetical order.
fn sorted_pairs(node: &Node) -> Option<usize> {
    match &node.shape {
        Shape::Null | Shape::Text(_) => Some(0),
        Shape::List(items) => items.iter().map(sorted_pairs).sum(),
        Shape::Map(entries) if is_sorted(entries) => {
            let values = entries.iter().map(|(_, value)| sorted_pairs(value));
            Some(entries.len().saturating_sub(1) + values.sum::<Option<usize>>()?)
        }
        Shape::Map(_) => None,
    }
}

fn is_sorted(entries: &[(Text, Node)]) -> bool {
    entries.is_sorted_by_key(|(key, _)| &key.value)
}

/// For sorted `tiles` of which the first does not look like the ground, while another does.
fn unlikely_ground(documents: &Documents, file: &Node) -> Option<Diagnostic> {
    let tiles = file.get("tiles")?.entries();
    let (first, others) = tiles.split_first()?;
    if file.get("extends").is_some() || !is_sorted(tiles) || looks_like_ground(first) {
        return None;
    }
    let ((ground, _), (likely, _)) = (first, others.iter().find(|it| looks_like_ground(it))?);
    let message =
        format!("`{ground}` is the ground, since it comes first, but `{likely}` looks like it");
    Some(Diagnostic::warning(documents.span(ground.place), message))
}

fn looks_like_ground((name, tile): &(Text, Node)) -> bool {
    let symbols = tile.get("symbol").map_or(&[][..], Node::items);
    let is_blank = |symbol: Text| [".", " "].contains(&symbol.as_str());
    ["floor", "ground"].contains(&name.as_str())
        || symbols.iter().filter_map(Node::as_text).any(is_blank)
}
