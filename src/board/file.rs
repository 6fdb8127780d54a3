//! A file of boards, and picking one out of it.

use std::sync::{Arc, Mutex};

use super::alphabet::Alphabet;
use super::contents::{Contents, in_order};
use super::header::Header;
#[cfg(feature = "tools")]
use super::model::Board;
use super::plan::Plan;
use super::readers::Reader;
use super::statements::{Says, Statement};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::locks::lock;

/// How many alphabets a file remembers its boards for. Variants of a game may share one file.
const MOST_REMEMBERED: usize = 8;

/// Text that holds one board or several, all for one rule set.
#[derive(Debug)]
pub(crate) struct BoardFile {
    pub source: Arc<Source>,
    reader: Reader,
    pub(super) statements: Vec<Arc<Statement>>,
    rules: Option<Span>,
    /// Finding the boards takes a pass over the whole file, so it is done once for each alphabet.
    remembered: Mutex<Vec<(Alphabet, Result<Arc<Contents>>)>>,
}

impl BoardFile {
    /// Reads the header lines, which needs no rule set. The extension in the source's name picks the reader.
    pub fn parse(source: &Arc<Source>) -> Result<Self> {
        let reader = Reader::of(source);
        let statements = reader.statements(source)?;
        Ok(Self {
            source: Arc::clone(source),
            rules: shared_rules(&statements)?,
            reader,
            statements,
            remembered: Mutex::default(),
        })
    }

    /// Warnings for notes that were probably meant as lists.
    #[cfg(feature = "tools")]
    pub fn doubtful_notes(&self) -> impl Iterator<Item = Diagnostic> {
        use super::{lists, statements, syntax};

        let text = &self.source.text;
        let lines = syntax::line_ranges(text).map(|whole| syntax::trimmed(text, whole));
        let others = lines.filter(|line| statements::on_line(&self.statements, line).is_none());
        others.filter_map(|line| lists::list_taken_for_a_note(&self.source.span(line)))
    }

    /// What can be known without a rule set, which alone can tell boards from notes: the file's `rules`, and for the
    /// first board the header lines that stand together at the top.
    pub fn header(&self, which: Option<&str>) -> Result<Header> {
        let mut header = Header {
            rules: self.rules.clone(),
            ..Header::default()
        };
        let stand_together = |above: &Arc<Statement>, below: &Arc<Statement>| {
            let between = &self.source.text[above.line.range.end..below.line.range.start];
            let mut lines = between.lines().map(str::trim);
            lines.all(|line| line.is_empty() || line.starts_with("//"))
        };
        let mut errors = Vec::new();
        if matches!(which, None | Some("1"))
            && let Some(top) = self.statements.chunk_by(stand_together).next()
        {
            // Below the parts, the next board's header may begin.
            let above_parts = top.iter().take_while(|it| !it.opens_parts);
            header.read(above_parts.map(Arc::as_ref), &mut errors);
        }
        Error::unless_empty(in_order(errors)).map(|()| header)
    }

    /// The first board, or the one with this number or name. Mistakes in other boards do not matter.
    /// After the first call with an alphabet, it costs only as much as that one board.
    pub fn plan(&self, which: Option<&str>, alphabet: &Alphabet) -> Result<Plan> {
        self.contents(alphabet)?.plan(which)
    }

    /// The number, from 1, of the board that [`BoardFile::plan`] would pick.
    pub fn number(&self, which: Option<&str>, alphabet: &Alphabet) -> Result<usize> {
        Ok(self.contents(alphabet)?.index_of(which)? + 1)
    }

    /// The name of each board, if it has one.
    #[cfg(feature = "tools")]
    pub fn names(&self, alphabet: &Alphabet) -> Result<Vec<Option<String>>> {
        let contents = self.contents(alphabet)?;
        Ok(contents.headers.iter().map(|it| it.name.clone()).collect())
    }

    /// One board of a text that has no parts. Users' files go through the loader, which finds theirs.
    #[cfg(feature = "tools")]
    pub fn board(&self, which: Option<&str>, alphabet: &Alphabet) -> Result<(Header, Board)> {
        self.plan(which, alphabet)?.standing_alone(alphabet)
    }

    #[cfg(all(test, feature = "cli"))]
    pub fn boards(&self, alphabet: &Alphabet) -> Result<Vec<(Header, Board)>> {
        let plans = self.contents(alphabet)?.all_plans()?.into_iter();
        plans.map(|plan| plan.standing_alone(alphabet)).collect()
    }

    /// The boards that can be read, and the mistakes in the rest of the file.
    #[cfg(feature = "tools")]
    pub fn sound_plans(&self, alphabet: &Alphabet) -> (Vec<Plan>, Vec<Diagnostic>) {
        match self.contents(alphabet) {
            Ok(contents) => contents.sound_plans(),
            Err(error) => (vec![], error.diagnostics),
        }
    }

    pub(super) fn contents(&self, alphabet: &Alphabet) -> Result<Arc<Contents>> {
        // The lock is held while reading, so that threads wait for one pass and do not each make their own.
        let mut remembered = lock(&self.remembered);
        if let Some((_, contents)) = remembered.iter().find(|(it, _)| it.is_same(alphabet)) {
            return contents.clone();
        }
        let layout = self.reader.read(&self.source, &self.statements, alphabet);
        let contents = layout.and_then(|layout| Contents::new(layout, self.rules.as_ref()));
        let contents = contents.map(Arc::new);
        if remembered.len() == MOST_REMEMBERED {
            drop(remembered.remove(0));
        }
        remembered.push((alphabet.clone(), contents.clone()));
        contents
    }
}

/// The rule set that every `rules:` line names, if there are any.
fn shared_rules(statements: &[Arc<Statement>]) -> Result<Option<Span>, Diagnostic> {
    let mut names = statements.iter().filter_map(|it| match &it.says {
        Says::Rules(name) => Some(name),
        _ => None,
    });
    let Some(first) = names.next() else {
        return Ok(None);
    };
    match names.find(|other| other.text() != first.text()) {
        None => Ok(Some(first.clone())),
        Some(other) => Err(Diagnostic::at(
            other.clone(),
            "the boards of one file share one rule set",
        )
        .hint("move this board to a file of its own")
        .related(first.clone(), format!("`{}` is named here", first.text()))),
    }
}
