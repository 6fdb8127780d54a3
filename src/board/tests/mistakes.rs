//! The wording of errors, and the limits.

use std::fmt::Write;

use super::*;
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_FILE_BYTES};

#[test]
fn mistakes_in_boards() {
    let texts = [
        "",
        "just words",
        ". . X\n. @ .",
        "0 0 0\n0 0\n0 0 0\n0 CX ? 0",
        "0 0\n0 0\n\n0 0 0",
        "My first board\n0 0 0",
        "0 CR + LU 0",
        "0 0 CR+CL CR+LX 0",
        "0 0 10",
        "rule: mine\nRuels: mine\nseed: 4\nrules mine\n0",
        "format: 2\n0",
        "set: lives\nname:\n0",
        "set: a = 1, a = 2\nname: a\nname: b\n0",
        "rules: a\n0\nrules: b\n0",
        "0 0\nset: a = 1",
        "legend:\nW = start\nA = blet east\nB = belt\nD = wall north\nE = robot facing up\nF = start, lives = 3\n0",
        "legend:\nA = flag 1200\nB = CR + belt west\nD = start robot\nE =\nF = oil\nF = oil\nG = robot 3\n0",
        "legend:\n\nA = oil\n\nB = oil\n0 0 A B",
        "0   0\n  +-+ -\n0   0",
        "0 0\n--+\n--+\n0 0",
        "0 0\n\n+-+\n\n0 0",
        "0\t0\n+-+\n0\t0",
    ];
    let mut report = String::new();
    for text in texts {
        writeln!(report, "{text:?}\n{}\n", brief(boards(text, &factory()))).unwrap();
    }
    for which in ["3", "secnod"] {
        writeln!(
            report,
            "#{which}\n{}\n",
            brief(pick("0\nname: second\n0", which, &factory()))
        )
        .unwrap();
    }
    insta::assert_snapshot!(report);
}

#[test]
fn mistakes_in_symbols() {
    let tiles: Kinds<'_> = &[
        ("floor", &["{number}", "."]),
        ("a", &["", "a b", "C{dri}", "{dir}{dir}"]),
        ("b", &["C{dir}", "CU", ".", "F{digits}", "F{number}7", "F0"]),
    ];
    let report = [
        brief(alphabet(tiles, &[], &[("x{dir}", &["a"]), ("y", &["c"])])),
        brief(alphabet(
            &[("floor", &[" "]), ("belt", &["C{dir}"])],
            &[],
            &[],
        )),
    ];
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn limits_are_errors() {
    let square = |cell: &str, width, height| format!("{}\n", cell.repeat(width)).repeat(height);
    let (side, bytes) = (MAX_BOARD_SIDE, MAX_FILE_BYTES as usize);
    assert_eq!(
        pick(&square(".", side, side), "1", &field())
            .unwrap()
            .1
            .walls
            .len(),
        side * side
    );
    assert_eq!(
        boards(&square(". . o ", 30, 30), &field())
            .unwrap_err()
            .diagnostics
            .len(),
        MAX_ERRORS
    );
    assert_refused(
        &field(),
        &[
            (
                &square(".", side + 1, 1),
                "1:501: this row has 501 cells, and the limit is 500",
            ),
            (
                &square(".", 1, side + 1),
                "501:1: this board has 501 rows, and the limit is 500",
            ),
            (
                &square("X", 100, 101),
                "101:1: this board has more pieces than the limit of 10000",
            ),
            (
                &square(".", bytes, 1),
                "1:1: this row is longer than the limit",
            ),
            (
                &square("", 0, bytes),
                "300001:1: this file has more lines than the limit",
            ),
        ],
    );
}
