//! Saving, stopping and printing lose nothing, and do nothing unasked.

use crate::support::{Folder, assert_has};

#[test]
fn save_replaces_only_a_scenario() {
    let folder = Folder::new();
    let save = |name| folder.run(&["run", "robots", "--bot", "random", "--save", name]);
    let others = [
        ("bot.lua", "function decision() return 'S' end"),
        ("notes.txt", "@ . X"),
        ("ci.yaml", "jobs: {}"),
        ("slip.yaml", "rules: robots\nexpcet: { outcome: win }"),
        ("package.json", "{}"),
    ];
    for (name, text) in others {
        folder.write(name, text);
        assert_has(
            &save(name).exits(2).err,
            &["cannot save as", "there already"],
        );
        assert_eq!(folder.read(name), text);
    }
    folder
        .write("empty.yaml", "")
        .write("old.yaml", "rules: sokoban");
    for name in ["empty.yaml", "old.yaml"] {
        save(name).exits(0);
        assert_has(&folder.read(name), &["rules: robots"]);
    }
}

#[test]
fn a_game_with_no_legal_move_replays_to_that_end() {
    let folder = Folder::new();
    folder.write("shut.board", "rules: sokoban\n#####\n#@#$.\n#####");
    let first = folder
        .run(&["run", "shut.board", "--bot", "random", "--save", "a.yaml"])
        .exits(0);
    assert_has(&first.out, &["result: no legal move"]);
    assert_eq!(folder.run(&["run", "a.yaml"]).exits(0).out, first.out);
}

#[test]
fn no_command_prints_an_escape_code_of_the_user() {
    let folder = Folder::new();
    folder.write(
        "loud.yaml",
        "extends: robots\nname: \"a\\e[2J\\x9b\"\nabout: \"\\e[2J gone\"\n",
    );
    folder.write(
        "loud.board",
        "name: \x1b[2J\nrules: loud.yaml\n// \x1b[2J\n@ . X\n",
    );
    folder.write("games/\x1b[2J.yaml", "rules: \"\\e[2J\"\n");
    folder.write(
        "games/b.yaml",
        "rules: ../loud.yaml\nmoves: S\nexpect: { outcome: \"\\e[2J\" }\n",
    );
    let commands = [
        "list loud.yaml",
        "check . --format json",
        "check . --solvable --steps 2000",
        "show loud.board",
        "run games/b.yaml",
        "test games --coverage",
        "test games --format markdown",
        "sim loud.board --bot random",
        "sim loud.board --bot random --format json",
        "arena loud.board --bot random --bot \x1b[2J",
        "compare loud.yaml robots --games 4",
        "solve loud.board",
        "play loud.board",
        "fmt games/\x1b[2J.yaml",
    ];
    for command in commands {
        let words: Vec<&str> = command.split(' ').chain(["--color", "always"]).collect();
        let run = folder.run(&words);
        let printed = run.out + &run.err;
        assert!(
            !printed.is_empty() && !printed.contains("\x1b[2J") && !printed.contains('\u{9b}'),
            "{command}"
        );
    }
}

#[cfg(target_os = "linux")]
mod signals {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use crate::support::{BINARY, Folder, assert_has};

    /// A simulation that has finished a game and will not end by itself. `trap` is run by the shell that starts it.
    fn endless_sim(folder: &Folder, trap: &str) -> Child {
        folder.write(
            "bot.sh",
            "while read -r _; do echo >> asked; echo '\"S\"'; done",
        );
        let sim = "sim robots --bot 'cmd:sh bot.sh' --games 1000000000 --threads 1 --max-turns 5";
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{trap} exec \"$0\" {sim}"), BINARY]);
        let child = shell
            .current_dir(folder.path(""))
            .stdout(Stdio::piped())
            .spawn();
        wait_for_requests(folder, 20);
        child.unwrap()
    }

    fn wait_for_requests(folder: &Folder, more: u64) {
        let asked = || folder.path("asked").metadata().map_or(0, |it| it.len());
        let wanted = asked() + more;
        let has_come = |_| {
            std::thread::sleep(Duration::from_millis(10));
            asked() >= wanted
        };
        assert!((0..6_000).any(has_come), "the bot is not being asked");
    }

    fn send(child: &Child, signal: &str) {
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    #[test]
    fn a_stopped_sim_prints_what_it_has_and_ends_by_the_signal() {
        let folder = Folder::new();
        let child = endless_sim(&folder, "");
        send(&child, "TERM");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(15));
        let report = String::from_utf8(output.stdout).unwrap();
        assert_has(
            &report,
            &["games of 1000000000 (stopped early)", "outcome", "%"],
        );
    }

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        let folder = Folder::new();
        let mut child = endless_sim(&folder, "trap '' HUP;");
        send(&child, "HUP");
        wait_for_requests(&folder, 500);
        send(&child, "TERM");
        assert_eq!(child.wait().unwrap().signal(), Some(15));
    }
}
