//! From the files of a chain of `extends` to one checked rule set.

use super::merge::merge;
use super::model::RuleSet;
use super::ordering::{accidental_order, lists_to_maps};
use crate::diagnostic::{Error, Result};
use crate::stack::with_room_to_load;
use crate::yaml::{Documents, Node};

impl RuleSet {
    /// `base` extends nothing. Each of the `variants` extends the next, and the last extends `base`.
    pub fn from_files(
        documents: Documents,
        mut base: Node,
        mut variants: Vec<Node>,
    ) -> Result<Self> {
        let (mut warnings, mut errors) = (vec![], vec![]);
        for file in variants.iter_mut().chain([&mut base]) {
            with_room_to_load(|| {
                warnings.extend(accidental_order(&documents, file));
                lists_to_maps(&documents, file, &mut errors);
            });
        }
        Error::unless_empty(errors)?;
        let merged = variants.into_iter().rev().try_fold(base, |base, variant| {
            with_room_to_load(|| merge(&documents, base, variant))
        })?;
        let mut rules = Self::check(documents, merged)?;
        rules.warnings.splice(0..0, warnings);
        Ok(rules)
    }
}
