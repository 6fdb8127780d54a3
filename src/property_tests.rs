//! What the property tests of every module share.

use proptest::test_runner::{Config, RngSeed};

/// Tries the same cases in every run, and writes no file.
pub(crate) fn repeatable() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
