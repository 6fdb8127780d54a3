//! The files as one request sees them, and which of them name which.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::buffers::{Buffer, Overlay, built_in_path, is_built_in};
use super::document::{Document, Kind, may_be_board};
use crate::diagnostic::Span;
use crate::files::has_extension;
use crate::limits::{MAX_EXTENDS, MAX_PROJECT_FILES};
use crate::load::{LoadedRules, Loader, Location, Shelf};

/// Folders of other tools, which may be very large.
const PASSED_OVER: [&str; 2] = ["node_modules", "target"];
const YAML: [&str; 2] = ["yaml", "yml"];

pub(super) struct Project {
    pub overlay: Arc<Overlay>,
    pub loader: Loader,
    folders: Vec<PathBuf>,
    /// By identity.
    documents: RefCell<HashMap<PathBuf, Option<Rc<Document>>>>,
    listing: OnceCell<Listing>,
}

/// The files that may be ours.
pub(super) struct Listing {
    /// The open ones come first.
    pub paths: Vec<PathBuf>,
    /// False if the search stopped at its limit.
    pub is_whole: bool,
}

impl Project {
    pub fn new(overlay: Overlay, folders: Vec<PathBuf>) -> Self {
        let overlay = Arc::new(overlay);
        Self {
            loader: Loader::new(overlay.clone()),
            overlay,
            folders,
            documents: RefCell::default(),
            listing: OnceCell::new(),
        }
    }

    /// The same project, with other text in the editor.
    pub fn with_buffers(&self, buffers: BTreeMap<PathBuf, Buffer>) -> Self {
        let overlay = Overlay::new(Arc::clone(&self.overlay.store), buffers);
        Self::new(overlay, self.folders.clone())
    }

    /// `None` if it cannot be read.
    pub fn document(&self, path: &Path) -> Option<Rc<Document>> {
        let identity = self.overlay.identity(path);
        let read = || {
            let path = self.overlay.editors_path(path);
            let source = self.loader.files().source(&path).ok()?;
            let typed = self
                .overlay
                .buffers
                .get(&identity)
                .map_or("", |it| &it.text);
            let lead = typed.chars().take_while(|&it| it == '\u{feff}').count();
            Some(Rc::new(Document::new(path, identity.clone(), source, lead)))
        };
        let mut documents = self.documents.borrow_mut();
        documents
            .entry(identity.clone())
            .or_insert_with(read)
            .clone()
    }

    /// The file that a span is in, unless that text is no file's.
    pub fn document_of(&self, span: &Span) -> Option<Rc<Document>> {
        self.document(Path::new(&span.source.name))
    }

    /// The file that is named at this stretch of another, and the number or name after any `#`.
    pub fn linked<'a>(
        &self,
        from: &'a Document,
        shelf: Shelf,
        link: &Range<usize>,
    ) -> Option<(Rc<Document>, Option<&'a str>)> {
        let written = &from.text()[link.clone()];
        let (name, which) = match shelf {
            Shelf::Rules => (written, None),
            Shelf::Boards => self.loader.split_selector(written, from.folder()),
        };
        let path = match self.loader.existing(shelf, name, from.folder()) {
            _ if name.is_empty() => from.path.clone(),
            Some(Location::BuiltIn(shelf, name)) => built_in_path(shelf, name)?,
            found => found?.path()?.to_owned(),
        };
        Some((self.document(&path)?, which))
    }

    /// The rule files whose names a file uses. Each comes before those that it extends.
    pub fn family(&self, document: &Rc<Document>) -> Vec<Rc<Document>> {
        let (mut seen, mut family) = (HashSet::new(), vec![]);
        for rules in self.rule_files(document) {
            self.add_with_bases(rules, &mut seen, &mut family);
        }
        family.reverse();
        family
    }

    fn add_with_bases(
        &self,
        rules: Rc<Document>,
        seen: &mut HashSet<PathBuf>,
        family: &mut Vec<Rc<Document>>,
    ) {
        if seen.len() < MAX_EXTENDS && seen.insert(rules.identity.clone()) {
            for base in self.rules_named_by(&rules) {
                self.add_with_bases(base, seen, family);
            }
            family.push(rules);
        }
    }

    /// The checked rule set that a file is, or is played under.
    pub fn rules(&self, document: &Rc<Document>) -> Option<LoadedRules> {
        let files = self.rule_files(document);
        let locations = files.iter().map(|it| Location::File(it.path.clone()));
        self.loader.rules_together(locations.collect()).ok()?
    }

    fn rule_files(&self, document: &Rc<Document>) -> Vec<Rc<Document>> {
        let has_links = !document.links(Shelf::Rules).is_empty();
        match document.kind {
            Kind::Rules => vec![Rc::clone(document)],
            Kind::Undecided if !has_links => vec![Rc::clone(document)],
            Kind::Board if !has_links => {
                let user = self.user_of(document);
                user.map(|it| self.rule_files(&it)).unwrap_or_default()
            }
            _ => self.rules_named_by(document),
        }
    }

    fn rules_named_by(&self, document: &Document) -> Vec<Rc<Document>> {
        let mut links = document.links(Shelf::Rules);
        // Each board of a file may repeat its `rules:`.
        links.dedup_by_key(|link| &document.text()[link.clone()]);
        let named = links
            .iter()
            .filter_map(|it| self.linked(document, Shelf::Rules, it));
        named.map(|(rules, _)| rules).collect()
    }

    /// For a board that names no rules: a file that has rules, and names the board or one that it is a part of.
    pub fn user_of(&self, board: &Document) -> Option<Rc<Document>> {
        let (mut waiting, mut seen) = (vec![board.path.clone()], HashSet::new());
        while let Some(path) = waiting.pop() {
            let (name, identity) = (path.file_name()?.to_str()?, self.overlay.identity(&path));
            // Most users are close by, and then the project need not be searched.
            let everywhere = std::iter::once_with(|| self.listing(board).paths.clone());
            for user in self.having(
                name,
                self.beside(board).into_iter().chain(everywhere.flatten()),
            ) {
                let links = user.links(Shelf::Boards).into_iter();
                let mut named = links.filter_map(|link| self.linked(&user, Shelf::Boards, &link));
                if !named.any(|(named, _)| named.identity == identity) {
                    continue;
                }
                if user.kind == Kind::Rules || !user.links(Shelf::Rules).is_empty() {
                    return Some(user);
                }
                if user.kind == Kind::Board && seen.insert(user.identity.clone()) {
                    waiting.push(user.path.clone());
                }
            }
        }
        None
    }

    /// The YAML files in a file's folder, and in the one above.
    fn beside(&self, document: &Document) -> Vec<PathBuf> {
        let folders = document.path.ancestors().skip(1).take(2);
        let paths = folders.flat_map(|folder| {
            let names = self.loader.files().list(folder).unwrap_or_default();
            names.into_iter().map(|name| folder.join(name))
        });
        paths.filter(|path| has_extension(path, &YAML)).collect()
    }

    /// Those of these files that have this text in them, in either case.
    pub fn having(
        &self,
        text: &str,
        paths: impl IntoIterator<Item = PathBuf>,
    ) -> impl Iterator<Item = Rc<Document>> {
        let text = text.to_lowercase();
        let has_text = move |path: &PathBuf| {
            let source = self.loader.files().source(path);
            source.is_ok_and(|source| source.text.to_lowercase().contains(&text))
        };
        let paths = paths.into_iter().filter(has_text);
        paths.filter_map(|path| self.document(&path))
    }

    /// What is open, in the project's folders, or in or under the folder of the file that the request is about.
    pub fn listing(&self, near: &Document) -> &Listing {
        self.listing.get_or_init(|| {
            let own_folder = (!is_built_in(&near.path)).then(|| near.folder().to_owned());
            self.list(own_folder.into_iter().chain(self.folders.clone()).collect())
        })
    }

    fn list(&self, mut waiting: VecDeque<PathBuf>) -> Listing {
        let (files, buffers) = (self.loader.files(), &self.overlay.buffers);
        let mut paths = Vec::from_iter(buffers.values().map(|it| it.path.clone()));
        let mut seen: HashSet<PathBuf> = buffers.keys().cloned().collect();
        while seen.len() <= MAX_PROJECT_FILES
            && let Some(path) = waiting.pop_front()
        {
            if !seen.insert(self.overlay.identity(&path)) {
                continue;
            }
            if files.is_folder(&Path::new(".").join(&path)) {
                let names = files.list(&path).unwrap_or_default().into_iter();
                let names = names.filter(|name| {
                    let is_hidden = name.as_encoded_bytes().starts_with(b".");
                    !is_hidden && !PASSED_OVER.iter().any(|it| name == it)
                });
                waiting.extend(names.map(|name| path.join(name)));
            } else if has_extension(&path, &YAML)
                || path.extension().is_some() && may_be_board(&path)
            {
                paths.push(path);
            }
        }
        let is_whole = waiting.is_empty();
        Listing { paths, is_whole }
    }
}
