//! What a reader makes of a file, and the `Title:` notes that name its boards.

use std::ops::Range;

use crate::board::lines::{Lines, Side};

#[derive(Debug)]
pub(in crate::board) struct Layout {
    pub lines: Lines,
    /// The lines of each board, of which at least one is a row. A board of parts alone has none.
    pub boards: Vec<Range<usize>>,
    /// For each board, the name that it has unless its header gives one.
    pub titles: Vec<Option<String>>,
    /// Whether reformatting it would spoil it for the programs that it is written for.
    pub is_for_other_programs: bool,
}

impl Layout {
    /// A layout whose boards have no titles.
    pub(super) fn new(lines: Lines, boards: Vec<Range<usize>>) -> Self {
        Self {
            lines,
            titles: vec![None; boards.len()],
            boards,
            is_for_other_programs: false,
        }
    }

    /// The lines between a board and the one before it. For one past the last board, the rest of the file.
    pub fn lines_above(&self, board: usize) -> Range<usize> {
        let previous = board.checked_sub(1).map(|it| &self.boards[it]);
        let start = previous.map_or(0, |lines| lines.end);
        let end = self
            .boards
            .get(board)
            .map_or(self.lines.len(), |lines| lines.start);
        start..end
    }

    /// Files put titles either above their boards or below them, and the last board shows which.
    pub(super) fn side_of_titles(&self) -> Side {
        match self.title_notes_above(self.boards.len()).next() {
            Some(_) => Side::Below,
            None => Side::Above,
        }
    }

    /// Names each board by the nearest `Title:` note on that side of it, if there is one.
    pub(super) fn read_title_notes(&mut self, side: Side) {
        for board in 0..self.boards.len() {
            let nearest = match side {
                Side::Above => self.title_notes_above(board).next_back(),
                Side::Below => self.title_notes_above(board + 1).next(),
            };
            if let Some(title) = nearest.map(|(_, title)| title.to_owned()) {
                self.titles[board] = Some(title);
            }
        }
    }

    /// Each with the index of its line.
    pub(super) fn title_notes_above(
        &self,
        board: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        let lines = self.lines_above(board);
        lines.filter_map(|index| Some((index, title_in(self.lines.text(index))?)))
    }
}

fn title_in(line: &str) -> Option<&str> {
    let (key, title) = line.trim_start_matches([' ', ';']).split_once(':')?;
    // In lower case, `name:` is a header line.
    let is_name_note = key.eq_ignore_ascii_case("name") && key != "name";
    (key.eq_ignore_ascii_case("title") || is_name_note).then(|| title.trim())
}
