//! Symbols in a board's rows, and keys and names in its header.

use super::menu::Menu;
use super::values::offer_files;
use crate::grid::Direction;
use crate::language::answers::Topic;
use crate::language::lines::touches;
use crate::language::manual::{self, leading_word};
use crate::language::mentions::Context;
use crate::language::slots::Sort;
use crate::load::Shelf;

pub(super) fn in_board(context: &Context, menu: &mut Menu) {
    let line = menu.document.lines.line_at(menu.offset);
    let before = menu.before().trim_start().to_owned();
    let key = before.split_once(':').map(|(key, _)| key);
    let list = list_above(&context.document.text()[..line.start]);
    if before.contains("//") {
        return;
    }
    match key.or(list) {
        Some("rules") => offer_files(context, Shelf::Rules, menu),
        Some("set") if !before.trim_end().ends_with('=') => {
            menu.add_names(&context.names, &[Sort::Parameter]);
        }
        Some("parts") if !before.contains(" at ") => offer_files(context, Shelf::Boards, menu),
        Some("legend") if before.contains('=') => offer_things(context, &before, menu),
        Some("place") => offer_things(context, &before, menu),
        _ if key.is_some_and(|key| header_keys().any(|(known, _)| known == key)) => {}
        _ => {
            let (starts_line, word) = (before.is_empty(), menu.replaced.clone());
            offer_symbols(context, menu);
            let rest = &context.document.text()[word.end..line.end];
            if starts_line && rest.trim().is_empty() {
                (menu.replaced, menu.suffix) = (word, ": ");
                for (key, row) in header_keys() {
                    menu.add(key, Topic::Key, "", Some(row.markdown.clone()));
                }
            }
        }
    }
}

fn header_keys() -> impl Iterator<Item = (&'static str, &'static manual::Passage)> {
    let rows = manual::BOARDS.rows("Line");
    rows.flat_map(|row| row.subjects.iter().map(move |it| (leading_word(it), row)))
}

/// The key of the list that the lines above have opened, and not yet left.
fn list_above(above: &str) -> Option<&str> {
    let mut lines = above.lines().rev().map(str::trim);
    let is_listed =
        |line: &str| line.contains('=') || line.contains(" at [") || line.starts_with("//");
    lines.find(|line| !is_listed(line))?.strip_suffix(':')
}

fn offer_things(context: &Context, before: &str, menu: &mut Menu) {
    match before.trim_end().chars().next_back() {
        Some(',') => menu.add_names(&context.names, &[Sort::PieceVariable]),
        None | Some('=' | '+' | ':') => menu.add_names(&context.names, Sort::KINDS),
        Some(_) => menu.add_word("facing"),
    }
    for direction in Direction::ORTHOGONAL {
        menu.add_word(direction.name());
    }
}

fn offer_symbols(context: &Context, menu: &mut Menu) {
    let Some(loaded) = context.project.rules(&context.document) else {
        return;
    };
    let alphabet = &loaded.rules.alphabet;
    let mut drawings = context.document.drawings.iter();
    let drawing = drawings.find(|it| touches(&it.source.whole().in_file().range, menu.offset));
    let survey = drawing.and_then(|it| it.survey(alphabet));
    let spellings = survey.map_or_else(|| alphabet.spellings(), |it| it.spellings());

    // The longest text before the cursor that starts a symbol is replaced. Cells may have nothing between them.
    menu.replaced = menu.offset..menu.offset;
    let before = menu.before().to_lowercase();
    let typed = spellings.iter().flat_map(|(symbol, _)| {
        let ends = symbol.char_indices().map(|(at, it)| at + it.len_utf8());
        ends.filter(|&end| before.ends_with(&symbol[..end].to_lowercase()))
    });
    let start = menu.offset.saturating_sub(typed.max().unwrap_or(0));
    if !alphabet.is_spatial() && menu.document.text().is_char_boundary(start) {
        menu.replaced.start = start;
    }
    for (symbol, meaning) in spellings.iter().filter(|(symbol, _)| symbol != " ") {
        menu.add(symbol, Topic::Symbol, meaning, None);
    }
}
