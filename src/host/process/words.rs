//! Splits a command into words as a shell does, but for the backslashes of a Windows path.

/// Which backslashes escape the next character.
#[derive(Clone, Copy)]
pub(super) enum Escapes {
    /// Those before a space or punctuation. Before a name, a shell would only drop them.
    BeforePunctuation,
    /// None, so that `\\server\share` and `"C:\bots\"` are paths too.
    Never,
}

impl Escapes {
    pub const OF_THIS_SYSTEM: Self = if cfg!(windows) {
        Self::Never
    } else {
        Self::BeforePunctuation
    };

    fn apply_before(self, next: char) -> bool {
        let starts_a_name = next.is_alphanumeric() || matches!(next, '.' | '_');
        matches!(self, Self::BeforePunctuation) && !starts_a_name
    }
}

/// `None` if a quote is never closed.
pub(super) fn split(command: &str, escapes: Escapes) -> Option<Vec<String>> {
    // Each backslash that is to survive is doubled, unless single quotes keep it already.
    let mut protected = String::with_capacity(command.len());
    let mut open_quote = None;
    let mut characters = command.chars().peekable();
    while let Some(c) = characters.next() {
        protected.push(c);
        match c {
            '\\' if open_quote != Some('\'') => {
                let escaped = characters.next_if(|&next| escapes.apply_before(next));
                protected.push(escaped.unwrap_or('\\'));
            }
            '\'' | '"' if open_quote.is_none() => open_quote = Some(c),
            _ if open_quote == Some(c) => open_quote = None,
            _ => {}
        }
    }
    shell_words::split(&protected).ok()
}

#[cfg(test)]
mod tests {
    use super::{Escapes, split};

    #[test]
    fn windows_paths_keep_their_backslashes_on_any_system() {
        let command = r#"C:\Python\python.exe ..\.venv\_a\1.py "D:\My bots\é" 'E:\a\\b' dir\"#;
        let words = [
            r"C:\Python\python.exe",
            r"..\.venv\_a\1.py",
            r"D:\My bots\é",
            r"E:\a\\b",
            r"dir\",
        ];
        for escapes in [Escapes::BeforePunctuation, Escapes::Never] {
            assert_eq!(split(command, escapes).unwrap(), words);
        }
    }

    #[test]
    fn punctuation_is_escaped_except_on_windows() {
        let unix = split(r#"my\ bot "a\"b\$" it\'s a\\b"#, Escapes::BeforePunctuation);
        assert_eq!(unix.unwrap(), ["my bot", "a\"b$", "it's", r"a\b"]);
        let windows = split(r#"\\server\$x "C:\bots\" a\ b"#, Escapes::Never);
        assert_eq!(windows.unwrap(), [r"\\server\$x", r"C:\bots\", r"a\", "b"]);
        assert_eq!(split(r#""open\""#, Escapes::BeforePunctuation), None);
    }
}
