//! Explains why an expression does not parse, from the text on each side of where parsing stopped.

use std::ops::Range;
use std::sync::Arc;

use pest::error::{Error, ErrorVariant, InputLocation};

use super::grammar::{Rule, is_name};
use super::tree::Word;
use crate::diagnostic::{Diagnostic, Source, closest};

/// Signs from other languages, longest first, and what to write instead.
const FOREIGN_SIGNS: &[(&[&str], &str)] = &[
    (
        &["===", "=>", "=<", "!==", "<>", "~=", "/=", "≠", "≤", "≥"],
        "the comparisons are `==` `!=` `<` `<=` `>` `>=`",
    ),
    (
        &["+=", "-=", "*=", "++"],
        "write the new value out in full, as in `set: { total: total + 1 }`",
    ),
    (&["**", "^"], "there are no powers; multiply with `*`"),
    (&["//", "÷"], "divide with `/`, which rounds down"),
    (&["&&", "&"], "write `and`"),
    (&["||", "|"], "write `or`"),
    (&["="], "to compare, write `==`"),
    (&["!"], "write `not`"),
    (
        &["?", ":"],
        "to choose between two values, write `A if TEST else B`",
    ),
    (
        &["[", "]"],
        "use round brackets; a cell is written `cell(X, Y)`",
    ),
    (
        &["{", "}", "$"],
        "write names bare, and group with round brackets",
    ),
    (&["×"], "multiply with `*`"),
    (&["−", "–", "—"], "write a plain `-`"),
    (
        &["\"", "'", "“", "”", "‘", "’", "`"],
        "expressions have no quoted text; write the name without quotes",
    ),
];

pub(super) fn explain(source: &Arc<Source>, rule: Rule, error: &Error<Rule>) -> Diagnostic {
    let text = source.text.as_str();
    if text.trim().is_empty() {
        return Diagnostic::at(source.whole(), "this expression is empty")
            .hint("write a number, a name or a test");
    }
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = text.len() - text[at..].trim_start().len();
    let expected = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let stop = Stop {
        source,
        at,
        found: first_token(&text[at..]),
        before: text[..at].trim_end(),
    };
    if rule == Rule::whole_order && stop.before.is_empty() {
        let cure = match closest(stop.found, ["highest", "lowest"]) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("write `highest {0}` or `lowest {0}`", text.trim()),
        };
        return stop
            .error("an order starts with `highest` or `lowest`")
            .hint(cure);
    }
    if rule == Rule::whole_set && is_name(stop.before) && is_name(stop.found) {
        let message = format!(
            "expected `where` or `or` between `{}` and `{}`",
            stop.before, stop.found
        );
        return stop.error(message).hint(format!(
            "write `{} where TEST`, with a test such as `on(TILE)`",
            stop.before
        ));
    }
    if let Some(problem) = stop.foreign_sign().or_else(|| stop.bad_number()) {
        return problem;
    }
    // Only after a whole value would the parser take an operator.
    if expected.contains(&Rule::add_sign) {
        stop.after_value(expected)
    } else {
        stop.wanting_value()
    }
}

pub(super) fn too_big(source: &Arc<Source>, range: Range<usize>, message: String) -> Diagnostic {
    Diagnostic::at(source.span(range), message)
        .hint("simplify it, or keep a part of it in a variable")
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The word, number or single sign that a text starts with.
fn first_token(text: &str) -> &str {
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    let length = text
        .find(|c| !(is_word_part(c) || (is_number && c == '.')))
        .unwrap_or(text.len());
    &text[..length.max(text.chars().next().map_or(0, char::len_utf8))]
}

/// Where parsing stopped.
struct Stop<'a> {
    source: &'a Arc<Source>,
    at: usize,
    /// Empty at the end of the text.
    found: &'a str,
    before: &'a str,
}

impl Stop<'_> {
    fn error(&self, message: impl Into<String>) -> Diagnostic {
        let at = if self.found.is_empty() {
            self.before.len()
        } else {
            self.at
        };
        Diagnostic::at(self.source.span(at..at + self.found.len()), message)
    }

    /// The word or sign before the stop.
    fn previous(&self) -> &str {
        let word = &self.before[self.before.trim_end_matches(is_word_part).len()..];
        let sign = &self.before[self.before.trim_end_matches(['=', '<', '>', '!']).len()..];
        let last = self
            .before
            .char_indices()
            .last()
            .map_or("", |(at, _)| &self.before[at..]);
        [word, sign]
            .into_iter()
            .find(|token| !token.is_empty())
            .unwrap_or(last)
    }

    /// Such a sign may start a little before the stop, since its first characters can be a sign of ours.
    fn foreign_sign(&self) -> Option<Diagnostic> {
        for &(signs, cure) in FOREIGN_SIGNS {
            for sign in signs {
                let is_at =
                    |&at: &usize| self.source.text.as_bytes()[at..].starts_with(sign.as_bytes());
                let earliest = self.at.saturating_sub(sign.len() - 1);
                if let Some(start) = (earliest..=self.at).find(is_at) {
                    let span = self.source.span(start..start + sign.len());
                    let message = format!("an expression cannot have `{sign}`");
                    return Some(Diagnostic::at(span, message).hint(cure));
                }
            }
        }
        None
    }

    fn bad_number(&self) -> Option<Diagnostic> {
        let found = self.found;
        let is_digit = |c: char| c.is_ascii_digit();
        if !found.starts_with(is_digit) || found.chars().all(is_digit) {
            return None;
        }
        Some(if found.contains('.') {
            self.error(format!("`{found}` is not a whole number"))
                .hint("all numbers are whole; for a fraction, multiply and then divide, as in `x * 3 / 2`")
        } else {
            self.error(format!("`{found}` is neither a number nor a name"))
                .hint("a number is plain digits, and a name starts with a letter; to multiply, write `*`")
        })
    }

    fn wanting_value(&self) -> Diagnostic {
        let (found, previous) = (self.found, self.previous());
        let wanted = if previous == "." { "a name" } else { "a value" };
        let problem = self.error(match (previous, found) {
            ("", _) => format!("an expression cannot start with `{found}`"),
            (_, "") => format!("expected {wanted} after `{previous}`"),
            _ => format!("expected {wanted} after `{previous}`, not `{found}`"),
        });
        problem.hint(match found {
            "not" => "put brackets round it: `(not ...)`".to_owned(),
            "if" => "the value comes first: `A if TEST else B`".to_owned(),
            "+" if previous.is_empty() => {
                "write the new value out in full, as in `total + 1`".to_owned()
            }
            _ if found.starts_with(char::is_alphabetic) && !is_name(found) => {
                format!("`{found}` is a word of the language, so it cannot be a name")
            }
            _ if previous == "." => {
                "a dot is followed by a name, as in `outer.x`; numbers are whole".to_owned()
            }
            _ => "write a number, a name or a call here, or delete what is left over".to_owned(),
        })
    }

    fn after_value(&self, expected: &[Rule]) -> Diagnostic {
        let found = self.found;
        let words = ["and", "or", "if", "else"]
            .into_iter()
            .chain(Word::ALL.map(Word::text));
        // A name of one or two letters is close to nearly any short word.
        let meant = closest(found, words).filter(|meant| {
            *meant != found && (found.len() > 2 || meant.eq_ignore_ascii_case(found))
        });
        if let Some(meant) = meant {
            return self
                .error(format!("`{found}` cannot follow a value"))
                .hint(format!("did you mean `{meant}`?"));
        }
        if expected.contains(&Rule::else_word) && !is_name(found) {
            return self
                .error("this `if` has no `else`")
                .hint("give both values: `A if TEST else B`");
        }
        let (message, cure) = match found {
            "" => return self.unclosed_bracket(),
            ")" => (
                "this bracket closes nothing".to_owned(),
                "delete it, or add a `(` before it",
            ),
            "," => (
                "a comma only separates the arguments of a function".to_owned(),
                "join tests with `and`, kinds with `or`, and write a cell as `cell(X, Y)`",
            ),
            "in" => (
                "there is no `in`".to_owned(),
                "to test a cell or a piece, write `on(KINDS)` or `is(KINDS)`",
            ),
            "else" => (
                "this `else` has no `if`".to_owned(),
                "write `A if TEST else B`",
            ),
            "is" => (
                "`is` cannot compare two values".to_owned(),
                "write `==` or `!=`; to test a piece's kind, write `is(KIND)`",
            ),
            _ if Word::ALL.iter().any(|word| word.text() == found) => (
                format!("`{found}` belongs to a set, which cannot stand here"),
                "put the set in a function, as in `any(KIND where TEST)` or `sum(N of KIND)`",
            ),
            _ => (
                format!(
                    "expected an operator between `{}` and `{found}`",
                    self.previous()
                ),
                "join them with an operator such as `and`, `==` or `+`; a function's arguments go in brackets",
            ),
        };
        self.error(message).hint(cure)
    }

    fn unclosed_bracket(&self) -> Diagnostic {
        let mut depth = 0;
        let open = self
            .before
            .rmatch_indices(['(', ')'])
            .find(|&(_, bracket)| {
                depth += if bracket == ")" { 1 } else { -1 };
                depth < 0
            });
        let at = open.map_or(self.at, |(at, _)| at);
        Diagnostic::at(self.source.span(at..at + 1), "this bracket is never closed")
            .hint("add a `)`")
    }
}
