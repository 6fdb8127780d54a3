//! `gridrules play` through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Folder, Run, repository};

fn play(folder: &Folder, args: &[&str], input: &str) -> Run {
    let input = std::fs::File::open(folder.write("input", input).path("input")).unwrap();
    Run::of(folder.command(&[&["play"], args].concat()).stdin(input))
}

fn result(run: &Run) -> &str {
    run.out.lines().last().unwrap()
}

#[test]
fn every_game_follows_a_hint_and_is_saved() {
    let examples = [
        "tutorial/meadow.board",
        "theseus/maze.board",
        "ricochet/hall.board",
        "vault/cellar.board",
    ];
    let examples = examples.map(|board| repository("examples").join(board).display().to_string());
    let built_in = [
        "robots",
        "bsd-robots",
        "sokoban",
        "cogo-rally",
        "classic-rally",
    ];
    for game in built_in
        .into_iter()
        .chain(examples.iter().map(String::as_str))
    {
        let folder = Folder::new();
        let rivals = if game.ends_with("rally") {
            &["--bot", "random"][..]
        } else {
            &[]
        };
        let mut command = folder.command(
            &[
                &["play", game, "--seed", "3", "--save", "game.yaml"],
                rivals,
            ]
            .concat(),
        );
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // The input stays open, so each line must be answered as it comes.
        let (mut input, mut lines) = (
            child.stdin.take().unwrap(),
            BufReader::new(child.stdout.take().unwrap()).lines(),
        );
        let mut after = |start| {
            lines
                .find_map(|line| line.unwrap().strip_prefix(start).map(str::to_owned))
                .unwrap()
        };
        writeln!(input, "hint").unwrap();
        writeln!(input, "{}\nquit", after("hint: ")).unwrap();
        after("round 1, turn 1");
        let shown = after("result: ");
        assert!(child.wait().unwrap().success(), "{game}");
        assert_eq!(
            result(&folder.run(&["run", "game.yaml"]).exits(0)),
            format!("result: {shown}"),
            "{game}"
        );
    }
}

#[test]
fn a_line_may_hold_several_rounds() {
    let folder = Folder::new();
    let run = play(&folder, &["sokoban"], "\n2R\r\nurD L\nL\n").exits(0);
    assert!(
        result(&run).starts_with("result: win after 5 turns"),
        "{}",
        run.out
    );
    let hall = repository("examples/ricochet/hall.board");
    let run = play(
        &folder,
        &[hall.to_str().unwrap()],
        "D:red R:0 U[5,5] L:blue U:red",
    )
    .exits(0);
    assert!(
        result(&run).starts_with("result: win after 5 turns"),
        "{}",
        run.out
    );
}

#[test]
fn undo_and_restart_leave_no_mark_on_what_is_random() {
    let folder = Folder::new();
    let saved = |args: &[&str], input: &str| {
        let run = play(&folder, &[args, &["--save", "game.yaml"]].concat(), input).exits(0);
        (
            run.out.rsplit("seed").next().unwrap().to_owned(),
            folder.read("game.yaml"),
        )
    };
    let straight = saved(&["bsd-robots"], "T\nT\n");
    assert_eq!(saved(&["bsd-robots"], "T\nT\nundo\nT\n"), straight);
    assert_eq!(saved(&["bsd-robots"], "T\nrestart\nT\nT\n"), straight);
    assert_eq!(saved(&["bsd-robots", "--moves", "T"], "T\n"), straight);
    assert_eq!(
        saved(&["bsd-robots"], "T\nnew\nT\n"),
        saved(&["bsd-robots", "--seed", "1"], "T\n")
    );
    let alone = ["cogo-rally", "--set", "robots=1"];
    assert_eq!(saved(&alone, "5S\n5U\nundo\n5S\n"), saved(&alone, "10S\n"));
}

#[test]
fn people_share_a_keyboard() {
    let folder = Folder::new();
    let args = [
        "cogo-rally",
        "--set",
        "robots=2",
        "--seat",
        "0",
        "--seat",
        "1",
    ];
    let run = play(&folder, &args, "5U\nundo\n5L\n5R\nsave both.yaml\n").exits(0);
    assert!(
        run.out.contains("robot#0 plays L") && run.out.contains("robot#1 plays R"),
        "{}",
        run.out
    );
    assert_eq!(
        result(&folder.run(&["run", "both.yaml"]).exits(0)),
        result(&run)
    );
}

#[test]
fn a_refused_line_is_reported_and_play_goes_on() {
    let run = play(
        &Folder::new(),
        &["sokoban"],
        "undo\nR jump\nU U D\nsave x.board\nD\n",
    )
    .exits(1);
    for complaint in [
        "nothing to undo",
        "unknown action",
        "the rules forbid `U`",
        "cannot save as x.board",
    ] {
        assert!(run.err.contains(complaint), "{}", run.err);
    }
    assert!(
        result(&run).starts_with("result: unfinished after 2 turns"),
        "{}",
        run.out
    );
}

#[test]
fn bad_options_are_refused_before_play() {
    let folder = Folder::new();
    for (args, complaint) in [
        (&["robots", "--seat", "1"][..], "this game has no seat 1"),
        (
            &["cogo-rally", "--bot", "random", "--bot", "random"],
            "the bots' seats number 3",
        ),
        (&["robots", "--bot", "random"], "you take every seat"),
        (
            &["robots", "--save", "game.board"],
            "cannot save as game.board",
        ),
    ] {
        let run = play(&folder, args, "").exits(2);
        assert!(run.out.is_empty() && run.err.contains(complaint), "{run:?}");
    }
}

#[test]
fn a_pile_of_pieces_does_not_stretch_a_wide_board() {
    let run = play(&Folder::new(), &["bsd-robots"], "W\n").exits(0);
    let row = run.out.lines().find(|line| line.contains("@+")).unwrap();
    assert!(row.chars().count() <= 80, "{row}");
}

#[test]
fn a_pipe_gets_colour_only_if_it_asks() {
    let folder = Folder::new();
    assert!(
        !play(&folder, &["robots"], "help\n")
            .exits(0)
            .out
            .contains('\x1b')
    );
    assert!(
        play(&folder, &["robots", "--color", "always"], "")
            .exits(0)
            .out
            .contains('\x1b')
    );
}
