//! From YAML to a [`RuleFile`], with the slips that the types alone would pass or explain badly.

use crate::diagnostic::{Diagnostic, closest};
use crate::limits::MAX_ERRORS;
use crate::rules::insert::{LIST_EDITS, LIST_ENDS};
use crate::rules::schema::PieceSpec;
use crate::rules::{PHASE_LISTS, RuleFile};
use crate::yaml::{Documents, Either, Node, Shape, Text};

/// `None` if the file is too broken to check further. There are `problems` then.
pub(super) fn read(
    documents: &Documents,
    merged: &Node,
    problems: &mut Vec<Diagnostic>,
) -> Option<RuleFile> {
    if let Some(slip) = misplaced_key(documents, merged) {
        problems.push(slip);
        return None;
    }
    let mut file = documents.read::<RuleFile>(merged, problems)?;
    let known = problems.len();
    problems.extend(add_kind_for_seats(documents, &mut file).err());
    report_nulls(documents, merged, problems);
    (problems.len() == known).then_some(file)
}

/// To the rest of the engine a seat is a piece. So `seats` becomes the first kind, called `seat`, which has no place
/// on the board.
fn add_kind_for_seats(documents: &Documents, file: &mut RuleFile) -> Result<(), Diagnostic> {
    let Some(seats) = &mut file.seats else {
        return Ok(());
    };
    let place = seats.place;
    let mut kinds = file.pieces.iter();
    if let Some((name, _)) = kinds.find(|(name, kind)| kind.seat || name.value == "seat") {
        let error = documents.error(name.place, "with `seats`, no piece is a seat");
        return Err(error.hint("give the kind `sides` for seats to own it, or leave `seats` out"));
    }
    let text = |value: &str| Text {
        value: value.to_owned(),
        place,
    };
    let (count, vars) = match &mut seats.value {
        Either::Text(count) => (text(count), Default::default()),
        Either::Map(spec) => (spec.count.clone(), std::mem::take(&mut spec.vars)),
        Either::List(never) => match *never {},
    };
    let kind = PieceSpec {
        seat: true,
        count: Some(count),
        vars,
        ..PieceSpec::default()
    };
    file.pieces.shift_insert(0, text("seat"), kind);
    Ok(())
}

/// A key from another kind of file, which would leave the rest looking full of mistakes.
fn misplaced_key(documents: &Documents, merged: &Node) -> Option<Diagnostic> {
    let Shape::Map(sections) = &merged.shape else {
        return None;
    };
    let is_variant = merged.get("extends").is_some();
    sections.iter().find_map(|(key, value)| {
        let unknown = |hint: &str| {
            Some(
                documents
                    .error(key.place, format!("unknown key `{key}`"))
                    .hint(hint),
            )
        };
        let names_base = ["rules", "base", "inherits", "parent", "include"].contains(&key.as_str())
            || closest(key, ["extends"]).is_some();
        if names_base && !is_variant && value.as_text().is_some() {
            return unknown("a variant names the rule set that it varies with `extends:`");
        }
        if key.value == "set" {
            return unknown("a rule file gives parameters their values under `params:`");
        }
        let edit = LIST_EDITS
            .iter()
            .chain(&LIST_ENDS)
            .find_map(|edit| value.place_of(edit));
        let edit = edit.filter(|_| PHASE_LISTS.contains(&key.as_str()))?;
        let error = documents.error(edit, format!("there is no inherited `{key}` to edit"));
        Some(error.hint(format!("write the whole list: `{key}: [FIRST, SECOND]`")))
    })
}

/// Merging has used up every `null` that deletes something, so one that is left would be passed over in silence.
fn report_nulls(documents: &Documents, node: &Node, problems: &mut Vec<Diagnostic>) {
    match &node.shape {
        Shape::List(items) => items
            .iter()
            .for_each(|item| report_nulls(documents, item, problems)),
        Shape::Map(entries) => {
            for (key, value) in entries {
                if matches!(value.shape, Shape::Null) && problems.len() < MAX_ERRORS {
                    let error = documents.error(value.place, format!("`{key}` has no value"));
                    problems.push(
                        error.hint(
                            "write one, or leave the key out; `null` and `~` only delete what a variant inherits",
                        ),
                    );
                }
                report_nulls(documents, value, problems);
            }
        }
        Shape::Null | Shape::Text(_) => {}
    }
}
