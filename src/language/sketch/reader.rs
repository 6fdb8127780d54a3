//! Reads a sketch. A bracket or quote that is left open ends where the indentation says that its value does.

use std::sync::Arc;

use super::tree::{Entry, Node, Scalar, Shape, Style};
use crate::diagnostic::Source;
use crate::limits::MAX_NESTING;
use crate::yaml::Documents;

pub(crate) fn read(source: &Arc<Source>) -> Node {
    let read = |trusts_indentation| {
        let mut reader = Reader {
            text: &source.text,
            at: 0,
            depth: 0,
            trusts_indentation,
            has_closed_early: false,
        };
        (reader.value(0, After::LineStart), reader.has_closed_early)
    };
    match read(true) {
        // In a sound file, what is in brackets or quotes need not be indented.
        (_, true) if Documents::default().parse(Arc::clone(source)).is_ok() => read(false).0,
        (tree, _) => tree,
    }
}

/// What stands before a value.
#[derive(Clone, Copy, PartialEq)]
enum After {
    LineStart,
    Dash,
    Key,
}

/// Each `indent` is the least column at which a later line still belongs to the value.
struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    trusts_indentation: bool,
    has_closed_early: bool,
}

/// Structure by indentation.
impl Reader<'_> {
    fn value(&mut self, indent: usize, after: After) -> Node {
        let start = self.next_token(self.at);
        let is_on_new_line = self.text[self.at..start].contains('\n');
        // A list may stand right under its key.
        let leeway = usize::from(after == After::Key && self.is_dash(start));
        let is_outside = is_on_new_line && self.column(start) + leeway < indent;
        if start == self.text.len() || is_outside || self.depth > 2 * MAX_NESTING {
            return Node::new(Shape::Missing, self.at);
        }
        self.at = start;
        self.depth += 1;
        let may_open = is_on_new_line || after != After::Key;
        let node = match self.byte(start) {
            Some(b'&') => self.anchored(|this| this.value(indent, After::Key)),
            _ if may_open && self.is_dash(start) => self.list(),
            Some(b'[' | b'{') => self.brackets(indent),
            Some(b'|' | b'>') => self.block(indent),
            _ if may_open && self.opens_map(start) => self.map(),
            _ => {
                let scalar = self.scalar(indent, false);
                Node::new(Shape::Scalar(scalar), self.at)
            }
        };
        self.depth -= 1;
        node
    }

    /// A word with no colon yet is a key too, if a key stands right under it.
    fn opens_map(&self, start: usize) -> bool {
        self.colon_after_key(start).is_some() || {
            let below = self.next_token(self.line_end(start));
            self.colon_after_key(below).is_some() && self.column(below) == self.column(start)
        }
    }

    fn list(&mut self) -> Node {
        let (column, mut items) = (self.column(self.at), vec![]);
        loop {
            self.at += 1;
            items.push(self.value(column + 1, After::Dash));
            match self.next_sibling(column).filter(|&it| self.is_dash(it)) {
                Some(dash) => self.at = dash,
                None => return Node::new(Shape::List(items), self.at),
            }
        }
    }

    fn map(&mut self) -> Node {
        let (column, mut entries) = (self.column(self.at), vec![]);
        loop {
            let colon = self.colon_after_key(self.at);
            let key = self.scalar(usize::MAX, false);
            let value = match colon {
                Some(colon) => {
                    self.at = colon + 1;
                    self.value(column + 1, After::Key)
                }
                None => Node::new(Shape::Missing, self.at),
            };
            entries.push(Entry { key, value });
            match self.next_sibling(column) {
                Some(key) => self.at = key,
                None => return Node::new(Shape::Map(entries), self.at),
            }
        }
    }

    /// The next line that starts at this column, past any that no value took, unless one starts further left.
    fn next_sibling(&mut self, column: usize) -> Option<usize> {
        loop {
            let start = self.next_token(self.line_end(self.at));
            if start == self.text.len() || self.column(start) < column {
                return None;
            }
            if self.column(start) == column {
                return Some(start);
            }
            self.at = self.line_end(start);
        }
    }

    fn block(&mut self, indent: usize) -> Node {
        self.at = self.line_end(self.at);
        let start = (self.at + 1).min(self.text.len());
        loop {
            let first = self.past(self.at, |byte| byte.is_ascii_whitespace());
            if first == self.text.len() || self.column(first) < indent {
                break;
            }
            self.at = self.line_end(first);
        }
        let range = start.min(self.at)..self.at;
        let style = Style::Block;
        Node::new(Shape::Scalar(Scalar { range, style }), self.at)
    }

    fn anchored(&mut self, value: impl FnOnce(&mut Self) -> Node) -> Node {
        let start = self.at;
        self.at = self.past(start + 1, |it| {
            it.is_ascii_alphanumeric() || b"_-".contains(&it)
        });
        let anchor = Some(start..self.at);
        Node {
            anchor,
            ..value(self)
        }
    }
}

/// Structure by brackets.
impl Reader<'_> {
    fn brackets(&mut self, indent: usize) -> Node {
        let is_map = self.byte(self.at) == Some(b'{');
        let (mut entries, mut items) = (vec![], vec![]);
        self.at += 1;
        while let Some(start) = self.next_in_brackets(indent) {
            self.at = start + 1;
            match self.byte(start) {
                Some(b']' | b'}') => break,
                Some(b',' | b':') => continue,
                _ => self.at = start,
            }
            let first = self.value_in_brackets(indent);
            // What is too deep to read is passed over, a character at a time.
            if self.at == start {
                self.at += self.text[start..].chars().next().map_or(0, char::len_utf8);
            }
            let colon = self.past(self.at, |byte| byte == b' ');
            match (first.shape, self.byte(colon) == Some(b':')) {
                (Shape::Scalar(key), true) => {
                    self.at = colon + 1;
                    let value = self.value_in_brackets(indent);
                    match is_map {
                        true => entries.push(Entry { key, value }),
                        false => {
                            items.push(Node::new(Shape::Map(vec![Entry { key, value }]), self.at))
                        }
                    }
                }
                (Shape::Scalar(key), false) if is_map => {
                    let value = Node::new(Shape::Missing, self.at);
                    entries.push(Entry { key, value });
                }
                (shape, _) => items.push(Node { shape, ..first }),
            }
        }
        let shape = match is_map {
            true => Shape::Map(entries),
            false => Shape::List(items),
        };
        Node::new(shape, self.at)
    }

    fn value_in_brackets(&mut self, indent: usize) -> Node {
        let start = self.next_in_brackets(indent);
        let Some(start) = start.filter(|&it| !matches!(self.byte(it), Some(b',' | b']' | b'}')))
        else {
            return Node::new(Shape::Missing, self.at);
        };
        self.at = start;
        self.depth += 1;
        let node = match self.byte(start) {
            _ if self.depth > 2 * MAX_NESTING => Node::new(Shape::Missing, start),
            Some(b'&') => self.anchored(|this| this.value_in_brackets(indent)),
            Some(b'[' | b'{') => self.brackets(indent),
            _ => {
                let scalar = self.scalar(indent, true);
                Node::new(Shape::Scalar(scalar), self.at)
            }
        };
        self.depth -= 1;
        node
    }

    fn next_in_brackets(&mut self, indent: usize) -> Option<usize> {
        let start = self.next_token(self.at);
        let closes = matches!(self.byte(start)?, b']' | b'}');
        let is_on_new_line = self.text[self.at..start].contains('\n');
        let has_ended = is_on_new_line && !closes && self.ends_open_value(start, indent);
        (!has_ended).then_some(start)
    }

    /// Whether a line that starts here is too far left to go on with a bracket or a quote.
    fn ends_open_value(&mut self, start: usize, indent: usize) -> bool {
        let ends = self.trusts_indentation && self.column(start) < indent;
        self.has_closed_early |= ends;
        ends
    }
}

/// Keys and single values.
impl Reader<'_> {
    fn scalar(&mut self, indent: usize, in_brackets: bool) -> Scalar {
        let start = self.at;
        if let Some(quote @ (b'"' | b'\'')) = self.byte(start) {
            return self.quoted(quote, indent);
        }
        self.at = self.plain_end(start, in_brackets);
        loop {
            let next = self.past(self.at, |byte| byte.is_ascii_whitespace());
            let goes_on = self.text[self.at..next].contains('\n')
                && self.byte(next).is_some_and(|byte| byte != b'#')
                && self.column(next) >= indent
                && self.colon_after_key(next).is_none()
                && self.plain_end(next, in_brackets) > next;
            if !goes_on {
                break;
            }
            self.at = self.plain_end(next, in_brackets);
        }
        let style = match self.byte(start) {
            Some(b'*') => Style::Alias,
            _ => Style::Plain,
        };
        let range = start..self.at;
        Scalar { range, style }
    }

    /// Where unquoted text ends on its line.
    fn plain_end(&self, start: usize, in_brackets: bool) -> usize {
        let mut end = start;
        for at in start.. {
            match self.byte(at) {
                None | Some(b'\n') => break,
                Some(b':') if self.is_blank(at + 1) => break,
                Some(b'#') if at > end => break,
                Some(b',' | b'[' | b']' | b'{' | b'}') if in_brackets => break,
                Some(b' ' | b'\t') => {}
                Some(_) => end = at + 1,
            }
        }
        end
    }

    fn quoted(&mut self, quote: u8, indent: usize) -> Scalar {
        let start = self.at + 1;
        let mut end = self.quote_or_line_end(start, quote);
        while self.byte(end) == Some(b'\n') {
            let next = self.past(end, |byte| byte.is_ascii_whitespace());
            if next == self.text.len() || self.ends_open_value(next, indent) {
                break;
            }
            end = self.quote_or_line_end(next, quote);
        }
        self.at = end + usize::from(self.byte(end) == Some(quote));
        Scalar {
            range: start..end,
            style: Style::Quoted(quote.into()),
        }
    }

    fn quote_or_line_end(&self, mut at: usize, quote: u8) -> usize {
        loop {
            match (self.byte(at), self.byte(at + 1)) {
                (Some(b'\\'), Some(b'"' | b'\\')) if quote == b'"' => at += 2,
                (Some(b'\''), Some(b'\'')) if quote == b'\'' => at += 2,
                (Some(byte), _) if byte != quote && byte != b'\n' => at += 1,
                _ => return at,
            }
        }
    }

    /// The colon, if a key starts here.
    fn colon_after_key(&self, start: usize) -> Option<usize> {
        let end = match self.byte(start)? {
            quote @ (b'"' | b'\'') => {
                let end = self.quote_or_line_end(start + 1, quote);
                (self.byte(end)? == quote).then_some(end + 1)?
            }
            _ => self.plain_end(start, false),
        };
        let colon = self.past(end, |byte| byte == b' ');
        (self.byte(colon)? == b':').then_some(colon)
    }
}

/// Bytes and lines.
impl Reader<'_> {
    fn byte(&self, at: usize) -> Option<u8> {
        self.text.as_bytes().get(at).copied()
    }

    fn is_blank(&self, at: usize) -> bool {
        self.byte(at).is_none_or(|byte| byte.is_ascii_whitespace())
    }

    fn is_dash(&self, at: usize) -> bool {
        self.byte(at) == Some(b'-') && self.is_blank(at + 1)
    }

    fn past(&self, at: usize, test: impl Fn(u8) -> bool) -> usize {
        let rest = self.text.as_bytes()[at..].iter();
        at + rest.take_while(|&&byte| test(byte)).count()
    }

    fn line_end(&self, at: usize) -> usize {
        self.past(at, |byte| byte != b'\n')
    }

    fn column(&self, at: usize) -> usize {
        at - self.text[..at].rfind('\n').map_or(0, |it| it + 1)
    }

    /// Past blanks, comments, and the lines that mark a document.
    fn next_token(&self, mut at: usize) -> usize {
        loop {
            at = self.past(at, |byte| byte.is_ascii_whitespace());
            let rest = &self.text[at..];
            let starts_line = at == 0 || self.byte(at - 1) == Some(b'\n');
            let is_marker = rest.starts_with("---") || rest.starts_with("...");
            if rest.starts_with('#') || starts_line && rest.starts_with('%') {
                at = self.line_end(at);
            } else if starts_line && is_marker && self.is_blank(at + 3) {
                at += 3;
            } else {
                return at;
            }
        }
    }
}
