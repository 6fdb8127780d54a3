//! What a binding for another language needs, so that it has no rules of its own. It needs the feature `cli`.
//!
//! A [`LoadedGame`] is a target that has been read. An [`Episode`] is one game of it that the caller steps through,
//! and an [`Environment`] plays game after game for a program that learns.
//!
//! ```
//! use gridrules::embed::{Environment, LoadedGame, Observations, Settings, Task};
//! use gridrules::tools::Request;
//!
//! let game = LoadedGame::load(&Request::new("sokoban"), &[])?;
//! let task = Task::new(&game, &[None], &Settings::default())?;
//! let mut environment = Environment::new(&task)?;
//! environment.reset(Some(7))?;
//!
//! let mut seen = Observations::default();
//! environment.observe(0, &mut seen)?;
//! let first_legal = seen.masks.iter().position(|&flag| flag == 1).unwrap();
//! environment.act(0, first_legal)?;
//! assert!(!environment.feedback(0)?.is_terminated);
//! assert_eq!(environment.episode()?.moves()?.len(), 1);
//! # Ok::<_, gridrules::Error>(())
//! ```

mod batch;
mod bots;
mod environment;
mod episode;
mod kept_files;
mod loaded_game;
mod observation;
mod saving;
mod studies;
mod task;

pub use batch::Batch;
pub use bots::Contestant;
pub use environment::{Environment, Feedback};
pub use episode::{Episode, Sketch};
pub use loaded_game::{LoadedGame, built_in_rule_sets};
pub use observation::Observations;
pub use studies::{Report, Study, compare};
pub use task::{Settings, Task};

pub use crate::engine::Feature;
