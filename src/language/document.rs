//! One file, read as far as it can be without its rule set.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::answers::Location;
use super::forms::Form;
use super::lines::{Lines, touches};
use super::sketch::{self, Node, Shape};
use super::slots::{Role, Slot, slots};
use crate::board::{BoardFile, HeaderPart, is_collection};
use crate::diagnostic::{Source, closest};
use crate::files::has_extension;
use crate::load::{Purpose, Shelf, is_yaml, purpose};
use crate::rules::CURSOR;
use crate::yaml::{self, Documents};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Rules,
    Scenario,
    Board,
    /// YAML that has only our keys, but too few to tell what it will be.
    Undecided,
    /// Another tool's.
    Foreign,
}

pub(super) struct Document {
    /// As the editor knows it.
    pub path: PathBuf,
    pub identity: PathBuf,
    pub source: Arc<Source>,
    pub lines: Lines,
    pub kind: Kind,
    /// `None` unless it is YAML.
    pub tree: Option<Node>,
    pub slots: Vec<Slot>,
    /// The file itself, or the rows that a scenario has in it.
    pub drawings: Vec<BoardFile>,
}

impl Document {
    /// `lead` is how many byte order marks the editor counts before the text.
    pub fn new(path: PathBuf, identity: PathBuf, source: Arc<Source>, lead: usize) -> Self {
        let mut document = Self {
            lines: Lines::new(&source.text, lead),
            kind: Kind::Foreign,
            tree: None,
            slots: vec![],
            drawings: vec![],
            path,
            identity,
            source,
        };
        if is_yaml(&document.path, document.text()) {
            document.read_yaml();
        } else if may_be_board(&document.path) {
            document.kind = Kind::Board;
            document.drawings.extend(drawing(&document.source));
        }
        document
    }

    fn read_yaml(&mut self) {
        let tree = sketch::read(&self.source);
        self.kind = kind_of(&self.path, self.text(), &tree);
        let is_scenario_key =
            |key| Form::rules().key(key).is_none() && Form::scenario().key(key).is_some();
        let mut keys = tree.entries().iter().map(|it| it.key.text(self.text()));
        let root = match self.kind {
            Kind::Foreign => return,
            Kind::Scenario => Form::scenario(),
            Kind::Undecided if keys.any(is_scenario_key) => Form::scenario(),
            _ => Form::rules(),
        };
        self.slots = slots(self.text(), &tree, root);
        self.tree = Some(tree);
        if self.slots.iter().any(|slot| slot.role == Role::Rows) {
            self.drawings = drawings_in_scenario(&self.source).unwrap_or_default();
        }
    }

    /// The same file with [`CURSOR`] in place of a stretch.
    pub fn with_cursor(&self, range: &Range<usize>) -> Self {
        let (before, after) = (&self.text()[..range.start], &self.text()[range.end..]);
        let source = Source::new(&self.source.name, &[before, CURSOR, after].concat());
        Self::new(self.path.clone(), self.identity.clone(), source, 0)
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Whether it is a board only if it names rules, or something names it as one.
    pub fn is_plain_text(&self) -> bool {
        self.kind == Kind::Board && !has_extension(&self.path, &["board"])
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn location(&self, range: &Range<usize>) -> Location {
        Location {
            path: self.path.clone(),
            range: self.lines.range(range),
        }
    }

    pub fn slot_at(&self, offset: usize) -> Option<&Slot> {
        self.slots
            .iter()
            .find(|it| touches(&it.scalar.range, offset))
    }

    /// The stretches of its boards' headers that have names in them.
    pub fn header_parts(&self) -> impl Iterator<Item = (HeaderPart, Range<usize>)> {
        let parts = self.drawings.iter().flat_map(BoardFile::header_parts);
        parts.map(|(part, span)| (part, span.in_file().range))
    }

    /// Where it names other rule sets, or other boards.
    pub fn links(&self, shelf: Shelf) -> Vec<Range<usize>> {
        let wanted = match shelf {
            Shelf::Rules => HeaderPart::Rules,
            Shelf::Boards => HeaderPart::Part,
        };
        let slots = self.slots.iter().filter(|it| it.role == Role::File(shelf));
        let in_headers = self.header_parts().filter(|(part, _)| *part == wanted);
        let ranges = slots.map(|slot| slot.scalar.range.clone());
        ranges.chain(in_headers.map(|(_, range)| range)).collect()
    }
}

pub(super) fn may_be_board(path: &Path) -> bool {
    let is_plain_grid = has_extension(path, &["board", "txt", "csv", "tsv", "json"]);
    is_plain_grid || is_collection(path) || path.extension().is_none()
}

/// Header lines with mistakes are read as blank, so that the rest keeps its meaning and its places.
fn drawing(source: &Arc<Source>) -> Option<BoardFile> {
    let error = match BoardFile::parse(source) {
        Ok(file) => return Some(file),
        Err(error) => error,
    };
    let (mut text, whole) = (source.text.clone(), source.whole());
    let spans = error.diagnostics.into_iter().filter_map(|it| it.span);
    let starts = Vec::from_iter(spans.map(|span| span.range.start));
    for line in whole.split('\n').map(|line| line.range) {
        let line_in_file = source.span(line.clone()).in_file().range;
        if starts.iter().any(|&start| touches(&line_in_file, start)) {
            text.replace_range(line.clone(), &" ".repeat(line.len()));
        }
    }
    let host = Arc::clone(source);
    BoardFile::parse(&Source::embedded(&source.name, &text, move |it| {
        host.span(it)
    }))
    .ok()
}

fn drawings_in_scenario(source: &Arc<Source>) -> Option<Vec<BoardFile>> {
    let mut documents = Documents::default();
    let file = documents.parse(Arc::clone(source)).ok()?;
    let moments = file.get("expect").and_then(|expect| expect.get("after"));
    let moments = moments.into_iter().flat_map(yaml::Node::entries);
    let expected = moments.filter_map(|(_, moment)| moment.get("board"));
    let rows = file.get("grid").into_iter().chain(expected);
    let read = |rows: &yaml::Node| drawing(&documents.excerpt(&rows.as_text()?));
    Some(rows.filter_map(read).collect())
}

/// Other tools have keys such as `extends` and `phases` too, and nobody has named this file as ours.
/// So it takes more here than on the command line.
fn kind_of(path: &Path, file: &str, tree: &Node) -> Kind {
    let name = path.file_name().unwrap_or_default();
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    let entries = tree.entries().iter();
    let entries = Vec::from_iter(entries.filter(|it| !it.key.text(file).contains(CURSOR)));
    let our_keys = || Form::rules().keys().chain(Form::scenario().keys());
    let keys = entries.iter().map(|it| it.key.text(file));
    let known = keys
        .filter(|key| closest(key, our_keys()).is_some())
        .count();

    let top = shallow(file, tree, 2);
    let has = |key| top.get(key).is_some();
    let links = top
        .entries()
        .iter()
        .filter(|(key, _)| closest(key, ["extends", "rules"]).is_some());
    let named = links.flat_map(|(_, names)| names.items());
    let named = Vec::from_iter(named.filter_map(yaml::Node::as_text));
    let built_ins = Shelf::Rules.names();
    let names_built_in = named
        .iter()
        .any(|name| closest(name, built_ins.iter().copied()).is_some());
    let names_file = named
        .iter()
        .any(|name| name.ends_with(".yaml") || name.ends_with(".yml"));
    let is_mostly_ours = known * 2 + usize::from(names_file) > entries.len() && !is_hidden;
    let is_ours =
        is_mostly_ours || names_built_in || has("tiles") && (has("turn") || has("pieces"));
    match purpose(&top) {
        None if names_built_in && known == entries.len() => Kind::Rules,
        Some(Purpose::Rules) if is_ours => Kind::Rules,
        Some(Purpose::Scenario) if is_ours => Kind::Scenario,
        _ if is_hidden || known < entries.len() => Kind::Foreign,
        _ if matches!(tree.shape, Shape::List(_)) => Kind::Foreign,
        _ => Kind::Undecided,
    }
}

/// The top of a sketch, as the loader's own tree.
fn shallow(file: &str, node: &Node, levels: usize) -> yaml::Node {
    let place = yaml::Place::default();
    let inner = |node| shallow(file, node, levels - 1);
    let shape = match &node.shape {
        Shape::Scalar(scalar) => yaml::Shape::Text(scalar.text(file).to_owned()),
        Shape::List(items) if levels > 0 => yaml::Shape::List(items.iter().map(inner).collect()),
        Shape::Map(entries) if levels > 0 => {
            let entries = entries.iter().map(|entry| {
                let value = entry.key.text(file).to_owned();
                (yaml::Text { value, place }, inner(&entry.value))
            });
            yaml::Shape::Map(entries.collect())
        }
        _ => yaml::Shape::Null,
    };
    yaml::Node { place, shape }
}
