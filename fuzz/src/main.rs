//! One binary for every target, so that the crate is built once. `fuzz/run` names the target.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
mod target {
    use std::sync::LazyLock;

    use gridrules::fuzzing;

    static TARGET: LazyLock<fn(&[u8])> =
        LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
            Ok("board") => fuzzing::board,
            Ok("expression") => fuzzing::expression,
            Ok("moves") => fuzzing::moves,
            Ok("trace") => fuzzing::trace,
            Ok("rules") => fuzzing::rules,
            _ => panic!("FUZZ_TARGET must be board, expression, moves, trace or rules"),
        });

    libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("start this with fuzz/run");
}
