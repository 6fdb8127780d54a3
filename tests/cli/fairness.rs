//! Whether a board is fair: the verdict of `sim`, the `quick` bot, draws, and the seeds of `check --solvable`.

use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has};

const LOPSIDED: &str = "rules: cogo-rally\n1 0 0 0 0 0\nS 0 0 0 0 0\n0 0 0 0 0 S\n";
const SYMMETRIC: &str = "rules: cogo-rally\n0 0 1 0 0\n0 0 0 0 0\nS 0 0 0 S\n";

fn run(board: &str, args: &str) -> Run {
    let folder = Folder::new();
    folder.write("a.board", board);
    folder.run(&args.split(' ').collect::<Vec<_>>())
}

fn sim(board: &str, args: &str) -> Value {
    let run = run(board, &format!("sim a.board --format json {args}"));
    run.exits(0).records().remove(0)
}

#[test]
fn a_start_next_to_the_goal_is_unfair() {
    let said = run(LOPSIDED, "sim a.board --bot quick").exits(0).out;
    assert_has(
        &said,
        &[
            "seats: undecided",
            "start cells: unfair by more than 5 points",
            "in favour of [0,1] with 100.0%",
            "against [5,2] with 0.0%",
            "only for play by `quick`.\n",
        ],
    );
}

#[test]
fn a_symmetric_board_is_fair_after_the_games_that_are_asked_for() {
    let early = &sim(SYMMETRIC, "--bot quick --games 100")["fairness"];
    assert_eq!(early["starts"]["verdict"], "undecided");
    let games = 100 + early["starts"]["more_games"].as_u64().unwrap();
    let late = &sim(SYMMETRIC, &format!("--bot quick --games {games}"))["fairness"];
    let fair = json!({ "verdict": "fair", "par": 0.5 });
    assert_eq!([&late["seats"], &late["starts"]], [&fair, &fair]);
}

#[test]
fn starts_from_which_every_seat_wins_are_fair() {
    let rules = "tiles: { floor: { symbol: . } }
pieces: { ally: { symbol: P, seat: true } }
actions: { wait: {} }
turn: [{ for: ally, do: play }, { end: win, winner: ally where true }]
";
    let said = Folder::new()
        .write("allies.yaml", rules)
        .write("a.board", "rules: allies.yaml\nP . P\n")
        .run(&["sim", "a.board", "--bot", "random", "--games", "1000"])
        .exits(0);
    assert_has(&said.out, &["seats: fair", "start cells: fair"]);
}

#[test]
fn a_wider_margin_needs_fewer_games() {
    let fairness = &sim(SYMMETRIC, "--bot quick --margin 30")["fairness"];
    assert_eq!(fairness["margin"], 0.3);
    assert_eq!(fairness["seats"]["verdict"], "fair");
    run(SYMMETRIC, "sim a.board --margin 0.05").exits(2);
}

#[test]
fn a_lone_seats_starts_are_held_to_its_own_win_rate() {
    let board = "rules: cogo-rally\nset: robots = 1, max_rounds = 2\n1 W 0\nS W S\n";
    let fairness = &sim(board, "--bot quick")["fairness"];
    assert_eq!(fairness["seats"]["verdict"], "none");
    assert_eq!(fairness["starts"]["favoured"][0]["who"], json!([0, 1]));
    assert_eq!(fairness["starts"]["handicapped"][0]["who"], json!([2, 1]));
}

#[test]
fn there_is_no_verdict_on_different_bots_or_without_a_win() {
    for (args, reason) in [
        ("--bot quick --bot random", "the seats have different bots"),
        ("--bot quick --max-turns 1", "no game was won"),
    ] {
        let fairness = &sim(SYMMETRIC, args)["fairness"];
        let none = json!({ "verdict": "none", "reason": reason });
        assert_eq!([&fairness["seats"], &fairness["starts"]], [&none, &none]);
    }
}

#[test]
fn quick_finishes_the_sample_course() {
    let command = "sim cogo-rally --games 30 --bot quick --threads 1 --format json";
    let report = &run("", command).exits(0).records()[0];
    assert_eq!(report["outcomes"], json!({ "win": 30 }));
    assert!(report["length"]["mean"]["value"].as_f64().unwrap() < 30.0);
}

/// Shots take robots to positions that are not in the part of the table that is kept.
#[test]
fn a_game_of_quick_does_not_depend_on_those_before_it() {
    let board = "rules: cogo-rally\n2 0 H 1\n0 CR 0 0\nS S S 0\n";
    let turns = |range: &str| {
        let report = sim(board, &format!("--bot quick --threads 1 {range}"));
        report["turns"].as_u64().unwrap()
    };
    let alone = (0..12).map(|seed| turns(&format!("--games 1 --seed {seed}")));
    assert_eq!(turns("--games 12"), alone.sum::<u64>());
}

#[test]
fn sim_and_arena_say_when_they_take_the_first_of_several_boards() {
    let two = format!("{SYMMETRIC}\nname: Other\n1 S\n");
    for command in ["sim", "arena --bot random"] {
        let said = |board: &str, target: &str| {
            let args = format!("{command} {target} --bot random --games 2");
            run(board, &args).exits(0).out
        };
        assert_has(&said(&two, "a.board"), &["first of the file's 2 boards"]);
        assert!(!said(&two, "a.board#1").contains("first of"));
        assert!(!said(SYMMETRIC, "a.board").contains("first of"));
    }
    assert_eq!(sim(&two, "--bot random --games 1")["first_of_boards"], 2);
}

#[test]
fn an_arena_counts_the_games_that_nobody_wins() {
    let command = "arena a.board --bot random --bot random --games 40 --max-turns 25";
    let report = &run(SYMMETRIC, &format!("{command} --format json")).records()[0];
    let count = |entry: &Value, key: &str| entry[key].as_u64().unwrap();
    let (draws, standings) = (count(report, "draws"), &report["leaderboard"]);
    let wins = count(&standings[0], "wins") + count(&standings[1], "wins");
    assert!(draws > 0 && wins > 0);
    assert_eq!((wins + draws, count(&standings[0], "draws")), (40, draws));
    let said = run(SYMMETRIC, command).out;
    assert_has(&said, &[&format!("40 games, {draws} drawn"), "draws\n"]);
}

#[test]
fn check_solvable_tries_each_seed_where_seeds_matter() {
    let folder = Folder::new();
    let rules = "
grid: { width: 1, height: 1 }
tiles: { floor: { symbol: '.' } }
pieces: { p: { symbol: '@', seat: true, count: 1, place: 'cell(0, 0)' } }
actions: { toss: { if: 'random(1, 2) == 1', end: win, winner: p, else: { end: lost } } }
turn: [{ for: p, do: play }]";
    folder.write("coin.yaml", rules).write("a.board", SYMMETRIC);
    let starts = |target: &str, code: i32| {
        let args = format!("check {target} --solvable --seed 5 --seeds 8 --format json");
        let run = folder.run(&args.split(' ').collect::<Vec<_>>()).exits(code);
        run.records()[0]["starts"].as_array().unwrap().clone()
    };
    let tosses = starts("coin.yaml", 1);
    assert_eq!(tosses.len(), 8);
    for (start, seed) in tosses.iter().zip(5..) {
        let solved = folder.run(&["solve", "coin.yaml", "--seed", &seed.to_string()]);
        assert_eq!(start["seed"], seed);
        assert_eq!(start["turns"] == 1, solved.out.contains("result: win"));
    }
    assert_eq!(starts("a.board", 0).len(), 2);
}
