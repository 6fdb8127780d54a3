//! Keeps users' words as words, in markup.

use crate::words::printable;

/// Text for an element or a quoted attribute, in SVG or HTML.
pub(super) fn markup(text: &str) -> String {
    html_escape::encode_quoted_attribute(&printable(text)).into_owned()
}
