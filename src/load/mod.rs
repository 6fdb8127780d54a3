//! From names and paths to a game: built-ins, rule files, boards and scenarios.

mod blame;
mod boards;
mod builtin;
mod content;
mod expect;
mod format;
mod loader;
mod location;
mod options;
mod parts;
mod purpose;
#[cfg(feature = "tools")]
mod reference;
mod rule_sets;
#[cfg(feature = "tools")]
mod save;
mod scenario;
mod scenario_file;
mod target;

pub(crate) use boards::FoundBoard;
pub(crate) use loader::Loader;
pub(crate) use location::Location;
#[cfg(feature = "tools")]
pub(crate) use target::Loaded;
pub use target::Request;
#[cfg(feature = "tools")]
pub(crate) use {
    builtin::{BUILT_IN, Shelf},
    content::{Content, is_yaml},
    expect::{Subject, read_drawing, read_subject, read_winner},
    loader::LoadedRules,
    options::{is_from_command_line, read_setting},
    purpose::{Purpose, purpose},
    save::NewScenario,
    scenario::Scenario,
    scenario_file::{ExpectSpec, ScenarioFile, Values, Words},
};
