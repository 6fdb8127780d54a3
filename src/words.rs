//! Small pieces of wording that every report needs.

use std::fmt::Display;

/// `1 game`, `2 games`.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!(
        "{count} {noun}{}",
        if count == N::from(1) { "" } else { "s" }
    )
}

/// What stands for the rest of a list of which only some is shown.
pub(crate) fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("and {} more", count - shown))
}

/// Replaces whatever would steer a terminal, reorder a line or break an XML file.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(['\n', '\t'], " ").replace(steers, "\u{fffd}")
}
