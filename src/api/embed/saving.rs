//! Writes a game that was played as a scenario.

use std::path::Path;
use std::sync::Arc;

use super::loaded_game::LoadedGame;
use crate::authoring::flatten;
use crate::diagnostic::Result;
use crate::load::{Loader, Location, NewScenario};
use crate::rules::Halt;
use crate::trace::Ending;

impl LoadedGame {
    /// The scenario names the game's files where the disk still has them as they were read. Otherwise it holds its
    /// board, and its rules go in a file beside it.
    pub(super) fn save(
        &self,
        path: &Path,
        seed: u64,
        moves: &[Vec<String>],
        ending: &Ending,
    ) -> Result<()> {
        let disk = Loader::new(Arc::new(self.files.disk.clone()));
        NewScenario::check_path(&disk, path)?;
        let scenario = if self.files.are_all_current() {
            NewScenario::of(&disk, path, &self.loaded)?
        } else {
            let rules = self.rules_on_disk(&disk, path)?;
            NewScenario::of_setup(&disk, path, &rules, &self.loaded.setup, seed)?
        };
        let halt = Halt::from_name(&ending.outcome);
        let mut scenario = scenario.with_game(self.game(), moves, halt, ending.turns);
        scenario.seed = (seed != 0).then_some(seed);
        scenario.about = Some(format!("Played by a program: {ending}."));
        scenario.write(&disk, path)
    }

    /// Where a scenario finds the rules: in their own files, or else in `NAME.rules.yaml`, which this writes.
    fn rules_on_disk(&self, disk: &Loader, scenario: &Path) -> Result<Location> {
        let rules = &self.loaded.rules;
        let mut paths = rules.chain.iter().filter_map(Location::path);
        if paths.all(|path| self.files.is_current(path)) {
            return Ok(rules.chain[0].clone());
        }
        let path = scenario.with_extension("rules.yaml");
        let text = flatten(&self.loader(), rules, &path)?;
        let there = disk.files().source(&path);
        if !there.is_ok_and(|there| there.text == text) {
            disk.files().save_new(&path, &text)?;
        }
        Ok(Location::File(path))
    }
}
