//! The notes of a collection that its format gives a meaning: `Key: value` lines and blocks of comments.

use std::ops::Range;

use crate::board::syntax::{self, Rule};

/// The key of a line such as `Author: ...`.
pub(super) fn key_of(line: &str) -> Option<&str> {
    let (key, _) = line.split_once(':')?;
    let key = key.trim();
    let parsed = syntax::parse(Rule::key, key)?;
    (parsed.as_str() == key).then_some(key)
}

/// The text from each `Comment:` line through its `Comment-End:` line. With no such end, `Comment:` is a note of one line.
pub(in crate::board::readers) fn comment_blocks(text: &str) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut open_since = None;
    for range in syntax::line_ranges(text) {
        let line = &text[range.clone()];
        let key = line.split(':').next().unwrap_or(line).trim();
        let key_is = |wanted: &str| key.eq_ignore_ascii_case(wanted);
        if key_is("comment") && line.contains(':') {
            open_since = Some(range.start);
        } else if key_is("comment-end") || key_is("comment_end") {
            blocks.extend(open_since.take().map(|start| start..range.end));
        }
    }
    blocks
}
