//! What there is to say about a word or a cell.

use std::ops::Range;

use super::answers::Hover;
use super::cells::{CellAt, cell_at, picked_board};
use super::document::{Document, Kind};
use super::forms::Form;
use super::lines::touches;
use super::manual;
use super::mentions::{Context, Meaning, Mention};
use super::names::{Declaration, Name};
use super::slots::{Role, Slot, Sort};
use super::{probe, rounds};
use crate::load::{FoundBoard, Location, Shelf};
use crate::markdown::{self, code};
use crate::rules::{Type, VERBS};
use crate::words::{more, printable_lines};

const MOST_LINES_QUOTED: usize = 40;
const MOST_CHARACTERS_IN_A_LINE: usize = 300;

pub(super) fn hover(context: &Context, offset: usize) -> Option<Hover> {
    let (range, parts) = about_cell(context, offset)
        .or_else(|| about_round(context, offset))
        .or_else(|| about_word(context, offset))
        .or_else(|| about_header_key(&context.document, offset))?;
    (!parts.is_empty()).then(|| Hover {
        range: context.document.lines.range(&range),
        markdown: parts.join("\n\n"),
    })
}

/// What it is about, and its paragraphs.
type Told = (Range<usize>, Vec<String>);

fn about_word(context: &Context, offset: usize) -> Option<Told> {
    let Mention { range, meaning } = context.mention_at(offset)?;
    let (document, page) = (&*context.document, &manual::RULES);
    let written = &document.text()[range.clone()];
    let parts = match meaning {
        Meaning::Declares(name) => about_name(context, &name, None),
        Meaning::Uses(name) | Meaning::VariableOr(name, _) => {
            about_name(context, &name, Some(&range))
        }
        Meaning::BuiltIn(name) => {
            let name = if name == "params" {
                "params.NAME"
            } else {
                &name
            };
            let text = page
                .explain_word("Name", name)
                .or_else(|| page.explain_word("KINDS", name))?;
            let holds = type_at(context, &range).filter(|_| name != "params.NAME");
            let heading = holds.map(|it| format!("{}: {}", code(name), it.noun()));
            heading.into_iter().chain([text]).collect()
        }
        Meaning::Function => vec![page.explain_word("Function", written)?],
        Meaning::BuiltInSet => vec![page.explain_word("KINDS", written)?],
        Meaning::Keyword => {
            let is_step = matches!(document.slot_at(offset)?.role, Role::Names(_));
            vec![page.explain_word(if is_step { "Verb" } else { "Walk" }, written)?]
        }
        Meaning::Key => {
            let slot = document.slot_at(offset)?;
            let is_edit = slot.form?.is_steps() && Form::list_edit().key(written).is_some();
            let form = if is_edit {
                Form::list_edit()
            } else {
                slot.form?
            };
            let text = explain_key(document, slot, form, written);
            text.into_iter().chain(inherited(context, slot)).collect()
        }
        Meaning::File(shelf) => about_file(context, shelf, &range)?,
        Meaning::Number | Meaning::Operator => return None,
    };
    Some((range, parts))
}

/// The manual's text for a key of the map that `slot` is in, or is to be.
pub(super) fn explain_key(
    document: &Document,
    slot: &Slot,
    form: Form,
    key: &str,
) -> Option<String> {
    let page = match document.kind == Kind::Scenario || form == Form::scenario() {
        true => &manual::SCENARIOS,
        false => &manual::RULES,
    };
    let around = if form.is_steps() {
        let verbs = VERBS.iter().filter(|(_, options)| options.contains(&key));
        let written = slot.neighbours.iter().map(String::as_str);
        written.chain(verbs.map(|(verb, _)| *verb)).collect()
    } else {
        Vec::from_iter(slot.path.iter().rev().map(String::as_str))
    };
    page.explain_key(key, &Vec::from_iter(form.keys()), &around)
}

/// What the nearest base has under the same key.
fn inherited(context: &Context, slot: &Slot) -> Option<String> {
    let key = slot.scalar.text(context.document.text());
    let is_own = slot.path.is_empty() && ["name", "about", "extends", "format"].contains(&key);
    if context.document.kind != Kind::Rules || is_own {
        return None;
    }
    context.family.iter().skip(1).find_map(|base| {
        let mut keys = base
            .slots
            .iter()
            .filter(|it| it.is_key && it.path == slot.path);
        let same = keys.find(|it| it.scalar.text(base.text()) == key)?;
        Some(format!(
            "Inherited from {}:\n\n{}",
            file_name(base),
            entry_text(base, same)
        ))
    })
}

fn about_name(context: &Context, name: &Name, used_at: Option<&Range<usize>>) -> Vec<String> {
    let declarations = Vec::from_iter(context.names.declarations(name));
    let Some(nearest) = declarations.first() else {
        return vec![];
    };
    let mut heading = format!("{}: {}", code(nearest.written()), nearest.noun());
    if let Some(holds) = type_of(context, name, used_at) {
        heading += &format!(", {}", holds.noun());
    }
    let mut parts = vec![heading];
    for declaration in declarations {
        let owner = declaration.owner().map(|it| format!("of {}", code(it)));
        let is_elsewhere = declaration.document.identity != context.document.identity;
        let file = is_elsewhere.then(|| format!("from {}", file_name(&declaration.document)));
        let origin = Vec::from_iter(owner.into_iter().chain(file)).join(", ");
        parts.extend((!origin.is_empty()).then(|| format!("The entry {origin}:")));
        parts.push(written_out(declaration));
    }
    parts
}

fn type_of(context: &Context, name: &Name, used_at: Option<&Range<usize>>) -> Option<Type> {
    if name.sort == Sort::Term {
        // A term has a type only where it is used.
        let mut mentions = context.mentions().into_iter();
        let first_use = mentions.find(|it| it.meaning == Meaning::Uses(name.clone()));
        return type_at(context, used_at.or(first_use.as_ref().map(|it| &it.range))?);
    }
    if ![Sort::Parameter, Sort::GameVariable, Sort::PieceVariable].contains(&name.sort) {
        return None;
    }
    let declared = context.project.rules(&context.document).and_then(|loaded| {
        let rules = &loaded.rules;
        let types = match name.sort {
            Sort::Parameter => Vec::from_iter(rules.params.iter().map(|it| (&it.name, it.holds))),
            Sort::GameVariable => {
                Vec::from_iter(rules.globals.iter().map(|(it, _)| (&it.name, it.holds)))
            }
            _ => Vec::from_iter(rules.slots.iter().map(|it| (&it.name, it.holds))),
        };
        Some(types.into_iter().find(|(it, _)| it.value == name.key)?.1)
    });
    declared.or_else(|| type_at(context, used_at?))
}

fn type_at(context: &Context, name: &Range<usize>) -> Option<Type> {
    let reading = probe::reading(context.project, &context.document, name)?;
    Some(reading.holds).filter(|it| !matches!(it, Type::Unknown | Type::None))
}

fn about_file(context: &Context, shelf: Shelf, link: &Range<usize>) -> Option<Vec<String>> {
    let (linked, which) = context.project.linked(&context.document, shelf, link)?;
    let text = match shelf {
        Shelf::Rules => {
            let mut keys = linked
                .slots
                .iter()
                .filter(|it| it.is_key && it.path.is_empty());
            let about = keys.find(|it| it.scalar.text(linked.text()) == "about");
            about.map(|slot| entry_text(&linked, slot))
        }
        Shelf::Boards => {
            let range = picked_board(context, &linked, which);
            Some(code_block(
                "text",
                &linked.text()[range.unwrap_or(0..linked.text().len())],
            ))
        }
    };
    Some([file_name(&linked)].into_iter().chain(text).collect())
}

fn about_header_key(document: &Document, offset: usize) -> Option<Told> {
    let line = document.lines.line_at(offset);
    let (key, _) = document.text()[line.clone()].split_once(':')?;
    let range = line.start..line.start + key.len();
    let is_on_key = document.kind == Kind::Board && touches(&range, offset);
    let text = manual::BOARDS.explain_word("Line", key.trim());
    Some((range, vec![text.filter(|_| is_on_key)?]))
}

fn about_cell(context: &Context, offset: usize) -> Option<Told> {
    let CellAt {
        rules,
        drawing,
        survey,
        cell,
    } = cell_at(context, offset)?;
    let (document, alphabet) = (&context.document, &rules.rules.alphabet);
    // The whole board knows walls, parts and what is placed. If it has a mistake, the symbol must do.
    let whole = FoundBoard::inline(&drawing.source).ok().and_then(|found| {
        let found = FoundBoard {
            location: (document.kind == Kind::Board).then(|| Location::File(document.path.clone())),
            which: Some(cell.board.to_string()),
            folder: document.folder().to_owned(),
            ..found
        };
        let (_, board) = context.project.loader.read_board(&found, alphabet).ok()?;
        alphabet.describe_cell(&board, cell.at)
    });
    let contents = whole.or_else(|| survey.contents(&cell));
    let contents = contents.map_or("no symbol".to_owned(), |it| code(&it));
    let heading = format!("Cell `[{}, {}]`: {contents}", cell.at.x, cell.at.y);
    Some((cell.range, vec![heading]))
}

fn about_round(context: &Context, offset: usize) -> Option<Told> {
    let slot = context.document.slot_at(offset);
    let slot = slot.filter(|it| !it.is_key && *it.path == ["moves"])?;
    let round = rounds::play_through(context.project, &context.document, offset)?;
    let mut parts = vec![round.heading, code_block("text", &round.picture)];
    parts.extend((!round.events.is_empty()).then(|| code_block("text", &round.events)));
    let word = context.mention_at(offset).map(|it| it.range);
    Some((word.unwrap_or(slot.scalar.range.clone()), parts))
}

/// A declaration's entry, as its file has it.
pub(super) fn written_out(declaration: &Declaration) -> String {
    entry_text(&declaration.document, declaration.slot())
}

/// With the comments right above it, and the one that ends its last line.
fn entry_text(document: &Document, key: &Slot) -> String {
    let (file, extent) = (document.text(), &key.extent);
    let line_start = document.lines.line_at(extent.start).start;
    let indent = &file[line_start..extent.start];
    let rest = &file[extent.end..document.lines.line_at(extent.end).end];
    let remark = if rest.trim_start().starts_with('#') {
        rest
    } else {
        ""
    };
    let starts_line = indent.trim_start_matches([' ', '-']).is_empty();

    let above = file[..line_start].lines().rev().map(str::trim);
    let mut lines = Vec::from_iter(above.take_while(|it| starts_line && it.starts_with('#')));
    lines.reverse();
    for line in file[extent.start..extent.end + remark.len()].lines() {
        let spaces = line.len() - line.trim_start_matches(' ').len();
        lines.push(&line[spaces.min(indent.len())..]);
    }
    code_block("yaml", &lines.join("\n"))
}

fn file_name(document: &Document) -> String {
    code(
        &document
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

fn code_block(language: &str, text: &str) -> String {
    let shown = text.lines().take(MOST_LINES_QUOTED);
    let shown = shown.map(|line| line.chars().take(MOST_CHARACTERS_IN_A_LINE).collect());
    let rest = more(text.lines().count(), MOST_LINES_QUOTED).map(|it| format!("# {it} lines"));
    let text = Vec::<String>::from_iter(shown.chain(rest)).join("\n");
    markdown::code_block(language, &printable_lines(&text))
}
