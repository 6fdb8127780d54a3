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
    let run = Folder::new()
        .run(&["run", rules.to_str().unwrap(), "--moves", "N[6,7][6,5]"])
        .exits(1);
    assert_has(
        &run.err,
        &[
            "second cell is not among these",
            "to: cell where knights_leap",
        ],
    );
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
