//! A phase's random numbers come from its name. So that a new name alone is no difference, the search undoes that.

use std::sync::Arc;

use crate::diagnostic::Result;
use crate::rules::RuleSet;

/// The phases that draw at random and that only one side has, paired in order. Each is `phases.NAME`.
pub(super) fn between(rules: [&RuleSet; 2]) -> Vec<[String; 2]> {
    let [old, new] = [0, 1].map(|side| {
        let is_its_own = move |name: &&String| {
            name.starts_with("phases.") && !rules[1 - side].streams.contains(name)
        };
        rules[side].streams.iter().filter(is_its_own).cloned()
    });
    old.zip(new).map(Into::into).collect()
}

/// The second rule set, drawing under the first's names.
pub(super) fn undo(renames: &[[String; 2]], second: &RuleSet) -> Result<Arc<RuleSet>> {
    let mut rules = RuleSet::check(second.documents.clone(), second.merged.clone())?;
    for stream in &mut rules.streams {
        if let Some([old, _]) = renames.iter().find(|[_, new]| new == stream) {
            stream.clone_from(old);
        }
    }
    Ok(Arc::new(rules))
}
