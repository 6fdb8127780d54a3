//! `gridrules arena`.

use std::process::Stdio;

use serde_json::Value;

use crate::support::{Folder, Run};
use crate::tools::{assert_ended, eventually, has, signal};

/// Four starts, each a step from the checkpoint's row.
const SPRINT: &str = "rules: cogo-rally\n\nW W W W W W\nW 0 1 0 0 W\nW S S S S W\nW W W W W W\n";

fn arguments<'a>(options: &'a str, entrants: &[&'a str]) -> Vec<&'a str> {
    let entrants = entrants.iter().flat_map(|&entrant| ["--bot", entrant]);
    ["arena"]
        .into_iter()
        .chain(options.split(' '))
        .chain(entrants)
        .collect()
}

fn standings(run: Run) -> Vec<Value> {
    run.exits(0).records()[0]["leaderboard"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn six_entrants_finish_though_one_crashes_and_one_hangs() {
    if !has("sh") {
        return;
    }
    let folder = Folder::new();
    folder
        .write("sprint.board", SPRINT)
        .write("hang.sh", "echo $$ >>pids; exec sleep 600");
    let entrants = [
        "crash=cmd:sh -c 'exit 9'",
        "hang=cmd:sh hang.sh",
        "random",
        "random",
        "random",
        "search:500",
    ];
    let run = folder.run(&arguments(
        "sprint.board --games 48 --bot-timeout 0.3 --threads 4 --format json",
        &entrants,
    ));
    assert!(
        run.err.contains("did not reply within") && run.err.contains("first fault of `crash`"),
        "{}",
        run.err
    );
    let standings = standings(run);
    assert_eq!(standings[0]["name"], "search:500");
    assert!(
        standings.iter().all(|it| it["games"] == 32)
            && standings.iter().any(|it| it["name"] == "random #3")
    );
    assert!(
        standings[..4]
            .iter()
            .all(|it| it["faults"] == 0 && it["retired"] == false)
    );
    assert!(
        standings[4..]
            .iter()
            .all(|it| it["faults"] == 32 && it["wins"] == 0 && it["retired"] == true)
    );
    assert!(folder.read("pids").lines().count() <= 8);
    assert_ended(&folder.read("pids"));
}

#[test]
fn a_seat_that_faults_cannot_win_or_score_by_standing_still() {
    let folder = Folder::new();
    folder.write("sure.board", "rules: robots\n\nX . . .\n. . . @\nX . . .\n");
    assert!(
        folder
            .run(&["run", "sure.board", "--moves", "S"])
            .out
            .contains("win")
    );
    let standings = standings(folder.run(&arguments(
        "sure.board --games 4 --format json",
        &["cmd:./missing", "search"],
    )));
    let results: Vec<_> = standings
        .iter()
        .map(|it| [&it["wins"], &it["total_score"], &it["faults"]])
        .collect();
    assert_eq!(results, [[2, 16, 0], [0, 0, 2]]);
}

#[test]
fn lone_seats_are_ranked_by_score_on_the_same_seeds() {
    let folder = Folder::new();
    let entrants = ["random", "search:2000", "twin=random"];
    let standings = standings(folder.run(&arguments(
        "robots --games 29 --seed 7 --format json",
        &entrants,
    )));
    let sim = folder.run(&[
        "sim", "robots", "--games", "10", "--seed", "7", "--bot", "random", "--format", "json",
    ]);
    assert_eq!(
        standings.iter().map(|it| &it["rank"]).collect::<Vec<_>>(),
        [1, 2, 2]
    );
    assert_eq!(
        standings[2]["mean_score"],
        sim.records()[0]["seats"][0]["score"]["mean"]
    );
}

#[test]
fn replays_add_up_to_the_leaderboard_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.write("sprint.board", SPRINT);
    let entrants = ["a=random", "b=random", "c=random"];
    let saved = folder.run(&arguments(
        "sprint.board --games 12 --max-turns 7 --threads 3 --save games",
        &entrants,
    ));
    let plain = folder.run(&arguments(
        "sprint.board --games 12 --max-turns 7 --threads 1",
        &entrants,
    ));
    assert_eq!(saved.exits(0).out, plain.out);

    let mut winners = String::new();
    for name in (0..12).map(|game| format!("games/seed-{}-game-{}.yaml", game / 4, game % 4)) {
        let end = folder
            .run(&["run", &name, "--format", "jsonl"])
            .exits(0)
            .records()
            .pop()
            .unwrap();
        match folder.read(&name).split_once(" (won)") {
            Some((before, _)) => {
                let winner = before.chars().last().unwrap();
                assert!(
                    before.ends_with(&format!("seat {} {winner}", end["winner"])),
                    "{name}: {end}"
                );
                winners.push(winner);
            }
            None => assert_eq!(end["outcome"], "turn limit"),
        }
    }
    let options = "sprint.board --games 12 --max-turns 7 --format json";
    for standing in standings(folder.run(&arguments(options, &entrants))) {
        assert_eq!(
            standing["wins"],
            winners.matches(standing["name"].as_str().unwrap()).count()
        );
    }
    insta::assert_snapshot!(plain.out);
}

#[test]
#[cfg(unix)]
fn an_interruption_keeps_the_complete_tables() {
    if !has("sh") {
        return;
    }
    let folder = Folder::new();
    let script = "n=0; while read -r line && [ $n -lt 5 ]; do n=$((n + 1)); echo '\"S\"'; done; echo $$ >pids; sleep 600";
    folder.write("bot.sh", script).write("pids", "");
    let options = "robots --max-turns 1 --threads 1 --bot-timeout 600 --format json";
    let mut command = folder.command(&arguments(options, &["random", "cmd:sh bot.sh"]));
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    eventually("the bot stalled", || folder.read("pids").ends_with('\n'));
    signal("INT", child.id());
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!([&report["games"], &report["games_planned"]], [10, 120]);
    assert!(
        report["leaderboard"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["games"] == 5 && it["faults"] == 0)
    );
    assert_ended(&folder.read("pids"));
}

#[test]
fn one_entrant_is_not_a_tournament() {
    let err = Folder::new()
        .run(&arguments("robots", &["random"]))
        .exits(2)
        .err;
    assert!(err.contains("give `--bot` once for each"), "{err}");
}
