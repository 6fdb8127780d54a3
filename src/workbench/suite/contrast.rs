//! One scenario before and after an edit: both games, where they part, and the rules at work there.

use std::sync::Arc;

use super::edits::Edits;
use crate::diagnostic::Result;
use crate::load::Loaded;
use crate::trace::Record;
use crate::trace::diff::{Divergence, Transcript};
use crate::workbench::playback::Playback;
use crate::workbench::replay::{self, Lead};

pub(crate) struct Contrast {
    /// `None` unless the old rules are known, and play the game that is stored.
    pub before: Option<Vec<Record>>,
    pub after: Vec<Record>,
    /// `None` if the traces agree.
    pub divergence: Option<Divergence>,
    pub leads: Vec<Lead>,
}

impl Contrast {
    /// Sets a scenario as it now plays beside its snapshot.
    pub fn with_snapshot(old: Option<&Loaded>, new: &Loaded, stored: &Transcript) -> Result<Self> {
        let is_as_stored = |old: &&Loaded| {
            let played = Playback::with_snapshot(old, stored)
                .and_then(|playback| replay::transcript(&old.game, old.seed, &playback, false));
            played.is_ok_and(|played| Divergence::first([stored, &played]).is_none())
        };
        let old = old.filter(is_as_stored);
        let playback = Playback::with_snapshot(new, stored)?;
        let played = replay::transcript(&new.game, new.seed, &playback, false)?;
        let divergence = Divergence::first([stored, &played]);
        let rules_of = |loaded: &Loaded| Arc::clone(&loaded.game.rules);
        let edits = old.map(|old| Edits::between(rules_of(old), rules_of(new)));
        let leads_of = |it| all_leads(it, new, &playback, stored, edits.as_ref());
        let old_records = |old| Playback::with_snapshot(old, stored)?.records(old);
        Ok(Self {
            before: old.map(old_records).transpose()?,
            after: playback.records(new)?,
            leads: divergence.as_ref().map(leads_of).unwrap_or_default(),
            divergence,
        })
    }

    /// For a scenario that has no snapshot, loaded with each of two rule sets.
    pub fn between(old: &Loaded, new: &Loaded) -> Result<Self> {
        let stored = replay::transcript(&old.game, old.seed, &Playback::as_written(old), false)?;
        Self::with_snapshot(Some(old), new, &stored)
    }
}

/// The rules at work where a game leaves its snapshot, and last the edits that made it do so.
pub(super) fn all_leads(
    divergence: &Divergence,
    loaded: &Loaded,
    playback: &Playback,
    stored: &Transcript,
    edits: Option<&Edits>,
) -> Vec<Lead> {
    let mut leads = replay::leads(divergence, &loaded.game.rules);
    leads.extend(replay::inner_leads(divergence, loaded, playback));
    let causes = edits.map(|it| it.causes(loaded, playback, stored, divergence));
    leads.extend(causes.into_iter().flatten().map(|change| Lead {
        what: format!("the edit to {}", change.entry),
        span: change.span.clone(),
    }));
    leads
}
