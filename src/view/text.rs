//! Keeps users' words as words, wherever they are shown.

/// Replaces whatever would steer a terminal, reorder a line or break an XML file.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(['\n', '\t'], " ").replace(steers, "\u{fffd}")
}

/// Text for an element or a quoted attribute, in SVG or HTML.
pub(super) fn markup(text: &str) -> String {
    html_escape::encode_quoted_attribute(&printable(text)).into_owned()
}
