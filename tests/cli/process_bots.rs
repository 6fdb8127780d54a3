//! `--bot cmd:COMMAND`.
#![cfg(unix)]

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Folder, Run, repository};
use crate::tools::{assert_ended, eventually, has, signal};

/// Starts a child that outlasts it, and notes both in the file `pids`.
const BREED: &str = "sleep 600 & echo $$ $! >>pids\n";

fn run(script: &str, args: &str) -> (Run, Folder) {
    let folder = Folder::new();
    folder.write("bot.sh", script);
    (
        folder.run(
            &args
                .split(' ')
                .chain(["--bot", "cmd:sh bot.sh"])
                .collect::<Vec<_>>(),
        ),
        folder,
    )
}

/// What a bot with one fixed reply is sent.
fn requests(reply: &str, args: &str) -> Vec<Value> {
    let (_, folder) = run(
        &format!("while read -r line; do echo \"$line\" >>log; echo '{reply}'; done"),
        args,
    );
    folder
        .read("log")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_python_example_takes_the_short_way() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "rally.py",
        std::fs::read(repository("examples/bots/rally.py")).unwrap(),
    );
    let sim = |more: &[&str]| {
        let args = [
            "sim",
            "cogo-rally",
            "--games",
            "8",
            "--format",
            "json",
            "--bot",
            "cmd:python3 rally.py",
        ];
        folder
            .run(&[&args, more].concat())
            .exits(0)
            .records()
            .remove(0)
    };
    let alone = sim(&["--set", "robots=1", "--threads", "1"]);
    assert!(
        alone["outcomes"]["win"] == 8 && alone["length"]["longest"].as_u64().unwrap() < 30,
        "{alone}"
    );
    assert_eq!(sim(&["--threads", "1"]), sim(&["--threads", "2"]));
}

#[test]
fn a_request_holds_what_the_seat_sees() {
    if !has("sh") {
        return;
    }
    let seats = requests(
        r#"["S", "S"]"#,
        "run cogo-rally --set registers=2 --set robots=2 --max-turns 1 --seed 5",
    );
    assert_eq!([&seats[0]["seat"], &seats[1]["seat"]], [0, 1]);
    assert!(seats[0]["seed"] != seats[1]["seed"] && seats[0]["numbers"] != seats[1]["numbers"]);
    let mut request = seats[1].clone();
    assert_eq!(request["board"].take()[3][6], "2");
    insta::assert_snapshot!(request);

    let dealt = requests("{}", "run classic-rally").remove(0);
    assert_eq!(
        (dealt["legal"].as_array().unwrap().len(), &dealt["deck"]),
        (9, &json!(true))
    );
    assert_eq!(dealt["questions"], json!({"power_down": ["no", "yes"]}));
}

#[test]
fn one_process_serves_many_games_and_is_told_when_each_begins() {
    if !has("sh") {
        return;
    }
    let sent = requests(r#"{"moves": "S"}"#, "sim robots --games 3 --threads 1");
    assert!(
        sent.len() > 3
            && sent
                .iter()
                .all(|request| request["new_game"] == (request["turn"] == 1))
    );
    assert_eq!(sent.chunk_by(|a, b| a["seed"] == b["seed"]).count(), 3);

    let script = format!("{BREED}while read -r line; do echo '\"S\"'; done; echo farewell >last");
    let (played, folder) = run(&script, "sim robots --games 3 --threads 1");
    played.exits(0);
    assert_eq!(
        (
            folder.read("pids").lines().count(),
            folder.read("last").as_str()
        ),
        (1, "farewell\n")
    );
    assert_ended(&folder.read("pids"));
}

#[test]
fn a_fault_is_explained_and_leaves_no_process() {
    if !has("sh") {
        return;
    }
    let faults = [
        "i=0; while [ $i -lt 20000 ]; do echo line $i >&2; i=$((i + 1)); done; exit 3",
        "exit 0",
        "echo U; wait",
        "printf 'thinking\\n\"U\"\\n'; wait",
        "echo '{\"moves\": \"U JUMP\"}'; wait",
        "echo '[\"U\", \"U\"]'; wait",
        "while printf %01000d 0; do :; done",
    ];
    let explain = |fault| {
        let (played, folder) = run(
            &format!("{BREED}read -r line\n{fault}"),
            "run robots --bot-timeout 60",
        );
        assert_ended(&folder.read("pids"));
        played.exits(2).err
    };
    insta::assert_snapshot!(faults.map(explain).concat());
}

#[test]
fn a_bot_that_never_reads_a_large_request_runs_out_of_time() {
    if !has("sh") {
        return;
    }
    let script = format!("{BREED}echo stuck >&2; wait");
    let (played, folder) = run(
        &script,
        "run robots --set width=300 --set height=300 --bot-timeout 1",
    );
    let err = played.exits(2).err;
    assert!(
        err.contains("did not reply within 1 s") && err.contains("stuck"),
        "{err}"
    );
    assert_ended(&folder.read("pids"));
}

#[test]
#[cfg(unix)]
fn stopping_the_command_stops_its_bots() {
    use std::os::unix::process::ExitStatusExt;

    if !has("sh") {
        return;
    }
    for (command, name, number) in [("run", "INT", 2), ("sim", "TERM", 15)] {
        let folder = Folder::new();
        folder
            .write("bot.sh", format!("{BREED}wait"))
            .write("pids", "");
        let mut command = folder.command(&[
            command,
            "robots",
            "--bot",
            "cmd:sh bot.sh",
            "--bot-timeout",
            "600",
        ]);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        eventually("the bot started", || folder.read("pids").ends_with('\n'));
        signal(name, child.id());
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_ended(&folder.read("pids"));
    }
}

#[test]
fn no_file_can_name_a_bot() {
    let folder = Folder::new();
    for key in ["bot", "bots"] {
        let line = format!("{key}: \"cmd:touch started\"\n");
        folder.write("scenario.yaml", format!("rules: robots\n{line}"));
        folder.write("variant.yaml", format!("extends: robots\n{line}"));
        folder.write("level.board", format!("rules: robots\n{line}\n@ . X\n"));
        for file in ["scenario.yaml", "variant.yaml"] {
            assert!(
                folder
                    .run(&["run", file])
                    .exits(2)
                    .err
                    .contains(&format!("`{key}`")),
                "{file}"
            );
        }
        folder.run(&["run", "level.board"]);
        assert!(!folder.path("started").exists());
    }
}

#[test]
fn a_command_that_cannot_start_says_why() {
    let folder = Folder::new();
    folder.write("bot.py", "");
    for (bot, message) in [
        ("cmd:", "this names no command"),
        ("cmd:sh 'x", "never closed"),
        ("cmd:./missing", "cannot start the bot `cmd:./missing`"),
        ("bot.py", "'cmd:python3 bot.py'"),
    ] {
        let err = folder.run(&["run", "robots", "--bot", bot]).exits(2).err;
        assert!(err.contains(message), "{bot}: {err}");
    }
}
