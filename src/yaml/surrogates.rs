//! JSON's pairs of `\u` escapes, which libyaml refuses.

use std::borrow::Cow;

use super::scan::{Kind, Token};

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
    for token in tokens.iter().filter(|token| token.kind == Kind::Double) {
        respelt.push_str(&text[respelt.len()..token.range().start]);
        let mut rest = &text[token.range()];
        while let Some(at) = rest.find('\\') {
            let pair = surrogate_pair(&rest[at..]);
            let kept = if pair.is_some() {
                at
            } else {
                at + 1 + usize::from(rest[at + 1..].starts_with('\\'))
            };
            respelt.push_str(&rest[..kept]);
            respelt.extend(pair);
            rest = &rest[pair.map_or(kept, |_| at + SURROGATE_PAIR_BYTES)..];
        }
        respelt.push_str(rest);
        respelt.push_str(&" ".repeat(token.range().end - respelt.len()));
    }
    respelt.push_str(&text[respelt.len()..]);
    Cow::Owned(respelt)
}
