//! The service itself: the open files, and a method for each request.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::answers::{
    Colouring, Completion, Edit, Hover, Location, OutlineItem, Position, Problem, Range,
};
use super::buffers::{Buffer, Overlay, built_in_text, identity};
use super::document::Kind;
use super::lines::Lines;
use super::mentions::Context;
use super::project::Project;
use super::{colours, completion, hover, navigation, outline, problems, rename};
use crate::board;
use crate::diagnostic::{Error, Result};
use crate::files::Files;
use crate::locks::lock;

/// Answers an editor's questions about boards, rule sets and scenarios, from their unsaved text.
///
/// It reads what is not open through its [`Files`], afresh for each question, and never writes.
/// A file that is another tool's gets empty answers.
///
/// ```
/// use gridrules::MemoryFiles;
/// use gridrules::tools::LanguageService;
/// use gridrules::tools::language::Position;
///
/// let mut service = LanguageService::new(MemoryFiles::new());
/// service.open("few.yaml", "extends: robots\nscore: cont(robot)\n");
/// let problems = service.diagnostics("few.yaml");
/// assert_eq!(problems[0].message, "there is no function `cont`");
/// assert_eq!(problems[0].fixes[0].edit.text, "count");
///
/// service.open("few.yaml", "extends: robots\nscore: count(");
/// let offered = service.completions("few.yaml", Position { line: 1, character: 13 });
/// assert!(offered.iter().any(|it| it.label == "robot"));
/// ```
pub struct LanguageService {
    store: Arc<dyn Files>,
    /// By identity, as is `asked_by`.
    buffers: BTreeMap<PathBuf, Buffer>,
    folders: Vec<PathBuf>,
    /// For each open file, the files that its last diagnostics depended on.
    asked_by: Mutex<BTreeMap<PathBuf, BTreeSet<PathBuf>>>,
}

impl LanguageService {
    /// With nothing open.
    pub fn new(files: impl Files + 'static) -> Self {
        Self {
            store: Arc::new(files),
            buffers: BTreeMap::new(),
            folders: vec![],
            asked_by: Mutex::default(),
        }
    }

    /// The project's folders. They are searched for what uses a name or a board, as is the file's own folder.
    pub fn set_folders(&mut self, folders: Vec<PathBuf>) {
        self.folders = folders;
    }

    /// Takes this for a file's text, until it is closed or given another. The file need not be stored.
    pub fn open(&mut self, path: impl AsRef<Path>, text: &str) {
        let (path, text) = (path.as_ref().to_owned(), text.into());
        self.buffers
            .insert(self.identity(&path), Buffer { path, text });
    }

    /// Replaces a stretch of an open file.
    pub fn edit(&mut self, path: impl AsRef<Path>, range: Range, text: &str) {
        let identity = self.identity(path.as_ref());
        if let Some(buffer) = self.buffers.get_mut(&identity) {
            let lines = Lines::new(&buffer.text, 0);
            let start = lines.offset(range.start);
            let end = lines.offset(range.end).max(start);
            buffer.text = [&buffer.text[..start], text, &buffer.text[end..]]
                .concat()
                .into();
        }
    }

    /// Goes back to the stored file.
    pub fn close(&mut self, path: impl AsRef<Path>) {
        let identity = self.identity(path.as_ref());
        self.buffers.remove(&identity);
        self.asked_by().remove(&identity);
    }

    /// The text of a built-in that a [`Location`] names.
    pub fn built_in_text(path: impl AsRef<Path>) -> Option<&'static str> {
        built_in_text(path.as_ref())
    }

    /// The open files whose diagnostics may change when this file does. If it is open, it comes first.
    pub fn affected_by(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        let (changed, asked_by) = (self.identity(path.as_ref()), self.asked_by());
        let others = self.buffers.iter().filter(|(open, _)| {
            **open != changed && asked_by.get(*open).is_none_or(|it| it.contains(&changed))
        });
        let own = self.buffers.get(&changed).into_iter();
        let affected = own.chain(others.map(|(_, buffer)| buffer));
        affected.map(|it| it.path.clone()).collect()
    }

    /// What `gridrules check` finds. What is wrong in a file that this one uses is placed where it names that file.
    pub fn diagnostics(&self, path: impl AsRef<Path>) -> Vec<Problem> {
        let (path, project) = (path.as_ref(), self.project());
        let found = match project.document(path) {
            Some(document) => problems::problems(&project, &document),
            None => problems::unreadable(&project, path),
        };
        let identity = self.identity(path);
        if self.buffers.contains_key(&identity) {
            let asked = std::mem::take(&mut *project.overlay.asked());
            self.asked_by().insert(identity, asked);
        }
        found
    }

    /// What fits at a place, likeliest first. It is not narrowed to the letters that are typed.
    pub fn completions(&self, path: impl AsRef<Path>, at: Position) -> Vec<Completion> {
        let project = self.project();
        let Some(document) = project.document(path.as_ref()) else {
            return vec![];
        };
        let offset = document.lines.offset(at);
        completion::completions(&project, document, offset)
    }

    /// A name's type and meaning, a key's text from the manual, a cell, or the board after some moves.
    pub fn hover(&self, path: impl AsRef<Path>, at: Position) -> Option<Hover> {
        self.ask(path.as_ref(), at, hover::hover)?
    }

    /// Where a name or a symbol is declared, nearest first; or the file that a name stands for.
    pub fn definitions(&self, path: impl AsRef<Path>, at: Position) -> Vec<Location> {
        self.ask(path.as_ref(), at, navigation::definitions)
            .unwrap_or_default()
    }

    /// Everywhere that a name is written, in order of file and place.
    pub fn references(
        &self,
        path: impl AsRef<Path>,
        at: Position,
        with_declarations: bool,
    ) -> Vec<Location> {
        let find =
            |context: &Context, offset| navigation::references(context, offset, with_declarations);
        self.ask(path.as_ref(), at, find).unwrap_or_default()
    }

    /// The name that [`LanguageService::rename`] would change, or why there is none.
    pub fn rename_range(&self, path: impl AsRef<Path>, at: Position) -> Result<Range> {
        let find = |context: &Context, offset| {
            let (range, _) = rename::target(context, offset)?;
            Ok(context.document.lines.range(&range))
        };
        let path = path.as_ref();
        self.ask(path, at, find)
            .unwrap_or_else(|| Err(unreadable(path)))
    }

    /// The edits that rename something, by file. It is an error if the name is taken, or a file would break.
    pub fn rename(
        &self,
        path: impl AsRef<Path>,
        at: Position,
        new_name: &str,
    ) -> Result<BTreeMap<PathBuf, Vec<Edit>>> {
        let find = |context: &Context, offset| rename::rename(context, offset, new_name);
        let path = path.as_ref();
        self.ask(path, at, find)
            .unwrap_or_else(|| Err(unreadable(path)))
    }

    /// A file's sections and the names in them, or its boards.
    pub fn outline(&self, path: impl AsRef<Path>) -> Vec<OutlineItem> {
        let find = |context: &Context, _| outline::outline(context);
        self.ask(path.as_ref(), Position::default(), find)
            .unwrap_or_default()
    }

    /// The words of expressions and moves, the names, and the cells, in order.
    pub fn colours(&self, path: impl AsRef<Path>) -> Vec<Colouring> {
        let find = |context: &Context, _| colours::colours(context);
        self.ask(path.as_ref(), Position::default(), find)
            .unwrap_or_default()
    }

    /// Lines a board up, as `gridrules fmt` does. `None` if it is lined up already, has a mistake, or is no board.
    pub fn format(&self, path: impl AsRef<Path>) -> Option<Edit> {
        let project = self.project();
        let document = project.document(path.as_ref())?;
        // These would not be what their names say any more.
        let is_data = crate::files::has_extension(&document.path, &["json", "csv", "tsv"]);
        if document.kind != Kind::Board || is_data {
            return None;
        }
        let text =
            board::format(&document.source, &project.rules(&document)?.rules.alphabet).ok()?;
        let typed = self.buffers.get(&document.identity);
        let has_crlf = typed.is_some_and(|it| it.text.contains("\r\n"));
        (text != document.text()).then(|| Edit {
            range: document.lines.range(&(0..document.text().len())),
            text: text.replace('\n', if has_crlf { "\r\n" } else { "\n" }),
        })
    }

    /// `None` if the file cannot be read.
    fn ask<T>(
        &self,
        path: &Path,
        at: Position,
        answer: impl FnOnce(&Context, usize) -> T,
    ) -> Option<T> {
        let project = self.project();
        let document = project.document(path)?;
        let offset = document.lines.offset(at);
        Some(answer(&Context::new(&project, document), offset))
    }

    fn project(&self) -> Project {
        let overlay = Overlay::new(Arc::clone(&self.store), self.buffers.clone());
        Project::new(overlay, self.folders.clone())
    }

    fn identity(&self, path: &Path) -> PathBuf {
        identity(&*self.store, path)
    }

    fn asked_by(&self) -> MutexGuard<'_, BTreeMap<PathBuf, BTreeSet<PathBuf>>> {
        lock(&self.asked_by)
    }
}

fn unreadable(path: &Path) -> Error {
    Error::new(format!("cannot read {}", path.display()))
}

impl fmt::Debug for LanguageService {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LanguageService")
            .field("open", &self.buffers.keys())
            .finish_non_exhaustive()
    }
}
