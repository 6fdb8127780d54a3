//! `.snap` files, as insta writes them: a header between two `---` lines, then a text trace.

const NEW_HEADER: &str = "---\nsource: gridrules test\nexpression: trace\n---\n";

/// Parts a file into its header, which may be empty, and the rest.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let is_fence = |line: &str| line.trim_end() == "---";
    let mut lines = text.split_inclusive('\n');
    let Some(first) = lines.next().filter(|line| is_fence(line)) else {
        return ("", text);
    };
    let mut length = first.len();
    for line in lines {
        length += line.len();
        if is_fence(line) {
            return text.split_at(length);
        }
    }
    ("", text)
}

/// Whether a file holds this trace. As in insta, blank lines around it do not count.
pub(crate) fn holds(text: &str, trace: &str) -> bool {
    split(text).1.trim_start_matches('\n').trim_end() == trace.trim_end()
}

/// A file that holds this trace, with the header of the file that it replaces.
pub(crate) fn with_trace(old: Option<&str>, trace: &str) -> String {
    let header = old
        .map(|old| split(old).0)
        .filter(|header| header.ends_with('\n'))
        .unwrap_or(NEW_HEADER);
    format!("{header}{}\n", trace.trim_end())
}
