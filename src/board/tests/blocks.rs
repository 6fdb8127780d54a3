//! Rows between `begin rows` and `end rows`.

use super::*;

#[test]
fn marked_rows_read_as_plain_ones() {
    assert_read(
        &factory(),
        "S  0/W  CR",
        &[
            "begin rows\nS 0\nW CR\nend rows",
            "// Walls\nname: One\n\n  Begin Rows // here\n  S,0\n\n  // between\n  WCR\n  END ROWS\n\n",
        ],
    );
    let two =
        "legend:\n  A = W\nbegin rows\nA\nend rows\nlegend:\n  A = S\nbegin rows\nA\nend rows\n";
    assert_read(&factory(), "W & S", &[two]);
}

#[test]
fn bars_and_dashes_in_a_block_are_walls() {
    let walls = |text| boards(text, &factory()).unwrap().remove(0).1.walls;
    let marked = walls("begin rows\n| S | 0 | 1 |\n-------------\n| 0 | W | 0 |\nend rows");
    assert_eq!(marked, walls("| S ||0 | 1 |\n+-----------+\n| 0 | W | 0 |"));
    assert_eq!(walls("begin rows\n---\nS 0\nend rows"), walls("---+\nS 0"));
}

#[test]
fn where_space_is_a_symbol_a_blank_line_is_a_row() {
    let found = boards("begin rows\n#@#\n\n---\n#$.\nend rows", &store()).unwrap();
    assert_eq!((found.len(), found[0].1.height), (1, 4));
}

#[test]
fn nothing_is_passed_over() {
    assert_refused(
        &field(),
        &[
            (
                "begin rows\n@....\nOOPS.\nend rows",
                "3:1: unknown symbol `OOPS`",
            ),
            (
                "begin rows\nname: A\n@.\nend rows",
                "2:1: unknown symbol `name:`",
            ),
            (
                "begin rows\n@.\nend rows\n.X",
                "4:1: this line is no header line",
            ),
            (
                "begin rows\n@.\nend rows\nend rows",
                "4:1: this line is no header line",
            ),
            (
                "begin rows\n@.\n.X\n",
                "1:1: this `begin rows` has no `end rows`",
            ),
            (
                "begin rows\n@.\nbegin rows\n.X\nend rows",
                "1:1: this `begin rows` has no",
            ),
            ("begin rows\nend rows", "1:1: this board has no rows"),
        ],
    );
}

#[test]
fn without_marks_a_row_as_wide_as_the_board_is_not_a_note() {
    assert_refused(
        &field(),
        &[
            ("@..X\n....\n.RO.", "3:2: unknown symbol `RO`"),
            ("R.Q.\n@..X\n....", "1:1: unknown symbol `R`"),
            ("@....X\n..ROB.", "2:3: unknown symbol `ROB`"),
        ],
    );
    assert_read(&field(), "@ . . X", &["Exit\n@..X", "@..X\nEnd."]);
}
