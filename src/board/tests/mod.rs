//! Tests of the board language as a whole, with small alphabets of their own.

mod blocks;
mod collections;
mod language;
mod mistakes;
mod plain;
mod properties;
mod writing;

use super::*;
use crate::diagnostic::{Result, Source, Span};

fn span(text: &str) -> Span {
    Source::new("rules.yaml", text).whole()
}

type Kinds<'a> = &'a [(&'a str, &'a [&'a str])];

fn alphabet(tiles: Kinds<'_>, pieces: Kinds<'_>, legend: Kinds<'_>) -> Result<Alphabet> {
    let spans = |texts: &[&str]| texts.iter().copied().map(span).collect();
    let kinds = |kinds: Kinds<'_>| {
        kinds
            .iter()
            .map(|kind| DeclaredKind {
                sides: vec![],
                name: kind.0.into(),
                symbols: spans(kind.1),
                facing: None,
            })
            .collect()
    };
    let legend = legend
        .iter()
        .map(|entry| LegendEntry {
            symbol: span(entry.0),
            things: spans(entry.1),
        })
        .collect();
    Alphabet::new(kinds(tiles), kinds(pieces), legend, false)
}

/// Symbols of several characters, and a piece with none.
fn factory() -> Alphabet {
    let tiles: Kinds<'_> = &[
        ("floor", &["0"]),
        ("wall", &["W"]),
        ("start", &["S"]),
        ("belt", &["C{dir}"]),
        ("gun", &["L{dir}"]),
        ("flag", &["{number}"]),
        ("pusher", &["P{dir}{digits}"]),
        ("oil", &[]),
    ];
    let mut alphabet = alphabet(tiles, &[("robot", &[]), ("tank", &["T{dir}"])], &[]).unwrap();
    // Belts and guns mirror each other.
    alphabet.set_mirror_images(&[0, 1, 2, 4, 3], &[]);
    alphabet
}

/// Symbols of one character, among them `#` and `+`.
fn field() -> Alphabet {
    alphabet(
        &[("floor", &["."]), ("heap", &["#"])],
        &[("player", &["@"]), ("robot", &["X", "+"])],
        &[],
    )
    .unwrap()
}

/// Space is a symbol.
fn store() -> Alphabet {
    let tiles: Kinds<'_> = &[
        ("floor", &[" ", "-", "_"]),
        ("wall", &["#"]),
        ("goal", &["."]),
    ];
    alphabet(
        tiles,
        &[("player", &["@"]), ("box", &["$"])],
        &[("*", &["box", "goal"]), ("+", &["player", "."])],
    )
    .unwrap()
}

/// The language's own punctuation, as symbols.
fn dungeon() -> Alphabet {
    let tiles: Kinds<'_> = &[
        ("floor", &[","]),
        ("post", &["|"]),
        ("rail", &["-"]),
        ("grass", &["\""]),
        ("ramp", &["/"]),
        ("pit", &[";"]),
    ];
    alphabet(tiles, &[("ant", &["a"]), ("ape", &["A"])], &[]).unwrap()
}

fn boards(text: &str, alphabet: &Alphabet) -> Result<Vec<(Header, Board)>> {
    BoardFile::parse(&Source::new("b.board", text))?.boards(alphabet)
}

fn pick(text: &str, which: &str, alphabet: &Alphabet) -> Result<(Header, Board)> {
    BoardFile::parse(&Source::new("b.board", text))?.board(Some(which), alphabet)
}

/// Every board in the text, written out again, with `/` for each line end and ` & ` between boards.
#[track_caller]
fn read(text: &str, alphabet: &Alphabet) -> String {
    let boards = boards(text, alphabet).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let written = boards
        .iter()
        .map(|(_, board)| write_board(board, alphabet).trim_end().replace('\n', "/"));
    written.collect::<Vec<_>>().join(" & ")
}

/// Each error on a line: its place, its message and its hints.
#[track_caller]
fn brief<T: std::fmt::Debug>(result: Result<T>) -> String {
    let line = |error: &crate::diagnostic::Diagnostic| {
        let place = error
            .span
            .as_ref()
            .map(|span| format!("{span}: ").replace("b.board:", ""))
            .unwrap_or_default();
        format!("{place}{} [{}]", error.message, error.hints.join("] ["))
    };
    result
        .unwrap_err()
        .diagnostics
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Checks how each text's errors begin.
#[track_caller]
fn assert_refused(alphabet: &Alphabet, cases: &[(&str, &str)]) {
    let outcome = |text| {
        boards(text, alphabet)
            .map_or_else(|error| brief::<()>(Err(error)), |_| read(text, alphabet))
    };
    let outcomes = cases
        .iter()
        .map(|&(text, start)| (text, start, outcome(text)));
    let wrong: Vec<_> = outcomes
        .filter(|(_, start, found)| !found.starts_with(start))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Checks that all the texts read as `expected`, in the form that `read` gives.
#[track_caller]
fn assert_read(alphabet: &Alphabet, expected: &str, texts: &[&str]) {
    let outcome = |text| {
        boards(text, alphabet)
            .map_or_else(|error| brief::<()>(Err(error)), |_| read(text, alphabet))
    };
    let wrong: Vec<_> = texts
        .iter()
        .map(|&text| (text, outcome(text)))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "expected {expected}: {wrong:#?}");
    for text in texts {
        let (_, neat) = super::format::lay_out(&Source::new("b.board", text), alphabet).unwrap();
        assert_eq!(
            read(&neat, alphabet),
            expected,
            "{text}\nwas formatted as\n{neat}"
        );
    }
}
