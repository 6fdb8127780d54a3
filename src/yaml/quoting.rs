//! When text needs quotes, and how it is written in them.

/// Words that YAML takes for other values. Those after `false` are flags in YAML 1.1, which PyYAML reads.
const KEYWORDS: [&str; 7] = ["null", "true", "false", "yes", "no", "on", "off"];

/// The text as it is if YAML would leave it alone, and otherwise in quotes.
pub(super) fn scalar(text: &str, in_brackets: bool) -> String {
    let is_number = text
        .parse::<i128>()
        .is_ok_and(|number| number.to_string() == text);
    let is_flag = matches!(text, "true" | "false");
    if is_number || is_flag || is_plain_text(text, in_brackets) {
        text.to_owned()
    } else {
        quoted(text)
    }
}

fn is_plain_text(text: &str, in_brackets: bool) -> bool {
    let is_keyword = KEYWORDS.iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_special =
        |c: char| needs_escape(c) || c == '#' || (in_brackets && ",[]{}:?".contains(c));
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && !is_keyword
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !text.contains(is_special)
        && text.matches('(').count() == text.matches(')').count()
}

pub(super) fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

pub(super) fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => out.extend(c.escape_default()),
            c if needs_escape(c) => out.push_str(&format!("\\u{:04x}", u32::from(c))),
            c => out.push(c),
        }
    }
    out + "\""
}
