//! Writes few, small scenarios that between them catch some edits.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::stored::StoredGame;
use crate::diagnostic::Result;
use crate::load::{LoadedRules, Loader, NewScenario, Request, Scenario};
use crate::rules::RuleSet;
use crate::schedule::Scheduler;
use crate::workbench::compare::{Witness, shrink_quickly};
use crate::workbench::playback::Playback;
use crate::workbench::report::clip;
use crate::workbench::suite::snapshot_of;

/// How the `about` of such a scenario begins.
pub(super) const ABOUT: &str = "Pins the rules against ";
/// Edits whose games are made small side by side. It is fixed, so that the result does not depend on the cores.
const BATCH: usize = 4;
/// A game up to this size can be read without shrinking, and is kept whole if it catches more edits so.
const READABLE_TURNS: u32 = 10;
const READABLE_AREA: usize = 49;
const READABLE_PIECES: usize = 5;
const GAIN_WORTH_READING: usize = 3;
const MOST_NAMED: usize = 3;

/// An edit that no scenario catches, and a game that it changes.
pub(super) struct Missed {
    pub name: String,
    pub edited: Arc<RuleSet>,
    pub witness: Witness,
    /// How far the search had to go for the game.
    pub rarity: usize,
}

pub(super) struct Pinner<'a> {
    pub loader: &'a Loader,
    pub rules: &'a LoadedRules,
    pub folder: &'a Path,
    pub missed: &'a [Missed],
    pub scheduler: Scheduler<'a>,
}

/// A scenario that has been written.
pub(super) struct Pin {
    pub path: PathBuf,
    pub game: StoredGame,
    /// How many edits it was chosen for.
    pub edits: usize,
}

struct Candidate {
    scenario: NewScenario,
    game: StoredGame,
    /// The missed edits that it answers for, by index. The first is the one that it was made for.
    catches: Vec<usize>,
}

impl Pinner<'_> {
    pub fn write(&self) -> Result<Vec<Pin>> {
        let mut chosen = self.choose()?;
        self.drop_needless(&mut chosen);
        let (files, mut names, mut written) = (self.loader.files(), HashSet::new(), vec![]);
        for Candidate {
            mut scenario,
            game,
            catches,
        } in chosen
        {
            let path = self.unused_path(&self.missed[catches[0]].name, &mut names);
            scenario.about = Some(self.about(&catches));
            // The snapshot comes first: alone it fails nothing, as a scenario would.
            files.save_new(&snapshot_of(&path), &game.snapshot())?;
            files.save_new(&path, &scenario.to_yaml())?;
            written.push(Pin {
                path,
                game,
                edits: catches.len(),
            });
        }
        Ok(written)
    }

    /// The rarest edits come first, since their games catch the common ones along the way.
    fn choose(&self) -> Result<Vec<Candidate>> {
        let quiet = Scheduler::on(self.scheduler.threads);
        let mut open: Vec<usize> = (0..self.missed.len()).collect();
        open.sort_by_key(|&edit| std::cmp::Reverse(self.missed[edit].rarity));
        let mut chosen = vec![];
        while !open.is_empty() {
            let before = open.len();
            let targets = open[..BATCH.min(before)].to_vec();
            let made = quiet.map(targets.iter().copied(), |target| {
                self.best_for(target, &open)
            });
            let mut candidates: Vec<Candidate> = made
                .into_iter()
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect();
            candidates.sort_by_key(|it| std::cmp::Reverse(it.catches.len()));
            for mut candidate in candidates {
                if open.contains(&candidate.catches[0]) {
                    candidate.catches.retain(|edit| open.contains(edit));
                    open.retain(|edit| !candidate.catches.contains(edit));
                    chosen.push(candidate);
                }
            }
            open.retain(|edit| !targets.contains(edit));
            (self.scheduler.progress)((before - open.len()) as u64);
        }
        Ok(chosen)
    }

    /// `None` if no scenario can show what the search found.
    fn best_for(&self, target: usize, open: &[usize]) -> Result<Option<Candidate>> {
        let Missed {
            witness, edited, ..
        } = &self.missed[target];
        let small = self.candidate(target, &shrink_quickly(witness.clone(), edited), open)?;
        let is_readable = witness.turns <= READABLE_TURNS
            && witness.area <= READABLE_AREA
            && witness.pieces <= READABLE_PIECES;
        if small.is_some() && !is_readable {
            return Ok(small);
        }
        let enough = small
            .as_ref()
            .map_or(0, |small| small.catches.len() + GAIN_WORTH_READING);
        let whole = self.candidate(target, witness, open)?;
        Ok(whole
            .filter(|whole| whole.catches.len() >= enough)
            .or(small))
    }

    /// It is read back from its text, so that what it is said to catch is what the file catches.
    fn candidate(
        &self,
        target: usize,
        witness: &Witness,
        open: &[usize],
    ) -> Result<Option<Candidate>> {
        let path = self.folder.join("new.yaml");
        let edited = &self.missed[target].edited;
        let (scenario, _) = witness.scenario(self.loader, &path, &self.rules.chain[0], edited)?;
        let read_back = || {
            let read = Scenario::from_text(&path, &scenario.to_yaml())?;
            let loaded = self
                .loader
                .load_scenario(&Request::default(), read, Some(self.rules))?;
            let playback = Playback::as_written(&loaded);
            StoredGame::new(loaded, playback)
        };
        let Some(game) = read_back()
            .ok()
            .flatten()
            .filter(|game| game.catches(edited))
        else {
            return Ok(None);
        };
        let others = open
            .iter()
            .copied()
            .filter(|&edit| edit != target && game.catches(&self.missed[edit].edited));
        let catches = std::iter::once(target).chain(others).collect();
        Ok(Some(Candidate {
            scenario,
            game,
            catches,
        }))
    }

    /// Drops each scenario whose edits are all caught by those that were chosen after it.
    fn drop_needless(&self, chosen: &mut Vec<Candidate>) {
        for index in (0..chosen.len()).rev() {
            let heir = |&edit: &usize| {
                let mut others = (0..chosen.len()).filter(|&other| other != index);
                others.find(|&other| chosen[other].game.catches(&self.missed[edit].edited))
            };
            let Some(heirs) = chosen[index]
                .catches
                .iter()
                .map(heir)
                .collect::<Option<Vec<usize>>>()
            else {
                continue;
            };
            for (edit, heir) in std::mem::take(&mut chosen[index].catches)
                .into_iter()
                .zip(heirs)
            {
                chosen[heir].catches.push(edit);
            }
            chosen.remove(index);
        }
    }

    fn about(&self, catches: &[usize]) -> String {
        let mut about = match catches.len() {
            1 => format!("{ABOUT}this edit."),
            2..=MOST_NAMED => format!("{ABOUT}these edits."),
            count => format!("{ABOUT}{count} edits, these among them."),
        };
        for &edit in catches.iter().take(MOST_NAMED) {
            about += &format!("\n{}", clip(&self.missed[edit].name));
        }
        about + "\n"
    }

    /// Named after the rule that is edited.
    fn unused_path(&self, edit: &str, taken: &mut HashSet<PathBuf>) -> PathBuf {
        let rule = edit.split(": ").next().unwrap_or_default().to_lowercase();
        let words = rule.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| {
            word.starts_with(char::is_alphabetic) && !["do", "set", "vars", "phases"].contains(word)
        });
        let stem = format!("pin-{}", words.take(5).collect::<Vec<_>>().join("-"));
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut paths = std::iter::once(stem.clone())
            .chain(numbered)
            .map(|name| self.folder.join(name + ".yaml"));
        let is_free = |path: &Path| self.loader.files().entry(path).is_none();
        let path = paths.find(|path| {
            is_free(path) && is_free(&snapshot_of(path)) && taken.insert(path.clone())
        });
        path.expect("there is no end of numbers")
    }
}
