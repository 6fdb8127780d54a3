//! `.slc`: XML with a `<Level Id="...">` for each level, and in it an `<L>` for each row.

use std::ops::Range;
use std::sync::Arc;

use roxmltree::{Document, Node, ParsingOptions, TextPos};

use super::encoding::EncodedLine;
use crate::board::alphabet::Alphabet;
use crate::board::lines::{Lines, Role};
use crate::board::readers::layout::Layout;
use crate::board::row::{Flaw, Row};
use crate::board::syntax::{self, is_space};
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_XML_ATTRIBUTES, MAX_XML_NODES};

pub(in crate::board::readers) fn read(
    source: &Arc<Source>,
    alphabet: &Alphabet,
) -> Result<Layout, Diagnostic> {
    // XML allows nothing before its declaration, but a blank line there is a common slip.
    let start = source.text.len() - source.text.trim_start().len();
    let file = Arc::clone(source);
    let in_file = move |it: Range<usize>| file.span(start + it.start..start + it.end);
    let xml = Source::embedded(source.name.as_str(), &source.text[start..], in_file);
    let document = parse(&xml)?;
    let mut lines = Lines::new(&xml, alphabet);
    lines.rows_are_marked = true;
    let (mut boards, mut titles) = (Vec::new(), Vec::new());
    for node in document.descendants() {
        if is_named(node, "Level") {
            boards.push(read_level(&mut lines, node)?);
            let id = node
                .attributes()
                .find(|it| it.name().eq_ignore_ascii_case("Id"));
            titles.push(id.map(|id| id.value().trim().to_owned()));
        } else if is_named(node, "L") && !node.parent().is_some_and(|it| is_named(it, "Level")) {
            return Err(
                error_at(&xml, node, "this row is not directly inside a `<Level>`")
                    .hint("move it into its level"),
            );
        }
    }
    if boards.is_empty() {
        return Err(
            error_at(&xml, document.root_element(), "there is no level here")
                .hint("write a `<Level>` for each level, and in it an `<L>` for each row"),
        );
    }
    Ok(Layout {
        lines,
        boards,
        titles,
        is_for_other_programs: true,
    })
}

fn parse(source: &Arc<Source>) -> Result<Document<'_>, Diagnostic> {
    check_attribute_count(source)?;
    let options = ParsingOptions {
        nodes_limit: MAX_XML_NODES as u32,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(&source.text, options).map_err(|why| explain(source, &why))
}

/// The parser compares each attribute of a tag with all the others. Each has an `=`, and no tag has a `<` inside.
fn check_attribute_count(source: &Arc<Source>) -> Result<(), Diagnostic> {
    let mut start: usize = 0;
    for stretch in source.text.split('<') {
        let opens_a_value = |after: &&str| after.trim_start().starts_with(['"', '\'']);
        if stretch.split('=').filter(opens_a_value).count() > MAX_XML_ATTRIBUTES {
            let message =
                format!("this tag has more attributes than the limit of {MAX_XML_ATTRIBUTES}");
            return Err(Diagnostic::at(
                source.span(start.saturating_sub(1)..start),
                message,
            ));
        }
        start += stretch.len() + 1;
    }
    Ok(())
}

fn explain(source: &Arc<Source>, why: &roxmltree::Error) -> Diagnostic {
    use roxmltree::Error;
    let error = |at: usize, message: String| Diagnostic::at(source.span(at..at + 1), message);
    match why {
        Error::NodesLimitReached => {
            let message =
                format!("this file has more tags and texts than the limit of {MAX_XML_NODES}");
            error(0, message).hint("split it into several files")
        }
        Error::DtdDetected => {
            let at = source.text.find("<!DOCTYPE").unwrap_or(0);
            error(
                at,
                "a level collection has no use for a `<!DOCTYPE>`".into(),
            )
            .hint("delete it")
        }
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            let last = source.text.trim_end().len().saturating_sub(1);
            error(last, "this XML ends before its tags are closed".into())
                .hint("has the end of the file been cut off?")
        }
        _ => {
            let position = why.pos();
            let cause = why.to_string().replace(&format!(" at {position}"), "");
            error(offset_of(&source.text, position), format!("this is not valid XML: {cause}"))
                .hint("close each tag that is opened, and in text write `&amp;` for `&` and `&lt;` for `<`")
        }
    }
}

/// Rows and columns count from 1, and columns count characters.
fn offset_of(text: &str, position: TextPos) -> usize {
    let Some(line) = syntax::line_ranges(text).nth(position.row.saturating_sub(1) as usize) else {
        return text.len();
    };
    let mut offsets = text[line.clone()]
        .char_indices()
        .map(|(at, _)| line.start + at);
    offsets
        .nth(position.col.saturating_sub(1) as usize)
        .unwrap_or(line.end)
}

fn is_named(node: Node<'_, '_>, name: &str) -> bool {
    node.is_element() && node.tag_name().name().eq_ignore_ascii_case(name)
}

fn error_at(source: &Arc<Source>, node: Node<'_, '_>, message: &str) -> Diagnostic {
    let visible = syntax::trimmed(&source.text, node.range());
    Diagnostic::at(source.span(visible.start..visible.start + 1), message)
}

/// Adds the rows of a level, and returns their lines.
fn read_level(lines: &mut Lines, level: Node<'_, '_>) -> Result<Range<usize>, Diagnostic> {
    let first = lines.len();
    for child in level.children() {
        let is_loose_text = child.is_text() && child.text().is_some_and(|it| !it.trim().is_empty());
        if is_loose_text {
            return Err(error_at(
                lines.source(),
                child,
                "this text is in a level, but in no row",
            )
            .hint("put `<L>` and `</L>` around each row"));
        }
        if is_named(child, "L") {
            read_row(lines, child)?;
        }
    }
    let has_content = |row: &Row| !row.cells.is_empty() || !row.flaws.is_empty();
    if !lines
        .rows(first..lines.len())
        .any(|(_, row)| has_content(row))
    {
        let start = level.range().start;
        let stand_in = Row::flawed(start, Flaw::NoRows);
        lines.push(start..start + 1, Role::Row(Box::new(stand_in)))?;
    }
    Ok(first..lines.len())
}

fn read_row(lines: &mut Lines, element: Node<'_, '_>) -> Result<(), Diagnostic> {
    let source = Arc::clone(lines.source());
    lines.check_length(&element.range())?;
    let mut characters: Vec<(char, Range<usize>)> = Vec::new();
    for child in element.children() {
        if child.is_element() {
            return Err(
                error_at(&source, child, "a row cannot have a tag inside it")
                    .hint("is the `</L>` before it missing?"),
            );
        }
        let Some(text) = child.text().filter(|_| child.is_text()) else {
            continue;
        };
        // With an escape such as `&#64;` in it, only the text as a whole has a place.
        let whole = child.range();
        let is_as_written = source.text[whole.clone()] == *text;
        for (at, c) in text.char_indices() {
            let exact = whole.start + at..whole.start + at + c.len_utf8();
            characters.push((c, if is_as_written { exact } else { whole.clone() }));
        }
    }
    while characters.pop_if(|(c, _)| is_space(*c)).is_some() {}
    let rows = EncodedLine::new(&mut lines.lexicon, characters.into_iter()).decode();
    lines.count_cells(EncodedLine::cost(&rows), &element.range())?;
    for sketched in rows {
        lines.push(element.range(), Role::Row(Box::new(sketched.row)))?;
    }
    Ok(())
}
