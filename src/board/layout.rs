//! Which lines are rows, and which rows make up a board.
//!
//! A line that might be a row is better an error than a note, since a dropped row changes a board in silence.

use std::ops::Range;

use super::lines::{Line, Role, Scan, is_prose};
use super::row::{Row, Tally};
use super::syntax::{self, Rule};
use super::walls;

impl Line<'_> {
    pub fn row(&self) -> Option<&Row> {
        if let Role::Row(row) = &self.role {
            Some(row)
        } else {
            None
        }
    }

    fn set_row(&mut self, is_row: bool) {
        self.role = match std::mem::replace(&mut self.role, Role::Blank) {
            Role::Text(row) | Role::Commented(row) if is_row => Role::Row(row),
            Role::Row(row) if !is_row => Role::Text(row),
            other => other,
        };
    }
}

/// The nearest line above or below another, past blank lines, comments and walls.
#[derive(Clone, Copy)]
struct Neighbour {
    index: usize,
    touches: bool,
}

impl Scan<'_> {
    /// Settles every line's role, and returns the lines of each board.
    pub fn find_boards(&mut self) -> Vec<Range<usize>> {
        let spatial = self.lexicon.alphabet.is_spatial();
        for line in &mut self.lines {
            if let Role::Text(row) = &line.role {
                line.set_row(row.apart.most() || (!spatial && row.packed.most()));
            }
        }
        self.drop_dividers();
        if !spatial {
            self.drop_titles();
        }
        let count = self.lines.len();
        self.add_garbled_ends(0..count);
        self.add_garbled_ends((0..count).rev());
        self.add_garbled_middles();
        self.drop_stray_walls();
        let mut boards = self.runs();
        for board in &mut boards {
            self.drop_frames(board);
        }
        boards
    }

    fn row(&self, index: usize) -> Option<&Row> {
        self.lines.get(index)?.row()
    }

    /// Stretches of rows and walls with only blank lines and comments between them.
    fn runs(&self) -> Vec<Range<usize>> {
        let spatial = self.lexicon.alphabet.is_spatial();
        let (mut runs, mut going) = (Vec::<Range<usize>>::new(), false);
        for (index, line) in self.lines.iter().enumerate() {
            match (&line.role, runs.last_mut()) {
                (Role::Row(_) | Role::Walls, Some(run)) if going => run.end = index + 1,
                (Role::Row(_) | Role::Walls, _) => {
                    runs.push(index..index + 1);
                    going = true;
                }
                (Role::Comment | Role::Commented(_), _) => {}
                (Role::Blank, _) if !spatial => {}
                _ => going = false,
            }
        }
        runs.retain(|run| run.clone().any(|index| self.row(index).is_some()));
        runs
    }

    /// Looks only so far, which keeps the work linear.
    fn neighbour(&self, of: usize, step: isize) -> Option<Neighbour> {
        const FARTHEST: isize = 16;
        let mut touches = true;
        for distance in 1..=FARTHEST {
            let index = of.checked_add_signed(step * distance)?;
            match self.lines.get(index)?.role {
                Role::Blank => touches = false,
                Role::Comment | Role::Commented(_) | Role::Walls => {}
                _ => return Some(Neighbour { index, touches }),
            }
        }
        None
    }

    fn row_beside(&self, of: usize, step: isize) -> Option<Neighbour> {
        self.neighbour(of, step)
            .filter(|found| self.row(found.index).is_some())
    }

    fn touches_row(&self, index: usize, step: isize) -> bool {
        self.row_beside(index, step)
            .is_some_and(|found| found.touches)
    }

    /// Whether the line right above is a note or a header, which dashes here would underline.
    pub fn under_words(&self, index: usize) -> bool {
        let Some(above) = index.checked_sub(1) else {
            return false;
        };
        let text = self.text(above);
        matches!(
            self.lines[above].role,
            Role::Note | Role::Text(_) | Role::Header(_)
        ) && text.contains(char::is_alphanumeric)
            && !text.starts_with('`')
    }

    /// Lines of dashes that stand apart from any board, or underline a title, are notes.
    fn drop_dividers(&mut self) {
        let spatial = self.lexicon.alphabet.is_spatial();
        for index in 0..self.lines.len() {
            let is_divider = || walls::is_divider(self.text(index));
            let alone = || !self.is_attached(index);
            let length = |index| self.text(index).trim().chars().count();
            let is_note = match self.lines[index].role {
                Role::Walls => {
                    is_divider()
                        && (alone()
                            || (self.under_words(index) && length(index) == length(index - 1)))
                }
                Role::Row(_) => {
                    spatial
                        && self.lines.len() > 1
                        && is_divider()
                        && (alone() || self.under_words(index))
                }
                _ => false,
            };
            if is_note {
                self.lines[index].role = Role::Note;
            }
        }
    }

    /// A title can happen to be made of symbols, as `Walls` is of `W`, `LL` and `S`. It is no row of a board whose
    /// cells have separators, and no board on its own if the file has a better one.
    fn drop_titles(&mut self) {
        let runs = self.runs();
        let rows_of = |run: &Range<usize>| {
            run.clone()
                .filter_map(|index| Some((index, self.row(index)?)))
        };
        let spaced = |row: &Row| row.apart.most() && row.apart.total > 1;
        let any_spaced = runs
            .iter()
            .any(|run| rows_of(run).filter(|(_, row)| spaced(row)).count() > 1);
        let mut titles = Vec::new();
        for run in &runs {
            let doubtful: Vec<_> = rows_of(run).filter(|(_, row)| !row.apart.most()).collect();
            let widths: Vec<_> = rows_of(run)
                .filter(|(_, row)| spaced(row))
                .map(|(_, row)| row.cells.len())
                .collect();
            for &(index, row) in &doubtful {
                let is_title = if widths.len() >= doubtful.len() {
                    let fits = row.packed.total.abs_diff(widths[0]) <= 1;
                    let touches = self.is_attached(index);
                    let odd = is_prose(self.text(index)) || !(fits || row.packed.all());
                    !(row.packed.all() && row.packed.total == widths[0]) && (odd || !touches)
                } else {
                    let headed = self.neighbour(index, -1).is_some_and(|above| {
                        matches!(self.lines[above.index].role, Role::Header(_))
                    });
                    let announced = headed && !is_prose(self.text(index));
                    run.len() == 1
                        && runs.len() > 1
                        && !announced
                        && (any_spaced || !row.packed.all())
                };
                titles.extend(is_title.then_some(index));
            }
        }
        titles
            .into_iter()
            .for_each(|index| self.lines[index].set_row(false));
    }

    /// Going one way through the file, takes in each line after a row that has the shape of one.
    fn add_garbled_ends(&mut self, order: impl Iterator<Item = usize>) {
        for index in order {
            let is_row = matches!(self.lines[index].role, Role::Text(_) | Role::Commented(_))
                && [-1, 1]
                    .into_iter()
                    .any(|step| self.has_shape_of_row(index, step));
            if is_row {
                self.lines[index].set_row(true);
            }
        }
    }

    fn has_shape_of_row(&self, index: usize, step: isize) -> bool {
        let Some(Neighbour {
            index: beside,
            touches,
        }) = self.row_beside(index, step)
        else {
            return false;
        };
        let Some(model) = self.row(beside) else {
            return false;
        };
        let (width, text) = (model.cells.len(), self.text(index));
        let line = match &self.lines[index].role {
            Role::Text(line) => line,
            Role::Commented(line) => {
                // Outside a spatial row `;` is a separator, so the cell that it stands in for is missing.
                let semicolons =
                    if self.lexicon.alphabet.is_spatial() || !text.trim_start().starts_with(';') {
                        0
                    } else {
                        text.matches(';').count()
                    };
                return touches && (semicolons > 1 || line.cells.len() + semicolons == width);
            }
            _ => return false,
        };
        if width <= 2 && is_prose(text) && self.is_caption(index) {
            return false;
        }
        // Rows that are all set apart by blank lines touch each other as much as they can.
        let double_spaced = self
            .row_beside(beside, step)
            .is_some_and(|next| !next.touches);
        let in_middle = self.row_beside(index, -step).is_some();
        let near = touches || (!self.lexicon.alphabet.is_spatial() && (double_spaced || in_middle));
        let same_count = line.apart.total == width
            && (!line.tight || (width == 1 && !self.lexicon.alphabet.is_spatial()));
        // Words inside one cell of a spreadsheet's row do not make it a note.
        let fields = |text: &str, separator| {
            text.trim()
                .trim_end_matches(separator)
                .split(separator)
                .count()
        };
        let same_fields = |separator| {
            [text, self.text(beside)]
                .iter()
                .all(|text| fields(text, separator) == width)
        };
        if touches
            && width > 1
            && line.apart.known > 0
            && [',', ';', '\t'].into_iter().any(same_fields)
        {
            return true;
        }
        if (touches && same_count) || (line.bracketed && model.bracketed && same_count) {
            return true;
        }
        if !near || is_prose(text) {
            return false;
        }
        if line.tight && model.tight {
            let mut unknown = line
                .cells
                .iter()
                .filter(|cell| cell.stack.is_none())
                .map(|cell| &self.lexicon.text[cell.range()]);
            let first = unknown.next().unwrap_or_default();
            let one_slip = unknown.all(|other| other == first)
                && (line.packed.known > 0 || !"=-_*~".contains(first));
            return (touches && line.packed.known > 0 && Tally::of(&line.cells).most())
                || (line.cells.len() == width && one_slip);
        }
        same_count
            || (line.cells.len().abs_diff(width) <= 1
                && line.cells.len() > 2
                && (line.packed.known > 0 || in_middle))
    }

    fn is_caption(&self, index: usize) -> bool {
        syntax::parse(Rule::caption, self.text(index).trim()).is_some()
    }

    /// Lines that touch rows both above and below are rows, unless one is a caption such as `Level 2`.
    fn add_garbled_middles(&mut self) {
        let mut pending: Option<Vec<usize>> = None;
        for index in 0..self.lines.len() {
            match self.lines[index].role {
                Role::Row(_) => {
                    let between = pending.replace(vec![]).unwrap_or_default();
                    between
                        .into_iter()
                        .for_each(|index| self.lines[index].set_row(true));
                }
                Role::Text(_) if pending.is_some() && !self.is_caption(index) => {
                    pending.get_or_insert_default().push(index);
                }
                Role::Comment | Role::Commented(_) | Role::Walls => {}
                _ => pending = None,
            }
        }
    }

    /// Walls that touch no row are a note, unless there are rows on both sides: `walls` then refuses them.
    fn drop_stray_walls(&mut self) {
        for index in 0..self.lines.len() {
            if matches!(self.lines[index].role, Role::Walls)
                && !self.is_attached(index)
                && (self.row_beside(index, -1).is_none() || self.row_beside(index, 1).is_none())
            {
                self.lines[index].role = Role::Note;
            }
        }
    }

    pub fn is_attached(&self, index: usize) -> bool {
        self.touches_row(index, -1) || self.touches_row(index, 1)
    }

    /// A plain line of dashes over or under a board that has no other walls is a note.
    fn drop_frames(&mut self, board: &mut Range<usize>) {
        let is_frame = |scan: &Self, index: usize| {
            matches!(scan.lines[index].role, Role::Walls) && walls::is_divider(scan.text(index))
        };
        if !(is_frame(self, board.start) || is_frame(self, board.end - 1))
            || walls::are_meant(self, board.clone())
        {
            return;
        }
        if is_frame(self, board.start) {
            self.lines[board.start].role = Role::Note;
            board.start += 1;
        }
        if is_frame(self, board.end - 1) {
            board.end -= 1;
            self.lines[board.end].role = Role::Note;
        }
    }
}
