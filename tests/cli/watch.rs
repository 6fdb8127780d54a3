//! `--watch` on `show`, `run` and `test`.

use std::fs;

use crate::support::Folder;
use crate::terminal::Terminal;

const CLEAR: &str = "\x1b[2J";

fn base(steps: &str) -> String {
    format!(
        "tiles: {{ floor: {{ symbol: . }} }}\npieces: {{ runner: {{ symbol: '@', seat: true }} }}\n\
        actions: {{ R: {{ move: east, steps: {steps} }} }}\nturn: [{{ for: runner, do: play }}]\n"
    )
}

/// A board, whose rules extend a file in another folder.
fn project() -> Folder {
    let folder = Folder::new();
    folder
        .write("common/base.yaml", base("1"))
        .write("game/rules.yaml", "extends: ../common/base.yaml\n");
    folder.write(
        "game/lane.board",
        "name: First\nrules: rules.yaml\n\n@ . . .\n",
    );
    folder
}

/// Waits for a whole run that has this text.
#[track_caller]
fn shows(terminal: &mut Terminal, text: &str) {
    terminal.until(text);
    terminal.until("watching for changes");
}

#[test]
fn show_follows_a_board_through_errors_and_absence() {
    let folder = project();
    let mut terminal = Terminal::open(&folder, "exec gridrules show game/lane.board --watch");
    shows(&mut terminal, "First");
    folder.write("game/lane.board", "rules: rules.yaml\n\n@ . ? .\n");
    terminal.until(CLEAR);
    shows(&mut terminal, "game/lane.board:3:5");
    fs::remove_file(folder.path("game/lane.board")).unwrap();
    shows(&mut terminal, "is neither");
    folder.write(
        "game/lane.board",
        "name: Second\nrules: rules.yaml\n\n@ .\n",
    );
    shows(&mut terminal, "Second");
}

#[test]
fn run_follows_an_extended_file_that_is_saved_by_renaming() {
    let folder = project();
    let mut terminal = Terminal::open(
        &folder,
        "exec gridrules run game/lane.board --moves R --watch",
    );
    shows(&mut terminal, "[0,0] -> [1,0]");
    for (steps, seen) in [
        ("2", "[0,0] -> [2,0]"),
        ("many", "`many`"),
        ("3", "[0,0] -> [3,0]"),
    ] {
        fs::rename(
            folder.write("spare", base(steps)).path("spare"),
            folder.path("common/base.yaml"),
        )
        .unwrap();
        shows(&mut terminal, seen);
    }
}

#[test]
fn a_file_that_is_named_before_it_is_written_is_noticed() {
    let folder = project();
    folder.write("game/rules.yaml", "extends: ../later/base.yaml\n");
    let mut terminal = Terminal::open(&folder, "exec gridrules show game/lane.board --watch");
    shows(&mut terminal, "is neither");
    folder.write("later/base.yaml", base("1"));
    shows(&mut terminal, "First");
}

#[test]
fn test_follows_rules_and_new_scenarios() {
    let folder = project();
    let scenario = "rules: rules.yaml\nboard: lane.board\nmoves: R\n";
    folder
        .write("game/one.yaml", scenario)
        .run(&["test", "--update"])
        .exits(0);
    let mut terminal = Terminal::open(&folder, "exec gridrules test game --watch --color never");
    shows(&mut terminal, "1 passed");
    folder.write("common/base.yaml", base("2"));
    shows(&mut terminal, "1 failed");
    folder.write("game/more/two.yaml", "rules: robots\nmoves: S\n");
    shows(&mut terminal, "two.yaml");
}

#[test]
fn output_that_cannot_be_redrawn_is_refused() {
    let folder = Folder::new();
    assert!(
        folder
            .run(&["run", "robots", "--watch", "--format", "html"])
            .exits(2)
            .err
            .contains("one page after")
    );
    assert!(
        folder
            .run(&["run", "robots", "--watch", "--save", "game.yaml"])
            .exits(2)
            .err
            .contains("--save")
    );
}

#[test]
fn show_follows_the_parts_of_a_board() {
    let folder = project();
    folder.write(
        "game/twice.board",
        "rules: rules.yaml\nparts:\n  lane.board at [0, 0]\n  end.board at [4, 0]\n",
    );
    let mut terminal = Terminal::open(&folder, "exec gridrules show game/twice.board --watch");
    shows(&mut terminal, "`end.board` is neither");
    folder.write("game/end.board", ". . ? .\n");
    shows(&mut terminal, "game/end.board:1:5");
    folder.write("game/end.board", ". @\n");
    shows(&mut terminal, "runner#1 at [5,0]");
}
