//! Loads a rule set with all that it extends.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::builtin::Shelf;
use super::content::{Content, refuse_scenario};
use super::format::{parse, require_known_format};
use super::location::Location;
use crate::diagnostic::{Result, Source, Span};
use crate::limits::{MAX_EXTENDS, MAX_FILE_BYTES, MAX_RULE_VALUES};
use crate::rules::{RuleSet, merge};
use crate::stack::with_room_to_load;
use crate::yaml::{Documents, Node};

#[derive(Clone, Debug)]
pub(crate) struct LoadedRules {
    pub rules: Arc<RuleSet>,
    /// Its own file, then those that it extends: one for each of its documents.
    pub chain: Vec<Location>,
}

/// Reads files, and checks each rule set only once. Threads can share it.
#[derive(Default)]
pub(crate) struct Loader {
    rule_sets: Mutex<HashMap<Location, LoadedRules>>,
    files: Mutex<Vec<PathBuf>>,
}

impl Loader {
    /// Every file that it has tried to read, even for a load that failed.
    pub fn files(&self) -> Vec<PathBuf> {
        self.files
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(super) fn read(&self, location: &Location) -> Result<Arc<Source>> {
        self.remember(location.path());
        location.read()
    }

    /// As [`Location::find`]. A file that is missing counts among [`Loader::files`].
    pub(super) fn find(
        &self,
        shelf: Shelf,
        name: &str,
        folder: &Path,
        written: impl FnOnce() -> Option<Span>,
    ) -> Result<Location> {
        Location::find(shelf, name, folder, written)
            .inspect_err(|_| self.remember(Some(&folder.join(name))))
    }

    pub(super) fn remember(&self, path: Option<&Path>) {
        self.files
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(path.map(Path::to_owned));
    }

    /// Reads a file far enough to tell what it is.
    pub fn content(&self, path: &Path) -> Result<Content> {
        Content::of(path, self.read(&Location::File(path.to_owned()))?)
    }

    /// A built-in's name, or a path from the current folder.
    pub fn rules_named(&self, name: &str) -> Result<LoadedRules> {
        self.rules(&self.find(Shelf::Rules, name, Path::new(""), || None)?)
    }

    pub fn rules(&self, location: &Location) -> Result<LoadedRules> {
        self.rules_once(location, || self.read(location))
    }

    /// As [`Loader::rules`], for a file whose text [`Loader::content`] has given.
    pub fn rules_in(&self, path: &Path, source: Arc<Source>) -> Result<LoadedRules> {
        self.rules_once(&Location::File(path.to_owned()), || Ok(source))
    }

    fn rules_once(
        &self,
        location: &Location,
        read: impl FnOnce() -> Result<Arc<Source>>,
    ) -> Result<LoadedRules> {
        let known = || {
            self.rule_sets
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(loaded) = known().get(location) {
            return Ok(loaded.clone());
        }
        let loaded = self.rules_from(location, read()?)?;
        known().insert(location.clone(), loaded.clone());
        Ok(loaded)
    }

    /// Takes `source` for the text at `location`.
    pub fn rules_from(&self, location: &Location, source: Arc<Source>) -> Result<LoadedRules> {
        let mut documents = Documents::default();
        let (mut chain, mut variants) = (vec![location.clone()], vec![]);
        let mut file = parse(&mut documents, source)?;
        let mut values = 0;
        loop {
            values += file.size();
            require_known_format(&documents, &file)?;
            refuse_scenario(&documents, &file)?;
            require_size(&documents, &file, values)?;
            let Some(base) = file.get("extends").and_then(Node::as_text) else {
                break;
            };
            let folder = chain.last().map_or(Path::new(""), Location::folder);
            let location = self.find(Shelf::Rules, &base, folder, || {
                Some(documents.span(base.place))
            })?;
            if chain.iter().any(|earlier| earlier.is_same_as(&location)) {
                let error = documents.error(
                    base.place,
                    format!("`{base}` extends itself, directly or through others"),
                );
                return Err(error
                    .hint("one rule set in the chain must extend no other")
                    .into());
            }
            if chain.len() == MAX_EXTENDS {
                let message =
                    format!("the chain of `extends` is longer than the limit of {MAX_EXTENDS}");
                let hint = "merge some of them into one file with `gridrules list FILE --yaml`";
                return Err(documents.error(base.place, message).hint(hint).into());
            }
            variants.push(std::mem::replace(
                &mut file,
                parse(&mut documents, self.read(&location)?)?,
            ));
            chain.push(location);
        }
        let merged = variants.into_iter().rev().try_fold(file, |base, variant| {
            with_room_to_load(|| merge(&documents, base, variant))
        })?;
        Ok(LoadedRules {
            rules: Arc::new(RuleSet::check(documents, merged)?),
            chain,
        })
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
