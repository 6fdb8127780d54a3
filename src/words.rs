//! Small pieces of wording that every report needs.

use std::borrow::Cow;
use std::fmt::Display;

/// `1 game`, `2 games`.
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!(
        "{count} {noun}{}",
        if count == N::from(1) { "" } else { "s" }
    )
}

/// What stands for the rest of a list of which only some is shown.
#[cfg(feature = "tools")]
pub(crate) fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("and {} more", count - shown))
}

/// At most so many characters, and dots if there were more.
#[cfg(feature = "tools")]
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Whether a character would steer a terminal, reorder a line or break an XML file.
pub(crate) fn steers(c: char) -> bool {
    let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_xml = matches!(c, '\u{fffe}' | '\u{ffff}');
    c.is_control() && !matches!(c, '\n' | '\t') || reorders || breaks_xml
}

/// Text with nothing left in it that [`steers`].
pub(crate) fn printable_lines(text: &str) -> Cow<'_, str> {
    if text.contains(steers) {
        Cow::Owned(text.replace(steers, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// The same, as one line.
pub(crate) fn printable(text: &str) -> String {
    printable_lines(text).replace(['\n', '\t'], " ")
}
