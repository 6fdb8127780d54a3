//! `gridrules._native`: the library's module `embed`, as Python objects. `_native.pyi` gives their types.

mod bots;
mod calls;
mod environments;
mod game;
mod pixels;
mod play;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use gridrules::embed;
use gridrules::tools::Comparison;
use pyo3::prelude::*;

use crate::calls::{Shown, interruptible, shown};

/// Runs the command, and gives its exit code.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let code = gridrules::cli::run(arguments);
        // Python's exit does not flush what Rust holds. The command has reported any failure to write.
        let _ = std::io::stdout().flush();
        code
    })
}

#[pyfunction]
fn built_ins() -> Vec<&'static str> {
    embed::built_in_rule_sets()
}

#[pyfunction]
fn compare(
    py: Python<'_>,
    rules: [String; 2],
    board: Option<String>,
    settings: Vec<String>,
    seed: u64,
    games: Option<std::num::NonZero<u32>>,
    save: Option<PathBuf>,
) -> PyResult<Shown> {
    let [a, b] = rules;
    let mut comparison = Comparison::new(a, b);
    comparison.board = board;
    comparison.settings = settings;
    comparison.seed = seed;
    comparison.games = games.map_or(comparison.games, |games| games.get() as usize);
    comparison.save = save;
    interruptible(py, move |stop| embed::compare(&comparison, stop)).map(shown)
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::calls::Error;
    #[pymodule_export]
    use super::environments::Environments;
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::play::Play;
    #[pymodule_export]
    use super::{built_ins, compare, main};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
