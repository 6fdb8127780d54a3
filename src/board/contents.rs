//! The boards of a file, found and named but built only when they are asked for.

use hashbrown::HashMap;

use super::build::build;
use super::header::Header;
use super::lists::Item;
use super::mistakes;
use super::model::Board;
use super::plan::Plan;
use super::readers::Layout;
use super::statements::{Says, Statement};
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::limits::MAX_ERRORS;
#[cfg(feature = "tools")]
use crate::limits::MAX_FILE_CELLS;

#[derive(Debug)]
pub(super) struct Contents {
    /// It has at least one board.
    pub layout: Layout,
    /// One for each board, with only its own settings.
    pub headers: Vec<Header>,
    /// The boards with each name, in lower case.
    by_name: HashMap<String, Vec<usize>>,
    /// Mistakes in headers and legends, which count against every board.
    errors: Vec<Diagnostic>,
}

impl Contents {
    pub fn new(layout: Layout, rules: Option<&Span>) -> Result<Self> {
        let mut errors = layout.lines.legend_errors.clone();
        if layout.boards.is_empty() {
            errors.push(mistakes::no_board(&layout.lines));
            let diagnostics = in_order(errors);
            return Err(Error { diagnostics });
        }
        let headers = read_headers(&layout, rules, &mut errors);
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, header) in headers.iter().enumerate() {
            if let Some(name) = &header.name {
                by_name.entry(name.to_lowercase()).or_default().push(index);
            }
        }
        let errors = in_order(errors);
        Ok(Self {
            layout,
            headers,
            by_name,
            errors,
        })
    }

    pub fn plan(&self, which: Option<&str>) -> Result<Plan> {
        let mut errors = self.errors.clone();
        match self.build(self.index_of(which)?) {
            Ok(plan) if errors.is_empty() => return Ok(plan),
            Ok(_) => {}
            Err(more) => errors.extend(more),
        }
        let diagnostics = in_order(errors);
        Err(Error { diagnostics })
    }

    pub fn index_of(&self, which: Option<&str>) -> Result<usize, Diagnostic> {
        which.map_or(Ok(0), |which| self.pick(which))
    }

    #[cfg(feature = "tools")]
    pub fn all_plans(&self) -> Result<Vec<Plan>> {
        let (plans, errors) = self.sound_plans();
        Error::unless_empty(errors).map(|()| plans)
    }

    /// The boards that can be read, and the mistakes in the rest of the file.
    #[cfg(feature = "tools")]
    pub fn sound_plans(&self) -> (Vec<Plan>, Vec<Diagnostic>) {
        let (mut plans, mut errors) = (Vec::new(), self.errors.clone());
        // Padding can make a board far larger than its text, so cells are counted again.
        let mut cells_and_pieces = 0;
        for index in 0..self.headers.len() {
            match self.build(index) {
                Ok(plan) => {
                    cells_and_pieces += plan.rows.size_to_count() + plan.header.settings.len();
                    if cells_and_pieces > MAX_FILE_CELLS {
                        errors.push(too_many_cells(plan.rows.span));
                        break;
                    }
                    plans.push(plan);
                }
                Err(more) => errors.extend(more),
            }
            if errors.len() >= MAX_ERRORS {
                break;
            }
        }
        // With a faulty legend, no board is as it was meant.
        if !self.layout.lines.legend_errors.is_empty() {
            plans.clear();
        }
        (plans, in_order(errors))
    }

    fn build(&self, index: usize) -> Result<Plan, Vec<Diagnostic>> {
        let lines = &self.layout.lines;
        let (mut parts, mut additions, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        let above = &lines.list[self.layout.lines_above(index)];
        for statement in above.iter().filter_map(|line| line.statement()) {
            match &statement.says {
                Says::Listed(Item::Part(part)) => parts.push(part.clone()),
                Says::Listed(Item::Addition(addition)) => {
                    match lines.placed[&statement.line.range.start].clone() {
                        Ok(stack) => additions.push((addition.clone(), stack)),
                        Err(error) => errors.push(error),
                    }
                }
                _ => {}
            }
        }
        let drawn = self.layout.boards[index].clone();
        let rows = match parts.first() {
            Some(first) if drawn.is_empty() => Ok(Board::blank(0, 0, first.line.clone())),
            _ => build(lines, drawn),
        };
        match rows {
            Ok(rows) if errors.is_empty() => Ok(Plan {
                number: index + 1,
                header: self.headers[index].inheriting(&self.headers[0]),
                parts,
                rows,
                additions,
            }),
            Ok(_) => Err(errors),
            Err(in_rows) => Err([errors, in_rows].concat()),
        }
    }

    /// The index of the board with this number, or else this name.
    fn pick(&self, which: &str) -> Result<usize, Diagnostic> {
        let Layout { lines, boards, .. } = &self.layout;
        let number = which.parse::<usize>().ok();
        if let Some(number) = number.filter(|number| (1..=boards.len()).contains(number)) {
            return Ok(number - 1);
        }
        let named = self.by_name.get(&which.trim().to_lowercase());
        match named.map_or(&[][..], Vec::as_slice) {
            [] => Err(self.no_such_board(which, number.is_some())),
            &[only] => Ok(only),
            &[first, second, ..] => {
                let message = format!("two boards are named `{which}`");
                let numbers = format!("`#{}` or `#{}`", first + 1, second + 1);
                // A board of parts alone has no line of its own, so its header's last is shown.
                let line = boards[second].start - usize::from(boards[second].is_empty());
                Err(Diagnostic::at(lines.span(line), message)
                    .hint(format!("rename one, or pick by number: {numbers}")))
            }
        }
    }

    fn no_such_board(&self, which: &str, is_number: bool) -> Diagnostic {
        let file = &self.layout.lines.source().name;
        let choices = match self.headers.len() {
            1 => "it has one board, `#1`".to_owned(),
            count => format!("its boards are `#1` to `#{count}`"),
        };
        let error = Diagnostic::error(format!("{file} has no board `#{which}`")).hint(choices);
        let names = self.headers.iter().filter_map(|it| it.name.as_ref());
        if is_number {
            error
        } else {
            error.suggest(which, names)
        }
    }
}

fn read_headers(
    layout: &Layout,
    rules: Option<&Span>,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Header> {
    let statements_above = |board: usize| {
        let lines = &layout.lines.list[layout.lines_above(board)];
        lines.iter().filter_map(|line| line.statement())
    };
    let mut headers: Vec<Header> = Vec::with_capacity(layout.boards.len());
    for (board, title) in layout.titles.iter().enumerate() {
        let mut header = Header {
            rules: rules.cloned(),
            #[cfg(feature = "tools")]
            boards_in_file: layout.boards.len(),
            ..Header::default()
        };
        header.read(statements_above(board), errors);
        header.name = header.name.or_else(|| title.clone());
        headers.push(header);
    }
    // `Rules: ...` may be one of the notes that follow a level.
    let is_stray = |statement: &&Statement| !statement.line.text().starts_with("Rules");
    if let Some(stray) = statements_above(layout.boards.len()).find(is_stray) {
        errors.push(
            Diagnostic::at(stray.line.clone(), "this header line has no board below it")
                .hint("move it above its board; if it is a note, start it with `//`"),
        );
    }
    headers
}

#[cfg(feature = "tools")]
fn too_many_cells(place: Span) -> Diagnostic {
    let message = format!("this file has more cells and pieces than the limit of {MAX_FILE_CELLS}");
    Diagnostic::at(place, message)
        .hint("split it into several files; each value that is set counts as a cell")
}

/// The first errors, from the top of the file down.
pub(super) fn in_order(mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    errors.sort_by_key(|error| error.span.as_ref().map(|span| span.range.start));
    errors.truncate(MAX_ERRORS);
    errors
}
