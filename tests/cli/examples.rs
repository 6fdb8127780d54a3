//! The games under `examples/`.

use crate::support::{Folder, assert_has, repository};

#[test]
fn scenarios_meet_their_expectations_and_snapshots() {
    for game in [
        "tutorial",
        "theseus",
        "ricochet",
        "vault",
        "chess",
        "ghosts",
        "chinese-checkers",
    ] {
        let run = Folder::new()
            .run(&["test", repository("examples").join(game).to_str().unwrap()])
            .exits(0);
        assert_eq!(run.err, "", "{game}");
    }
}

#[test]
fn chess_has_the_known_counts_of_lines() {
    for (board, depth, lines) in [
        ("start", "3", "8902"),
        ("kiwipete", "2", "2039"),
        ("rook-ending", "4", "43238"),
    ] {
        let board = repository(&format!("examples/chess/{board}.board"));
        let run = Folder::new()
            .run(&["perft", board.to_str().unwrap(), "--depth", depth])
            .exits(0);
        assert_has(&run.out.replace(',', ""), &[lines]);
    }
}

#[test]
fn a_move_to_a_cell_that_is_not_offered_is_shown_the_rule() {
    let rules = repository("examples/chess/chess.yaml");
    for (written, note) in [
        (
            "N[6,7][6,5]",
            "the test `abs((x - outer.x) * (y - outer.y)) == 2` fails: ",
        ),
        ("N[6,7][4,6]", "the test `not mine` fails"),
        ("B[2,7][2,5]", "second cell is not among these"),
    ] {
        let run = Folder::new().run(&["run", rules.to_str().unwrap(), "--moves", written]);
        assert_has(&run.exits(1).err, &[note]);
    }
}

#[test]
fn fmt_keeps_the_slant_of_hexagons() {
    let folder = Folder::new();
    folder
        .write("a.board", "rules: hex\n\nX . .\n. O .\n      . . X\n")
        .run(&["fmt", "a.board"])
        .exits(0);
    assert_eq!(
        folder.read("a.board"),
        "rules: hex\n\nX . .\n . O .\n  . . X\n"
    );
}
