//! Makes one board of a file say something else. The rest of the file stays, with every comment, and so does the
//! spelling of each cell that has not changed.

use std::ops::Range;

use hashbrown::HashMap;

use super::alphabet::Alphabet;
use super::draw::Drawing;
use super::file::BoardFile;
use super::lines::{Lines, Role};
use super::model::Board;
use super::row::Row;
use super::stack::Stack;
use super::statements::{Says, Statement};
use super::things;
use super::write::{exact_symbol, joined, spare_letters, stacks_of};
use crate::diagnostic::{Error, Result, Source};
use crate::grid::{Direction, Point, Sides};

impl BoardFile {
    /// Whether a board has parts or places things, so that its rows do not say all of it.
    pub fn is_composed(&self, which: Option<&str>, alphabet: &Alphabet) -> Result<bool> {
        let plan = self.plan(which, alphabet)?;
        Ok(!plan.parts.is_empty() || !plan.additions.is_empty())
    }

    /// The file's text, with `wanted` as that board's rows. Its `parts:` and `place:` become comments.
    pub fn rewrite(
        &self,
        which: Option<&str>,
        alphabet: &Alphabet,
        wanted: &Board,
    ) -> Result<String> {
        let contents = self.contents(alphabet)?;
        let (index, layout) = (contents.index_of(which)?, &contents.layout);
        let (lines, own_lines) = (&layout.lines, layout.boards[index].clone());
        let header = lines.list[layout.lines_above(index)].iter();
        let header: Vec<&Statement> = header.filter_map(|line| line.statement()).collect();

        let mut speller = Speller::new(lines, own_lines.clone(), alphabet);
        let (cells, drawn_walls) = speller.spell(wanted);
        let rows = draw_rows(lines, own_lines.clone(), &cells, &drawn_walls);
        let end_of_header = header.last().map(|last| last.line.range.end);
        let mut edits = comment_out_lists(&header);
        let place_of_rows = match own_lines.is_empty() {
            true => end_of_header.map_or(0..0, |end| end..end),
            false => lines[own_lines.start].range.start..lines[own_lines.end - 1].range.end,
        };
        let mut gap = if own_lines.is_empty() { "\n\n" } else { "" }.to_owned();
        if !speller.new_entries.is_empty() {
            let entries = speller.new_entries.join("\n");
            let is_entry = |it: &&&Statement| matches!(it.says, Says::Entry { .. });
            match (header.iter().rfind(is_entry), end_of_header) {
                (Some(last), _) => {
                    edits.push(insertion(last.line.range.end, format!("\n{entries}")))
                }
                (None, Some(end)) => edits.push(insertion(end, format!("\nlegend:\n{entries}"))),
                (None, None) => gap = format!("legend:\n{entries}\n\n"),
            }
        }
        edits.push((place_of_rows, gap + &rows));

        let mut text = self.source.text.clone();
        edits.sort_by_key(|(place, _)| place.start);
        for (place, new) in edits.into_iter().rev() {
            text.replace_range(place, &new);
        }
        let is_in_code = layout.is_for_other_programs && !alphabet.is_spatial();
        if is_in_code || !self.reads_back(&text, index, alphabet, wanted) {
            let error = Error::new(format!(
                "{} cannot be rewritten to say this",
                self.source.name
            ));
            return Err(
                error.hint("copy its rows to a `.board` file, between `begin rows` and `end rows`")
            );
        }
        Ok(text)
    }

    /// Whether a text has the wanted board at `index`, and as many boards as this file has.
    fn reads_back(&self, text: &str, index: usize, alphabet: &Alphabet, wanted: &Board) -> bool {
        let count = |file: &Self| Ok::<_, Error>(file.contents(alphabet)?.layout.boards.len());
        let words = |board: &Board| {
            let cells = stacks_of(board)
                .into_iter()
                .map(|stack| things::write(&stack, &alphabet.kinds));
            (board.width, cells.collect::<Vec<_>>())
        };
        let agrees = || {
            let file = Self::parse(&Source::from_memory(&self.source.name, text)?)?;
            let (_, board) = file.board(Some(&(index + 1).to_string()), alphabet)?;
            Ok::<_, Error>(words(&board) == words(wanted) && count(&file)? == count(self)?)
        };
        agrees().unwrap_or(false)
    }
}

type Edit = (Range<usize>, String);

fn insertion(at: usize, text: String) -> Edit {
    (at..at, text)
}

fn comment_out_lists(header: &[&Statement]) -> Vec<Edit> {
    let is_of_a_list = |statement: &&&Statement| match statement.says {
        Says::Listed(_) => true,
        Says::Nothing => statement.opens_parts || statement.line.text().starts_with("place"),
        _ => false,
    };
    let listed = header.iter().filter(is_of_a_list);
    listed
        .map(|it| insertion(it.line.range.start, "// ".to_owned()))
        .collect()
}

/// Finds the text of each cell.
struct Speller<'a> {
    lines: &'a Lines,
    alphabet: &'a Alphabet,
    old_rows: Vec<&'a Row>,
    /// The text for some things, in a legend's words: as the board already writes them, or else as it is to.
    spellings: HashMap<String, String>,
    /// Lines for the legend.
    new_entries: Vec<String>,
}

impl<'a> Speller<'a> {
    fn new(lines: &'a Lines, own_lines: Range<usize>, alphabet: &'a Alphabet) -> Self {
        let old_rows: Vec<&Row> = lines.rows(own_lines.clone()).map(|(_, row)| row).collect();
        let start = lines.list.get(own_lines.start).map(|line| line.range.start);
        let mut spellings = HashMap::new();
        let of_file = &lines.lexicon.symbols.list[alphabet.symbols.list.len()..];
        for symbol in of_file {
            let is_above = start.is_none_or(|start| symbol.span.range.start < start);
            if let Some(stack) = lines.lexicon.symbols.single(symbol.span.text())
                && is_above
            {
                let words = things::write(&stack, &alphabet.kinds);
                spellings.insert(words, symbol.span.text().to_owned());
            }
        }
        Self {
            lines,
            alphabet,
            old_rows,
            spellings,
            new_entries: vec![],
        }
    }

    /// Each row's cells, and the walls that are left to be drawn between them.
    fn spell(&mut self, wanted: &Board) -> (Vec<Vec<String>>, Vec<Sides>) {
        let symbols = &self.lines.lexicon.symbols;
        let can_draw_walls = !['|', '-', ' '].into_iter().any(|mark| symbols.uses(mark));
        let mut said = Board::blank(wanted.width, wanted.height, wanted.span.clone());
        let mut cells = vec![vec![]; wanted.height.into()];
        for (at, mut stack) in wanted.cells().zip(stacks_of(wanted)) {
            let walls = std::mem::take(&mut stack.walls);
            let old = self
                .old_cell(at)
                .filter(|(_, old)| self.is_same(old, &stack, walls));
            old.iter()
                .flat_map(|(_, old)| old.walled_sides())
                .for_each(|side| stack.walls.add(side));
            let is_unsaid = |side| {
                walls.has(side) && !said.walls[said.index(at)].has(side) && !stack.walls.has(side)
            };
            let unsaid: Vec<_> = Direction::ORTHOGONAL
                .into_iter()
                .filter(|&side| !can_draw_walls && is_unsaid(side))
                .collect();
            unsaid.iter().for_each(|&side| stack.walls.add(side));
            stack
                .walled_sides()
                .for_each(|side| said.add_wall(at, side));
            cells[usize::from(at.y)].push(match old {
                Some((text, _)) if unsaid.is_empty() => text.to_owned(),
                _ => self.text_of(&stack),
            });
        }
        self.show_the_edges(&mut cells);
        let mut unsaid = wanted.clone();
        unsaid.remove_walls(&said.walls);
        (cells, unsaid.walls)
    }

    /// `None` too for a cell that is written in a collection's own shorthand.
    fn old_cell(&self, at: Point) -> Option<(&'a str, &'a Stack)> {
        let lexicon = &self.lines.lexicon;
        let cell = *self
            .old_rows
            .get(usize::from(at.y))?
            .cells
            .get(usize::from(at.x))?;
        let (text, stack) = (lexicon.text(cell), lexicon.stack(cell)?);
        let is_plainly_written = !self.lines.is_spatial() || lexicon.symbols.single(text).is_some();
        (is_plainly_written && !text.is_empty()).then_some((text, stack))
    }

    /// Whether an old cell has just these things, and no wall but among `walls`.
    fn is_same(&self, old: &Stack, things: &Stack, walls: Sides) -> bool {
        let words = |stack: &Stack| things::write(stack, &self.alphabet.kinds);
        let without_walls = Stack {
            walls: Sides::default(),
            ..old.clone()
        };
        words(&without_walls) == words(things) && old.walled_sides().all(|side| walls.has(side))
    }

    fn text_of(&mut self, stack: &Stack) -> String {
        let words = things::write(stack, &self.alphabet.kinds);
        let known = exact_symbol(stack, self.alphabet)
            .or_else(|| self.spellings.get(&words).cloned())
            .or_else(|| joined(stack, self.alphabet));
        known.unwrap_or_else(|| self.new_symbol(words))
    }

    fn new_symbol(&mut self, words: String) -> String {
        let symbols = &self.lines.lexicon.symbols;
        let mut unused = spare_letters().filter(|letter| symbols.single(letter).is_none());
        let symbol = unused.nth(self.new_entries.len()).unwrap_or_default();
        self.new_entries.push(format!("  {symbol} = {words}"));
        self.spellings.insert(words, symbol.clone());
        symbol
    }

    /// Spaces at the end of a line are not read, so a blank row or last column needs ground that can be seen.
    fn show_the_edges(&mut self, cells: &mut [Vec<String>]) {
        let is_blank = |cell: &String| cell == " ";
        let last_column_is_blank = cells.iter().all(|row| row.last().is_some_and(is_blank));
        for (y, row) in cells.iter_mut().enumerate() {
            if row.iter().all(is_blank) || (last_column_is_blank && y == 0) {
                row.pop();
                row.push(self.visible_ground());
            }
        }
    }

    fn visible_ground(&mut self) -> String {
        let ground = self.alphabet.kinds.tile(0);
        let own = ground.patterns.iter().flat_map(|it| it.examples());
        let mut known = own.chain(self.spellings.get(&ground.name).cloned());
        let visible = known.find(|symbol| symbol != " ");
        visible.unwrap_or_else(|| self.new_symbol(ground.name.clone()))
    }
}

/// The board's lines, with the comments of the old ones at the rows where they stood.
fn draw_rows(lines: &Lines, old: Range<usize>, cells: &[Vec<String>], walls: &[Sides]) -> String {
    let is_short = cells.iter().flatten().all(|cell| cell.chars().count() == 1);
    let was_tight = !old.is_empty() && lines.rows(old.clone()).all(|(_, row)| row.tight);
    let tight = lines.is_spatial() || (is_short && was_tight);
    let drawing = Drawing::new(cells, walls, tight).slanted(lines.lexicon.alphabet.slanted);
    let comments = comments_by_row(lines, old);
    let mut drawn = Vec::from_iter(drawing.edge(0));
    for y in 0..cells.len().max(comments.len()) {
        let (above, beside) = comments.get(y).cloned().unwrap_or_default();
        drawn.extend(above.into_iter().map(str::to_owned));
        if y < cells.len() {
            drawn.push([vec![drawing.row(y).as_str()], beside].concat().join("  "));
            drawn.extend(drawing.edge(y + 1));
        } else {
            drawn.extend(beside.into_iter().map(str::to_owned));
        }
    }
    drawn.join("\n")
}

/// For each row and one more, the comments on the lines above it, and those on its own line.
fn comments_by_row(lines: &Lines, board: Range<usize>) -> Vec<(Vec<&str>, Vec<&str>)> {
    let (mut comments, mut above) = (vec![], vec![]);
    for index in board {
        let text = lines.text(index).trim();
        match &lines[index].role {
            Role::Row(row) => {
                let remark = |range: &Range<usize>| lines.source().text[range.clone()].trim_end();
                comments.push((
                    std::mem::take(&mut above),
                    row.remarks.iter().map(remark).collect(),
                ));
            }
            Role::Walls => above.extend(text.find("//").map(|at| &text[at..])),
            Role::Blank => {}
            _ => above.extend((!text.is_empty()).then_some(text)),
        }
    }
    comments.push((above, vec![]));
    comments
}
