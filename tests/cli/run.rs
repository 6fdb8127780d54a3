use crate::support::{Folder, repository};

const SOLUTION: &str = "U U U R R R UR DR";

#[test]
fn the_worked_example_wins_with_twelve_points() {
    let run = Folder::new()
        .run(&["run", "robots-example", "--moves", SOLUTION])
        .exits(0);
    assert!(
        run.out
            .ends_with("result: win after 8 turns; winner seat 0; score 12\n"),
        "{}",
        run.out
    );
}

#[test]
fn an_edited_copy_of_a_rule_file_changes_the_score() {
    let folder = Folder::new();
    let rules = std::fs::read_to_string(repository("rules/robots.yaml")).unwrap();
    folder.write("mine.yaml", rules.replace("jumps + 1", "jumps + 7"));
    let run = folder
        .run(&[
            "run",
            "robots-example",
            "--rules",
            "mine.yaml",
            "--moves",
            SOLUTION,
        ])
        .exits(0);
    assert!(run.out.ends_with("score 30\n"), "{}", run.out);
}

#[test]
fn rules_that_never_stop_are_an_error_that_names_the_phase() {
    let folder = Folder::new();
    folder.write(
        "spin.yaml",
        "extends: robots\nphases:\n  finish: { repeat: unlimited }\n",
    );
    let run = folder
        .run(&[
            "run",
            "spin.yaml",
            "--board",
            "robots-example",
            "--moves",
            "S",
        ])
        .exits(2);
    assert!(
        run.err.contains("the phase `finish` takes more than") && run.err.contains("spin.yaml:3:3"),
        "{}",
        run.err
    );
}

#[test]
fn tiles_that_set_each_other_off_for_ever_are_an_error() {
    let folder = Folder::new();
    folder.write(
        "ring.yaml",
        "extends: cogo-rally-oil\ngrid: { edge: wrap }\n",
    );
    let game = "rules: ring.yaml\ngrid: |\n  O O\n  S 1\npieces: [{ kind: robot, at: [0, 0], facing: east }]\nmoves: 5F1\n";
    let run = folder
        .write("game.yaml", game)
        .run(&["run", "game.yaml"])
        .exits(2);
    assert!(
        run.err.contains("the phase `act` sets off tiles"),
        "{}",
        run.err
    );
}

#[test]
fn an_illegal_move_is_exit_one_with_its_place() {
    let folder = Folder::new();
    folder.write(
        "game.yaml",
        "rules: sokoban\ngrid: |\n  #####\n  #@$.#\n  #####\nmoves: L\n",
    );
    let run = folder
        .run(&["run", "game.yaml", "--format", "jsonl"])
        .exits(1);
    assert_eq!(run.records().last().unwrap()["outcome"], "illegal move");
    assert!(run.err.contains("game.yaml:6:8"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once() {
    let piped = |command: &str, text: &str| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut writer, text.as_bytes()).unwrap();
        drop(writer);
        crate::support::Run::of(
            Folder::new()
                .command(&[command, "/dev/stdin"])
                .stdin(reader),
        )
    };
    piped("check", "extends: robots\n").exits(0);
    assert!(
        piped("run", "extends: sokoban\n")
            .exits(0)
            .out
            .contains("result: ")
    );
    assert!(piped("run", "@ . X\n").exits(2).err.contains("1 | @ . X"));
}

#[test]
fn moves_after_any_number_of_empty_rounds_are_played() {
    let folder = Folder::new();
    folder.write(
        "game.yaml",
        format!("rules: robots\nmoves: U{}U\n", ";".repeat(1_000_001)),
    );
    assert!(
        folder
            .run(&["run", "game.yaml", "--board", "robots-example"])
            .exits(0)
            .out
            .contains("after 2 turns")
    );
}

#[test]
fn a_board_is_drawn_alike_with_and_without_a_blank_cell() {
    let folder = Folder::new();
    folder.write("full.board", "rules: sokoban\n#####\n#@$.#\n#####\n");
    let text = folder
        .run(&["run", "full.board", "--moves", "R"])
        .exits(0)
        .out;
    assert!(
        text.contains("    #@$.#\n") && text.contains("    # @*#\n"),
        "{text}"
    );
    folder.write("a.snap", text).write(
        "b.jsonl",
        folder
            .run(&[
                "run",
                "full.board",
                "--moves",
                "R",
                "--format",
                "jsonl",
                "--states",
            ])
            .out,
    );
    folder.run(&["diff", "a.snap", "b.jsonl"]).exits(0);
}
