//! What all commands' output has in common.

use std::io::Write;

use crate::support::{Folder, Run};

const CORRIDOR: &str = "rules: sokoban\ngrid: |\n  ######\n  #@$ .#\n  ######\n";

/// Runs a command whose reader has gone already, and whose input never ends.
fn unread(folder: &Folder, args: &str) -> Run {
    let (input, mut typed) = std::io::pipe().unwrap();
    typed.write_all(b"R\n").unwrap();
    let mut output = std::io::pipe().unwrap().1;
    // A process that another test is starting may hold the other end for a moment.
    while output.write_all(b"\n").is_ok() {}
    Run::of(
        folder
            .command(&args.split(' ').collect::<Vec<_>>())
            .stdin(input)
            .stdout(output),
    )
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in [
        "run cogo-rally --bot random --states",
        "show robots --watch",
        "play robots",
        "list",
    ] {
        assert_eq!(unread(&Folder::new(), args).exits(0).err, "", "{args}");
    }
}

#[test]
fn a_closed_pipe_changes_no_answer() {
    let folder = Folder::new();
    folder.write("illegal.yaml", format!("{CORRIDOR}moves: L\n"));
    folder.write("unmet.yaml", format!("{CORRIDOR}expect: {{ turns: 9 }}\n"));
    folder
        .write("stuck.board", "rules: sokoban\n#####\n#$@.#\n#####\n")
        .write("untidy.board", "rules: robots\n@   . X\n");
    let commands = "run illegal.yaml; run unmet.yaml; show illegal.yaml --paths; test unmet.yaml; solve stuck.board; \
        check --solvable stuck.board; fmt --check untidy.board";
    commands
        .split("; ")
        .for_each(|args| assert_eq!(unread(&folder, args).code, 1, "{args}"));
}

#[test]
fn a_closed_pipe_loses_no_file() {
    let folder = Folder::new();
    for command in ["run", "play"] {
        unread(
            &folder,
            &format!("{command} robots-example --save {command}.yaml"),
        )
        .exits(0);
        folder.run(&["run", &format!("{command}.yaml")]).exits(0);
    }
}

#[test]
fn every_json_answer_is_one_line_that_gives_its_format() {
    let commands = "check robots; solve robots-example; sim robots --bot random --games 2; \
        sim robots --bot random --games 2 --sweep jumps=0,1; arena robots --bot random --bot random --games 2";
    for command in commands.split("; ") {
        let args: Vec<&str> = command.split(' ').chain(["--format", "json"]).collect();
        let formats: Vec<_> = Folder::new()
            .run(&args)
            .exits(0)
            .records()
            .iter()
            .map(|it| it["format"].clone())
            .collect();
        assert_eq!(formats, [1], "{command}");
    }
}

#[test]
fn a_report_does_not_replace_a_file_of_another_type() {
    let folder = Folder::new();
    folder.write("game.yaml", CORRIDOR);
    assert!(
        folder
            .run(&["test", "--junit", "game.yaml"])
            .exits(2)
            .err
            .contains("write `game.xml`")
    );
    assert!(
        folder
            .run(&["show", "robots", "-o", "game.yaml"])
            .exits(2)
            .err
            .contains("write `game.svg`")
    );
    assert_eq!(folder.read("game.yaml"), CORRIDOR);
}

#[test]
fn a_limit_on_a_search_needs_the_search() {
    assert!(
        Folder::new()
            .run(&["check", "robots", "--steps", "5"])
            .exits(2)
            .err
            .contains("--solvable")
    );
}

#[test]
fn a_name_cannot_steer_the_terminal_from_a_report() {
    let folder = Folder::new();
    folder
        .write("odd.yaml", "extends: robots\nname: \"a\\e[2J\\u202e\"\n")
        .write("game.yaml", "rules: odd.yaml\nmoves: []\n");
    let commands = "sim odd.yaml --bot random --games 2; arena odd.yaml --bot random --bot random --games 2; \
        test --update --coverage";
    for command in commands.split("; ") {
        let out = folder
            .run(&command.split(' ').collect::<Vec<_>>())
            .exits(0)
            .out;
        assert!(out.contains("a\u{fffd}[2J\u{fffd}:"), "{command}: {out}");
    }
}

#[test]
fn an_illegal_scripted_move_is_exit_one_in_many_games_too() {
    let folder = Folder::new();
    for (moves, code) in [("R", 0), ("L", 1)] {
        folder.write("game.yaml", format!("{CORRIDOR}moves: {moves}\n"));
        let sim = folder
            .run(&["sim", "game.yaml", "--games", "2"])
            .exits(code);
        let arena = folder
            .run(&[
                "arena",
                "game.yaml",
                "--bot",
                "search",
                "--bot",
                "search",
                "--games",
                "2",
            ])
            .exits(code);
        assert_eq!(
            [
                sim.out.contains("illegal move"),
                arena.err.contains("game.yaml:6:8")
            ],
            [code == 1; 2]
        );
    }
}
