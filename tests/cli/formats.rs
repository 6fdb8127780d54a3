//! What users stored with format 1 reads and plays as it did, and a later format is refused clearly.

use std::fs::read_to_string;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Folder, Run, repository};

fn frozen(name: &str) -> String {
    read_to_string(repository("tests/format-1").join(name)).unwrap()
}

fn run(args: &[&str]) -> Run {
    Run::of(
        Command::new(BINARY)
            .args(args)
            .current_dir(repository("tests/format-1"))
            .env_remove("CLICOLOR_FORCE"),
    )
}

/// A later release may add keys to a record, and nothing else.
fn assert_holds(now: &str, stored: &str) {
    fn holds(now: &Value, stored: &Value) -> bool {
        match (now, stored) {
            (Value::Object(now), Value::Object(stored)) => stored
                .iter()
                .all(|(key, value)| now.get(key).is_some_and(|now| holds(now, value))),
            (Value::Array(now), Value::Array(stored)) => {
                now.len() == stored.len()
                    && now
                        .iter()
                        .zip(stored)
                        .all(|(now, stored)| holds(now, stored))
            }
            _ => now == stored,
        }
    }
    let records = |text: &str| {
        text.lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .collect()
    };
    assert!(
        holds(&records(now), &records(stored)),
        "now:\n{now}\nstored:\n{stored}"
    );
}

#[test]
fn rules_boards_and_scenarios_play_as_they_did() {
    assert!(run(&["test", "."]).exits(0).out.contains("2 passed"));
}

#[test]
fn stored_traces_are_read_and_written_alike() {
    run(&["diff", "shift.snap", "shift.jsonl"]).exits(0);
    run(&["diff", "night-shift.snap", "shift.jsonl"]).exits(1);
    assert_holds(
        &run(&["run", "shift.yaml", "--format", "jsonl", "--states"])
            .exits(0)
            .out,
        &frozen("shift.jsonl"),
    );
}

#[test]
fn a_seed_gives_the_game_that_it_gave() {
    for game in [
        "robots",
        "bsd-robots",
        "cogo-rally",
        "classic-rally",
        "sokoban",
    ] {
        let played = run(&[
            "run",
            game,
            "--bot",
            "random",
            "--seed",
            "11",
            "--max-turns",
            "6",
        ])
        .exits(0);
        assert_eq!(
            played.out,
            frozen(&format!("random-{game}.trace")).replace("\r\n", "\n"),
            "{game}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_stored_bot_is_asked_and_understood_as_it_was() {
    let folder = Folder::new();
    let bot = format!("cmd:sh bot.sh '{}'", folder.path("requests").display());
    let played = run(&[
        "run",
        "quarry.yaml",
        "--seed",
        "11",
        "--bot",
        &bot,
        "--bot",
        "random",
    ])
    .exits(0);
    assert_eq!(played.out, frozen("bot.trace"));
    assert_holds(&folder.read("requests"), &frozen("requests.jsonl"));
}

#[test]
fn a_later_format_asks_for_a_later_release() {
    for (name, now, later) in [
        ("quarry.yaml", "format: 1", "format: 2\nnovelty: 1"),
        ("quarry.board", "format: 1", "format: 2\nnovelty: 1"),
        ("shift.yaml", "format: 1", "format: 2\nnovelty: 1"),
        ("shift.snap", "gridrules trace 1", "gridrules trace 2"),
        ("shift.jsonl", r#""format":1"#, r#""format":2,"novelty":1"#),
    ] {
        let folder = Folder::new();
        folder
            .write("quarry.yaml", frozen("quarry.yaml"))
            .write("quarry.board", frozen("quarry.board"));
        folder.write(name, frozen(name).replace(now, later));
        let args = if now == "format: 1" {
            vec!["run", name]
        } else {
            vec!["diff", name, name]
        };
        let errors = folder.run(&args).exits(2).err;
        assert!(
            errors.contains("is in format 2, and this") && errors.contains(name),
            "{errors}"
        );
        assert!(!errors.contains("`novelty`"), "{errors}");
    }
}
