//! The pieces of a YAML file that have a place.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A scalar with no quotes.
    Plain,
    SingleQuoted,
    DoubleQuoted,
    /// A `|` or `>` scalar, whose lines each lose `indent` spaces.
    Block {
        indent: u32,
    },
    /// `[`, `{` or the `-` before an item.
    Open,
    /// `&name`.
    Anchor,
    /// `*name`.
    Alias,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// Whether a `:` follows it.
    pub is_key: bool,
    start: u32,
    end: u32,
}

impl Token {
    pub fn new(kind: TokenKind, range: Range<usize>) -> Self {
        Self {
            kind,
            is_key: false,
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Its stretch of the file without its quotes or its `|` line.
    pub fn body(self, file: &str) -> Range<usize> {
        let Range { start, end } = self.range();
        match self.kind {
            TokenKind::SingleQuoted | TokenKind::DoubleQuoted => start + 1..end - 1,
            TokenKind::Block { .. } => {
                let header_end = file[start..end].find('\n');
                header_end.map_or(end, |at| start + at + 1)..end
            }
            _ => start..end,
        }
    }

    pub fn is_scalar(self) -> bool {
        !matches!(
            self.kind,
            TokenKind::Open | TokenKind::Anchor | TokenKind::Alias
        )
    }
}
