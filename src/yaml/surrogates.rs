//! JSON's pairs of `\u` escapes, which libyaml refuses.

use std::borrow::Cow;

use super::token::{Token, TokenKind};

pub(super) const SURROGATE_PAIR_BYTES: usize = 12;

/// The character that `text` starts with, if it is spelt as JSON spells those past U+FFFF: `\ud83e\udd16`.
pub(super) fn surrogate_pair(text: &str) -> Option<char> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    char::decode_utf16([unit(0)?, unit(6)?])
        .next()?
        .ok()
        .filter(|c| c.len_utf16() == 2)
}

/// Respells each pair as its character. Everything outside their quotes keeps its offset.
pub(super) fn without_surrogates<'a>(text: &'a str, tokens: &[Token]) -> Cow<'a, str> {
    if !text.contains("\\u") {
        return Cow::Borrowed(text);
    }
    let mut respelt = String::with_capacity(text.len());
    for token in tokens
        .iter()
        .filter(|token| token.kind == TokenKind::DoubleQuoted)
    {
        respelt.push_str(&text[respelt.len()..token.range().start]);
        let mut rest = &text[token.range()];
        while let Some(at) = rest.find('\\') {
            if let Some(character) = surrogate_pair(&rest[at..]) {
                respelt.push_str(&rest[..at]);
                respelt.push(character);
                rest = &rest[at + SURROGATE_PAIR_BYTES..];
            } else {
                // The second of two backslashes starts no escape.
                let length = if rest[at + 1..].starts_with('\\') {
                    2
                } else {
                    1
                };
                respelt.push_str(&rest[..at + length]);
                rest = &rest[at + length..];
            }
        }
        respelt.push_str(rest);
        // The character is shorter than its escapes, so spaces after the quote make up the length.
        respelt.push_str(&" ".repeat(token.range().end - respelt.len()));
    }
    respelt.push_str(&text[respelt.len()..]);
    Cow::Owned(respelt)
}
