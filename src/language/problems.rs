//! What `check` says of one file, placed in that file.

use std::ops::Range;
use std::path::Path;

use super::answers::{Edit, Fix, Note, Problem};
use super::document::{Document, Kind};
use super::project::Project;
use super::words::is_in_name;
use crate::authoring;
use crate::diagnostic::{Diagnostic, Severity, Source, Span};
use crate::load::Shelf;

pub(super) fn problems(project: &Project, document: &Document) -> Vec<Problem> {
    let names_rules = !document.links(Shelf::Rules).is_empty();
    let user = match document.kind {
        Kind::Foreign | Kind::Undecided => return vec![],
        Kind::Board if !names_rules => project.user_of(document),
        Kind::Rules | Kind::Scenario | Kind::Board => None,
    };
    if document.is_plain_text() && !names_rules && user.is_none() {
        return vec![];
    }
    // A board that names no rules is checked as `check` does in a folder: through the file that uses it.
    let target = user.as_deref().unwrap_or(document).path.to_string_lossy();
    let report = authoring::check(&project.loader, &[target.into()], &[], |_| vec![]);
    let placer = Placer { project, document };
    let placed = report.diagnostics.iter().filter_map(|diagnostic| {
        let own = placer.own(diagnostic);
        own.or_else(|| placer.inherited(diagnostic).filter(|_| user.is_none()))
    });
    placed.collect()
}

/// For a file that is too large, or is no text. Its start tells whether it is ours.
pub(super) fn unreadable(project: &Project, path: &Path) -> Vec<Problem> {
    const TELLING_BYTES: usize = 4_096;
    let (files, identity) = (project.loader.files(), project.overlay.identity(path));
    let mut start = files.read(path, TELLING_BYTES as u64).unwrap_or_default();
    start.truncate(TELLING_BYTES);
    let start = Source::new("", &String::from_utf8_lossy(&start));
    let start = Document::new(path.to_owned(), identity, start, 0);
    let is_ours = !matches!(start.kind, Kind::Foreign | Kind::Undecided) && !start.is_plain_text();
    let error = files.source(path).err().filter(|_| is_ours);
    error
        .iter()
        .flat_map(|it| &it.diagnostics)
        .map(unplaced)
        .collect()
}

fn unplaced(diagnostic: &Diagnostic) -> Problem {
    Problem {
        range: Default::default(),
        is_error: diagnostic.severity == Severity::Error,
        message: diagnostic.message.clone(),
        hints: diagnostic.hints.clone(),
        notes: vec![],
        fixes: vec![],
    }
}

struct Placer<'a> {
    project: &'a Project,
    document: &'a Document,
}

impl Placer<'_> {
    fn own(&self, diagnostic: &Diagnostic) -> Option<Problem> {
        let span = diagnostic.span.as_ref().filter(|it| self.is_here(it))?;
        let meant = diagnostic.hints.iter().flat_map(|hint| suggestions(hint));
        Some(Problem {
            fixes: meant
                .filter_map(|it| self.fix(diagnostic, span, it))
                .collect(),
            ..self.problem(diagnostic, &span.range)
        })
    }

    /// A mistake in a file that this one uses is shown where this one brings it in.
    fn inherited(&self, diagnostic: &Diagnostic) -> Option<Problem> {
        let Some(span) = &diagnostic.span else {
            return Some(self.problem(diagnostic, &self.document.lines.line_at(0)));
        };
        let holder = self.project.document_of(span);
        let shelf = match holder.as_ref().map(|it| it.kind) {
            Some(Kind::Board) => Shelf::Boards,
            _ => Shelf::Rules,
        };
        let links = self.document.links(shelf);
        let leads_there = |link: &&Range<usize>| {
            let linked = self.project.linked(self.document, shelf, link);
            linked.is_some_and(|(linked, _)| {
                holder
                    .as_ref()
                    .is_some_and(|it| it.identity == linked.identity)
            })
        };
        let mut related = diagnostic.related.iter().map(|(span, _)| span);
        let range = (related.find(|it| self.is_here(it)).map(|it| &it.range))
            .or(links.iter().find(leads_there))
            .or(links.first())
            .cloned()
            .or_else(|| self.document.links(Shelf::Rules).into_iter().next());
        let mut problem =
            self.problem(diagnostic, &range.unwrap_or(self.document.lines.line_at(0)));
        let path = holder.as_ref().and_then(|it| it.path.file_name());
        let name = path.map_or(span.source.name.as_str().into(), |it| it.to_string_lossy());
        problem.message = format!("in {name}:{}: {}", span.line_column().0, problem.message);
        problem
            .notes
            .splice(0..0, self.note(span, &diagnostic.message));
        Some(problem)
    }

    fn problem(&self, diagnostic: &Diagnostic, range: &Range<usize>) -> Problem {
        let related = diagnostic.related.iter();
        Problem {
            range: self.document.lines.range(range),
            notes: related
                .filter_map(|(span, it)| self.note(span, it))
                .collect(),
            ..unplaced(diagnostic)
        }
    }

    fn note(&self, span: &Span, message: &str) -> Option<Note> {
        Some(Note {
            location: self.project.document_of(span)?.location(&span.range),
            message: message.to_owned(),
        })
    }

    fn is_here(&self, span: &Span) -> bool {
        self.project.overlay.identity(span.source.name.as_ref()) == self.document.identity
    }

    /// A diagnostic may mark more than the slip, such as a whole move or a value with its quotes.
    fn fix(&self, diagnostic: &Diagnostic, span: &Span, meant: &str) -> Option<Fix> {
        let marked = span.text();
        let quoted = diagnostic.message.split('`').skip(1).step_by(2);
        let slips = quoted.filter(|it| !it.is_empty()).filter_map(|slip| {
            let mut places = marked
                .match_indices(slip)
                .map(|(at, _)| at..at + slip.len());
            places.find(|it| *it == (0..marked.len()) || is_whole_word(marked, it))
        });
        let likeness = |slip: &Range<usize>| strsim::osa_distance(&marked[slip.clone()], meant);
        let is_quoted =
            marked.len() > 1 && marked.starts_with(['"', '\'']) && marked.ends_with(&marked[..1]);
        let inside = usize::from(is_quoted)..marked.len() - usize::from(is_quoted);
        let slip = slips.chain([inside]).min_by_key(likeness)?;
        let mut range = span.range.start + slip.start..span.range.start + slip.end;
        // `FILE#2` keeps its number, and a key its colon.
        let text = self.document.text();
        if !meant.contains('#')
            && let Some(at) = text[range.clone()].rfind('#').filter(|&at| at > 0)
        {
            range.end = range.start + at;
        }
        let has_colon = text[range.end..].trim_start_matches(' ').starts_with(':');
        let meant = meant
            .strip_suffix(':')
            .filter(|_| has_colon)
            .unwrap_or(meant);
        (text[range.clone()] != *meant).then(|| Fix {
            title: format!("Write `{meant}`"),
            edit: Edit {
                range: self.document.lines.range(&range),
                text: meant.to_owned(),
            },
        })
    }
}

fn is_whole_word(text: &str, range: &Range<usize>) -> bool {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    !before.ends_with(|it: char| it.is_alphabetic()) && !after.starts_with(is_in_name)
}

/// What a "did you mean" hint offers.
fn suggestions(hint: &str) -> impl Iterator<Item = &str> {
    let question = hint.strip_prefix("did you mean `");
    let offers = question.and_then(|it| Some(it.split_once("`?")?.0));
    offers.into_iter().flat_map(|it| it.split('`').step_by(2))
}
