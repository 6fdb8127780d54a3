//! Where cells and boards are written.

use std::ops::Range;

use super::document::Document;
use super::lines::touches;
use super::mentions::Context;
use crate::board::{BoardFile, Survey, WrittenCell};
use crate::load::LoadedRules;

/// A cell of a board, with what it was read from.
pub(super) struct CellAt<'a> {
    pub rules: LoadedRules,
    pub drawing: &'a BoardFile,
    pub survey: Survey,
    pub cell: WrittenCell,
}

pub(super) fn cell_at<'a>(context: &'a Context, offset: usize) -> Option<CellAt<'a>> {
    let mut drawings = context.document.drawings.iter();
    let drawing = drawings.find(|it| touches(&it.source.whole().in_file().range, offset))?;
    let rules = context.project.rules(&context.document)?;
    let survey = drawing.survey(&rules.rules.alphabet)?;
    let touching = survey.cells().filter(|it| touches(&it.range, offset));
    let cell = touching.min_by_key(|it| !it.range.contains(&offset))?;
    Some(CellAt {
        rules,
        drawing,
        survey,
        cell,
    })
}

/// The stretch of a file of boards that a number or name picks.
pub(super) fn picked_board(
    context: &Context,
    file: &Document,
    which: Option<&str>,
) -> Option<Range<usize>> {
    let loaded = context.project.rules(&context.document)?;
    let (drawing, alphabet) = (file.drawings.first()?, &loaded.rules.alphabet);
    let number = drawing.number(which, alphabet).ok()?;
    let (_, range) = drawing
        .survey(alphabet)?
        .boards()
        .into_iter()
        .nth(number - 1)?;
    Some(range)
}
