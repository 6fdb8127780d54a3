//! Finds where each token of a YAML file stands, by the same rules as libyaml, in one quick pass.
//!
//! It reads no values and judges no syntax: on a broken file it only has to end.

use std::sync::Arc;

use super::token::{Token, TokenKind};
use super::traps;
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_ERRORS, MAX_NESTING, MAX_YAML_NODES};

/// A file's tokens, and each trap among them with its offset.
pub(super) struct Scan {
    pub tokens: Vec<Token>,
    pub traps: Vec<(usize, Diagnostic)>,
}

/// Fails only on a file that `serde_yaml` must not be given.
pub(super) fn scan(source: &Arc<Source>) -> Result<Scan, Diagnostic> {
    if let Some(problem) = traps::unprintable(source) {
        return Err(problem);
    }
    let found = Scan {
        tokens: vec![],
        traps: vec![],
    };
    let mut scanner = Scanner {
        source,
        at: 0,
        line: 0,
        indents: vec![],
        brackets: vec![],
        nodes: 0,
        key: None,
        found,
    };
    while let Some(byte) = scanner.skip_to_token() {
        let start = scanner.at;
        scanner.token(byte);
        if scanner.indents.len() + scanner.brackets.len() > MAX_NESTING {
            return Err(traps::too_deep(source.span(start..start + 1)));
        }
        if scanner.nodes > MAX_YAML_NODES {
            return Err(traps::too_many_values(source.span(start..scanner.at)));
        }
    }
    Ok(scanner.found)
}

struct Scanner<'a> {
    source: &'a Arc<Source>,
    at: usize,
    /// Where the current line starts.
    line: usize,
    /// The column of each open map or list that has no brackets.
    indents: Vec<usize>,
    brackets: Vec<u8>,
    /// Keys and values so far. They are counted by the signs before them, since even an empty one costs memory.
    nodes: usize,
    /// Where a key would start, should a `:` come next.
    key: Option<usize>,
    found: Scan,
}

impl Scanner<'_> {
    fn byte(&self, at: usize) -> Option<u8> {
        self.source.text.as_bytes().get(at).copied()
    }

    fn is_blank(&self, at: usize) -> bool {
        matches!(self.byte(at), None | Some(b' ' | b'\t' | b'\n'))
    }

    /// The first offset from `at` whose byte fails the test.
    fn past(&self, at: usize, test: impl Fn(u8) -> bool) -> usize {
        at + self.source.text.as_bytes()[at..]
            .iter()
            .take_while(|&&byte| test(byte))
            .count()
    }

    fn line_end(&self, at: usize) -> usize {
        self.past(at, |byte| byte != b'\n')
    }

    /// The least column of a line that goes on with the current value.
    fn least_column(&self) -> usize {
        self.indents.last().map_or(0, |column| column + 1)
    }

    fn in_braces(&self) -> bool {
        self.brackets.last() == Some(&b'{')
    }

    fn at_document_marker(&self) -> bool {
        let rest = &self.source.text.as_bytes()[self.at..];
        self.at == self.line
            && (rest.starts_with(b"---") || rest.starts_with(b"..."))
            && self.is_blank(self.at + 3)
    }

    fn skip_blanks(&mut self) {
        while let Some(byte @ (b' ' | b'\t' | b'\n')) = self.byte(self.at) {
            self.at += 1;
            if byte == b'\n' {
                self.line = self.at;
            }
        }
    }

    fn skip_to_token(&mut self) -> Option<u8> {
        self.skip_blanks();
        while self.byte(self.at)? == b'#' {
            self.at = self.line_end(self.at);
            self.skip_blanks();
        }
        // A line that starts further left closes the maps and lists that were open to its right.
        while self.brackets.is_empty() && self.least_column() > self.at - self.line + 1 {
            self.indents.pop();
        }
        // A key must stand on the same line as its colon.
        self.key = self.key.filter(|&key| key >= self.line);
        self.byte(self.at)
    }

    /// Notes the trap that `check` finds, if there is still room for errors.
    fn trap(&mut self, check: impl FnOnce(&Arc<Source>) -> Option<Diagnostic>) {
        if self.found.traps.len() < MAX_ERRORS {
            self.found
                .traps
                .extend(check(self.source).map(|trap| (self.at, trap)));
        }
    }

    fn push(&mut self, kind: TokenKind, end: usize) {
        self.found.tokens.push(Token::new(kind, self.at..end));
        self.key.get_or_insert(self.at);
        self.at = end;
    }

    /// Opens a map or list at this offset's column, unless one is open there.
    fn indent_to(&mut self, at: usize) {
        if self.brackets.is_empty() && at - self.line >= self.least_column() {
            self.indents.push(at - self.line);
        }
        self.key = None;
    }

    fn token(&mut self, byte: u8) {
        let start = self.at;
        let stands_alone = self.is_blank(start + 1);
        match byte {
            b'%' if start == self.line => self.at = self.line_end(start),
            b'-' | b'.' if self.at_document_marker() => {
                if byte == b'-' && !self.found.tokens.is_empty() {
                    self.trap(|source| traps::second_document(source, start));
                }
                self.indents.clear();
                self.at += 3;
            }
            b'[' | b'{' => {
                self.brackets.push(byte);
                self.nodes += 1 + usize::from(self.in_braces());
                self.push(TokenKind::Open, start + 1);
                self.key = None;
            }
            b']' | b'}' | b',' => {
                if byte == b',' {
                    self.nodes += 1 + usize::from(self.in_braces());
                } else {
                    self.brackets.pop();
                }
                self.key = None;
                self.at += 1;
            }
            b'-' if stands_alone => {
                self.nodes += 1;
                self.push(TokenKind::Open, start + 1);
                self.indent_to(start);
            }
            b'?' if stands_alone || !self.brackets.is_empty() => self.indicator_without_key(),
            b':' if stands_alone || !self.brackets.is_empty() => self.colon(),
            b'&' => self.anchor_or_alias(TokenKind::Anchor),
            b'*' => self.anchor_or_alias(TokenKind::Alias),
            b'!' => {
                self.trap(|source| Some(traps::tag(source, start)));
                self.plain();
            }
            b'|' | b'>' if self.brackets.is_empty() => self.block(),
            b'\'' | b'"' => self.quoted(byte),
            _ => self.plain(),
        }
    }

    fn anchor_or_alias(&mut self, kind: TokenKind) {
        let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        self.push(kind, self.past(self.at + 1, is_in_name));
    }

    /// Takes a `?` or `:` that has no key. YAML would allow it, but it is nearly always a symbol without its quotes.
    fn indicator_without_key(&mut self) {
        let start = self.at;
        self.trap(|source| Some(traps::special_character(source, start)));
        self.indent_to(start);
        self.nodes += 2;
        self.at += 1;
    }

    fn colon(&mut self) {
        let (Some(key), Some(last)) = (self.key, self.found.tokens.last_mut()) else {
            return self.indicator_without_key();
        };
        last.is_key = true;
        self.nodes += if self.in_braces() { 0 } else { 2 };
        if matches!(self.byte(key), Some(b'&' | b'*')) {
            self.trap(|source| Some(traps::special_character(source, key)));
        }
        self.indent_to(key);
        self.at += 1;
    }

    fn quoted(&mut self, quote: u8) {
        let mut end = self.at + 1;
        while let Some(byte) = self.byte(end) {
            end += 1;
            match byte {
                b'\\' if quote == b'"' && self.byte(end).is_some_and(|next| next != b'\n') => {
                    end += 1
                }
                b'\'' if quote == b'\'' && self.byte(end) == Some(b'\'') => end += 1,
                b'\n' => self.line = end,
                _ if byte == quote => break,
                _ => {}
            }
        }
        let kind = match quote {
            b'"' => TokenKind::DoubleQuoted,
            _ => TokenKind::SingleQuoted,
        };
        self.push(kind, end);
    }

    /// Takes a scalar with no quotes, which may go on over later lines.
    fn plain(&mut self) {
        let start = self.at;
        let mut end = start + 1;
        self.at = end;
        while let Some(byte) = self.byte(self.at) {
            match byte {
                b':' if self.is_blank(self.at + 1) => break,
                b',' | b'[' | b']' | b'{' | b'}' if !self.brackets.is_empty() => break,
                b' ' | b'\t' | b'\n' => {
                    self.skip_blanks();
                    let outdented =
                        self.brackets.is_empty() && self.at - self.line < self.least_column();
                    if outdented || self.byte(self.at) == Some(b'#') || self.at_document_marker() {
                        break;
                    }
                }
                _ => {
                    self.at += 1;
                    end = self.at;
                }
            }
        }
        let next = std::mem::replace(&mut self.at, start);
        let at_comma = !self.brackets.is_empty() && self.byte(next) == Some(b',');
        self.trap(|source| traps::in_plain(source, start..end, at_comma));
        self.push(TokenKind::Plain, end);
        self.at = next;
    }

    /// Takes a `|` or `>` scalar. Unless a digit states its indentation, its first line with text in it does.
    fn block(&mut self) {
        let start = self.at;
        let header = start + 1..self.past(start + 1, |byte| {
            byte.is_ascii_digit() || b"+-".contains(&byte)
        });
        let parent = self.indents.last().copied().unwrap_or(0);
        let stated = self.source.text[header].bytes().find(u8::is_ascii_digit);
        let mut indent = stated.map(|digit| parent + usize::from(digit - b'0'));
        // The token ends with its last line that has something in it, which may be before the last one scanned.
        let mut end = self.line_end(start);
        let mut scanned = end;
        let mut widest = parent + 1;
        while self.byte(scanned).is_some() {
            let first = self.past(scanned + 1, |byte| byte == b' ');
            let column = first - scanned - 1;
            widest = widest.max(column);
            let is_empty = matches!(self.byte(first), None | Some(b'\n'));
            if !is_empty && column < *indent.get_or_insert(widest) {
                break;
            }
            scanned = self.line_end(first);
            if !is_empty || indent.is_some_and(|indent| column > indent) {
                end = scanned;
            }
        }
        self.trap(|source| traps::in_block(source, start..end, parent));
        let indent = indent.unwrap_or(widest) as u32;
        self.push(TokenKind::Block { indent }, end);
    }
}
