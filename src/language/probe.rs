//! Asks the checker what fits at the cursor. It is given the file with all that is unfinished closed or left out.

use super::document::Document;
use super::project::Project;
use super::sketch::{Scalar, Style, to_json};
use super::slots::Role;
use crate::diagnostic::Source;
use crate::load::Location;
use crate::rules::{CURSOR, Fit, Reading, RuleSet};
use crate::syntax::expression::{parse_order, parse_set};

/// `marked` has [`CURSOR`] in it. Each of the `trials` is an expression to be checked in its place.
pub(super) fn fit(project: &Project, marked: &Document, trials: Vec<String>) -> Fit {
    let checked = || {
        let source = Source::new(&marked.source.name, &mended(marked)?);
        let location = Location::File(marked.path.clone());
        let (documents, _, layers) = project.loader.layers(&location, source).ok()?;
        let (merged, _) = RuleSet::merged(&documents, layers).ok()?;
        Some(RuleSet::fit_at_cursor(&documents, &merged, trials))
    };
    checked().unwrap_or_default()
}

/// What a name in an expression is, if the checker comes to it and accepts it.
pub(super) fn reading(
    project: &Project,
    document: &Document,
    name: &std::ops::Range<usize>,
) -> Option<Reading> {
    let written = document.text()[name.clone()].to_owned();
    fit(project, &document.with_cursor(name), vec![written]).readings?[0]
}

fn mended(marked: &Document) -> Option<String> {
    let (file, tree) = (marked.text(), marked.tree.as_ref()?);
    let slot = marked.slot_at(file.find(CURSOR)?)?;
    let rewrite = |scalar: &Scalar| {
        let is_at_cursor = scalar.range == slot.scalar.range;
        let text = match scalar.style {
            Style::Quoted(_) if is_at_cursor => scalar.text(file).replace("\\n", " "),
            _ if is_at_cursor => scalar.text(file).to_owned(),
            _ => return None,
        };
        matches!(slot.role, Role::Expression(_)).then(|| finished(&text))?
    };
    let json = to_json(tree, file, &rewrite)?;
    let lacks_turn = ["turn", "extends"].iter().all(|key| {
        let value = tree.get(file, key);
        value.and_then(|it| to_json(it, file, &rewrite)).is_none()
    });
    Some(match lacks_turn {
        true => json.replacen('{', "{\"turn\": [], ", 1),
        false => json,
    })
}

/// An expression that parses, with as much of this one as can be kept.
fn finished(text: &str) -> Option<String> {
    let to_cursor = &text[..text.find(CURSOR)? + CURSOR.len()];
    let endings = [text, to_cursor].into_iter().flat_map(|kept| {
        let open = kept.matches('(').count();
        let closers = ")".repeat(open.saturating_sub(kept.matches(')').count()));
        [
            format!("{kept}{closers}"),
            format!("{kept} else none{closers}"),
            format!("{kept}{closers} else none"),
        ]
    });
    endings.into_iter().find(|text| {
        let source = Source::new("", text);
        parse_set(&source).is_ok() || parse_order(&source).is_ok()
    })
}
