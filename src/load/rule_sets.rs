//! Loads a rule set with all that it extends.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::builtin::Shelf;
use super::format::{parse, require_known_format};
use super::loader::{LoadedRules, Loader};
use super::location::Location;
use super::purpose::refuse_scenario;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::limits::{MAX_EXTENDS, MAX_FILE_BYTES, MAX_RULE_VALUES};
use crate::rules::{Layer, RuleSet};
use crate::yaml::{Documents, Node, Shape, Text};

/// Each of the documents, with its location and its tree.
type Layers = (Documents, Vec<Location>, Vec<Layer>);

impl Loader {
    /// A built-in's name, or a path from the current folder.
    pub fn rules_named(&self, name: &str) -> Result<LoadedRules> {
        self.rules(&self.find(Shelf::Rules, name, Path::new(""), || None)?)
    }

    /// Variants of one base, each named as for [`Loader::rules_named`], applied together. `None` if there are no names.
    pub fn rules_combined(&self, names: &[String]) -> Result<Option<LoadedRules>> {
        let find = |name: &String| self.find(Shelf::Rules, name, Path::new(""), || None);
        self.rules_together(names.iter().map(find).collect::<Result<_>>()?)
    }

    pub fn rules_together(&self, parts: Vec<Location>) -> Result<Option<LoadedRules>> {
        match &parts[..] {
            [] => Ok(None),
            [only] => self.rules(only).map(Some),
            _ => self.rules(&Location::Combined(parts)).map(Some),
        }
    }

    pub fn rules(&self, location: &Location) -> Result<LoadedRules> {
        let load = || self.rules_from(location, self.read(location)?);
        self.rule_sets.get_or(location, load)
    }

    /// As [`Loader::rules`], for a file whose text [`Loader::content`] has given.
    pub fn rules_in(&self, path: &Path, source: Arc<Source>) -> Result<LoadedRules> {
        let location = Location::File(path.to_owned());
        let load = || self.rules_from(&location, source);
        self.rule_sets.get_or(&location, load)
    }

    /// Takes `source` for the text at `location`.
    pub fn rules_from(&self, location: &Location, source: Arc<Source>) -> Result<LoadedRules> {
        let (documents, chain, layers) = self.layers(location, source)?;
        let rules = Arc::new(RuleSet::from_files(documents, layers)?);
        Ok(LoadedRules { rules, chain })
    }

    /// The files of a rule set, read but not yet merged or checked.
    pub fn layers(&self, location: &Location, source: Arc<Source>) -> Result<Layers> {
        let mut family = Family {
            loader: self,
            documents: Documents::default(),
            values: 0,
            members: vec![],
            finished: vec![],
        };
        family.add(location.clone(), source)?;
        family.into_layers()
    }
}

/// The files of one rule set, as they are found.
struct Family<'a> {
    loader: &'a Loader,
    documents: Documents,
    values: usize,
    /// One for each of the documents.
    members: Vec<Member>,
    /// The members whose bases have all been read, each after those bases.
    finished: Vec<usize>,
}

struct Member {
    location: Location,
    file: Node,
    /// The members that it extends, directly or through others.
    bases: BTreeSet<usize>,
    /// The one among them that extends nothing, or else itself.
    root: usize,
}

impl Family<'_> {
    /// Reads a file and all that it extends, and gives its index.
    fn add(&mut self, location: Location, source: Arc<Source>) -> Result<usize> {
        let file = parse(&mut self.documents, source)?;
        self.values += file.size().nodes;
        require_known_format(&self.documents, &file)?;
        refuse_scenario(&self.documents, &file)?;
        require_size(&self.documents, &file, self.values)?;
        let names = self.names_extended_by(&file)?;
        let index = self.members.len();
        self.members.push(Member {
            location: location.clone(),
            file,
            bases: BTreeSet::new(),
            root: index,
        });
        for (position, name) in names.iter().enumerate() {
            let found = match &location {
                Location::Combined(parts) => parts[position].clone(),
                _ => {
                    let written = || Some(self.documents.span(name.place));
                    (self.loader).find(Shelf::Rules, name, location.folder(), written)?
                }
            };
            let base = self.base(name, found)?;
            let (root, further) = (self.members[base].root, self.members[base].bases.clone());
            if position > 0 && root != self.members[index].root {
                let roots = [self.members[index].root, root];
                return Err(self.different_games([&names[0], name], roots).into());
            }
            let member = &mut self.members[index];
            member.root = root;
            member.bases.extend(further.into_iter().chain([base]));
        }
        self.finished.push(index);
        Ok(index)
    }

    fn names_extended_by(&self, file: &Node) -> Result<Vec<Text>> {
        let Some(extends) = file.get("extends") else {
            return Ok(vec![]);
        };
        if !matches!(extends.shape, Shape::List(_)) {
            // What is neither a name nor a list is left to the checker.
            return Ok(extends.as_text().into_iter().collect());
        }
        let mut problems = vec![];
        let names: Option<Vec<Text>> = self.documents.read(extends, &mut problems);
        Error::unless_empty(problems)?;
        let no_names = || {
            let error = self
                .documents
                .error(extends.place, "this names no rule set");
            error.hint("name one, or leave `extends` out").into()
        };
        names.filter(|names| !names.is_empty()).ok_or_else(no_names)
    }

    /// The index of the member at `location`, which is read unless another file extends it too.
    fn base(&mut self, name: &Text, location: Location) -> Result<usize> {
        let is_there = |member: &Member| self.loader.are_same(&member.location, &location);
        let (message, hint) = match self.members.iter().position(is_there) {
            Some(known) if self.finished.contains(&known) => return Ok(known),
            Some(_) => (
                format!("`{name}` extends itself, directly or through others"),
                "one rule set in the chain must extend no other",
            ),
            None if self.members.len() == MAX_EXTENDS => (
                format!("the chain of `extends` is longer than the limit of {MAX_EXTENDS}"),
                "merge some of them into one file with `gridrules list FILE --yaml`",
            ),
            None => {
                let source = self.loader.read(&location)?;
                return self.add(location, source);
            }
        };
        Err(self.documents.error(name.place, message).hint(hint).into())
    }

    fn different_games(&self, [first, second]: [&Text; 2], roots: [usize; 2]) -> Diagnostic {
        let message = format!("`{first}` and `{second}` are not variants of one rule set");
        let [first_root, second_root] = roots.map(|root| &self.members[root].location);
        let hint = format!("one comes from `{first_root}`, and the other from `{second_root}`");
        self.documents.error(second.place, message).hint(hint)
    }

    fn into_layers(mut self) -> Result<Layers> {
        let order: Vec<usize> = self.finished.iter().rev().copied().collect();
        // A place holds the number of its document, so files that change places are read again.
        if !order.is_sorted() {
            let sources: Vec<_> = self.documents.sources().cloned().collect();
            self.documents = Documents::default();
            for &index in &order {
                self.members[index].file = self.documents.parse(Arc::clone(&sources[index]))?;
            }
        }
        let mut members: Vec<_> = self.members.into_iter().enumerate().collect();
        let position = |index: &usize| order.iter().position(|other| other == index);
        members.sort_by_key(|(index, _)| position(index));
        let layer = |(_, member): (usize, Member)| {
            let bases = member.bases.iter().filter_map(position).collect();
            let file = member.file;
            (member.location, Layer { file, bases })
        };
        let (chain, layers) = members.into_iter().map(layer).unzip();
        Ok((self.documents, chain, layers))
    }
}

/// The limits hold for a chain of `extends` as a whole, of which `file` was read last.
fn require_size(documents: &Documents, file: &Node, values: usize) -> Result<()> {
    let limit = if values > MAX_RULE_VALUES {
        format!("{MAX_RULE_VALUES} keys and values")
    } else if documents
        .sources()
        .map(|source| source.text.len() as u64)
        .sum::<u64>()
        > MAX_FILE_BYTES
    {
        format!("{} MB", MAX_FILE_BYTES >> 20)
    } else {
        return Ok(());
    };
    let error = documents.error(
        file.place,
        format!("with this file, the rule set is larger than the limit of {limit}"),
    );
    Err(error
        .hint("write repeated steps once, as a procedure or with `repeat`")
        .into())
}
