mod budget;
mod proofs;

use serde_json::{Value, json};

use crate::support::Folder;

fn solve(folder: &Folder, scenario: &Value, options: &[&str], code: i32) -> Value {
    folder.write("game.yaml", scenario.to_string());
    folder
        .run(&[&["solve", "game.yaml", "--format", "json"], options].concat())
        .exits(code)
        .records()
        .remove(0)
}

/// The answer, once it is known that its moves replay to the ending that it claims.
fn solve_and_replay(folder: &Folder, mut scenario: Value, options: &[&str]) -> Value {
    let answer = solve(folder, &scenario, options, 0);
    scenario["moves"] = answer["moves"].clone();
    let run = folder
        .write("game.yaml", scenario.to_string())
        .run(&["run", "game.yaml", "--format", "jsonl"])
        .exits(0);
    for key in ["outcome", "turns", "scores", "winner"] {
        assert_eq!(
            run.records().last().unwrap()[key],
            answer["end"][key],
            "{key}"
        );
    }
    answer
}

#[test]
fn the_sample_board_takes_its_known_turns_from_each_start() {
    let turns = [2, 3, 4, 5].map(|x| {
        let scenario =
            json!({ "rules": "cogo-rally", "pieces": [{ "kind": "robot", "at": [x, 11] }] });
        let answer = solve_and_replay(&Folder::new(), scenario, &[]);
        assert_eq!(answer["optimal"], true);
        answer["end"]["turns"].as_u64().unwrap()
    });
    assert_eq!(turns, [19, 20, 20, 21]);
}

#[test]
fn no_solution_is_told_apart_from_a_spent_budget() {
    let folder = Folder::new();
    let cornered = json!({ "rules": "sokoban", "grid": "#####\n#$ .#\n# @ #\n#####\n" });
    assert_eq!(solve(&folder, &cornered, &[], 1)["status"], "no solution");
    assert_eq!(
        solve(&folder, &cornered, &["--steps", "1"], 1)["status"],
        "budget spent"
    );
    let sample = json!({ "rules": "cogo-rally", "set": { "robots": 1 } });
    assert_eq!(
        solve(&folder, &sample, &["--memory", "0"], 1)["status"],
        "budget spent"
    );
}

#[test]
fn an_ending_that_names_no_winner_is_no_solution() {
    let folder = Folder::new();
    folder.write(
        "nobody.yaml",
        "extends: sokoban\nphases: { finish: { replace: { end: win } } }\n",
    );
    let run = folder
        .run(&["solve", "nobody.yaml", "--save", "line.yaml"])
        .exits(1);
    assert!(run.err.contains("line.yaml is not written") && !folder.path("line.yaml").exists());
    assert!(
        run.out
            .starts_with("no solution: no line ends with this seat as the `winner`"),
        "{}",
        run.out
    );
}

#[test]
fn a_spent_budget_gives_the_best_line_found() {
    let scenario = json!({ "rules": "cogo-rally", "set": { "robots": 1 } });
    let answer = solve_and_replay(&Folder::new(), scenario, &["--steps", "200000"]);
    assert_eq!(
        (&answer["status"], &answer["optimal"]),
        (&json!("budget spent"), &json!(false))
    );
    assert_eq!(answer["end"]["outcome"], "win");
}

#[test]
fn an_inherited_bound_proves_nothing() {
    // Each jump is now worth 100, which the base's bound knows nothing of.
    let folder = Folder::new();
    folder.write(
        "paid.yaml",
        "extends: robots\nactions:\n  T: { do: [{ set: { jumps: jumps - 1, score: score + 100 } }] }\n",
    );
    let scenario = json!({ "rules": "paid.yaml", "grid": "@.#...X\n" });
    let answer = solve_and_replay(&folder, scenario, &[]);
    assert_eq!(
        (&answer["optimal"], &answer["end"]["scores"]),
        (&json!(true), &json!([301]))
    );
}

#[test]
fn a_counter_that_the_rules_read_tells_positions_apart() {
    let folder = Folder::new();
    folder.write(
        "late.yaml",
        "extends: sokoban\nphases:\n  finish: { if: every(box is on(goal)) and turn % 7 == 0 }\n",
    );
    let answer = solve_and_replay(
        &folder,
        json!({ "rules": "late.yaml", "grid": "#####\n#@$.#\n#####\n" }),
        &[],
    );
    assert_eq!(
        (&answer["optimal"], &answer["end"]["turns"]),
        (&json!(true), &json!(7))
    );
}

#[test]
fn a_line_among_rivals_or_with_cards_replays_but_is_not_called_optimal() {
    for rules in ["cogo-rally", "classic-rally"] {
        let answer = solve_and_replay(
            &Folder::new(),
            json!({ "rules": rules, "set": { "robots": 2 } }),
            &["--seat", "1", "--steps", "60000"],
        );
        assert_eq!(
            (&answer["status"], &answer["end"]["winner"]),
            (&json!("unproved"), &json!(1)),
            "{rules}"
        );
    }
}

#[test]
fn the_search_bot_plays_robots_as_well_as_the_solver() {
    let folder = Folder::new();
    for seed in 0..8 {
        let best = solve(&folder, &json!({ "rules": "robots", "seed": seed }), &[], 0);
        let played = folder
            .run(&["run", "game.yaml", "--format", "jsonl"])
            .exits(0);
        assert_eq!(
            played.records().last().unwrap()["scores"],
            best["end"]["scores"],
            "seed {seed}"
        );
    }
}

#[test]
fn check_solvable_tries_every_start() {
    let folder = Folder::new();
    folder.write(
        "split.board",
        "rules: cogo-rally\nset: robots = 1\n1 W 0\nS W S\n",
    );
    let run = folder.run(&["check", "split.board", "--solvable"]).exits(1);
    assert!(
        run.out
            .contains("split.board:3:1: from [0,1], the fewest turns to win are 1\n"),
        "{}",
        run.out
    );
    assert!(
        run.out
            .contains("split.board:3:1: from [2,1], it cannot be won\n"),
        "{}",
        run.out
    );
    assert!(
        run.out.ends_with("but no win was found from some start\n"),
        "{}",
        run.out
    );
    folder.write("open.board", "rules: cogo-rally\n1 0 0\nS W S\n");
    let run = folder
        .run(&["check", "open.board", "--solvable", "--format", "json"])
        .exits(0);
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        [&report["starts"][0]["turns"], &report["starts"][1]["turns"]],
        [1, 3]
    );
}

#[test]
fn check_solvable_asks_for_a_win_even_where_the_aim_is_score() {
    let folder = Folder::new();
    folder
        .write("alone.board", "rules: robots\n@ . . X\n")
        .run(&["check", "alone.board", "--solvable"])
        .exits(1);
    folder
        .write("wreck.board", "rules: robots\n@ . # X\n")
        .run(&["check", "wreck.board", "--solvable"])
        .exits(0);
}

#[test]
fn the_search_bot_wins_crowded_races_and_repeats_them() {
    let folder = Folder::new();
    folder.write(
        "lane.board",
        "rules: cogo-rally\n2 0 H 0 1\n0 0 0 0 0\n0 W CL W 0\n0 0 0 0 0\n0 S S S 0\n",
    );
    let sim = |threads| {
        let bots = ["--bot", "search:1000", "--bot", "random", "--bot", "random"];
        let args = [
            "sim",
            "lane.board",
            "--games",
            "10",
            "--format",
            "json",
            "--threads",
            threads,
        ];
        folder
            .run(&[&args[..], &bots].concat())
            .exits(0)
            .records()
            .remove(0)
    };
    let report = sim("1");
    assert_eq!(report["mean_scores"][0], 2.0, "{report}");
    assert_eq!(report, sim("2"));
}

#[test]
fn the_search_bot_plays_on_when_a_race_is_too_large_to_chart() {
    let run = Folder::new()
        .run(&[
            "run",
            "cogo-rally",
            "--set",
            "robots=2",
            "--bot",
            "search:300",
        ])
        .exits(0);
    assert!(run.out.contains("result: win"), "{}", run.out);
}

#[test]
fn the_search_bot_leaves_its_rival_no_winning_reply() {
    let rules = "
        grid: { width: 1, height: 1 }
        params: { pile: 0 }
        vars: { pile: params.pile }
        tiles: { floor: { symbol: . } }
        pieces: { player: { seat: true, count: 2, place: none } }
        decision: { if: seat == (round - 1) % 2 }
        actions: { take: { choices: { A: 1, B: 2, C: 3 }, set: { pile: pile - choice } } }
        turn: [{ for: player, do: [play, { if: pile <= 0, end: win, winner: self }] }]";
    let folder = Folder::new();
    folder.write("pile.yaml", rules);
    for (pile, only_safe_move) in [("pile=5", "A"), ("pile=6", "B"), ("pile=7", "C")] {
        let run = folder
            .run(&["run", "pile.yaml", "--set", pile, "--max-turns", "1"])
            .exits(0);
        assert!(
            run.out
                .contains(&format!("player#0 plays {only_safe_move}")),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_win_for_nobody_is_warned_of_unless_it_is_meant() {
    let check = |winner: &str| {
        let rules = format!(
            "extends: sokoban\nphases:\n  finish: {{ replace: {{ if: turn > 3, end: Win{winner} }} }}\n"
        );
        Folder::new()
            .write("mine.yaml", rules)
            .run(&["check", "mine.yaml", "--deny-warnings"])
    };
    assert!(check("").exits(2).err.contains("add `winner: player`"));
    check(", winner: none").exits(0);
}
