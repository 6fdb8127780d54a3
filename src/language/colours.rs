//! What each word of an expression, each name and each cell is, for an editor to colour.

use super::answers::{Colour, Colouring};
use super::mentions::{Context, Meaning};
use super::slots::Sort;
use crate::board::Top;

/// In order. None is empty, spans lines or overlaps another.
pub(super) fn colours(context: &Context) -> Vec<Colouring> {
    let (document, mentions) = (&context.document, context.mentions().into_iter());
    let mut found =
        Vec::from_iter(mentions.filter_map(|it| Some((it.range, of_word(&it.meaning)?))));
    if !document.drawings.is_empty()
        && let Some(loaded) = context.project.rules(document)
    {
        let drawings = document.drawings.iter();
        for survey in drawings.filter_map(|it| it.survey(&loaded.rules.alphabet)) {
            found.extend(
                survey
                    .cells()
                    .filter_map(|it| Some((it.range, of_cell(it.top?)))),
            );
        }
    }
    found.sort_by_key(|(range, _)| range.start);
    // The cells of a counted run, as in `3#`, share their text.
    found.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
    let colourings = found.into_iter().map(|(range, colour)| Colouring {
        range: document.lines.range(&range),
        colour,
    });
    let is_on_one_line = |it: &Colouring| it.range.start.line == it.range.end.line;
    colourings
        .filter(|it| is_on_one_line(it) && it.range.start < it.range.end)
        .collect()
}

fn of_word(meaning: &Meaning) -> Option<Colour> {
    Some(match meaning {
        Meaning::Declares(name) | Meaning::Uses(name) | Meaning::VariableOr(name, _) => {
            match name.sort {
                Sort::Tile => Colour::Tile,
                Sort::Piece => Colour::Piece,
                Sort::GameVariable | Sort::PieceVariable => Colour::Variable,
                Sort::Parameter => Colour::Parameter,
                Sort::Term => Colour::Term,
                Sort::Phase | Sort::Procedure => Colour::Steps,
                Sort::Action | Sort::Question | Sort::Answer => Colour::Move,
            }
        }
        Meaning::BuiltIn(_) | Meaning::BuiltInSet => Colour::BuiltIn,
        Meaning::Function => Colour::Function,
        Meaning::Keyword => Colour::Keyword,
        Meaning::Number => Colour::Number,
        Meaning::Operator => Colour::Operator,
        Meaning::Key | Meaning::File(_) => return None,
    })
}

fn of_cell(top: Top) -> Colour {
    match top {
        Top::Ground => Colour::Ground,
        Top::Tile => Colour::Tile,
        Top::Piece => Colour::Piece,
    }
}
