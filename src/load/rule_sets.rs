//! Loads a rule set with all that it extends.

use std::path::Path;
use std::sync::Arc;

use super::builtin::Shelf;
use super::format::{parse, require_known_format};
use super::loader::{LoadedRules, Loader};
use super::location::Location;
use super::purpose::refuse_scenario;
use crate::diagnostic::{Result, Source};
use crate::limits::{MAX_EXTENDS, MAX_FILE_BYTES, MAX_RULE_VALUES};
use crate::rules::RuleSet;
use crate::yaml::{Documents, Node};

impl Loader {
    /// A built-in's name, or a path from the current folder.
    pub fn rules_named(&self, name: &str) -> Result<LoadedRules> {
        self.rules(&self.find(Shelf::Rules, name, Path::new(""), || None)?)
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
            if chain
                .iter()
                .any(|earlier| self.are_same(earlier, &location))
            {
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
            let base = parse(&mut documents, self.read(&location)?)?;
            variants.push(std::mem::replace(&mut file, base));
            chain.push(location);
        }
        Ok(LoadedRules {
            rules: Arc::new(RuleSet::from_files(documents, file, variants)?),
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
