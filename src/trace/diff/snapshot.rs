//! `.snap` files, as insta writes them: a header between two `---` lines, then a text trace.

use std::str::Lines;

const NEW_HEADER: &str = "---\nsource: gridrules test\nexpression: trace\n---\n";

/// Parts a file into its header, which may be empty, and the rest.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut length = text.len() - text.trim_start().len();
    let mut lines = text[length..].split_inclusive('\n');
    let Some(first) = lines.next().filter(|line| is_fence(line)) else {
        return ("", text);
    };
    length += first.len();
    for line in lines {
        length += line.len();
        if is_fence(line) {
            return text.split_at(length);
        }
    }
    ("", text)
}

/// Holds a trace to a file as it is played, so that the trace need not be kept. Blank lines round the trace
/// do not count, nor do spaces at the ends of lines, which editors add and take away.
pub(crate) struct Matcher<'a> {
    /// `None` once they have differed.
    rest: Option<Lines<'a>>,
}

impl<'a> Matcher<'a> {
    /// Nothing matches a file that is missing.
    pub fn new(file: Option<&'a str>) -> Self {
        Self {
            rest: file.map(|text| split(text).1.trim().lines()),
        }
    }

    /// Takes the trace's next lines.
    pub fn follow(&mut self, text: &str) {
        self.rest = self.rest.take().and_then(|mut stored| {
            let mut is_next =
                |line: &str| stored.next().map(str::trim_end) == Some(line.trim_end());
            text.lines().all(&mut is_next).then_some(stored)
        });
    }

    /// Whether the file holds all that was followed, and no more.
    pub fn matched(self) -> bool {
        self.rest.is_some_and(|mut stored| stored.next().is_none())
    }
}

/// The header for a file that replaces `old`.
pub(crate) fn header(old: Option<&str>) -> &str {
    let kept = old.map(|old| split(old).0.trim_start());
    kept.filter(|header| header.ends_with('\n'))
        .unwrap_or(NEW_HEADER)
}
