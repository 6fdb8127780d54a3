//! From the files that `extends` brings together to one checked rule set.

use super::combine::Combiner;
use super::merge::merge;
use super::model::RuleSet;
use super::ordering::{accidental_order, lists_to_maps};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::stack::with_room_to_load;
use crate::yaml::{Documents, Node};

/// One of a rule set's files.
pub(crate) struct Layer {
    pub file: Node,
    /// The layers that it extends, directly or through others. They all come after it.
    pub bases: Vec<usize>,
}

impl RuleSet {
    /// The first layer is the rule set's own file. The last is the only one that extends nothing.
    pub fn from_files(documents: Documents, layers: Vec<Layer>) -> Result<Self> {
        let (merged, warnings) = Self::merged(&documents, layers)?;
        let mut rules = Self::check(documents, merged)?;
        rules.warnings.splice(0..0, warnings);
        Ok(rules)
    }

    /// The one file that the layers amount to, and the warnings about how they are written.
    pub fn merged(
        documents: &Documents,
        mut layers: Vec<Layer>,
    ) -> Result<(Node, Vec<Diagnostic>)> {
        let (mut warnings, mut errors) = (vec![], vec![]);
        for Layer { file, .. } in &mut layers {
            with_room_to_load(|| {
                warnings.extend(accidental_order(documents, file));
                lists_to_maps(documents, file, &mut errors);
            });
        }
        Error::unless_empty(errors)?;
        let merged = with_room_to_load(|| merge_all(documents, &layers, &mut warnings))?;
        Ok((merged, warnings))
    }
}

/// The layers by how far they are from the base. Those of one generation are in the order that they were named.
fn generations(layers: &[Layer]) -> Vec<Vec<usize>> {
    let (mut depths, mut generations) = (vec![0; layers.len()], vec![]);
    for (index, layer) in layers.iter().enumerate().rev() {
        let depth = layer.bases.iter().map(|&base| depths[base] + 1).max();
        depths[index] = depth.unwrap_or(0);
        generations.resize(generations.len().max(depths[index] + 1), vec![]);
        generations[depths[index]].push(index);
    }
    generations
}

/// Applies each generation as if it were one file.
fn merge_all(
    documents: &Documents,
    layers: &[Layer],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Node> {
    let generations = generations(layers);
    let extends = |variant: usize, base: usize| layers[variant].bases.contains(&base);
    let extending = |pair: [usize; 2]| -> Vec<&Node> {
        let heirs = (0..layers.len()).filter(|&it| pair.iter().any(|&base| extends(it, base)));
        // One that extends just one of the two is compared with the other in its turn.
        heirs.map(|heir| &layers[heir].file).collect()
    };
    let mut merged = layers[generations[0][0]].file.clone();
    for (depth, generation) in generations.iter().enumerate().skip(1) {
        let mut conflicts = vec![];
        for (position, &first) in generation.iter().enumerate() {
            let peers = generation[position + 1..].iter().map(|&it| (it, true));
            let younger = generations[depth + 1..].iter().flatten();
            let unrelated = younger.filter(|&&it| !extends(it, first));
            for (second, at_once) in peers.chain(unrelated.map(|&it| (it, false))) {
                let mut combiner = Combiner {
                    documents,
                    at_once,
                    conflicts: &mut conflicts,
                };
                let files = [first, second].map(|it| &layers[it].file);
                combiner.files(&merged, files, extending([first, second]));
            }
        }
        Error::unless_empty(conflicts)?;

        // What still disagrees is overruled by a later generation.
        let mut combiner = Combiner {
            documents,
            at_once: true,
            conflicts: &mut vec![],
        };
        let mut edits = layers[generation[0]].file.clone();
        for &next in &generation[1..] {
            edits = combiner.files(&merged, [&edits, &layers[next].file], vec![]);
        }
        merged = merge(documents, merged, edits, warnings)?;
    }
    Ok(merged)
}
