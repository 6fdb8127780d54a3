//! From names and paths to a game: built-ins, rule files, boards and scenarios.

mod blame;
mod boards;
mod builtin;
mod content;
mod expect;
mod format;
mod location;
mod options;
mod rule_sets;
#[cfg(feature = "cli")]
mod save;
mod scenario;
mod target;

pub(crate) use boards::FoundBoard;
pub(crate) use builtin::Shelf;
pub(crate) use content::Content;
pub(crate) use location::Location;
pub(crate) use options::{is_from_command_line, read_setting};
pub(crate) use rule_sets::{LoadedRules, Loader};
#[cfg(feature = "cli")]
pub(crate) use save::{NewScenario, name_from, save_scenario};
pub(crate) use scenario::{Scenario, ScenarioFile};
pub(crate) use target::{Loaded, Request};
