//! What has been edited in a rule set since its snapshots were made, and which edit a failure comes from.

use std::sync::{Arc, OnceLock};

use crate::load::Loaded;
use crate::rules::RuleSet;
use crate::trace::diff::{Divergence, Transcript};
use crate::workbench::changes::{self, RuleChange};
use crate::workbench::playback::Playback;
use crate::workbench::replay;
use crate::workbench::rule_text::{self, Key};
use crate::workbench::translate::translate;

/// Each is tried on each failure.
const MOST_SUSPECTS: usize = 16;

pub(super) struct Edits {
    pub old: Arc<RuleSet>,
    pub new: Arc<RuleSet>,
    pub changes: Vec<RuleChange>,
    /// For each change, the new rules with just that one taken back, if they load.
    undone: OnceLock<Vec<Option<Arc<RuleSet>>>>,
}

impl Edits {
    pub fn between(old: Arc<RuleSet>, new: Arc<RuleSet>) -> Self {
        Self {
            changes: changes::between([&old, &new]),
            undone: OnceLock::new(),
            old,
            new,
        }
    }

    /// The changes without which the games would part later, or not at all.
    pub fn causes(
        &self,
        loaded: &Loaded,
        playback: &Playback,
        stored: &Transcript,
        divergence: &Divergence,
    ) -> Vec<&RuleChange> {
        match self.changes.len() {
            0 | 1 => return self.changes.iter().collect(),
            2..=MOST_SUSPECTS => {}
            _ => return vec![],
        }
        let parts_later = |rules: &Arc<RuleSet>| {
            let game = translate(&loaded.setup, rules)?.build().ok()?;
            let playback = playback.under(&loaded.game, &game).ok()?;
            let played = replay::transcript(&game, loaded.seed, &playback, false).ok()?;
            let later = Divergence::first([stored, &played]);
            Some(later.is_none_or(|it| (it.index, it.event) > (divergence.index, divergence.event)))
        };
        let undone = self
            .undone
            .get_or_init(|| self.changes.iter().map(|it| self.undo(it)).collect());
        let suspects = self.changes.iter().zip(undone);
        let guilty =
            suspects.filter(|(_, rules)| rules.as_ref().and_then(parts_later) == Some(true));
        guilty.map(|(change, _)| change).collect()
    }

    fn undo(&self, change: &RuleChange) -> Option<Arc<RuleSet>> {
        let names = change.entry.splitn(2, '.');
        let old = names
            .clone()
            .try_fold(&self.old.merged, |node, name| node.get(name));
        let path: Vec<Key> = names.map(|name| Key::Name(name.to_owned())).collect();
        rule_text::edited(&self.new, &path, old.cloned()).ok()
    }
}
