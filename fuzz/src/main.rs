//! One binary for every target, so that the crate is built once. `fuzz/run` names the target.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
mod target {
    use std::sync::LazyLock;

    use gridrules::fuzzing::{TARGETS, Target};

    static TARGET: LazyLock<Target> = LazyLock::new(|| {
        let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
        let found = TARGETS.into_iter().find(|(name, _)| *name == wanted);
        found.expect("FUZZ_TARGET names a target").1
    });

    libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("start this with fuzz/run");
}
